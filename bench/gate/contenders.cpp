#include "bench/gate/contenders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <iterator>
#include <numeric>
#include <sstream>

#include "bench/filter.hpp"
#include "bench/gate/interleave.hpp"
#include "bench/programs.hpp"
#include "solvers/system/stopwatch.hpp"
#include "verify/judge/judge.hpp"

namespace grundy::bench {
namespace {

struct Sample {
  double seconds = HUGE_VAL;
  Work work;
};

/// The fastest of a short burst of runs, since noise only ever adds time.
Sample take_sample(const Benchmark& benchmark) {
  constexpr double burst_seconds = 0.012;
  benchmark.input();
  Sample sample;
  const Stopwatch burst;
  for (int runs = 0; burst.seconds() < burst_seconds * (runs < 2 ? 10 : 1); ++runs) {
    const Stopwatch clock;
    sample.work = benchmark.run();
    sample.seconds = std::min(sample.seconds, clock.seconds());
  }
  return sample;
}

/// Each question starts a new process, so that one lucky memory layout cannot favour a side.
class Build {
 public:
  explicit Build(const std::filesystem::path& path)
      : program_(std::filesystem::absolute(is_directory(path) ? path / "grundy" : path)) {}

  std::vector<std::string> names() const {
    std::istringstream lines(ask("list"));
    std::vector<std::string> names{std::istream_iterator<std::string>(lines), {}};
    if (names.empty() || !names.front().contains("/threads:")) {
      throw InputError(printable(program_) +
                       " is not a build of Grundy (for your own programs, give --problem)");
    }
    return names;
  }

  /// A run that fails gives no time.
  Sample sample(const std::string& name) const {
    Sample sample;
    std::istringstream words(ask(name));
    if (!(words >> sample.seconds >> sample.work.states)) return {};
    words >> sample.work.answer;
    return sample;
  }

 private:
  std::string ask(const std::string& question) const {
    const judge::Run run =
        judge::Runner({{program_, "bench", "--gate", question}}, {60, 4096 * megabyte}).run("");
    return run.status == 0 ? run.output : "";
  }

  std::string program_;
};

Interleaving interleaving(const GateOptions& options, const Stopwatch& clock,
                          std::function<double(std::size_t, Side)> sample) {
  const auto elapsed = [&] {
    if (options.on_progress) options.on_progress(clock.seconds() / options.seconds);
    return clock.seconds();
  };
  return {std::move(sample), elapsed, options.seconds,
          Thresholds::paired(options.threshold_percent)};
}

}  // namespace

std::string answer_gate(const Benchmarks& benchmarks, const std::string& question) {
  std::string names;
  for (const Benchmark& each : benchmarks) {
    if (each.id.name() == question) {
      const Sample sample = take_sample(each);
      return fmt::format("{} {} {}\n", sample.seconds, sample.work.states, sample.work.answer);
    }
    // On one thread `parallel` runs the same code as `retrograde`.
    if (each.length == Length::quick && each.id.threads == 1 && each.id.engine != "parallel" &&
        !is_retired(each.id))
      names += each.id.name() + '\n';
  }
  if (question != "list") throw InputError("no benchmark is named '" + printable(question) + "'");
  return names;
}

Comparison compare_builds(const std::string& before, const std::string& after,
                          const GateOptions& options) {
  const Stopwatch clock;
  const std::array builds{Build(before), Build(after)};
  std::vector<std::string> names = builds[0].names();
  const std::vector<std::string> old_names = names;
  const std::vector<std::string> new_names = builds[1].names();
  const auto is_new = [&](const std::string& name) {
    return !std::ranges::contains(old_names, name);
  };
  std::ranges::copy_if(new_names, std::back_inserter(names), is_new);
  keep_matching(names, options.filter, std::identity());

  // The new ones come last, so a change has the index of its name.
  Comparison comparison;
  for (const std::string& name : names) {
    if (is_new(name)) {
      comparison.not_compared.push_back({.name = name, .note = "it is new"});
      continue;
    }
    const Sample then = builds[0].sample(name);
    const Sample now = builds[1].sample(name);
    if (std::isinf(now.seconds)) {
      const bool is_listed = std::ranges::contains(new_names, name);
      comparison.changes.push_back(
          {name, Status::regression, is_listed ? "it failed" : "it has vanished"});
    } else if (std::isinf(then.seconds)) {
      comparison.changes.push_back({name, Status::inconclusive, "the old build failed on it"});
    } else {
      comparison.changes.push_back(compare_work(name, then.work, now.work, true));
    }
  }
  interleaving(options, clock, [&](std::size_t index, Side side) {
    const double seconds = builds.at(static_cast<std::size_t>(side)).sample(names[index]).seconds;
    if (std::isinf(seconds))
      throw std::runtime_error(printable(names[index]) + " failed, though it ran before");
    return seconds;
  }).judge(comparison.changes);
  return comparison;
}

Comparison compare_programs(const judge::Problem& problem, const judge::ProgramSpec& before,
                            const judge::ProgramSpec& after, judge::Limits limits,
                            const GateOptions& options) {
  // A slow language would take minutes for all the tests.
  constexpr double seconds_to_judge = 15;
  const judge::Statement& statement = problem.statement();
  const std::array<judge::Program, 2> programs{judge::Program(before, statement),
                                               judge::Program(after, statement)};
  const auto judged = [&](const judge::Program& program) {
    return judge::judge(problem, program,
                        {.limits = limits, .count = 200, .budget_seconds = seconds_to_judge});
  };
  const auto fault_of = [](const judge::Judgement& judgement) {
    return fmt::format("{}, {} ('grundy judge' shows more)", name_of(judgement.verdict),
                       judgement.cause);
  };
  const judge::Judgement now = judged(programs[1]);
  if (now.verdict != judge::Verdict::ac) {
    const bool unchecked = now.verdict == judge::Verdict::unchecked;
    return {{{"answers", unchecked ? Status::inconclusive : Status::regression,
              "the new program gets " + fault_of(now)}}};
  }
  const judge::Judgement then = judged(programs[0]);
  if (then.verdict != judge::Verdict::ac) {
    return {{{"answers", Status::pass, "the new program is right" + now.gaps_text()},
             {"times", Status::inconclusive, "the old program gets " + fault_of(then)}}};
  }
  std::string verdicts = "both are right";
  if (!then.gaps_text().empty() || !now.gaps_text().empty()) {
    verdicts =
        fmt::format("the old one is right in {}{}; the new one in {}{}", counted(then.runs, "test"),
                    then.gaps_text(), counted(now.runs, "test"), now.gaps_text());
  }

  const Stopwatch clock;
  const std::vector<Workload> inputs = worst_workloads(problem);
  std::vector<std::size_t> chosen(inputs.size());
  std::iota(chosen.begin(), chosen.end(), 0);
  keep_matching(chosen, options.filter, [&](std::size_t index) { return inputs[index].name; });
  Comparison comparison;
  if (const std::string caveat = problem.worst_caveat(); !caveat.empty())
    comparison.warnings.push_back(caveat);
  for (const std::size_t index : chosen) comparison.changes.push_back({inputs[index].name});
  interleaving(options, clock, [&](std::size_t index, Side side) {
    // A new launcher for each sample, for a new memory layout.
    const judge::Program& program = programs.at(static_cast<std::size_t>(side));
    return take_sample(program_benchmarks(problem, program, "", limits)[chosen[index]]).seconds;
  }).judge(comparison.changes);
  comparison.changes.insert(comparison.changes.begin(), {"answers", Status::pass, verdicts});
  return comparison;
}

}  // namespace grundy::bench
