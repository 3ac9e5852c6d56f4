// The problem that any game has: its cases all come from the game's generators.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>

#include "verify/judge/problems/definition.hpp"
#include "verify/judge/problems/hard_draws.hpp"
#include "verify/judge/problems/referee.hpp"

namespace grundy::judge {
namespace {

using Family = TextGame::Family;

/// Enough for a plain solution in a slow language, at the usual size.
constexpr Limits limits{5, 256 * megabyte};
constexpr std::size_t usual_cases_per_input = 10;
/// How many of the smallest positions are edge cases. The others follow the worst cases.
constexpr std::size_t tiny_cases = 50;

/// Draws cases within some bounds.
class Source {
 public:
  Source(std::shared_ptr<const TextGame> game, const Bounds& bounds)
      : game_(std::move(game)), bounds_(bounds) {
    std::vector<Family> all = game_->families();
    all.front().weight = std::max(all.front().weight, 1U);
    const bool any_sized = std::ranges::any_of(
        all, [](const Family& each) { return each.weight > 0 && each.takes != Takes::nothing; });
    for (const Family& family : all) {
      const bool sized = family.takes != Takes::nothing || !any_sized;
      if (sized && family.weight > 0) sized_.push_back(family);
      // A family with sizes of its own serves only if they can be held to the bounds.
      if (sized || bounds.measure != Measure::other) mix_.insert(mix_.end(), family.weight, family);
    }
  }

  std::string violation(const Case& text) const {
    if (bounds_.holds(game_->size_of(text))) return "";
    const auto [rows, cols] = bounds_.size;
    if (bounds_.measure == Measure::board)
      return fmt::format("a board is at most {}x{}", rows, cols);
    return fmt::format("a graph has at most {} and {}", counted(rows, "vertex", "vertices"),
                       counted(cols, "edge"));
  }

  Case random_case(Random& random) const {
    const auto [rows, cols] = bounds_.size;
    return first_that_fits([&] {
      Shape shape;
      // Left to themselves the families make small cases, which can be answered at any bounds.
      if (bounds_.measure == Measure::other || random.chance(0.6)) {
        const Size any{random.between(1, rows),
                       random.between(std::min<std::size_t>(cols, 1), cols)};
        shape.size = random.one_of({bounds_.size, any, any});
      }
      return draw(random.pick(mix_), shape, random);
    });
  }

  Case typical_case(Random& random) const {
    std::optional<Case> plain = draw(sized_.front(), {bounds_.size}, random);
    return plain ? *plain : random_case(random);
  }

  /// The smallest first: about a thousand, or all that fit.
  Cases small_cases() const {
    const std::size_t most = bounds_.measure == Measure::other
                                 ? std::min({bounds_.size.rows, bounds_.size.cols, std::size_t{10}})
                                 : 10;
    std::set<Case> seen;
    Cases cases;
    for (std::size_t size = 1; size <= most && seen.size() < 1000; ++size) {
      for (Case& each : game_->all_small(size)) {
        if (seen.size() < 5000 && seen.insert(each).second && violation(each).empty())
          cases.push_back(std::move(each));
      }
    }
    return cases;
  }

  /// Each family at the thinnest sizes, as sparse and as dense as it goes.
  Cases extreme_cases() const {
    const auto [rows, cols] = bounds_.size;
    const std::size_t thinnest =
        std::min<std::size_t>(cols, bounds_.measure == Measure::graph ? 0 : 1);
    Random random(1);
    std::set<Case> cases;
    for (const Family& family : sized_) {
      for (const Size size : {Size{1, cols}, {rows, thinnest}}) {
        for (const double density : {0, 1}) {
          if (auto drawn = draw(family, {size, density}, random)) cases.insert(std::move(*drawn));
        }
      }
    }
    return {cases.begin(), cases.end()};
  }

  /// The cases that take the plain engine most work, and the worst of them turned. Work that is
  /// past its glance is only guessed at, so then each family's hardest is there too.
  WorstCases<Case> worst_cases() const {
    WorstCases<Case> worst;
    Ranking ranked;
    if (!rank_largest(ranked)) worst.caveat = hard_draws_caveat(bounds_);
    if (!worst.caveat.empty() || ranked.empty()) rank_hard_draws(ranked);
    if (ranked.empty()) throw OverBudget("our engine answers no case within these bounds");
    const std::size_t count = bounds_.cases_per_input;
    Cases hardest;
    Cases leaders;
    std::set<std::size_t> families;
    for (const auto& [key, family] : ranked) {
      const auto& [work, text] = key;
      if (work >= Referee::glance && families.insert(family).second) leaders.push_back(text);
      hardest.push_back(text);
    }
    worst.add("the hardest cases that were drawn", hardest, count);
    Cases turned;
    for (Random random(1); turned.size() < count;) {
      const Case copy = game_->symmetric(hardest.front(), random);
      turned.push_back(violation(copy).empty() ? copy : hardest.front());
    }
    worst.add("the worst of those cases, turned", turned, count);
    // The first leader is the hardest of all.
    for (std::size_t first = 1; first < leaders.size(); first += count) {
      worst.add("the hardest of other families",
                {leaders.begin() + static_cast<std::ptrdiff_t>(first), leaders.end()}, count);
    }
    return worst;
  }

