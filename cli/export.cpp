#include "verify/judge/export.hpp"

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/problem_options.hpp"
#include "cli/terminal.hpp"
#include "verify/case_files.hpp"

namespace grundy::cli {
namespace {

class Export final : public Command {
 public:
  void declare(Options& options) override {
    problem_.declare_name(options);
    options.text("DIR", "", folder_, "The package's folder");
    options.require("DIR");
    problem_.declare_bounds(options);
    declare_seed(options, seed_);
    options.flag("--force", force_, "Overwrite files that exist");
  }

  Exit run(const Context& context) override {
    const auto problem = problem_.make(*context.games);
    const auto tests = problem->suite(seed_);
    const judge::Files files = judge::package_files(problem->statement());
    judge::export_suite(tests, folder_, force_, files);
    const std::string count = counted(tests.size(), "test");
    if (problem->statement().source.empty()) {
      tell("wrote problem.yaml and " + count + " in " + folder_);
      complain(
          "warning: it is not yet a whole package: this game has no statement, validator or "
          "solution of its own; add problem_statement/, input_validators/ and "
          "submissions/accepted/");
    } else {
      tell("wrote a package with " + count + " in " + folder_);
      tell_of_examples_left_out(files);
      if (!std::filesystem::exists(std::filesystem::path(folder_) / "submissions/accepted"))
        complain("warning: no example solves these bounds; put a solution in submissions/accepted");
    }
    if (const std::size_t skipped = tests.front().skipped; skipped > 0)
      tell(counted(skipped, "case") + " skipped, as our engine has no answer");
    if (const std::string caveat = problem->worst_caveat(); !caveat.empty()) tell(caveat);
    warn_of_obstacles(files, tests.size());
    return Exit::ok;
  }

 private:
  void tell_of_examples_left_out(const judge::Files& files) const {
    const auto usual = judge::problem_named(problem_.name);
    for (const auto& [file, text] : judge::package_files(usual->statement())) {
      if (!files.contains(file))
        tell("left out " + file.string() + ", which may not earn that verdict here");
    }
  }

  /// What would stop the upload, or spoil it.
  void warn_of_obstacles(const judge::Files& files, std::size_t tests) const {
    namespace fs = std::filesystem;
    const fs::path folder = fs::canonical(folder_);
    if (const std::size_t others = input_files(folder / "data").size() - tests; others > 0)
      complain("warning: the folder also holds " + counted(others, "earlier test") +
               ", not of this suite");
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      const fs::path file = entry.path().lexically_relative(folder);
      if (*file.begin() == "submissions" && entry.is_regular_file() && !files.contains(file))
        complain("warning: check that the earlier " + file.string() + " suits these bounds");
    }
    const auto is_plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); };
    if (!std::ranges::all_of(folder.filename().string(), is_plain))
      complain("warning: a judge needs the folder's name to be of a-z and 0-9 only");
  }

  ProblemOptions problem_;
  std::string folder_;
  std::uint64_t seed_ = 1;
  bool force_ = false;
};

}  // namespace

CommandEntry export_command() {
  return {"export", "Write a Kattis problem package, with a strong test suite",
          "grundy export minesweeper mines", make_command<Export>};
}

}  // namespace grundy::cli
