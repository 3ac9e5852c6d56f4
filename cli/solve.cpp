#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>
#include <sstream>
#include <stop_token>

#include "cli/answer_lines.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/games/any_game.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/batch.hpp"
#include "solvers/system/files.hpp"
#include "solvers/system/spread.hpp"

namespace grundy::cli {
namespace {

std::string moves_line(AnyCases& cases) {
  return fmt::format("{}", fmt::join(cases.winning_moves(), " "));
}

/// An answer as one process sends it to another. With --moves, `reason` holds a solved case's line.
std::string letter_of(const Answer& answer) {
  return fmt::format("{} {} {} {}", static_cast<int>(answer.outcome), answer.value.value_or(0),
                     answer.states, answer.reason);
}

Answer answer_in(const std::string& letter) {
  std::istringstream fields(letter);
  int outcome = 0;
  Answer answer;
  fields >> outcome >> answer.value.emplace() >> answer.states;
  answer.outcome = static_cast<Outcome>(outcome);
  answer.reason = letter.substr(static_cast<std::size_t>(fields.tellg()) + 1);
  return answer;
}

class Solve final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, game_);
    options.texts("FILE", "", files_, "Input files (default, or -: standard input)");
    options.text("--engine", "E", engine_, "An engine from 'list' (default: fast)");
    options.flag("--value", style_.value, "Print the Grundy value instead of the winner");
    options.flag("--moves", moves_, "Print the winning moves instead of the winner");
    options.flag("--json", style_.json,
                 "Print a JSON object a line, with the case, the winner, the value and the states");
    options.flag("--keep-going", style_.keep_going,
                 "Print ? for a case that is over budget, go on, and exit with 3");
    options.output("--proof", proof_, "Also write a proof of every value, for 'check'");
    options.exclude("--moves", {"--value", "--json", "--proof"});
    format_.declare(options);
    declare_request(options, request_);
  }

  Exit run(const Context& context) override {
    if (files_.empty()) files_.emplace_back("-");
    style_.names_files = files_.size() > 1;
    request_.goal = style_.value || style_.json ? Goal::value : Goal::winner;
    request_.on_progress = search_progress();
    request_.stop = stop_.get_token();
    games_ = context.games;
    const AnyGame& game = games_->named(game_);
    batch_ = game.batch(engine_, request_);
    AnswerLines lines(style_);
    try {
      if (!proof_.empty()) {
        solve_with_proof(game, context.cluster, lines);
      } else if (context.cluster.size > 1) {
        solve_spread(game, context.cluster, lines);
      } else {
        solve_here(game, lines);
      }
    } catch (const OverBudget& over) {
      throw OverBudget(lines.about_next_case(over.what()));
    }
    lines.finish();
    return Exit::ok;
  }

 private:
  void solve_here(const AnyGame& game, AnswerLines& lines) {
    for (const std::string& file : files_) {
      format_.read(*games_, game, file, [&](Scanner& scanner) {
        lines.begin_file(scanner.name());
        if (!moves_) return batch_(scanner, [&](auto answers) { lines.print_answers(answers); });
        scanner.request = request_;
        for (const auto cases = game.cases(scanner, engine_); cases->next();)
          print_one(find_moves(*cases), cases->vertex_names(), lines);
      });
    }
  }

  void solve_with_proof(const AnyGame& game, const Cluster& cluster, AnswerLines& lines) const {
    if (!engine_.empty() && engine_ != "fast")
      throw InputError("only the search of 'fast' can write a proof; leave out --engine");
    if (files_.size() > 1) throw InputError("a proof is of one input, but there are several");
    if (proof_ == "-")
      throw InputError("a proof is written whole to a file; give --proof its name");
    if (cluster.size > 1) throw InputError("a proof is written by one process; leave out mpirun");
    std::string file = proof::file_start(game.name());
    format_.read(*games_, game, files_.front(), [&](Scanner& scanner) {
      lines.begin_file(scanner.name());
      scanner.request = request_;
      for (const auto cases = game.cases(scanner, {}); cases->next();)
        print_one(cases->prove(file), {}, lines);
    });
    write_file(proof_, file);
  }

  static Answer find_moves(AnyCases& cases) {
    try {
      return {.outcome = Outcome::alice, .reason = moves_line(cases)};
    } catch (const OverBudget& over) {
      return {.reason = over.what()};
    }
  }

  void print_one(const Answer& answer, const VertexNames& names, AnswerLines& lines) const {
    if (!moves_ || !answer.solved()) return lines.print_answers({&answer, 1});
    const std::string& moves = answer.reason;
    const bool needs_key = names.differ() && !moves.empty();
    lines.print_moves(needs_key ? fmt::format("{} # {}\n", moves, names.key_to(moves))
                                : moves + '\n');
  }

  Answer solve_one(const AnyGame& game, const std::string& text) const {
    Scanner scanner = Scanner::of_text(text);
    scanner.request = request_;
    Answer answer;
    try {
      if (!moves_) {
        batch_(scanner, [&](auto answers) { answer = answers.front(); });
      } else if (const auto cases = game.cases(scanner, engine_); cases->next()) {
        answer = find_moves(*cases);
      }
    } catch (const OverBudget& over) {
      answer.reason = over.what();
    }
    return answer;
  }

  /// Only the leader opens the files. It reads ahead of what it prints, so it notes for each case
  /// which file, if any, begins with it.
  void solve_spread(const AnyGame& game, const Cluster& cluster, AnswerLines& lines) {
    auto file = files_.begin();
    std::optional<Scanner> scanner;
    std::unique_ptr<AnyCases> cases;
    std::deque<std::string> begun;
    std::deque<VertexNames> names;
    const auto next_case = [&]() -> std::optional<std::string> {
      begun.emplace_back();
      while (!cases || !cases->next()) {
        if (file == files_.end()) return std::nullopt;
        cases.reset();
        scanner.reset();
        scanner.emplace(format_.open(game, *file++)).request = request_;
        cases = game.cases(*scanner, engine_);
        begun.back() = scanner->name();
      }
      names.push_back(cases->vertex_names());
      return cases->file_text();
    };
    const auto follow_files = [&] {
      if (!begun.front().empty()) lines.begin_file(begun.front());
    };
    const auto deliver = [&](const std::string& letter) {
      follow_files();
      print_one(answer_in(letter), names.front(), lines);
      names.pop_front();
      begun.pop_front();
    };
    try {
      Spread{next_case, [&](const std::string& text) { return letter_of(solve_one(game, text)); },
             deliver, [&] { stop_.request_stop(); }}
          .run(cluster);
    } catch (const InputError& error) {
      throw scanner ? with_advice(error, *games_, game, *scanner) : error;
    } catch (const OverBudget&) {
      if (!begun.empty()) follow_files();
      throw;
    }
  }

  std::string game_;
  std::vector<std::string> files_;
  std::string engine_;
  std::string proof_;
  AnswerLines::Style style_;
  bool moves_ = false;
  InputFormat format_;
  Request request_;
  std::stop_source stop_;
  const Games* games_ = nullptr;
  AnyGame::Batch batch_;
};

}  // namespace

CommandEntry solve_command() {
  return {"solve", "Print the winner of each case",
          "echo '1 3 3 .oo ooo oo.' | grundy solve minesweeper --value", make_command<Solve>};
}

}  // namespace grundy::cli
