#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <mutex>
#include <set>
#include <stdexcept>

#include "generators/climber.hpp"
#include "verify/case_files.hpp"
#include "verify/judge/problems/definition.hpp"
#include "verify/judge/problems/exact_format.hpp"
#include "verify/judge/problems/referee.hpp"

namespace grundy::judge {
namespace {

/// Turns a problem's definition into tests.
class TestMaker final : public Problem {
 public:
  TestMaker(std::shared_ptr<const TextGame> game, Definition<Case> definition)
      : game_(std::move(game)),
        definition_(std::move(definition)),
        referee_(*game_, definition_.statement.bounds.values) {}

  const Statement& statement() const override { return definition_.statement; }

  std::vector<std::string> fixed_origins() const override {
    std::vector<std::string> origins;
    for (const Series<Case>& series : all_series())
      origins.insert(origins.end(), inputs_for(series.count), series.origin);
    return origins;
  }

  Test fixed_test(std::size_t index) const override {
    for (const Series<Case>& series : all_series()) {
      if (index < inputs_for(series.count)) return test_in(series, index);
      index -= inputs_for(series.count);
    }
    throw std::out_of_range("there is no such fixed test");
  }

  const std::vector<WorstTest>& worst_tests() const override {
    std::call_once(answering_, [&] {
      std::size_t index = 0;
      for (Test& test : tests_of(worst_cases().cases, "worst")) {
        const std::string& description = worst_cases().descriptions.at(index++);
        if (!is_empty(test)) worst_tests_.push_back({std::move(test), description});
      }
    });
    if (worst_tests_.empty())
      throw OverBudget("our engine answers no worst case within these bounds");
    return worst_tests_;
  }
  std::string worst_caveat() const override { return worst_cases().caveat; }

  Test seeded_test(std::uint64_t seed, std::uint64_t index) const override {
    return referee_.test_of(drawn(Random(seed, index), definition_.random_case), "seeded");
  }
  std::string typical_input(std::uint64_t seed) const override {
    return input_of(*game_, drawn(Random(seed), definition_.typical_case));
  }

  std::vector<Test> suite(std::uint64_t seed) const override {
    // With large bounds, this many tests of a kind keep the suite small enough to upload.
    const std::size_t most = 50 * Bounds::most_cells / statement().bounds.cells_per_input();
    std::vector<Test> tests;
    for (const Series<Case>& series : all_series()) {
      for (std::size_t index = 0; index < std::min(most, inputs_for(series.essential)); ++index)
        tests.push_back(test_in(series, index));
    }
    const std::size_t wins = std::min(definition_.wins_in_suite, most * per_input() / 2);
    std::ranges::move(tests_of(cases_to_balance(tests, wins, Random(seed)), "mixed"),
                      std::back_inserter(tests));
    std::set<std::string> seen;
    std::vector<Test> distinct;
    std::size_t skipped = 0;
    for (Test& test : tests) {
      skipped += std::exchange(test.skipped, 0);
      if (!is_empty(test) && seen.insert(test.input).second) distinct.push_back(std::move(test));
    }
    if (distinct.empty()) throw OverBudget("our engine answers no case within these bounds");
    distinct.front().skipped = skipped;
    return distinct;
  }

  SavedTests saved_tests(const std::filesystem::path& file) const override {
    const Cases cases = read_cases(*game_, statement(), Scanner::of_file(file));
    const std::string name = printable(file.string());
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (const std::string fault = definition_.violation(cases[index]); !fault.empty())
        throw InputError(
            fmt::format("{}: case {} breaks the rule that {}", name, index + 1, fault));
    }
    const std::vector<Answer> answers = referee_.answers_to(cases);
    check_saved_answers(file, answers);
    if (cases.size() <= per_input()) return {{referee_.test_of(cases, answers, name)}};

    const std::string excess =
        fmt::format("{} cases, where an input holds at most {}", cases.size(), per_input());
    SavedTests saved{{},
                     fmt::format("{} has {}, so they run {} at a time", name, excess,
                                 per_input() == 1 ? "one" : std::to_string(per_input()))};
    for (std::size_t first = 0; first < cases.size(); first += per_input()) {
      const std::size_t count = std::min(per_input(), cases.size() - first);
      saved.tests.push_back(referee_.test_of(std::span(cases).subspan(first, count),
                                             std::span(answers).subspan(first, count),
                                             fmt::format("{}, from case {}", name, first + 1)));
    }
    // With no count to read, a right program may stop after the last case that it must take.
    if (!game_->counts_cases()) return saved;
    saved.remark += ", and then all together";
    saved.tests.push_back(
        referee_.test_of(cases, answers, fmt::format("all of {}: {}", name, excess)));
    saved.tests.back().skipped = 0;
    return saved;
  }

  Test alone(const Test& test, std::size_t index) const override {
    return referee_.test_of(Cases{cases_of(test).at(index)}, test.origin);
  }

  Test shrunk(const Test& test, const std::function<bool(const Test&)>& fails,
              double seconds) const override {
    const auto still_fails = [&](const Cases& cases) {
      if (!std::ranges::all_of(cases, [&](const Case& each) { return allowed(each); }))
        return false;
      const Test smaller = referee_.test_of(cases, test.origin);
      return smaller.skipped == 0 && fails(smaller);
    };
    return referee_.test_of(game_->shrunk(cases_of(test), still_fails, seconds), test.origin);
  }

