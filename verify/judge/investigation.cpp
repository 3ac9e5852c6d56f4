#include "verify/judge/investigation.hpp"

#include <fmt/format.h>

#include <cctype>
#include <sstream>

#include "solvers/system/stopwatch.hpp"
#include "solvers/text/printable.hpp"

namespace grundy::judge {
namespace {

class Investigation {
 public:
  Investigation(const Problem& problem, const Program& program, Limits limits, Rejection& rejection)
      : problem_(problem), limits_(limits), runner_(program.command(), limits), at_(rejection) {}

  /// False if it was cut short.
  bool shrink(double seconds) {
    const auto fails = [&](const Test& test) { return adopt_if_it_fails(test); };
    if (at_.ruling.verdict == Verdict::tle) {
      // Each step that keeps a TLE costs the whole time limit, so finding the board comes first.
      at_.test = with_fewer_boards(fails);
      if (at_.test.winners.size() > 1) return false;
      seconds /= 5;
    } else if (at_.test.winners.size() > 1) {
      Test suspect = problem_.alone(at_.test, at_.ruling.wrong_case);
      if (fails(suspect)) at_.test = std::move(suspect);
    }
    const Stopwatch clock;
    at_.test = problem_.shrunk(at_.test, fails, seconds);
    return clock.seconds() < seconds;
  }

  /// For boards that are too slow only together. It keeps those that take more than their share.
  void name_slow_board(Failure& failure) {
    const std::size_t boards = at_.test.winners.size();
    double share = at_.run.cpu_seconds / static_cast<double>(boards);
    const Test slow = with_fewer_boards([&](const Test& test) {
      const double own =
          runner_.run(test.input).cpu_seconds / static_cast<double>(test.winners.size());
      if (own < 0.9 * share) return false;
      share = own;
      return true;
    });
    failure.reason = fmt::format("The time is spread over these {}",
                                 counted(boards, problem_.statement().bounds.noun()));
    if (slow.winners.size() > 1) return;
    failure.reason += fmt::format(". This one takes {:.2f} s alone", share);
    failure.slow_board = slow.input;
  }

  void rerun(Failure& failure) {
    // Another run would cost the whole limit, and shrinking has already seen it happen again.
    if (at_.ruling.verdict == Verdict::tle && shrank_) return;
    for (const Stopwatch clock; failure.reruns < 10 && clock.seconds() < 1; ++failure.reruns) {
      runner_.reseed();
      if (rule_on(runner_.run(at_.test.input), at_.test, limits_).verdict != at_.ruling.verdict)
        ++failure.odd_reruns;
    }
  }

 private:
  bool adopt_if_it_fails(const Test& test) {
    Run run = runner_.run(test.input);
    const Ruling ruling = rule_on(run, test, limits_);
    // A smaller input that only just runs over might pass when it is replayed.
    if (ruling.verdict != at_.ruling.verdict ||
        (ruling.verdict == Verdict::tle && run.stopped == Stopped::no)) {
      return false;
    }
    at_.run = std::move(run);
    at_.ruling = ruling;
    shrank_ = true;
    return true;
  }

  /// Drops boards while `keep` agrees, and changes none.
  Test with_fewer_boards(const std::function<bool(const Test&)>& keep) const {
    std::size_t boards = at_.test.winners.size();
    if (boards == 1) return at_.test;
    const auto fewer = [&](const Test& test) {
      if (test.winners.size() >= boards || !keep(test)) return false;
      boards = test.winners.size();
      return true;
    };
    return problem_.shrunk(at_.test, fewer, 4 + 4 * at_.run.wall_seconds);
  }

  const Problem& problem_;
  Limits limits_;
  Runner runner_;
  Rejection& at_;
  bool shrank_ = false;
};

void trace_crash(const Program& program, const Rejection& rejection, Judgement& judgement) {
  const bool deep = rejection.run.stack_bytes > judgement.limits.memory_bytes / 2;
  if (judgement.verdict != Verdict::re && (judgement.verdict != Verdict::mle || !deep)) return;
  const Diagnosis found = program.diagnose(rejection.test.input, rejection.run, judgement.limits);
  judgement.diagnosis = found.report;
  if (found.stack_overflow && judgement.verdict == Verdict::re)
    judgement.cause += ": its stack overflowed";
  if (!found.place.empty()) judgement.cause += ", at " + printable(found.place);
}

}  // namespace

std::string cause_with_hint(const Ruling& ruling, const Run& run, const Test& test) {
  std::string first;
  std::istringstream(run.output) >> first;
  if (ruling.verdict != Verdict::wa || first.empty()) return ruling.cause;
  if (test.values.empty() && first.find_first_not_of("0123456789") == std::string::npos)
    return ruling.cause + "; if it prints Grundy values, give --values";
  if (!test.values.empty() && (first == name_of(Outcome::alice) || first == name_of(Outcome::bob)))
    return ruling.cause + "; if it prints winners, leave out --values";
  return ruling.cause;
}

void investigate(const Problem& problem, const Program& program, Rejection rejection,
                 double seconds_to_shrink, Judgement& judgement) {
  Investigation investigation(problem, program, judgement.limits, rejection);
  const bool finished = investigation.shrink(seconds_to_shrink);
  const auto& [index, test, run, ruling] = rejection;
  judgement.verdict = ruling.verdict;
  judgement.cause = cause_with_hint(ruling, run, test);
  Failure& failure = judgement.failure.emplace(Failure{.origin = test.origin,
                                                       .input = test.input,
                                                       .expected = test.answers(),
                                                       .output = run.output.substr(0, 1 << 14),
                                                       .errors = run.errors,
                                                       .reason = "",
                                                       .cut_short = !finished});
  const bool several = test.winners.size() > 1;
  if (ruling.verdict != Verdict::tle) {
    if (several) failure.reason = fmt::format("In case {}, ", ruling.wrong_case + 1);
    failure.reason += problem.reason(test, ruling.wrong_case);
    failure.reason[0] = static_cast<char>(std::toupper(failure.reason[0]));
  } else if (several && run.stopped != Stopped::waiting) {
    investigation.name_slow_board(failure);
  }
  investigation.rerun(failure);
  trace_crash(program, rejection, judgement);
}

}  // namespace grundy::judge
