#include "verify/judge/verdict.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "solvers/system/memory.hpp"
#include "solvers/text/printable.hpp"

namespace grundy::judge {
namespace {

Ruling compare_output(std::string_view output, const Test& test) {
  const std::size_t cases = test.winners.size();
  constexpr std::string_view spaces = " \t\r\n";
  for (std::size_t index = 0;; ++index) {
    output.remove_prefix(std::min(output.size(), output.find_first_not_of(spaces)));
    const std::string_view word = output.substr(0, output.find_first_of(spaces));
    output.remove_prefix(word.size());
    if (index < cases && word == test.answer(index)) continue;
    const std::string shown = word.empty() ? "nothing" : "'" + printable(word.substr(0, 40)) + "'";
    if (index < cases) {
      return {Verdict::wa,
              fmt::format("case {}: expected {}, got {}", index + 1, test.answer(index), shown),
              index};
    }
    if (word.empty()) return {};
    return {Verdict::wa, fmt::format("it prints {} after the last answer", shown), index - 1};
  }
}

/// The servers for Python and Java end a crash with a line such as "Uncaught KeyError at a.py:7".
/// This is the rest of that line, or nothing.
std::string uncaught_in(std::string_view errors) {
  constexpr std::string_view marker = "Uncaught ";
  errors.remove_suffix(errors.ends_with('\n') ? 1 : 0);
  errors.remove_prefix(errors.rfind('\n') + 1);
  return errors.starts_with(marker) ? printable(errors.substr(marker.size())) : "";
}

Ruling rule_on_exit(const Run& run) {
  const std::string crash = uncaught_in(run.errors);
  if (WEXITSTATUS(run.status) != 1 || crash.empty())
    return {Verdict::re, fmt::format("it exited with code {}", WEXITSTATUS(run.status))};
  if (crash.starts_with("StackOverflowError") || crash.starts_with("RecursionError"))
    return {Verdict::re, "its stack overflowed: " + crash};
  if (crash.starts_with("OutOfMemoryError") || crash.starts_with("MemoryError"))
    return {Verdict::mle, "it ran out of memory: " + crash};
  return {Verdict::re, "it threw " + crash};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 8> names{"AC", "WA",  "TLE", "MLE",
                                                  "RE", "OLE", "CE",  "UNCHECKED"};
  return names.at(std::to_underlying(verdict));
}

std::string Test::answer(std::size_t index) const {
  return values.empty() ? std::string(name_of(winners.at(index)))
                        : std::to_string(values.at(index));
}

std::string Test::answers() const {
  std::string text;
  for (std::size_t index = 0; index < winners.size(); ++index) text += answer(index) + '\n';
  return text;
}

Ruling rule_on(const Run& run, const Test& test, Limits limits) {
  if (run.peak_bytes > limits.memory_bytes) {
    if (run.stack_bytes > limits.memory_bytes / 2) {
      return {Verdict::mle, fmt::format("its stack overflowed the limit of {} MB",
                                        limits.memory_bytes / megabyte)};
    }
    return {Verdict::mle, fmt::format("it touched {} MB or more, and the limit is {} MB",
                                      run.peak_bytes / megabyte, limits.memory_bytes / megabyte)};
  }
  if (run.stopped == Stopped::output) {
    return {Verdict::ole, fmt::format("it printed more than {} MB", most_output_bytes / megabyte)};
  }
  if (run.stopped == Stopped::cpu || run.cpu_seconds > limits.seconds) {
    return {Verdict::tle, fmt::format("it {} {:.2f} s of processor time, and the limit is {:g} s",
                                      run.stopped == Stopped::no ? "took" : "was stopped after",
                                      run.cpu_seconds, limits.seconds)};
  }
  if (run.stopped == Stopped::waiting) {
    return {Verdict::tle,
            fmt::format("it was stopped after {:.1f} s, mostly spent waiting", run.wall_seconds)};
  }
  if (WIFSIGNALED(run.status)) {
    const int signal = WTERMSIG(run.status);
    const char* const name = sigabbrev_np(signal);
    return {Verdict::re,
            fmt::format("it died of signal {} (SIG{})", signal, name != nullptr ? name : "RT")};
  }
  if (WEXITSTATUS(run.status) != 0) return rule_on_exit(run);
  Ruling ruling = compare_output(run.output, test);
  // A JVM exits with 0 if any thread but the main one throws.
  if (const std::string crash = uncaught_in(run.errors);
      ruling.verdict == Verdict::wa && !crash.empty())
    ruling.cause += "; a thread threw " + crash;
  return ruling;
}

}  // namespace grundy::judge
