#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/games/any_game.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/system/files.hpp"
#include "verify/case_files.hpp"

namespace grundy::cli {
namespace {

class Verify final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, game_, false);
    declare_cases(options, cases_);
    options.whole("--count", "N", count_, 1, limits::cases, "Cases for each game");
    options.seconds("--time", seconds_,
                    "For all the games together (default: 3, unless --count is given)");
    options.text("--engine", "E", engine_,
                 "Check only this engine, against memo (or memo against fast)");
    options.text("--cases", "DIR", folder_,
                 "Check each X.in against X.ans and, if present, X.values");
    options.seconds("--time-limit", case_seconds_, "With --cases: for each case (default: 60)");
    options.flag("--exhaustive", exhaustive_,
                 "Check all small positions, and every census witness");
    const std::vector<std::string> campaign{"--family", "--size",  "--density",
                                            "--seed",   "--count", "--time"};
    options.exclude("--cases", campaign);
    options.exclude("--exhaustive", campaign);
    options.exclude("--exhaustive", {"--cases"});
    options.text("--out", "DIR", out_, "Where to save a failing case (default: grundy-failures)");
    options.flag("--json", json_, "Print JSON, which 'grundy report' reads");
    options.output("--save", save_, "Also write that JSON to a file");
    options.output("--junit", junit_, "Also write JUnit XML");
    declare_threads(options, schedule_.threads);
  }

  Exit run(const Context& context) override {
    if (game_.empty() && (!folder_.empty() || !cases_.family.empty())) {
      throw InputError("--cases and --family need a GAME");
    }
    if (case_seconds_ && folder_.empty()) {
      throw InputError("--time-limit is for each case of --cases; --time limits a campaign");
    }
    if (case_seconds_) schedule_.seconds_for_a_case = *case_seconds_;
    const auto games = context.games->named_or_all(game_);
    schedule_.cluster = context.cluster;
    if (count_) schedule_.cases = *count_;
    if (seconds_ || (!count_ && !exhaustive_))
      schedule_.seconds = seconds_.value_or(3) / static_cast<double>(games.size());

    std::vector<Verification> results;
    for (const auto& game : games) {
      if (context.cluster.leads())
        schedule_.on_progress = share_progress(std::string(game->name()));
      Verification& result =
          results.emplace_back(game->verify({engine_, folder_, exhaustive_, cases_, schedule_}));
      if (!context.cluster.leads()) continue;
      if (result.finding) keep(*result.finding, game->name());
      if (!json_) print(summary_text(result));
    }
    if (context.cluster.leads()) write_reports(results);
    const auto any = [&](Conclusion conclusion) {
      return std::ranges::contains(results, conclusion, &Verification::conclusion);
    };
    if (any(Conclusion::failed)) return Exit::finding;
    return any(Conclusion::inconclusive) ? Exit::over_budget : Exit::ok;
  }

 private:
  void keep(Finding& finding, std::string_view game) const {
    std::string place = folder_;
    if (finding.check != "answers") {
      try {
        place = save_case(std::filesystem::path(out_) / game, finding.input, finding.answers);
      } catch (const std::system_error& error) {
        return complain(fmt::format("the failing case is not saved: {}", error.what()));
      }
    }
    // A saved case may be refused, so only a campaign repeats `reach`.
    const std::string cases =
        finding.check == "reach" ? "--count 1" : "--cases " + shell_word(place);
    finding.replay = fmt::format("{} verify {} {}{}", own_command(), game, cases,
                                 engine_.empty() ? "" : " --engine " + engine_);
  }

  void write_reports(const std::vector<Verification>& results) const {
    if (json_) print(verifications_to_json(results));
    if (!save_.empty()) write_file(save_, verifications_to_json(results));
    if (junit_.empty()) return;
    std::vector<TestCase> tests;
    for (const Verification& result : results)
      std::ranges::copy(test_cases(result), std::back_inserter(tests));
    write_file(junit_, junit_xml(tests));
  }

  std::string game_;
  CaseOptions cases_;
  std::optional<std::uint64_t> count_;
  std::optional<double> seconds_;
  std::optional<double> case_seconds_;
  std::string engine_;
  std::string folder_;
  bool exhaustive_ = false;
  std::string out_{default_failures};
  bool json_ = false;
  std::string save_;
  std::string junit_;
  Schedule schedule_;
};

}  // namespace

CommandEntry verify_command() {
  return {"verify", "Cross-check the engines, and shrink any disagreement",
          "grundy verify minesweeper --time 10", make_command<Verify>};
}

}  // namespace grundy::cli
