#include "verify/judge/export.hpp"

#include "cli/commands.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"
#include "verify/case_files.hpp"

namespace grundy::cli {
namespace {

class Export final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.text("DIR", "", folder_, "It gets data/sample and data/secret");
    options.require("DIR");
    declare_seed(options, seed_);
    options.flag("--force", force_, "Overwrite files that exist");
  }

  Exit run(const Context& /*context*/) override {
    const auto tests = judge::problem_named(problem_)->suite(seed_);
    judge::export_suite(tests, folder_, force_);
    const std::filesystem::path data = std::filesystem::path(folder_) / "data";
    tell("wrote " + counted(tests.size(), "test") + " under " + data.string());
    if (const std::size_t others = input_files(data).size() - tests.size(); others > 0)
      complain("warning: the folder also holds " + counted(others, "earlier test") +
               ", not of this suite");
    return Exit::ok;
  }

 private:
  std::string problem_;
  std::string folder_;
  std::uint64_t seed_ = 1;
  bool force_ = false;
};

}  // namespace

CommandEntry export_command() {
  return {"export", "Write a strong test suite in the Kattis layout",
          "grundy export minesweeper tests", make_command<Export>};
}

}  // namespace grundy::cli
