#include "cli/commands.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"
#include "verify/case_files.hpp"

namespace grundy::cli {
namespace {

class Validate final : public Command {
 public:
  void declare(Options& options) override {
    declare_problem(options, problem_);
    options.texts("FILE", "", files_,
                  "Input files, or folders of .in files (default, or -: standard input)");
  }

  Exit run(const Context& /*context*/) override {
    // Far more than any problem's input, so that a huge file is refused without being read.
    constexpr std::size_t most_bytes = 60'000;
    const auto problem = judge::problem_named(problem_);
    std::vector<std::filesystem::path> files;
    for (const std::string& name : files_.empty() ? std::vector<std::string>{"-"} : files_) {
      if (std::filesystem::is_directory(name)) {
        std::ranges::move(input_files(name), std::back_inserter(files));
      } else {
        files.emplace_back(name);
      }
    }
    std::size_t valid = 0;
    for (const auto& file : files) {
      Scanner scanner = Scanner::of_file(file);
      const std::string text(scanner.buffered(most_bytes));
      try {
        if (text.size() >= most_bytes) scanner.fail("the file is larger than any valid input");
        problem->validate(text, scanner.name());
        ++valid;
      } catch (const InputError& fault) {
        print(std::string(fault.what()) + '\n');
      }
    }
    print(std::to_string(valid) + " of " + counted(files.size(), "file") + " valid\n");
    return valid == files.size() ? Exit::ok : Exit::finding;
  }

 private:
  std::string problem_;
  std::vector<std::string> files_;
};

}  // namespace

CommandEntry validate_command() {
  return {"validate", "Check files against a judge's exact format and constraints",
          "grundy validate minesweeper tests/data/*/*.in", make_command<Validate>};
}

}  // namespace grundy::cli
