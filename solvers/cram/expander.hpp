#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "solvers/cram/game.hpp"
#include "solvers/engines/rules_expander.hpp"

namespace grundy::cram {

/// The parts that are listed at one depth. They all have their parent's width.
struct Level {
  /// If not, the hints listed them, and keep them.
  bool is_packed = false;
  unsigned width = 1;
  Buffer<Word> cells;
  Buffer<Word> marks;
};

/// Lists the options of a region as it is, in the order of `for_each_move`.
void expand_in_lanes(Packed region, Level& level, Expansion& out, Team& team);

/// Does what the hints do, for all the options of a packed region at once, one in each lane of a
/// vector. It gives the same parts and keys, so the root and large regions are left to the hints.
/// `Root` is Cram, or RegionRules.
template <class Root>
class RegionExpander final : public Expander {
 public:
  explicit RegionExpander(const PositionOf<Root>* const* root) : by_hints_(root) {}

  void start(Expansion& out, Team& team) override;
  void expand(std::size_t depth, Index part, Expansion& out, Team& team) override;

 private:
  RulesExpander<Root> by_hints_;
  std::vector<Level> levels_{1};
};

}  // namespace grundy::cram
