#include <fmt/format.h>

#include <cstring>

#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/games.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/batch.hpp"

namespace grundy::cli {
namespace {

class Solve final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, game_);
    options.texts("FILE", "", files_, "Input files (default, or -: standard input)");
    options.text("--engine", "E", engine_, "memo, retrograde, parallel or fast (default)");
    options.flag("--value", value_, "Print the Grundy value instead of the winner");
    options.flag("--moves", moves_, "Print the winning moves instead of the winner");
    options.flag("--json", json_,
                 "Print a JSON object a line, with the winner, the value and the states");
    options.exclude("--moves", {"--value", "--json"});
    format_.declare(options);
    declare_request(options, request_);
  }

  Exit run(const Context& /*context*/) override {
    if (files_.empty()) files_.emplace_back("-");
    request_.goal = value_ || json_ ? Goal::value : Goal::winner;
    request_.on_progress = search_progress();
    for_games_named(game_, [&]<Game G>(G) { moves_ ? list_moves<G>() : solve<G>(); });
    return Exit::ok;
  }

 private:
  /// The first case over budget ends the run, so that line n of the output always answers case n.
  template <class Job>
  void for_each_file(Job job) {
    for (const std::string& file : files_) {
      Scanner scanner = format_.open(game_, file);
      answered_ = 0;
      try {
        job(scanner);
      } catch (const OverBudget& over) {
        throw OverBudget(
            fmt::format("{}, case {}: {}", scanner.name(), answered_ + 1, over.what()));
      }
    }
  }

  template <Game G>
  void solve() {
    BatchSolver<G> batch(engine_named<G>(engine_), request_);
    for_each_file([&](Scanner& scanner) {
      batch.solve(scanner, [&](std::span<const Answer> answers) { print_answers(answers); });
    });
  }

  void print_answers(std::span<const Answer> answers) {
    constexpr std::size_t longest_line = 80;
    char* const start = scratch(lines_, answers.size() * longest_line);
    char* end = start;
    auto next = answers.begin();
    for (; next != answers.end() && next->solved(); ++next) end = write_line(*next, end);
    print({start, end});
    answered_ += static_cast<std::size_t>(next - answers.begin());
    if (next != answers.end()) throw OverBudget(next->reason);
  }

  char* write_line(const Answer& answer, char* out) const {
    const Value value = answer.value.value_or(0);
    if (json_) {
      return fmt::format_to(out, "{{\"winner\":\"{}\",\"value\":{},\"states\":{}}}\n",
                            name_of(answer.outcome), value, answer.states);
    }
    if (value_ && value > 9) return fmt::format_to(out, "{}\n", value);
    if (value_) {
      *out++ = static_cast<char>('0' + value);
      *out++ = '\n';
      return out;
    }
    // Copying a fixed size spares a branch that a large batch could not predict.
    const std::size_t bob = answer.outcome == Outcome::bob ? 1 : 0;
    std::memcpy(out, &"Alice\nBob\n  "[6 * bob], 6);
    return out + 6 - 2 * bob;
  }

  template <Game G>
  void list_moves() {
    const EngineOf<G> engine = engine_named<G>(engine_);
    const bool by_theory = engine.name == default_engine<G>().name;
    const auto solver = engine.make_solver();
    for_each_file([&](Scanner& scanner) {
      scanner.request = request_;
      typename G::Reader reader(scanner);
      for (PositionOf<G> position; reader.next(position); ++answered_) {
        std::string line;
        for (const auto& move : by_theory ? G::winning_moves(position, request_)
                                          : winning_moves_by_play<G>(position, *solver, request_)) {
          line.append(line.empty() ? "" : " ").append(G::text(move));
        }
        print(line += '\n');
      }
    });
  }

  std::string game_;
  std::vector<std::string> files_;
  std::string engine_;
  bool value_ = false;
  bool moves_ = false;
  bool json_ = false;
  InputFormat format_;
  Request request_;
  std::size_t answered_ = 0;
  Buffer<char> lines_;
};

}  // namespace

CommandEntry solve_command() {
  return {"solve", "Print the winner of each case",
          "echo '1 3 3 .oo ooo oo.' | grundy solve minesweeper --value", make_command<Solve>};
}

}  // namespace grundy::cli
