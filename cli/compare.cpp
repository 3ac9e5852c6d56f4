#include <unistd.h>

#include "bench/gate/contenders.hpp"
#include "cli/commands.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"

namespace grundy::cli {
namespace {

bool is_build(const std::string& path) {
  if (!std::filesystem::exists(path)) throw InputError(printable(path) + ": no such file");
  if (judge::is_source(path)) throw InputError("to compare two solutions, name their --problem");
  return access(path.c_str(), X_OK) == 0 && !path.ends_with(".json");
}

class Compare final : public Command {
 public:
  void declare(Options& options) override {
    options.text("OLD", "", before_,
                 "A result file, a build of grundy or, with --problem, your solution");
    options.text("NEW", "", after_, "Another of the same kind");
    options.require("OLD");
    options.require("NEW");
    options.text("--problem", "PROBLEM", problem_.name, "Compare two solutions to this problem");
    problem_.declare_bounds(options);
    declare_cxxflags(options, cxxflags_);
    limits_.declare(options);
    options.text("--filter", "REGEX", options_.filter, "Only matching benchmarks");
    options.seconds("--time", options_.seconds,
                    "When to give up on what is undecided (default: 100)");
    options.real("--threshold", "PERCENT", options_.threshold_percent, 0.1, 1e6,
                 "The slowdown that fails (default: 5, or 50 for result files)");
    options.flag("--json", json_, "Print JSON instead of the table");
    options.output("--markdown", markdown_, "Also write Markdown, for a pull request");
    options.output("--junit", junit_, "Also write JUnit XML");
  }

  Exit run(const Context& context) override {
    // Source files can only be solutions, and a program with one game needs no name for it.
    const auto games = context.games->all();
    if (problem_.name.empty() && games.size() == 1 && judge::is_source(before_))
      problem_.name = games.front()->name();
    options_.on_progress = share_progress("comparing");
    const bench::Comparison comparison = compare(*context.games);
    for (const std::string& warning : comparison.warnings) complain("warning: " + warning);
    print(json_ ? comparison.to_json() : comparison.table());
    if (!markdown_.empty()) write_file(markdown_, comparison.markdown());
    if (!junit_.empty()) write_file(junit_, junit_xml(comparison.test_cases()));
    if (comparison.status() == bench::Status::regression) return Exit::finding;
    return comparison.status() == bench::Status::pass ? Exit::ok : Exit::over_budget;
  }

 private:
  bench::Comparison compare(const Games& games) const {
    if (!problem_.name.empty()) {
      const auto problem = problem_.make(games);
      return bench::compare_programs(*problem, {before_, {}, cxxflags_}, {after_, {}, cxxflags_},
                                     limits_.applied_to(*problem), options_);
    }
    if (limits_.given()) throw InputError("--time-limit and --memory-limit need --problem");
    if (!problem_.bound_words().empty()) throw InputError("--values and the bounds need --problem");
    if (is_build(before_) != is_build(after_))
      throw InputError("give two result files or two builds, not one of each");
    if (is_build(before_)) return bench::compare_builds(before_, after_, options_);
    const auto read = [](const std::string& path) {
      return bench::Results::from_json(read_file(path), path);
    };
    const bench::Results before = read(before_);
    return bench::compare_results(before, read(after_), options_.filter,
                                  options_.threshold_percent);
  }

  std::string before_;
  std::string after_;
  ProblemOptions problem_;
  LimitOptions limits_;
  std::string cxxflags_;
  bench::GateOptions options_;
  bool json_ = false;
  std::string markdown_;
  std::string junit_;
};

}  // namespace

CommandEntry compare_command() {
  return {
      "compare", "Fail on a regression between two results, builds or solutions",
      "grundy compare old.json new.json\n  grundy compare --problem minesweeper old.cpp new.cpp",
      make_command<Compare>};
}

}  // namespace grundy::cli