  /// Whether the plain engine answers every family at the largest size, with little work.
  bool is_easy() const {
    Random random(1);
    const Engine<Case> plain = game_->plain_engine();
    for (std::size_t index = 0; index < 4 * sized_.size(); ++index) {
      const auto drawn = draw(sized_[index % sized_.size()], {bounds_.size}, random);
      if (drawn && !glance_at(*drawn, plain).solved()) return false;
    }
    return true;
  }

 private:
  /// Work and a case, most first, to the case's family.
  using Ranking = std::map<std::pair<std::uint64_t, Case>, std::size_t, std::greater<>>;

  static Answer glance_at(const Case& text, const Engine<Case>& engine) {
    return engine.make_solver()->solve(
        text, {.budget = Budget::of_states(Referee::glance), .threads = 1});
  }

  std::optional<Case> draw(const Family& family, const Shape& shape, Random& random) const {
    try {
      return family.make(random, shape, bounds_.size);
    } catch (const InputError&) {
      // This family cannot be so large, but others may.
      return std::nullopt;
    }
  }

  Case first_that_fits(const std::function<std::optional<Case>()>& attempt) const {
    for (int tries = 0; tries < 1000; ++tries) {
      if (auto found = attempt()) return std::move(*found);
    }
    throw InputError(fmt::format("{} has no family within {}", game_->name(), bounds_.text()));
  }

  /// By the plain engine's work or, past its glance, by ours.
  void rank(const Case& text, std::size_t family, std::uint64_t our_states, Ranking& ranked) const {
    const Answer plain =
        our_states > Referee::glance ? Answer() : glance_at(text, game_->plain_engine());
    ranked.emplace(std::pair(plain.solved() ? plain.states : Referee::glance + our_states, text),
                   family);
  }

  /// Ranks draws of the largest size. False if our engine needs more than a glance at one.
  bool rank_largest(Ranking& ranked) const {
    const Engine<Case> ours = game_->default_engine();
    const std::size_t draws =
        std::clamp<std::size_t>(Bounds::most_cells / 10 / bounds_.cells(), 2 * sized_.size(), 200);
    Random random(1);
    for (std::size_t index = 0; index < draws; ++index) {
      const std::size_t family = index % sized_.size();
      const auto drawn = draw(sized_[family], {bounds_.size}, random);
      if (!drawn) continue;
      const Answer answer = glance_at(*drawn, ours);
      if (!answer.solved()) return false;
      rank(*drawn, family, answer.states, ranked);
    }
    return true;
  }

  void rank_hard_draws(Ranking& ranked) const {
    const Referee referee(*game_, bounds_.values);
    const HardDraws<Case> draws{
        sized_.size(),
        [&](std::size_t family, Size size, Random& random) {
          return draw(sized_[family], {size}, random);
        },
        [&](const Case& text, std::uint64_t states) { return referee.answer_to(text, states); }};
    for (const auto& [family, states, text] : draws.within(bounds_))
      rank(text, family, states, ranked);
  }

  std::shared_ptr<const TextGame> game_;
  Bounds bounds_;
  std::vector<Family> sized_;
  std::vector<Family> mix_;
};

/// The largest size up to 8x8 that is easy for the plain engine, so better hints leave it alone.
Size usual_size(const std::shared_ptr<const TextGame>& game) {
  const Measure measure = game->measure();
  const auto sized = [&](std::size_t side) {
    return Size{side, measure == Measure::graph ? side + side / 4 : side};
  };
  std::size_t side = 1;
  while (
      side < 8 &&
      Source(game, {.size = sized(side + 1), .cases_per_input = 1, .measure = measure}).is_easy())
    ++side;
  return sized(side);
}

/// Three small cases, of growing size.
Cases samples_among(const Cases& small) {
  Cases samples;
  for (const std::size_t share : {50U, 10U, 2U}) {
    if (!small.empty() && !std::ranges::contains(samples, small[small.size() / share]))
      samples.push_back(small[small.size() / share]);
  }
  return samples;
}

}  // namespace

Definition<Case> generic_problem(const std::shared_ptr<const TextGame>& game,
                                 const BoundChanges& changes) {
  const Bounds bounds = Bounds{.size = changes.size ? *changes.size : usual_size(game),
                               .cases_per_input = usual_cases_per_input,
                               .measure = game->measure()}
                            .with(changes);
  const auto source = std::make_shared<const Source>(game, bounds);
  const auto small = std::make_shared<const Cases>(source->small_cases());
  const auto tiny = static_cast<std::ptrdiff_t>(std::min(tiny_cases, small->size()));
  return {.statement = {game->name(), game->name(), bounds.text(), "", limits, bounds},
          .violation = [=](const Case& text) { return source->violation(text); },
          .samples = [=] { return samples_among(*small); },
          .edge_cases =
              [=] {
                Cases cases(small->begin(), small->begin() + tiny);
                std::ranges::move(source->extreme_cases(), std::back_inserter(cases));
                return cases;
              },
          .worst_cases = [=] { return source->worst_cases(); },
          .planned_cases =
              [=] {
                auto rest = series_of("small", Cases(small->begin() + tiny, small->end()));
                rest.essential = 0;
                return std::vector{std::move(rest)};
              },
          .random_case = [=](Random& random) { return source->random_case(random); },
          .typical_case = [=](Random& random) { return source->typical_case(random); },
          .wins_in_suite = 30 * std::min<std::size_t>(bounds.cases_per_input, 100)};
}

}  // namespace grundy::judge
