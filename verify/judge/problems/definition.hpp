#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "generators/random.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::judge {

/// A list of cases, each of which is made only when it is wanted.
template <class Position>
struct Series {
  /// It names the tests, as in "edge".
  std::string origin;
  std::size_t count;
  /// How many, from the first, are in every exported suite.
  std::size_t essential;
  std::function<Position(std::size_t)> at;
};

/// A series of cases that are already made, and all essential.
template <class Position>
Series<Position> series_of(std::string origin, std::vector<Position> cases) {
  const auto kept = std::make_shared<const std::vector<Position>>(std::move(cases));
  return {std::move(origin), kept->size(), kept->size(),
          [kept](std::size_t index) { return kept->at(index); }};
}

template <class Position>
struct WorstCases {
  /// Whole inputs, one after another.
  std::vector<Position> cases{};
  /// A line for each input.
  std::vector<std::string> descriptions{};
  /// As `Problem::worst_caveat`.
  std::string caveat{};

  /// Adds an input of `count` cases: the first of `leaders`, repeated if they are too few.
  void add(std::string description, const std::vector<Position>& leaders, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index)
      cases.push_back(leaders.at(index % leaders.size()));
    descriptions.push_back(std::move(description));
  }
};

/// What makes a game into a problem: its constraints, and where its cases come from.
template <class Position>
struct Definition {
  Statement statement;
  /// The constraint that a position breaks, or nothing.
  std::function<std::string(const Position&)> violation;
  /// Those that break a constraint are left out of the samples and the edge cases.
  std::function<std::vector<Position>()> samples;
  std::function<std::vector<Position>()> edge_cases;
  std::function<WorstCases<Position>()> worst_cases;
  /// Cases that are made to cover something, sharpest first.
  std::function<std::vector<Series<Position>>()> planned_cases;
  /// A position of any size, or a uniform one of the largest size.
  std::function<Position(Random&)> random_case;
  std::function<Position(Random&)> typical_case;
  /// How many cases each player wins in a suite, at least, if the bounds allow so many.
  std::size_t wins_in_suite;
};

/// The definition that any game gets from its generators. Throws InputError for impossible bounds.
Definition<Case> generic_problem(const std::shared_ptr<const TextGame>& game,
                                 const BoundChanges& changes);

std::unique_ptr<Problem> make_problem(std::shared_ptr<const TextGame> game,
                                      Definition<Case> definition);

}  // namespace grundy::judge
