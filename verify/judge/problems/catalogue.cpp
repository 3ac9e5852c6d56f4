#include <algorithm>
#include <utility>

#include "verify/judge/problems/contests.hpp"
#include "verify/judge/problems/typed_text_game.hpp"

namespace grundy::judge {
namespace {

template <Game G>
std::unique_ptr<Problem> contest_of(const Definition<PositionOf<G>>& typed) {
  using Text = TypedTextGame<G>;
  const auto list = [](auto make) {
    return [make = std::move(make)] { return Text::texts_of(make()); };
  };
  const auto one = [](auto make) {
    return [make = std::move(make)](auto&& argument) { return case_text<G>(make(argument)); };
  };
  const auto planned = [=] {
    std::vector<Series<Case>> all;
    for (auto& [origin, count, essential, at] : typed.planned_cases())
      all.push_back({origin, count, essential, one(std::move(at))});
    return all;
  };
  const auto worst = [=] {
    const auto [cases, descriptions, caveat] = typed.worst_cases();
    return WorstCases<Case>{Text::texts_of(cases), descriptions, caveat};
  };
  return make_problem(
      std::make_shared<Text>(),
      {.statement = typed.statement,
       .violation = [=](const Case& text) { return typed.violation(Text::position_of(text)); },
       .samples = list(typed.samples),
       .edge_cases = list(typed.edge_cases),
       .worst_cases = worst,
       .planned_cases = planned,
       .random_case = one(typed.random_case),
       .typical_case = one(typed.typical_case),
       .wins_in_suite = typed.wins_in_suite});
}

}  // namespace

std::vector<Statement> statements() {
  return {minesweeper_problem().statement, escape_problem().statement,
          escape_div1_problem().statement};
}

std::unique_ptr<Problem> problem_named(std::string_view name, const BoundChanges& changes) {
  if (find_named(statements(), name, "problem").game == Minesweeper::name)
    return contest_of<Minesweeper>(minesweeper_problem(changes));
  return contest_of<Escape>(name == "escape" ? escape_problem(changes)
                                             : escape_div1_problem(changes));
}

std::vector<Statement> contests_on(const TextGame& game) {
  // By its type, since a user's game may have any name.
  const bool is_ours = dynamic_cast<const TypedTextGame<Minesweeper>*>(&game) != nullptr ||
                       dynamic_cast<const TypedTextGame<Escape>*>(&game) != nullptr;
  std::vector<Statement> all = statements();
  std::erase_if(all, [&](const Statement& each) { return !is_ours || each.game != game.name(); });
  return all;
}

std::unique_ptr<Problem> problem_of(const std::shared_ptr<const TextGame>& game,
                                    const BoundChanges& changes) {
  return make_problem(game, generic_problem(game, changes));
}

}  // namespace grundy::judge
