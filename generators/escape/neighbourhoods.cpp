#include "generators/escape/neighbourhoods.hpp"

#include <algorithm>
#include <string_view>

namespace grundy::escape {
namespace {

/// Nothing further from a token can change its value.
constexpr std::size_t reach = 3;
/// Each arm as a straight passage between walls.
constexpr std::array<std::string_view, 5> passages{"", "E", ".E", ".", ".."};

std::string_view passage_of(Arm arm) { return passages.at(static_cast<std::size_t>(arm)); }

bool is_hot(const Board& board, Cell cell) {
  bool hot = false;
  board.for_each_step(cell, [&](Cell to) { hot = hot || board.exits[to]; });
  return hot;
}

Arm arm_at(const Board& board, Cell cell) {
  if (!board.walls.contains(cell) || board.walls[cell]) return Arm::wall;
  if (board.exits[cell]) return Arm::exit;
  if (is_hot(board, cell)) return Arm::hot;
  bool leads_on = false;
  board.for_each_step(cell, [&](Cell to) { leads_on = leads_on || !is_hot(board, to); });
  return leads_on ? Arm::leads_on : Arm::cold;
}

/// Changes the cells near a token at random, and takes back each change that alters an arm.
void vary(Board& board, Cell token, std::vector<Cell> near, Random& random) {
  const auto arms = [&] {
    std::array<Arm, 4> found{};
    for (std::size_t way = 0; way < 4; ++way) found.at(way) = arm_at(board, stepped(token, way));
    return found;
  };
  const auto wanted = arms();
  for (std::size_t passes = random.between(0, 4); passes > 0; --passes) {
    random.shuffle(near);
    for (const Cell cell : near) {
      const char unless_wall = board.exits[cell] ? 'E' : '.';
      const char before = board.walls[cell] ? '#' : unless_wall;
      put(board, random.one_of({'.', '#', 'E'}), cell);
      if (arms() != wanted) put(board, before, cell);
    }
  }
}

}  // namespace

std::vector<Neighbourhood> all_neighbourhoods(const Bounds& bounds) {
  constexpr std::size_t kinds = passages.size();
  std::vector<Neighbourhood> all;
  for (const std::uint64_t counter : bounds.counter_classes()) {
    for (std::size_t code = 0; code < kinds * kinds * kinds * kinds; ++code) {
      std::array<Arm, 4> arms{};
      for (std::size_t rest = code; Arm& arm : arms) {
        arm = static_cast<Arm>(rest % kinds);
        rest /= kinds;
      }
      const bool sees_far =
          counter >= 4 && counter % 2 == 0 && std::ranges::contains(arms, Arm::exit);
      if (sees_far || !std::ranges::contains(arms, Arm::leads_on)) all.push_back({arms, counter});
    }
  }
  Random(1).shuffle(all);
  return all;
}

Board board_with(const Neighbourhood& neighbourhood, const Bounds& bounds, Random& random) {
  const std::size_t room_for_companions = bounds.one_token ? 0 : 12;
  const std::size_t roomy = random.below(4);
  std::array<std::size_t, 4> margins{};
  for (std::size_t way = 0; way < 4; ++way) {
    margins.at(way) = passage_of(neighbourhood.arms.at(way)).size() + random.below(3) +
                      ((way + roomy) % 4 < 2 ? room_for_companions : 0);
  }
  const auto [down, right, up, left] = margins;
  const Size size{std::min(up + 1 + down, bounds.size.rows),
                  std::min(left + 1 + right, bounds.size.cols)};
  const Cell token{up * size.rows / (up + 1 + down), left * size.cols / (left + 1 + right)};

  Board board = rugged_board(size, neighbourhood.counter, random);
  std::vector<Cell> near;
  for_each_cell(size.rows, size.cols, [&](Cell cell) {
    if (cell != token && distance(cell, token) <= reach) near.push_back(cell);
  });
  for (const Cell cell : near) put(board, '#', cell);
  put(board, 'T', token);
  for (std::size_t way = 0; way < 4; ++way) {
    for (std::size_t steps = 0; const char kind : passage_of(neighbourhood.arms.at(way)))
      put(board, kind, stepped(token, way, ++steps));
  }
  vary(board, token, std::move(near), random);
  if (!bounds.one_token) {
    const auto is_far = [&](Cell cell) { return distance(cell, token) > reach; };
    add_companions(board, true, is_far, random);
  }
  return board;
}

}  // namespace grundy::escape
