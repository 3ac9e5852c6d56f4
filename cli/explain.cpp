#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/games/any_game.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/system/files.hpp"

namespace grundy::cli {
namespace {

void add_key(Picture& picture, const VertexNames& names) {
  if (!names.differ()) return;
  std::string shown;
  for (const std::string& note : picture.notes) shown += note + ' ';
  for (const Tile& tile : picture.tiles) shown += tile.label + ' ';
  picture.notes.insert(picture.notes.begin(), names.key_to(shown));
}

class Explain final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, game_);
    options.text("FILE", "", file_, "An input file (default, or -: standard input)");
    options.output("--svg", svg_,
                   "Also draw one case as SVG: the first, or the one that --case names");
    options.whole("--case", "N", only_, 1, limits::cases, "Only this case, counted from 1");
    options.whole("--list", "N", detail_.listed, 0, 1'000'000,
                  "The moves shown for each value, and the values shown (default: 12)");
    options.seconds("--move-time", detail_.seconds,
                    "For valuing the moves, and again for finding replies (default: 1)");
    format_.declare(options);
    declare_request(options, request_);
  }

  Exit run(const Context& context) override {
    request_.on_progress = search_progress();
    const AnyGame& game = context.games->named(game_);
    if (!svg_.empty() && !game.has_picture()) throw InputError("--svg: this game has no picture");
    format_.read(*context.games, game, file_, [&](Scanner& scanner) { explain(game, scanner); });
    return Exit::ok;
  }

 private:
  void explain(const AnyGame& game, Scanner& scanner) const {
    scanner.request = request_;
    const auto cases = game.cases(scanner, "");
    std::uint64_t number = 0;
    while (number < only_.value_or(limits::cases) && cases->next()) {
      if (++number < only_.value_or(0)) continue;
      Picture picture = cases->explain(detail_);
      add_key(picture, cases->vertex_names());
      const bool is_first = number == only_.value_or(1);
      const bool draws = is_first && !svg_.empty();
      if (draws && !picture.is_drawn) {
        throw InputError(picture.drawing ? "--svg: this case has no picture"
                                         : "--svg: the case is too large to draw");
      }
      print(fmt::format("{}Case {}\n{}", is_first ? "" : "\n", number,
                        picture.terminal_text(wants_colour())));
      if (draws) write_file(svg_, picture.svg(true));
    }
    if (number < only_.value_or(1))
      throw InputError(fmt::format("{} has only {}", scanner.name(), counted(number, "case")));
  }

  std::string game_;
  std::string file_ = "-";
  std::string svg_;
  std::optional<std::uint64_t> only_;
  InputFormat format_;
  Request request_;
  Detail detail_;
};

}  // namespace

CommandEntry explain_command() {
  return {"explain", "Draw a position, and show why it is won or lost",
          "echo '3 3 .oo ooo oo.' | grundy explain minesweeper --svg board.svg",
          make_command<Explain>};
}

}  // namespace grundy::cli
