#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "solvers/core/moves.hpp"
#include "solvers/explain/wording.hpp"

namespace grundy {

/// Values a position's moves, and finds the replies to them, for any game. The rules are enough,
/// and a game's theory may fill in the shortcuts.
template <Game G>
class Explainer {
 public:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  /// A reply is a move of the position that the first move leaves. Each may throw OverBudget.
  struct Shortcuts {
    std::function<Value(const Move&)> value_after{};
    /// In a lost position, the reply that a symmetry gives, if one does.
    std::function<std::optional<Move>(const Move&)> copy{};
    /// In a lost position, the reply to a move that has no copy.
    std::function<Move(const Move&)> reply{};
  };

  /// Both must outlive it.
  Explainer(const Position& position, Effort& effort)
      : position_(&position), effort_(&effort), solver_(default_engine<G>().make_solver()) {}

  /// Throws OverBudget.
  Value solve(const Position& position) { return value_of(*solver_, position, effort_->request()); }

  /// Adds the notes on the moves and the verdict, and returns the winning moves that it found.
  std::vector<Move> conclude(Picture& picture, Value value, bool is_sum,
                             const Shortcuts& shortcuts = {}) {
    const bool wants_table = effort_->detail().listed > 0;
    const bool has_table = wants_table && has_few_moves();
    const std::vector<Move> moves = has_table ? moves_of<G>(*position_) : std::vector<Move>();
    std::vector<std::optional<Value>> values(moves.size());
    effort_->attempt_each(moves.size(), [&](std::size_t index) {
      values[index] = shortcuts.value_after ? shortcuts.value_after(moves[index])
                                            : solve(after_move<G>(*position_, moves[index]));
    });
    std::vector<Move> winning;
    bool has_all = has_table;
    for (std::size_t index = 0; index < moves.size(); ++index) {
      if (values[index] == Value{0}) winning.push_back(moves[index]);
      has_all = has_all && values[index];
    }
    // Whether a move wins is an easier question than its value.
    has_all = has_all || value == 0 || effort_->attempt([&] { winning = all_winning_moves(); });
    for (std::size_t index = 0, next = 0; index < moves.size() && next < winning.size(); ++index) {
      if (moves[index] != winning[next]) continue;
      values[index] = 0;
      ++next;
    }

    MoveTable table{values, [&](std::size_t index) { return move_text<G>(moves[index]); }};
    if (value == 0) add_replies(table, moves, shortcuts);
    if (!moves.empty()) describe_moves(picture, table, *effort_);
    if (wants_table && !has_table) picture.notes.emplace_back("There are too many moves to value.");
    if (value != 0) picture.notes.push_back(winning_note(winning, has_all));
    picture.notes.push_back(verdict(value, is_sum));
    return winning;
  }

 private:
  static constexpr std::size_t most_valued = 2'000'000;

  bool has_few_moves() const {
    if constexpr (requires { G::most_moves(*position_); }) {
      const auto most = G::most_moves(*position_);
      // A move, its value, and its place among the jobs.
      return most <= most_valued && effort_->has_room_for(most * (2 * sizeof(Move) + 16));
    }
    return true;
  }

  std::vector<Move> all_winning_moves() {
    if constexpr (HasWinningMoves<G>) {
      return G::winning_moves(*position_, effort_->request());
    } else {
      return winning_moves_by_play<G>(*position_, *solver_, effort_->request(Goal::winner));
    }
  }

  static std::string winning_note(const std::vector<Move>& winning, bool has_all) {
    if (winning.empty()) return "No winning move was found in time; solve --moves searches on.";
    return (has_all ? "Winning moves: " : "Winning moves, of those valued: ") +
           listed(winning.size(), [&](std::size_t index) { return move_text<G>(winning[index]); });
  }

  void add_replies(MoveTable& table, const std::vector<Move>& moves, const Shortcuts& shortcuts) {
    table.copy = [&](std::size_t index) -> std::optional<std::string> {
      const auto copy = shortcuts.copy ? shortcuts.copy(moves[index]) : std::nullopt;
      return copy ? std::optional(move_text<G>(*copy)) : std::nullopt;
    };
    table.reply = [&, this](std::size_t index) {
      return move_text<G>(shortcuts.reply ? shortcuts.reply(moves[index]) : reply_to(moves[index]));
    };
  }

  Move reply_to(const Move& move) {
    const Position next = after_move<G>(*position_, move);
    for (const Move& reply : moves_of<G>(next)) {
      const Request& request = effort_->request(Goal::winner);
      if (solver_->solve(after_move<G>(next, reply), request).outcome == Outcome::bob) return reply;
    }
    throw OverBudget("no reply was found");
  }

  const Position* position_;
  Effort* effort_;
  std::unique_ptr<Solver<Position>> solver_;
};

/// A part of any game, and which of the game's hints apply to it.
template <Rules R>
PartNote part_note(std::string title, const PositionOf<R>& part, Solver<PositionOf<R>>& solver,
                   Effort& effort) {
  PartNote note{std::move(title), "by search",
                [&] { return value_of(solver, part, effort.request()); }};
  if constexpr (HasCanonical<R>) {
    if (const PositionOf<R> canonical = R::canonical(part); canonical != part)
      note.method += " of its canonical form " + as_one_word(R::text(canonical));
  }
  if constexpr (HasClosedForm<R>) {
    if (R::closed_form(part)) note.method = "by the game's closed form";
  }
  return note;
}

template <Game G>
Picture explain_by_rules(const PositionOf<G>& position, Effort& effort) {
  using PartRules = PartRulesOf<G>;
  Explainer<G> explainer(position, effort);
  const Value value = explainer.solve(position);
  std::vector<PositionOf<PartRules>> parts;
  std::size_t count = 0;
  for_each_part<G>(position, [&](const PositionOf<PartRules>& part) {
    if (count++ < most_listed) parts.push_back(part);
  });
  const auto solver = generic_engines<PartRules>().back().make_solver();
  Picture picture{.is_drawn = false, .drawing = printable(case_text<G>(position), true)};
  const bool is_sum = describe_parts(picture, "part", count, value, effort, [&](std::size_t index) {
    const std::string title =
        HasParts<G> ? "Part " + as_one_word(PartRules::text(parts[index])) : "The whole position";
    return part_note<PartRules>(title, parts[index], *solver, effort);
  });
  explainer.conclude(picture, value, is_sum && HasParts<G> && count > 0);
  return picture;
}

template <class G>
concept HasExplanation =
    requires(const PositionOf<G>& position, Effort& effort) { G::explain(position, effort); };

/// Why a position is won or lost: the game's own explanation, or one from its rules. Throws
/// OverBudget if the position's own value is out of reach.
template <Game G>
Picture explain(const PositionOf<G>& position, const Request& request, Detail detail = {}) {
  Effort effort(request, detail);
  if constexpr (HasExplanation<G>) {
    return G::explain(position, effort);
  } else {
    return explain_by_rules<G>(position, effort);
  }
}

}  // namespace grundy
