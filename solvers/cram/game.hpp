#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/moves.hpp"
#include "solvers/cram/region_hints.hpp"
#include "solvers/text/grid_text.hpp"

namespace grundy {

class Effort;
struct Picture;

namespace cram {

/// Reads `r c` and r rows of `.` (free) and `#` (covered), to the end of the input.
class Reader {
 public:
  explicit Reader(Scanner& scanner);

  bool next(BitGrid& free);

 private:
  Scanner* scanner_;
  GridReader<1> grid_;
  bool started_ = false;
};

}  // namespace cram

/// Cram: a move covers two free cells that share a side.
struct Cram {
  /// The free cells.
  using Position = BitGrid;
  using Move = cram::Domino;
  using Reader = cram::Reader;
  using PartRules = cram::RegionRules;

  static constexpr std::string_view name = "cram";

  static std::vector<Move> moves(const Position& free) { return cram::dominoes(free); }
  /// Throws InputError if the text has not the form of a move.
  static Move read_move(const Position& free, std::string_view text);
  /// Throws InputError unless the move is legal.
  static Position play(Position free, Move move);
  static void options(const Position& free, auto&& visit) { play_each_move<Cram>(free, visit); }
  static std::uint64_t longest_game(const Position& free) { return free.count() / 2; }
  static std::uint64_t most_moves(const Position& free) { return 2 * free.count(); }
  static std::string text(const Position& free);
  static std::string text(Move move);

  /// Throws OverBudget for a region past `limits::cram_cells`.
  static void parts(const Position& free, auto&& visit) { cram::split(free, std::ref(visit)); }
  static Engines<Position> engines();
  /// In the order of `moves`. Throws OverBudget.
  static std::vector<Move> winning_moves(const Position& free, const Request& request);
  static Picture explain(const Position& free, Effort& effort);
};

}  // namespace grundy
