#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "generators/census/small_graph.hpp"
#include "generators/census/zero_sets.hpp"

namespace grundy::census {

/// What some of a census's tasks found. Ties go to the least zero set, so the order in which
/// tallies are merged makes no difference.
struct Tally {
  std::uint64_t zero_sets = 0;
  unsigned max_openings = 0;
  /// From each class's canonical form to a set in which it occurs.
  std::map<SmallGraph, ZeroSet> witnesses;
  std::uint64_t most_states = 0;
  ZeroSet hardest = ~ZeroSet{0};

  void add_witness(const SmallGraph& canonical, ZeroSet zeros);
  void add_hard_board(std::uint64_t states, ZeroSet zeros);
  void merge(const Tally& other);
};

/// A census so far: its first `tasks_done` tasks.
struct Checkpoint {
  Size size;
  std::size_t tasks_done = 0;
  Tally tally{};

  std::string to_json() const;
  /// Throws InputError, which names `source`.
  static Checkpoint from_json(const std::string& text, const std::string& source);
};

}  // namespace grundy::census
