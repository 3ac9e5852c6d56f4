#include "verify/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/limits.hpp"
#include "verify/case_files.hpp"

namespace grundy::cli {
namespace {

/// A slow language gets through only the first tests of each kind.
constexpr double default_budget_seconds = 30;

class Judge final : public Command {
 public:
  void declare(Options& options) override {
    problem_.declare_name(options);
    options.texts("PROGRAM", "", paths_,
                  "A C++, Python or Java file, or an executable; its arguments follow --. Several "
                  "give a table");
    options.require("PROGRAM");
    problem_.declare_bounds(options);
    declare_seed(options, options_.seed);
    options.whole(
        "--count", "N", count_, 0, limits::cases,
        "Run all the fixed inputs and this many seeded ones (default: 1000, but stop after 30 s)");
    options.seconds("--time", seconds_,
                    "Run tests for this long instead, with no end to the seeded ones");
    options.exclude("--time", {"--count"});
    options.text("--cases", "DIR", cases_, "Run only the .in files saved here, or one such file");
    options.exclude("--cases", {"--seed", "--count", "--time"});
    options.text("--out", "DIR", out_, "Where to save a failing input (default: grundy-failures)");
    declare_cxxflags(options, cxxflags_);
    limits_.declare(options);
    declare_threads(options, options_.threads);
    options.flag("--json", json_, "Print JSON, which 'grundy report' reads");
    options.output("--junit", junit_, "Also write JUnit XML");
  }

  Exit run(const Context& context) override {
    const auto problem = problem_.make(*context.games);
    const bool several = paths_.size() > 1;
    if (several) require_files();
    options_.limits = limits_.applied_to(*problem);
    options_.cases = cases_;
    options_.keep_going = several && !cases_.empty();
    if (seconds_) {
      options_.count.reset();
      options_.budget_seconds = *seconds_;
      // Only a raised time limit gives way, so that no TLE at the judge's own is missed.
      options_.seconds_for_a_test = std::max(*seconds_, problem->statement().limits.seconds);
    } else if (count_) {
      options_.count = count_;
    } else if (cases_.empty()) {
      options_.budget_seconds = default_budget_seconds;
    }

    std::vector<judge::Judgement> judgements;
    std::vector<TestCase> cases;
    for (const std::string& path : paths_) {
      const judge::ProgramSpec spec{path, context.trailing, cxxflags_};
      options_.on_progress = share_progress("judging");
      judge::Judgement& judgement = judgements.emplace_back(judge::judge(*problem, spec, options_));
      if (judgement.failure) keep(*judgement.failure, spec, *context.games);
      std::ranges::move(judgement.test_cases(), std::back_inserter(cases));
    }
    print(text_of(judgements));
    if (!junit_.empty()) write_file(junit_, junit_xml(cases));
    Exit exit = Exit::ok;
    for (const judge::Judgement& each : judgements) {
      if (each.verdict == judge::Verdict::ac) continue;
      if (each.verdict != judge::Verdict::unchecked) return Exit::finding;
      exit = Exit::over_budget;
    }
    return exit;
  }

 private:
  /// So that `python3 solution.py` is not taken for two programs.
  void require_files() const {
    for (const std::string& path : paths_) {
      if (std::filesystem::is_regular_file(path)) continue;
      throw InputError(printable(path) +
                       ": no such file; each of several programs must be a file, and a program's "
                       "own arguments follow --");
    }
  }

  std::string text_of(const std::vector<judge::Judgement>& judgements) const {
    if (judgements.size() == 1)
      return json_ ? judgements[0].to_json() : judgements[0].summary_text();
    if (!json_) return judgements_table(judgements);
    std::string list;
    for (const judge::Judgement& each : judgements)
      list += (list.empty() ? "[\n" : ",\n") + each.to_json();
    return list + "]\n";
  }

  /// Its `.ans` file always holds winners, so that any command can read the folder.
  std::filesystem::path save(const judge::Failure& failure, const std::string& folder) const {
    if (!problem_.changes.values) return save_case(folder, failure.input, failure.expected);
    std::string winners;
    std::istringstream values(failure.expected);
    for (Value value = 0; values >> value;) winners.append(name_of(winner_of(value))) += '\n';
    auto file = save_case(folder, failure.input, winners);
    write_file(std::filesystem::path(file).replace_extension(".values"), failure.expected);
    return file;
  }

  void keep(judge::Failure& failure, const judge::ProgramSpec& spec, const Games& games) const {
    const std::string folder =
        out_.empty() ? fmt::format("{}/{}", default_failures, problem_.label()) : out_;
    try {
      failure.saved_as = save(failure, folder);
    } catch (const std::system_error& error) {
      return complain(fmt::format("the failing input is not saved: {}", error.what()));
    }
    std::string& replay = failure.replay;
    replay = fmt::format("{} judge {}{}{} --cases {}", own_command(),
                         games.all().size() == 1 ? "" : problem_.name + ' ', shell_word(spec.path),
                         problem_.bound_words(), shell_word(failure.saved_as));
    if (!spec.cxxflags.empty()) replay += " --cxxflags=" + shell_word(spec.cxxflags);
    if (limits_.seconds) replay += fmt::format(" --time-limit {}", *limits_.seconds);
    if (limits_.memory_bytes)
      replay += fmt::format(" --memory-limit {}", *limits_.memory_bytes / megabyte);
    if (!spec.arguments.empty()) replay += " --";
    for (const std::string& argument : spec.arguments) replay += ' ' + shell_word(argument);
  }

  ProblemOptions problem_;
  std::vector<std::string> paths_;
  std::string cxxflags_;
  judge::JudgeOptions options_;
  LimitOptions limits_;
  std::optional<std::uint64_t> count_;
  std::optional<double> seconds_;
  std::string cases_;
  std::string out_;
  bool json_ = false;
  std::string junit_;
};

}  // namespace

CommandEntry judge_command() {
  return {"judge", "Test your solution, and shrink an input that it fails",
          "grundy judge minesweeper solution.cpp\n  grundy judge takeaway solver.py --values "
          "--size 9x12\n  grundy judge escape a.py B.java c.cpp --cases "
          "tests",
          make_command<Judge>, true};
}

}  // namespace grundy::cli
