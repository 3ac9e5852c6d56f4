#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verify/judge/problems/bounds.hpp"
#include "verify/judge/verdict.hpp"

namespace grundy::judge {

/// What a judge publishes about a problem.
struct Statement {
  std::string_view name;
  std::string_view game;
  /// The bounds, in words.
  std::string constraints;
  /// The TopCoder class, if solutions are classes.
  std::string_view class_name;
  Limits limits;
  Bounds bounds;
  /// The contest that it is from, if any.
  std::string_view source{};
};

/// How to search for a program's slowest input.
struct SlowSearch {
  /// Seconds of processor time.
  std::function<double(const Test&)> cost;
  double ceiling;
  double seconds;
  std::uint64_t seed;
};

struct WorstTest : Test {
  /// One line, for someone who has not seen the input.
  std::string description{};
};

struct SavedTests {
  std::vector<Test> tests;
  /// For the user, if the file does not run as it is written.
  std::string remark{};
};

/// A game with a judge's constraints, seen as text. Every test that it makes obeys them. A case
/// that our engine cannot answer is left out and counted, so a fixed, seeded or saved test may be
/// empty.
class Problem {
 public:
  virtual ~Problem() = default;

  virtual const Statement& statement() const = 0;

  /// Samples, edge cases, worst cases, then the planned ones, sharpest first. There are thousands,
  /// so each is made when it is asked for, by any thread. Requires `index < fixed_count()`.
  virtual Test fixed_test(std::size_t index) const = 0;
  /// The origin of each.
  virtual std::vector<std::string> fixed_origins() const = 0;
  std::size_t fixed_count() const { return fixed_origins().size(); }
  /// Throws OverBudget if there is none.
  virtual const std::vector<WorstTest>& worst_tests() const = 0;
  /// For the user, if the bounds may allow inputs that are too hard to be among those.
  virtual std::string worst_caveat() const = 0;
  virtual Test seeded_test(std::uint64_t seed, std::uint64_t index) const = 0;
  /// A uniform random input of the largest size.
  virtual std::string typical_input(std::uint64_t seed) const = 0;
  /// A compact suite with no test twice, and each winner in two fifths of its cases or more.
  /// Its first test counts all the cases that were skipped.
  virtual std::vector<Test> suite(std::uint64_t seed) const = 0;
  /// A saved file as one test. One with more cases than an input may hold is split, and then
  /// also run whole if its format counts its cases. Throws InputError.
  virtual SavedTests saved_tests(const std::filesystem::path& file) const = 0;

  /// One of a test's cases, as an input of its own.
  virtual Test alone(const Test& test, std::size_t index) const = 0;
  virtual Test shrunk(const Test& test, const std::function<bool(const Test&)>& fails,
                      double seconds) const = 0;
  virtual Test slowest(const SlowSearch& search) const = 0;
  /// Why the answer to one of a test's cases is right.
  virtual std::string reason(const Test& test, std::size_t index) const = 0;
  /// Throws InputError unless `text` has the judge's exact format and obeys its constraints.
  virtual void validate(const std::string& text, const std::string& name) const = 0;
};

/// The contests' problems.
std::vector<Statement> statements();
std::vector<Statement> contests_on(const TextGame& game);
/// Throws InputError, which lists the known names, or says what is wrong with the changes.
std::unique_ptr<Problem> problem_named(std::string_view name, const BoundChanges& changes = {});
/// The problem that any game has. Throws InputError, which says what is wrong with the changes.
std::unique_ptr<Problem> problem_of(const std::shared_ptr<const TextGame>& game,
                                    const BoundChanges& changes = {});

}  // namespace grundy::judge
