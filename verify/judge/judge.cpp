#include "verify/judge/judge.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <mutex>
#include <shared_mutex>

#include "solvers/system/stopwatch.hpp"
#include "solvers/system/work_queue.hpp"
#include "verify/case_files.hpp"
#include "verify/judge/investigation.hpp"

namespace grundy::judge {
namespace {

/// Lets runs share the machine, but measures a doubtful time again with nothing else running.
class Machine {
 public:
  Run run(Runner& runner, const Test& test, Limits limits) {
    std::unique_lock queue(turnstile_);
    std::shared_lock together(running_);
    queue.unlock();
    Run first = runner.run(test.input);
    together.unlock();
    if (first.stopped != Stopped::no || first.cpu_seconds <= 0.9 * limits.seconds) return first;
    queue.lock();
    const std::scoped_lock alone(running_);
    return runner.run(test.input);
  }

 private:
  std::mutex turnstile_;
  std::shared_mutex running_;
};

std::vector<Test> saved_tests(const Problem& problem, const std::filesystem::path& folder,
                              Judgement& judgement) {
  std::vector<Test> all;
  for (const auto& file : input_files(folder)) {
    auto [tests, remark] = problem.saved_tests(file);
    std::ranges::move(tests, std::back_inserter(all));
    if (!remark.empty()) judgement.remarks.push_back(std::move(remark));
  }
  return all;
}

Judgement blank_judgement(const Statement& statement, Limits limits) {
  return {.problem = std::string(statement.name),
          .limits = limits,
          .constraints = statement.constraints,
          .noun = std::string(statement.bounds.noun()),
          .values = statement.bounds.values};
}

std::optional<Rejection> run_tests(const Problem& problem, const Program& program,
                                   const JudgeOptions& options, Judgement& judgement) {
  const bool generated = options.cases.empty();
  const auto saved =
      generated ? std::vector<Test>() : saved_tests(problem, options.cases, judgement);
  const std::uint64_t listed = generated ? problem.fixed_count() : saved.size();
  const std::uint64_t total = listed + (generated ? options.count : 0);
  const auto test_at = [&](std::uint64_t index) {
    if (!generated) return saved[index];
    return index < listed ? problem.fixed_test(index)
                          : problem.seeded_test(options.seed, index - listed);
  };
  const Stopwatch clock;
  Machine machine;
  std::mutex recording;
  std::optional<Rejection> first;
  WorkQueue queue(0, total);
  std::atomic<std::uint64_t> made = 0;
  std::atomic<std::uint64_t> skipped = 0;

  const auto run_one = [&](Runner& runner, std::uint64_t index) {
    Test test = test_at(index);
    skipped += test.skipped;
    ++made;
    if (test.winners.empty()) return;
    runner.reseed_if_due();
    Run run = machine.run(runner, test, options.limits);
    const Ruling ruling = rule_on(run, test, options.limits);
    const std::scoped_lock lock(recording);
    judgement.record(test, run);
    if (options.on_progress) {
      options.on_progress(
          std::max(static_cast<double>(index) / static_cast<double>(total),
                   clock.seconds() / std::min(options.seconds, options.budget_seconds)));
    }
    if (ruling.verdict == Verdict::ac) return;
    if (options.keep_going) judgement.rejected.push_back({index, test.origin, ruling.verdict});
    if (!options.keep_going) queue.close();
    if (!first || index < first->index) first = {index, std::move(test), std::move(run), ruling};
  };
  parallel_for(options.threads, options.threads, [&](std::size_t /*thread*/) {
    try {
      Runner runner(program.command(), options.limits);
      while (const auto index = queue.take()) {
        // A run that checks nothing must not pass, so the first test has no budget.
        if (*index > 0 && clock.seconds() >= options.budget_seconds) return;
        if (*index >= listed && clock.seconds() >= options.seconds) return;
        run_one(runner, *index);
      }
    } catch (...) {
      queue.close();
      throw;
    }
  });
  judgement.seconds = clock.seconds();
  if (!first && judgement.seconds >= options.budget_seconds) judgement.not_run = total - made;
  judgement.skipped = skipped;
  std::ranges::sort(judgement.rejected, {}, &Rejected::index);
  return first;
}

}  // namespace

Judgement judge(const Problem& problem, const Program& program, const JudgeOptions& options) {
  Judgement judgement = blank_judgement(problem.statement(), options.limits);
  judgement.ran = program.description();
  judgement.cases = options.cases;
  if (auto rejection = run_tests(problem, program, options, judgement))
    investigate(problem, program, std::move(*rejection), judgement);
  if (judgement.runs == 0) {
    judgement.verdict = Verdict::unchecked;
    judgement.cause = "no case was run";
  }
  return judgement;
}

Judgement judge(const Problem& problem, const ProgramSpec& spec, const JudgeOptions& options) {
  Judgement judgement = blank_judgement(problem.statement(), options.limits);
  try {
    judgement = judge(problem, Program(spec, problem.statement()), options);
  } catch (const CompileError& error) {
    judgement.verdict = Verdict::ce;
    judgement.cause = "it does not compile";
    judgement.diagnosis = error.what();
  }
  judgement.program = spec.path;
  for (const std::string& argument : spec.arguments) judgement.program += ' ' + argument;
  return judgement;
}

}  // namespace grundy::judge
