#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "generators/family.hpp"
#include "solvers/minesweeper/board.hpp"

namespace grundy::census {

/// A set of cells as one number. The top row is the most significant.
using ZeroSet = __uint128_t;
using Row = std::uint16_t;
inline constexpr std::size_t most_rows = 16;

/// The board with these zeros that has the most mines, and so no lone move.
minesweeper::Board board_of(ZeroSet zeros, Size size);

/// Lists the zero sets of one size, up to symmetry: of each orbit, the greatest.
///
/// A set is the zero set of some board exactly when every other cell lies in a 3x3 block, clipped
/// to the board, that avoids the set. An automaton checks that row by row.
class ZeroSets {
 public:
  /// Requires `cols <= rows <= most_rows`, and at most 128 cells.
  explicit ZeroSets(Size size);

  Size size() const { return size_; }
  /// A task is one way to fill the first few rows. Sets ascend within a task, and from task to
  /// task.
  std::size_t tasks() const { return prefixes_.size(); }

  /// Calls `visit(rows, orbit size)`. A set that is not the greatest of its orbit may come too,
  /// with the size 0: the caller can pass over it without a branch.
  template <class Visit>
  void for_each(std::size_t task, Visit& visit) const {
    Partial partial;
    for (const Step& step : std::span(prefixes_[task]).first(prefix_rows_))
      partial = extended(partial, step);
    complete(partial, visit);
  }

 private:
  static constexpr std::size_t symmetries = 8;
  using Images = std::array<ZeroSet, symmetries>;

  struct Step {
    Row row;
    std::uint32_t state;
  };
  struct State {
    std::vector<Step> steps;
    /// The rows with which the board may end.
    std::vector<Row> endings;
  };
  struct Partial {
    std::size_t depth = 0;
    std::uint32_t state = 0;
    std::array<Row, most_rows> rows{};
    /// What each symmetry makes of the rows so far. The first is the identity.
    Images images{};
  };

  void build_automaton();
  void build_images();
  void list_prefixes(const Partial& partial, std::array<Step, 3> steps);

  const Images& images_of(std::size_t depth, Row row) const {
    return images_[depth << size_.cols | row];
  }

  Partial extended(Partial partial, Step step) const {
    const Images& added = images_of(partial.depth, step.row);
    for (std::size_t i = 0; i < symmetries; ++i) partial.images[i] |= added[i];
    partial.rows[partial.depth++] = step.row;
    partial.state = step.state;
    return partial;
  }

  /// Images only grow as rows are added, so one that beats the best completion always will.
  bool may_be_greatest(const Partial& partial) const {
    const ZeroSet best =
        partial.images[0] | ((ZeroSet{1} << (size_.rows - partial.depth) * size_.cols) - 1);
    bool beaten = false;
    for (const ZeroSet image : partial.images) beaten |= image > best;
    return !beaten;
  }

  template <class Visit>
  void complete(Partial& partial, Visit& visit) const {
    if (partial.depth + 1 < size_.rows) {
      for (const Step step : states_[partial.state].steps) {
        Partial longer = extended(partial, step);
        if (may_be_greatest(longer)) complete(longer, visit);
      }
      return;
    }
    for (const Row row : states_[partial.state].endings) {
      const Images& added = images_of(partial.depth, row);
      const ZeroSet own = partial.images[0] | added[0];
      bool beaten = false;
      unsigned fixing = 1;
      for (std::size_t i = 1; i < symmetries; ++i) {
        const ZeroSet image = partial.images[i] | added[i];
        beaten |= image > own;
        fixing += image == own ? 1 : 0;
      }
      partial.rows[partial.depth] = row;
      visit(partial.rows, beaten ? 0 : static_cast<unsigned>(symmetries) >> lowest_bit(fixing));
    }
  }

  Size size_;
  std::vector<State> states_;
  std::vector<Images> images_;
  std::size_t prefix_rows_;
  std::vector<std::array<Step, 3>> prefixes_;
};

}  // namespace grundy::census
