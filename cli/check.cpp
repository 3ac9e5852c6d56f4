#include <fmt/format.h>

#include "cli/answer_lines.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/terminal.hpp"
#include "solvers/system/files.hpp"
#include "verify/proof/format.hpp"

namespace grundy::cli {
namespace {

class Check final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, game_);
    options.text("INPUT", "", input_, "The cases, as 'solve' reads them (-: standard input)");
    options.text("PROOF", "", proof_, "What 'solve --proof' wrote for them (-: standard input)");
    options.require("INPUT");
    options.require("PROOF");
    format_.declare(options);
    declare_threads(options, threads_);
  }

  Exit run(const Context& context) override {
    const AnyGame& game = context.games->named(game_);
    if (input_ == "-" && proof_ == "-")
      throw InputError("the cases and the proof cannot both be on standard input");
    const std::string file = read_file(proof_);
    AnswerLines lines({.value = true, .keep_going = true});
    try {
      std::string_view rest = cases_in(file, game);
      if (const std::string hints = game.trusted_hints(); !hints.empty())
        tell("Taken on trust, beside the game's rules: " + hints);
      format_.read(*context.games, game, input_, [&](Scanner& scanner) {
        lines.begin_file(scanner.name());
        scanner.request.threads = threads_;
        check_cases(*game.cases(scanner, {}), rest, lines);
      });
      if (!damage_.empty()) throw InputError(fmt::format("{}: {}", printable(proof_), damage_));
      require_end(rest);
    } catch (const proof::Refuted& fault) {
      complain(fmt::format("{} is refuted: {}", printable(proof_), fault.what()));
      return Exit::finding;
    }
    lines.finish();
    return Exit::ok;
  }

 private:
  std::string_view cases_in(std::string_view file, const AnyGame& game) const {
    try {
      return proof::cases_in_file(file, game.name());
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", printable(proof_), error.what()));
    }
  }

  /// An editor may have added a line end.
  static bool is_spent(std::string_view rest) {
    return rest.find_first_not_of("\r\n") == std::string_view::npos;
  }

  void require_end(std::string_view rest) const {
    if (is_spent(rest)) return;
    try {
      proof::take_case(rest);
    } catch (const InputError&) {
      throw InputError(printable(proof_) + ": stray bytes follow the proof of the last case");
    }
    throw proof::Refuted("it has more cases than the input");
  }

  /// Whatever goes wrong, the values that were proved before it are printed.
  void check_cases(AnyCases& cases, std::string_view& rest, AnswerLines& lines) {
    constexpr std::size_t lines_at_once = 256;
    std::vector<Answer> answers;
    const auto flush = [&] { lines.print_answers(std::exchange(answers, {})); };
    try {
      for (std::uint64_t number = 1; cases.next(); ++number) {
        const std::optional<proof::Claims> claims = next_claims(rest, number);
        if (!claims) break;
        Answer answer{.reason = "the proof leaves it out"};
        if (!claims->empty()) answer.settle(cases.check_proof(*claims), Goal::value);
        answers.push_back(answer);
        if (answers.size() == lines_at_once || claims->size() > lines_at_once) flush();
      }
    } catch (const proof::Refuted& fault) {
      flush();
      // A proof stores no position, so any claim may be the first to show another input.
      throw proof::Refuted(lines.about_next_case(fault.what()) +
                           " (the proof may be for another input)");
    } catch (...) {
      flush();
      throw;
    }
    flush();
  }

  /// A fault in the proof's form is kept for later, so that it gets no advice about the input's.
  std::optional<proof::Claims> next_claims(std::string_view& rest, std::uint64_t number) {
    try {
      if (!is_spent(rest)) return proof::take_case(rest);
      damage_ =
          fmt::format("it ends before case {}: it is cut short, or is for another input", number);
    } catch (const InputError& error) {
      damage_ = error.what();
    }
    return std::nullopt;
  }

  std::string game_;
  std::string input_;
  std::string proof_;
  InputFormat format_;
  unsigned threads_ = hardware_threads();
  std::string damage_;
};

}  // namespace

CommandEntry check_command() {
  return {"check", "Check a proof, and print the value of each case",
          "grundy solve minesweeper boards.in --proof boards.proof\n  grundy check minesweeper "
          "boards.in boards.proof",
          make_command<Check>};
}

}  // namespace grundy::cli
