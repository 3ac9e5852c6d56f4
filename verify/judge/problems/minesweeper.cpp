#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <utility>

#include "generators/grids.hpp"
#include "generators/minesweeper/witnesses.hpp"
#include "generators/takeaway/memo_states.hpp"
#include "solvers/minesweeper/openings.hpp"
#include "verify/judge/problems/contests.hpp"
#include "verify/judge/problems/hard_draws.hpp"

namespace grundy::judge {
namespace {

using minesweeper::Board;

/// The judge's own, which the census covers.
constexpr Bounds contest{{8, 8}, 10};

std::string violation(const Bounds& bounds, const Board& board) {
  if (!bounds.holds({board.rows(), board.cols()}))
    return fmt::format("a board is at most {}x{}", bounds.size.rows, bounds.size.cols);
  return board.open.any() ? "every cell starts closed" : "";
}

Graph graph_of(const Board& board) {
  static const Request request;
  Meter meter(request);
  return minesweeper::Openings(board, meter).graph();
}

/// The edges and loops of the largest component, and of all, once pairs have cancelled.
std::pair<std::size_t, std::size_t> edges_of(const Board& board) {
  const Components components(cancel_pairs(graph_of(board)));
  std::size_t most = 0;
  std::size_t all = 0;
  for (std::size_t index = 0; index < components.size(); ++index) {
    most = std::max(most, components.edges(index).size());
    all += components.edges(index).size();
  }
  return {most, all};
}

/// Beyond the census, no bound on a board's size keeps its answer from taking us long.
bool is_answerable(const Board& board) {
  constexpr std::size_t most_edges = 24;
  return contest.holds({board.rows(), board.cols()}) || edges_of(board).first <= most_edges;
}

Board random_case(const Bounds& bounds, Random& random) {
  static const auto families = Generators<Minesweeper>::families();
  constexpr std::array names{"uniform", "uniform",  "classic", "perturbed-lattice",
                             "shared",  "mirrored", "census"};
  const auto [rows, cols] = bounds.size;
  for (;;) {
    // The families' own sizes suit the contest.
    Shape shape;
    if (bounds.size != contest.size) {
      shape.size = random.one_of({bounds.size, {random.between(1, rows), random.between(1, cols)}});
    }
    Board board = find_named(families, random.pick(names), "family").make(random, shape);
    if (violation(bounds, board).empty() && is_answerable(board)) return board;
  }
}

/// As dense as 8x8 with 10 mines, or denser if that is past answering.
Board typical_case(const Bounds& bounds, Random& random) {
  if (bounds.size == contest.size) return generate<Minesweeper>("classic", {}, random.word());
  for (double sixty_fourths = 10;; ++sixty_fourths) {
    Board board =
        generate<Minesweeper>("uniform", {bounds.size, sixty_fourths / 64}, random.word());
    if (is_answerable(board)) return board;
  }
}

std::vector<Board> samples() {
  return read_all<Minesweeper>(
      Scanner::of_text("3 2 2 .o o. 3 3 .oo ooo oo. 4 4 .ooo oooo oo.o oooo"));
}

/// With no mine, all mines, and one mine or one safe cell in each kind of place.
std::vector<Board> edge_cases(const Bounds& bounds) {
  const auto [rows, cols] = bounds.size;
  std::vector<Board> boards;
  const auto add = [&](const Board& board) {
    if (!std::ranges::contains(boards, board)) boards.push_back(board);
  };
  for (const Size size :
       {Size{1, 1}, {1, 2}, {2, 1}, {1, 4}, {1, cols}, {rows, 1}, {2, cols}, {rows, cols}}) {
    for (const double density : {0, 1}) {
      const Board plain = generate<Minesweeper>("uniform", {size, density});
      add(plain);
      for (const Cell cell :
           {Cell{0, 0}, {size.rows / 2, size.cols / 2}, {size.rows - 1, size.cols - 1}}) {
        Board changed = plain;
        changed.mines.set(cell, density == 0);
        add(changed);
      }
    }
  }
  return boards;
}

std::vector<Board> fitting(const Bounds& bounds, std::vector<Board> boards) {
  std::erase_if(boards, [&](const Board& board) { return !violation(bounds, board).empty(); });
  return boards;
}

template <class Rank>
std::vector<Board> highest_first(const std::vector<Board>& boards, Rank rank) {
  std::set<std::pair<decltype(rank(boards.front())), Board>, std::greater<>> ranked;
  for (const Board& board : boards) ranked.emplace(rank(board), board);
  std::vector<Board> sorted;
  sorted.reserve(ranked.size());
  for (const auto& [its_rank, board] : ranked) sorted.push_back(board);
  return sorted;
}

/// Lattices, which join all their openings, and boards that are nearly lattices. Those that take
/// our engine most work come first.
std::vector<Board> tangled_boards(const Bounds& bounds) {
  constexpr std::array names{"lattice", "shifted-lattice", "perturbed-lattice", "shared"};
  using Draws = HardDraws<Board>;
  const Draws draws{names.size(),
                    [&](std::size_t family, Size size, Random& random) {
                      return generate<Minesweeper>(names.at(family), {size}, random.word());
                    },
                    [&](const Board& board, std::uint64_t states) {
                      return default_engine<Minesweeper>().make_solver()->solve(
                          board, {.goal = bounds.values ? Goal::value : Goal::winner,
                                  .budget = Budget::of_states(states),
                                  .threads = 1});
                    }};
  auto found = draws.within(bounds);
  std::ranges::stable_sort(found, std::greater(), &Draws::Found::states);
  std::vector<Board> boards;
  boards.reserve(found.size());
  for (Draws::Found& each : found) boards.push_back(std::move(each.position));
  return boards;
}

/// The boards with the most subgraphs, the worst of them turned, and lone moves. Past the census,
/// subgraphs are too many to count, so edges stand for them.
WorstCases<Board> worst_cases(const Bounds& bounds) {
  const std::size_t count = bounds.cases_per_input;
  std::vector<Board> boards = fitting(bounds, minesweeper::witnesses());
  std::vector<Board> tangled;
  WorstCases<Board> worst;
  if (contest.holds(bounds.size)) {
    const auto subgraphs = [](const Board& board) {
      return takeaway::memo_states(graph_of(board)).value_or(0);
    };
    worst.add("the boards with the most subgraphs", highest_first(boards, subgraphs), count);
  } else {
    tangled = tangled_boards(bounds);
    boards.append_range(tangled);
    worst.add("the boards with the largest components", highest_first(boards, edges_of), count);
    worst.caveat = hard_draws_caveat(bounds);
  }
  std::vector<Board> turned;
  for (Random random(1); turned.size() < count;) {
    Board board = Generators<Minesweeper>::symmetric(worst.cases.front(), random);
    if (violation(bounds, board).empty()) turned.push_back(std::move(board));
  }
  worst.add("the worst of those boards, turned", turned, count);
  if (!tangled.empty())
    worst.add("the boards that take the default engine most work", tangled, count);
  // No zero at all, and nearly as many lone moves as there can be.
  const auto [rows, cols] = bounds.size;
  Board numbers(rows, cols);
  for_each_cell(rows / 3 + 1, cols / 3 + 1, [&](Cell cell) {
    numbers.mines.set({std::min(3 * cell.row, rows - 1), std::min(3 * cell.col, cols - 1)});
  });
  worst.add("no opening, and many lone moves", {numbers}, count);
  return worst;
}

std::vector<Series<Board>> planned_cases(const Bounds& bounds) {
  // It leaves room for all the placements at the contest's bounds.
  constexpr std::size_t most_inputs = 5000;
  Series<Board> census =
      series_of("census", fitting(bounds, minesweeper::witnesses_of_both_parities()));
  census.essential = 0;
  auto placements = minesweeper::all_placements(bounds.size);
  placements.resize(std::min(placements.size(), most_inputs * bounds.cases_per_input));
  const std::size_t count = placements.size();
  return {std::move(census), {"placed", count, 0, [all = std::move(placements)](std::size_t index) {
                                return all.at(index).board();
                              }}};
}

}  // namespace

Definition<Board> minesweeper_problem(const BoundChanges& changes) {
  const Bounds bounds = contest.with(changes);
  return {.statement = {"minesweeper",
                        Minesweeper::name,
                        bounds.text(),
                        "",
                        {1, 256 * megabyte},
                        bounds,
                        "EOJ 4903"},
          .violation = [=](const Board& board) { return violation(bounds, board); },
          .samples = samples,
          .edge_cases = [=] { return edge_cases(bounds); },
          .worst_cases = [=] { return worst_cases(bounds); },
          .planned_cases = [=] { return planned_cases(bounds); },
          .random_case = [=](Random& random) { return random_case(bounds, random); },
          .typical_case = [=](Random& random) { return typical_case(bounds, random); },
          .wins_in_suite = 100 * std::min<std::size_t>(bounds.cases_per_input, 100)};
}

}  // namespace grundy::judge
