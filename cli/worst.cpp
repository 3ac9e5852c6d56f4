#include <fmt/format.h>

#include "bench/gate/statistics.hpp"
#include "bench/results.hpp"
#include "cli/commands.hpp"
#include "cli/games/any_game.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"
#include "generators/hardest.hpp"
#include "verify/excerpt.hpp"
#include "verify/judge/investigation.hpp"

namespace grundy::cli {
namespace {

class Worst final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, subject_.name, true, "; or, with --program, a problem");
    options.text("--engine", "E", engine_,
                 "The engine to slow down, by its work count (default: memo)");
    options.text("--program", "P", spec_.path,
                 "Your solution instead, by its processor time; arguments follow --");
    options.exclude("--program", {"--engine"});
    subject_.declare_bounds(options, "the judge's, or 8x8 for an engine");
    declare_cxxflags(options, spec_.cxxflags);
    limits_.declare(options);
    options.seconds("--time", options_.seconds, "How long to climb (default: 10)");
    declare_seed(options, options_.seed);
    declare_threads(options, options_.threads);
  }

  Exit run(const Context& context) override {
    spec_.arguments = context.trailing;
    if (!spec_.path.empty()) return slow_program(*context.games);
    if (!spec_.arguments.empty() || !spec_.cxxflags.empty())
      throw InputError("arguments and --cxxflags need --program");
    if (limits_.given()) throw InputError("--time-limit and --memory-limit need --program");
    const judge::BoundChanges& changes = subject_.changes;
    if (changes.values || changes.cases_per_input || changes.most_counter)
      throw InputError("--values, --cases-per-input and --max-k need --program");
    slow_engine(context.games->named(subject_.name));
    return Exit::ok;
  }

 private:
  void slow_engine(const AnyGame& game) {
    options_.size = subject_.changes.size.value_or(Size{8, 8});
    const auto found = game.hardest(engine_, options_);
    if (!found) throw OverBudget(fmt::format("{} refused every position of that size", engine_));
    print(found->position);
    tell(fmt::format("{} needs {}{} here, and {} on a random input of this size", engine_,
                     found->over_budget ? "more than " : "", counted(found->states, "state"),
                     found->typical_states));
  }

  Exit slow_program(const Games& games) const {
    const auto problem = subject_.make(games);
    const judge::Limits limits = limits_.applied_to(*problem);
    const judge::Program program(spec_, problem->statement());
    judge::Runner runner(program.command(), limits);
    const auto cost = [&](const std::string& input) {
      return std::max(runner.run(input).cpu_seconds, 1e-6);
    };
    const judge::Test slowest =
        problem->slowest({[&](const judge::Test& test) { return cost(test.input); }, limits.seconds,
                          options_.seconds, options_.seed});

    const judge::Run run = runner.run(slowest.input);
    std::vector<double> found{run.cpu_seconds};
    std::vector<double> typical{cost(problem->typical_input(0))};
    for (const Stopwatch clock; typical.size() < 9 && clock.seconds() + run.cpu_seconds < 1;) {
      found.push_back(cost(slowest.input));
      typical.push_back(cost(problem->typical_input(typical.size())));
    }
    print(slowest.input);
    tell(fmt::format(
        "it takes {} here, and {} on a random input of the largest size; the limit is {:g} s",
        bench::duration_text(bench::median(found)), bench::duration_text(bench::median(typical)),
        limits.seconds));
    const judge::Ruling ruling = rule_on(run, slowest, limits);
    if (ruling.verdict == judge::Verdict::ac) return Exit::ok;
    tell(fmt::format("{}: {}", name_of(ruling.verdict), cause_with_hint(ruling, run, slowest)));
    if (!run.errors.empty()) tell(excerpt(run.errors));
    return Exit::finding;
  }

  ProblemOptions subject_;
  LimitOptions limits_;
  std::string engine_ = "memo";
  judge::ProgramSpec spec_;
  HardestOptions options_;
};

}  // namespace

CommandEntry worst_command() {
  return {"worst", "Climb to the slowest input for an engine or for your solution",
          "grundy worst minesweeper --engine memo --size 8x8\n  grundy worst escape --program "
          "solution.cpp",
          make_command<Worst>, true};
}

}  // namespace grundy::cli
