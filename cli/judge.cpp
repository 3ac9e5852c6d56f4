#include "verify/judge/judge.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/limits.hpp"
#include "verify/case_files.hpp"

namespace grundy::cli {
namespace {

class Judge final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.text("PROGRAM", "", spec_.path,
                 "A C++ source file or an executable; its arguments follow --");
    options.require("PROGRAM");
    declare_seed(options, options_.seed);
    options.whole("--count", "N", options_.count, 0, limits::cases,
                  "Seeded inputs after the fixed ones (default: 1000)");
    options.seconds("--time", seconds_, "Run seeded inputs for this long instead");
    options.exclude("--time", {"--count"});
    options.text("--cases", "DIR", cases_, "Run only the .in files saved here, or one such file");
    options.exclude("--cases", {"--seed", "--count", "--time"});
    options.text("--out", "DIR", out_, "Where to save a failing input (default: grundy-failures)");
    declare_cxxflags(options, spec_.cxxflags);
    limits_.declare(options);
    declare_threads(options, options_.threads);
    options.flag("--json", json_, "Print JSON, which 'grundy report' reads");
    options.output("--junit", junit_, "Also write JUnit XML");
  }

  Exit run(const Context& context) override {
    const auto problem = judge::problem_named(problem_);
    spec_.arguments = context.trailing;
    options_.limits = limits_.applied_to(*problem);
    options_.cases = cases_;
    options_.on_progress = share_progress("judging");
    if (seconds_) {
      options_.seconds = *seconds_;
      options_.count = limits::cases;
    }
    judge::Judgement judgement = judge::judge(*problem, spec_, options_);
    if (judgement.failure) keep(*judgement.failure);
    print(json_ ? judgement.to_json() : judgement.summary_text());
    if (!junit_.empty()) write_file(junit_, junit_xml({judgement.test_case()}));
    return judgement.verdict == judge::Verdict::ac ? Exit::ok : Exit::finding;
  }

 private:
  void keep(judge::Failure& failure) const {
    const std::string folder =
        out_.empty() ? fmt::format("{}/{}", default_failures, problem_) : out_;
    try {
      failure.saved_as = save_case(folder, failure.input, failure.expected);
    } catch (const std::system_error& error) {
      return complain(fmt::format("the failing input is not saved: {}", error.what()));
    }
    std::string& replay = failure.replay;
    replay = fmt::format("{} judge {} {} --cases {}", own_command(), problem_,
                         shell_word(spec_.path), shell_word(folder));
    if (!spec_.cxxflags.empty()) replay += " --cxxflags=" + shell_word(spec_.cxxflags);
    if (limits_.seconds) replay += fmt::format(" --time-limit {}", *limits_.seconds);
    if (limits_.memory_bytes)
      replay += fmt::format(" --memory-limit {}", *limits_.memory_bytes / megabyte);
    if (!spec_.arguments.empty()) replay += " --";
    for (const std::string& argument : spec_.arguments) replay += ' ' + shell_word(argument);
  }

  std::string problem_;
  judge::ProgramSpec spec_;
  judge::JudgeOptions options_;
  LimitOptions limits_;
  std::optional<double> seconds_;
  std::string cases_;
  std::string out_;
  bool json_ = false;
  std::string junit_;
};

}  // namespace

CommandEntry judge_command() {
  return {"judge", "Test your solution, and find its smallest failing input",
          "grundy judge minesweeper solution.cpp\n  grundy judge escape python3 -- solution.py",
          make_command<Judge>, true};
}

}  // namespace grundy::cli
