#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "generators/escape/neighbourhoods.hpp"
#include "generators/escape/probe_plan.hpp"
#include "generators/grids.hpp"
#include "verify/judge/problems/contests.hpp"

namespace grundy::judge {
namespace {

using escape::Board;

std::string violation(const Bounds& bounds, const Board& board) {
  if (!bounds.holds({board.rows(), board.cols()}))
    return fmt::format("a board is at most {}x{}", bounds.size.rows, bounds.size.cols);
  if (board.counter > bounds.most_counter)
    return fmt::format("k is at most {}", bounds.most_counter);
  if (!board.moved.empty()) return "no token has a counter of its own";
  if (bounds.one_token && board.tokens.count() != 1) return "a board has exactly one token";
  return "";
}

/// Keeps the parity of a counter that is too large, and one of the tokens if there are too many.
/// A problem has only starting positions.
Board conformed(const Bounds& bounds, Board board, Random& random) {
  board.moved.clear();
  const std::uint64_t most = bounds.most_counter;
  if (board.counter > most)
    board.counter = std::max<std::uint64_t>(1, most - (board.counter - most) % 2);
  std::vector<Cell> tokens;
  board.tokens.for_each([&](Cell cell) { tokens.push_back(cell); });
  if (!bounds.one_token && !tokens.empty()) return board;
  const Cell kept =
      tokens.empty() ? random_cell(random, {board.rows(), board.cols()}) : random.pick(tokens);
  board.tokens = BitGrid(board.rows(), board.cols());
  put(board, 'T', kept);
  return board;
}

Board random_case(const Bounds& bounds, Random& random) {
  const auto [rows, cols] = bounds.size;
  for (;;) {
    Shape shape;
    if (random.chance(0.1))
      shape.size = {random.between(rows - rows / 5, rows), random.between(cols - cols / 5, cols)};
    Board board = conformed(bounds, generate<Escape>("", shape, random.word()), random);
    if (violation(bounds, board).empty()) return board;
  }
}

Board largest(const Bounds& bounds, const char* family, double tokens, Random& random) {
  Board board = generate<Escape>(family, {bounds.size, tokens}, random.word());
  board.counter = bounds.most_counter;
  return conformed(bounds, board, random);
}

/// Tiny boards, the far corners of large ones, and a token on every cell or on all but one; each
/// with the lowest and the highest counters. The last tiny one has the values 1 and 2.
std::vector<Board> edge_cases(const Bounds& bounds) {
  std::vector<Board> shapes;
  for (const char* text : {"1 1 1 T", "1 2 1 T.", "1 2 1 ET", "2 1 1 T #", "1 3 1 T.E",
                           "1 4 1 T..E", "1 4 1 ET..", "1 7 1 ET#ET.."}) {
    shapes.push_back(parse<Escape>(text));
  }
  for (const Size size : {Size{1, bounds.size.cols}, {bounds.size.rows, 1}, bounds.size}) {
    Board& board = shapes.emplace_back(size.rows, size.cols, 1);
    put(board, 'E', {0, 0});
    put(board, 'T', {size.rows - 1, size.cols - 1});
  }
  Random random(1);
  shapes.push_back(largest(bounds, "open", 1, random));
  shapes.push_back(shapes.back());
  put(shapes.back(), '.', {0, 0});
  std::vector<Board> boards;
  for (Board board : shapes) {
    for (const std::uint64_t counter :
         {std::uint64_t{1}, std::uint64_t{2}, bounds.most_counter - 1, bounds.most_counter}) {
      board.counter = counter;
      if (counter > 0 && board.tokens.any() && !std::ranges::contains(boards, board))
        boards.push_back(board);
    }
  }
  return boards;
}

WorstCases<Board> worst_cases(const Bounds& bounds) {
  Board open(bounds.size.rows, bounds.size.cols, bounds.most_counter);
  open.tokens.set({open.rows() / 2, open.cols() / 2});
  Random random(1);
  WorstCases<Board> worst;
  const auto add = [&](const char* description, const Board& board) {
    worst.add(description, {board}, bounds.cases_per_input);
  };
  add("an open board, with a token in the middle", open);
  add("an open board, with all the tokens that it may have", largest(bounds, "open", 1, random));
  add("random obstacles and exits", largest(bounds, "uniform", 0.3, random));
  add("a corridor", largest(bounds, "corridor", 0.3, random));
  add("a maze", largest(bounds, "maze", 0.3, random));
  return worst;
}

/// The critical boards at the corners, the edges and each line, then every neighbourhood, then
/// the other critical boards.
std::vector<Series<Board>> planned_cases(const Bounds& limits) {
  const escape::Bounds bounds{limits.size, limits.most_counter, limits.one_token};
  const auto plan = std::make_shared<const escape::ProbePlan>(plan_probes(bounds));
  const auto critical_from = [=](std::size_t first) {
    return [=](std::size_t index) {
      Random random(1, first + index);
      return board_with(plan->probes.at(first + index), bounds, random);
    };
  };
  const auto classes = all_neighbourhoods(bounds);
  const auto neighbourhood = [=](std::size_t index) {
    Random random(2, index);
    return board_with(classes.at(index), bounds, random);
  };
  return {
      {"critical", plan->essential, plan->essential, critical_from(0)},
      {"neighbourhood", classes.size(), std::min<std::size_t>(classes.size(), 100), neighbourhood},
      {"critical", plan->probes.size() - plan->essential, 0, critical_from(plan->essential)}};
}

/// The examples of the second division. They are valid in the first too.
std::vector<Board> samples() {
  return read_all<Escape>(Scanner::of_text(R"({"T.#","#.E"} 3  {"E#E","#T#","E#E"} 99
      {"#E...","#...E","E.T#.","..#.."} 13  {"TE"} 50  {".T."} 1)"));
}

Definition<Board> define(std::string_view name, std::string_view class_name, const Bounds& bounds) {
  // A class is given one board, and its counter as an int, and it names a winner.
  if (bounds.values || bounds.cases_per_input > 1 ||
      bounds.most_counter > std::numeric_limits<int>::max())
    class_name = "";
  return {.statement = {name,
                        Escape::name,
                        bounds.text(),
                        class_name,
                        {2, 256 * megabyte},
                        bounds,
                        "TopCoder SRM 676"},
          .violation = [=](const Board& board) { return violation(bounds, board); },
          .samples = samples,
          .edge_cases = [=] { return edge_cases(bounds); },
          .worst_cases = [=] { return worst_cases(bounds); },
          .planned_cases = [=] { return planned_cases(bounds); },
          .random_case = [=](Random& random) { return random_case(bounds, random); },
          .typical_case = [=](Random& random) { return largest(bounds, "uniform", 0.1, random); },
          .wins_in_suite = 350};
}

}  // namespace

Definition<Board> escape_problem(const BoundChanges& changes) {
  return define("escape", "BoardEscapeDiv2", Bounds{{50, 50}, 1, 100, true}.with(changes));
}

Definition<Board> escape_div1_problem(const BoundChanges& changes) {
  return define("escape-div1", "BoardEscape", Bounds{{50, 50}, 1, 1'000'000'000}.with(changes));
}

}  // namespace grundy::judge