  /// It climbs on one position, and fills the input with turned copies, which defeat a plain cache.
  Test slowest(const SlowSearch& search) const override {
    const auto filled = [&](const Case& first) {
      Random random(search.seed);
      Cases cases{first};
      while (cases.size() < per_input()) {
        const Case copy = game_->symmetric(first, random);
        cases.push_back(allowed(copy) ? copy : first);
      }
      return referee_.test_of(cases, "climbed");
    };
    const Climb<Case> climb{
        .start =
            [&](Random& random) {
              return random.chance(0.5) ? random.pick(worst_cases().cases)
                                        : definition_.random_case(random);
            },
        .mutate = [&](const Case& from, Random& random) { return game_->mutated(from, random); },
        .cost = [&](const Case& first) -> std::optional<double> {
          if (!allowed(first) || !referee_.answer_to(first).solved()) return std::nullopt;
          return search.cost(filled(first));
        },
        .confirm = [&](const Case& first) { return search.cost(filled(first)); },
        .ceiling = search.ceiling,
        .steps = 1000,
        .seconds = search.seconds,
        .seed = search.seed,
        .threads = 1};
    const auto found = climb.run();
    return found ? filled(found->position) : Test(worst_tests().front());
  }

  std::string reason(const Test& test, std::size_t index) const override {
    return referee_.reason(cases_of(test).at(index));
  }

  void validate(const std::string& text, const std::string& name) const override {
    require_exact_format(*game_, definition_, text, name);
  }

 private:
  static bool is_empty(const Test& test) { return test.winners.empty(); }
  Cases cases_of(const Test& test) const { return game_->read(Scanner::of_text(test.input)); }
  bool allowed(const Case& each) const { return definition_.violation(each).empty(); }

  std::size_t per_input() const { return statement().bounds.cases_per_input; }
  std::size_t inputs_for(std::size_t cases) const {
    return (cases + per_input() - 1) / per_input();
  }

  Cases drawn(Random random, const std::function<Case(Random&)>& draw) const {
    Cases cases;
    while (cases.size() < per_input()) cases.push_back(draw(random));
    return cases;
  }

  Test test_in(const Series<Case>& series, std::size_t index) const {
    Cases cases;
    for (index *= per_input(); index < series.count && cases.size() < per_input(); ++index)
      cases.push_back(series.at(index));
    return referee_.test_of(cases, series.origin);
  }

  std::vector<Test> tests_of(Cases cases, const std::string& origin) const {
    const Series<Case> series = series_of(origin, std::move(cases));
    std::vector<Test> tests;
    while (tests.size() < inputs_for(series.count)) tests.push_back(test_in(series, tests.size()));
    return tests;
  }

  const WorstCases<Case>& worst_cases() const {
    std::call_once(ranking_, [&] { worst_ = definition_.worst_cases(); });
    return worst_;
  }

  const std::vector<Series<Case>>& all_series() const {
    std::call_once(planning_, [&] {
      const auto valid = [&](Cases cases) {
        std::erase_if(cases, [&](const Case& each) { return !allowed(each); });
        return cases;
      };
      series_ = {series_of("sample", valid(definition_.samples())),
                 series_of("edge", valid(definition_.edge_cases())),
                 series_of("worst", worst_cases().cases)};
      std::ranges::move(definition_.planned_cases(), std::back_inserter(series_));
    });
    return series_;
  }

  /// Further cases, until each player wins at least `least`, and two in five. A wrong value rarely
  /// turns into 0 by chance, so Bob's cases are the sharp ones, and chance gives too few.
  Cases cases_to_balance(const std::vector<Test>& tests, std::size_t least, Random random) const {
    std::array<std::size_t, 2> wins{};
    for (const Test& test : tests) {
      for (const Outcome winner : test.winners) ++wins.at(static_cast<std::size_t>(winner));
    }
    least = std::max(least, std::ranges::max(wins) * 2 / 3);
    std::set<std::uint64_t> offered;
    Cases chosen;
    // Small bounds may not have so many positions.
    for (std::size_t tries = 50 * least; tries > 0 && std::ranges::min(wins) < least; --tries) {
      const Series<Case>& series = random.pick(all_series());
      const bool planned = series.essential < series.count;
      if (!planned && random.chance(0.8)) continue;
      Case drawn = planned ? series.at(random.between(series.essential, series.count - 1))
                           : definition_.random_case(random);
      if (!offered.insert(text_hash(drawn)).second) continue;
      const Answer answer = referee_.answer_to(drawn, Referee::glance);
      if (!answer.solved()) continue;
      std::size_t& count = wins.at(static_cast<std::size_t>(answer.outcome));
      if (count >= least) continue;
      ++count;
      chosen.push_back(std::move(drawn));
    }
    random.shuffle(chosen);
    return chosen;
  }

  std::shared_ptr<const TextGame> game_;
  Definition<Case> definition_;
  Referee referee_;
  mutable std::once_flag ranking_;
  mutable WorstCases<Case> worst_;
  mutable std::once_flag answering_;
  mutable std::vector<WorstTest> worst_tests_;
  mutable std::once_flag planning_;
  mutable std::vector<Series<Case>> series_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(std::shared_ptr<const TextGame> game,
                                      Definition<Case> definition) {
  return std::make_unique<TestMaker>(std::move(game), std::move(definition));
}

}  // namespace grundy::judge
