#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/games/any_game.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/text/printable.hpp"

namespace grundy::cli {
namespace {

class Play final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, game_);
    options.text("FILE", "", file_, "An input file, or - for standard input");
    options.require("FILE");
    options.texts("MOVE", "", moves_,
                  "As 'solve --moves' prints them, each in the position that those before it left");
    options.whole("--case", "N", only_, 1, limits::cases,
                  "The case to play, counted from 1, if the file has several");
    format_.declare(options);
  }

  Exit run(const Context& context) override {
    moves_.append_range(context.trailing);
    const AnyGame& game = context.games->named(game_);
    format_.read(*context.games, game, file_, [&](Scanner& scanner) { play(game, scanner); });
    return Exit::ok;
  }

 private:
  void play(const AnyGame& game, Scanner& scanner) const {
    const auto cases = game.cases(scanner, "");
    for (std::uint64_t read = 0; read < only_.value_or(1); ++read) {
      if (!cases->next())
        throw InputError(fmt::format("{} has only {}", scanner.name(), counted(read, "case")));
    }
    // Later moves are in the numbers of the positions that they are played in.
    if (const VertexNames names = cases->vertex_names(); names.differ())
      tell(names.key_to(moves_.empty() ? "" : moves_.front()));
    // With several cases, the missing --case is the likely cause of an illegal move.
    const auto require_last = [&] {
      if (!only_ && cases->next())
        throw InputError(scanner.name() + " has several cases; choose one with --case N");
    };
    for (std::size_t index = 0; index < moves_.size(); ++index) {
      try {
        cases->play(moves_[index]);
      } catch (const InputError& error) {
        require_last();
        throw InputError(fmt::format("move {}: {}", index + 1, error.what()));
      }
    }
    const std::string text = cases->file_text();
    require_last();
    print(text);
  }

  std::string game_;
  std::string file_;
  std::vector<std::string> moves_;
  std::optional<std::uint64_t> only_;
  InputFormat format_;
};

}  // namespace

CommandEntry play_command() {
  return {"play", "Print the position after some moves",
          "echo '1 4 3 T..E' | grundy play escape - '1,1>1,2' '1,2>1,3'", make_command<Play>, true};
}

}  // namespace grundy::cli
