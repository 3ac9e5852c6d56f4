#include "verify/judge/judge.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <shared_mutex>

#include "solvers/core/limits.hpp"
#include "solvers/system/stopwatch.hpp"
#include "verify/case_files.hpp"
#include "verify/judge/investigation.hpp"
#include "verify/judge/schedule.hpp"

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

/// One pass of a program over the tests.
class Trial {
 public:
  Trial(const Problem& problem, const JudgeOptions& options, Judgement& judgement)
      : problem_(problem),
        options_(options),
        judgement_(judgement),
        saved_(generated() ? std::vector<Test>() : saved_tests(problem, options.cases, judgement)),
        origins_(generated() ? problem.fixed_origins() : std::vector<std::string>(saved_.size())),
        due_(origins_.size() + (generated() ? options.count.value_or(0) : 0)),
        schedule_(origins_, generated() ? options.count.value_or(limits::cases) : 0,
                  std::min(10.0, options.budget_seconds / 3)) {}

  std::optional<Rejection> run(const Program& program) {
    const Limits enforced{std::min(options_.limits.seconds, options_.seconds_for_a_test),
                          options_.limits.memory_bytes};
    parallel_for(options_.threads, options_.threads, [&](std::size_t /*thread*/) {
      try {
        Runner runner(program.command(), enforced);
        while (const auto turn = next()) run_one(runner, *turn);
      } catch (...) {
        const std::scoped_lock lock(mutex_);
        schedule_.close();
        throw;
      }
    });
    judgement_.seconds = clock_.seconds();
    if (!first_) judgement_.not_run = due_ - started_ + judgement_.given_up;
    std::ranges::sort(judgement_.rejected, {}, &Rejected::index);
    return std::move(first_);
  }

 private:
  bool generated() const { return options_.cases.empty(); }

  std::optional<Schedule::Turn> next() {
    const std::scoped_lock lock(mutex_);
    // A run that checks nothing must not pass, so the first test has no budget.
    if (started_ > 0 && clock_.seconds() >= options_.budget_seconds) return std::nullopt;
    const auto turn = schedule_.next(clock_.seconds());
    if (turn && turn->index < due_) ++started_;
    return turn;
  }

  Test test_at(std::uint64_t index) const {
    if (!generated()) return saved_[index];
    return index < origins_.size() ? problem_.fixed_test(index)
                                   : problem_.seeded_test(options_.seed, index - origins_.size());
  }

  void run_one(Runner& runner, Schedule::Turn turn) {
    Test test = test_at(turn.index);
    runner.reseed_if_due();
    Run run = test.winners.empty() ? Run() : machine_.run(runner, test, options_.limits);
    const std::scoped_lock lock(mutex_);
    judgement_.skipped += test.skipped;
    if (test.winners.empty()) return;
    const Ruling ruling = rule_on(run, test, options_.limits);
    if (ruling.verdict == Verdict::tle && run.stopped != Stopped::no &&
        options_.seconds_for_a_test < options_.limits.seconds) {
      ++judgement_.given_up;
      return;
    }
    judgement_.record(test, run);
    if (options_.on_progress) {
      const double share = static_cast<double>(started_) / static_cast<double>(due_);
      options_.on_progress(
          std::max(options_.count ? share : 0, clock_.seconds() / options_.budget_seconds));
    }
    if (ruling.verdict == Verdict::ac) return;
    if (options_.keep_going) {
      judgement_.rejected.push_back({turn.place, test.origin, ruling.verdict});
    } else {
      schedule_.close();
    }
    if (!first_ || turn.place < first_->index)
      first_ = {turn.place, std::move(test), std::move(run), ruling};
  }

  const Problem& problem_;
  const JudgeOptions& options_;
  Judgement& judgement_;
  std::vector<Test> saved_;
  std::vector<std::string> origins_;
  /// The tests that a whole run has, which endless seeded ones are not among.
  std::uint64_t due_;
  std::uint64_t started_ = 0;
  Schedule schedule_;
  Stopwatch clock_;
  Machine machine_;
  std::mutex mutex_;
  std::optional<Rejection> first_;
};

}  // namespace

Judgement judge(const Problem& problem, const Program& program, const JudgeOptions& options) {
  Judgement judgement = blank_judgement(problem.statement(), options.limits);
  judgement.ran = program.description();
  judgement.cases = options.cases;
  if (auto rejection = Trial(problem, options, judgement).run(program)) {
    investigate(problem, program, std::move(*rejection), options.seconds_to_shrink, judgement);
  } else if (options.cases.empty() && !problem.worst_caveat().empty()) {
    judgement.remarks.push_back(problem.worst_caveat());
  }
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
