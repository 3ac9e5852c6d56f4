#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "solvers/core/limits.hpp"
#include "solvers/core/request.hpp"

namespace grundy {

/// The sizes at which an engine changes its method. No choice of them can change an answer. The
/// defaults are the fast ones; campaigns lower them, so that small cases go down every path.
struct Tuning {
  /// A small job ends before a second thread can wake. So that threads do meet in one, they can
  /// take a short nap at this many of their first reports of work.
  unsigned naps = 0;

  // The nimber search.

  /// Most searches end before another thread could wake, so one thread starts alone.
  std::uint64_t nodes_alone = 512;
  /// How often a thread reports its work, and looks at what the others have found.
  std::uint64_t nodes_between_polls = 64;
  /// After so many nodes below it, a node looks one move further to order its options.
  std::uint64_t nodes_before_review = 128;
  /// Lighter parts are finished too soon to be worth telling other threads about.
  unsigned least_shared_weight = 14;
  /// The search's table grows from the first size. At the second, it replaces entries instead.
  std::size_t first_table_bytes = std::size_t{32} << 10;
  std::size_t most_table_bytes = std::numeric_limits<std::size_t>::max();

  /// `parallel`, for any game: how many parts a thread lists the options of at a time.
  std::size_t parts_in_task = 64;

  // Batches.

  std::size_t cases_in_a_run = 2048;
  /// A batch of boards is read in pieces of this size, once its reader has seen this many cases.
  std::size_t piece_bytes = std::size_t{128} << 10;
  std::size_t cases_before_pieces = 64;
  /// A batch has one thread for this long, and after that if the rest should take under four times
  /// as long. A new thread has to wake, and to fill its own tables.
  unsigned microseconds_alone = 500;
  /// A case is tried within the first budget, then on a thread of its own within the second, and
  /// only then on every thread.
  std::uint64_t states_at_a_glance = 256;
  std::uint64_t states_side_by_side = 65'536;
  /// A solver is replaced after this much work if memory is short, and else after 16 times as much.
  std::uint64_t states_before_retiring = 200'000;

  // Take-away.

  /// `retrograde` and `parallel`: sets of edges that differ only in this many low bits are a block.
  std::size_t dense_block_bits = 12;
  /// `parallel` fills fewer blocks than this in order, and not by layers.
  std::size_t least_layered_blocks = 8;
  /// A forest of this many trees takes no more, and is cleared before the next graph.
  std::size_t most_trees = std::size_t{1} << 16;
  /// A larger tree may be the hardest component, so it waits with the others for its turn.
  std::size_t small_tree_vertices = 12;
  /// A larger component is folded by its mirrors before any search. The search has its own.
  std::size_t unfolded_vertices = limits::search_vertices;
  /// A search gives way to a sweep after this many nodes, and more as the sweep would cost more.
  std::uint64_t nodes_before_sweep = 32;
  /// A search stops to price a skeleton sweep after this many nodes, and then ever less often.
  std::uint64_t nodes_before_pricing = 1024;
  /// Small graphs seldom get as far as a skeleton sweep. This gives them one at the first pricing.
  bool prefer_skeletons = false;
  /// The sweep's block and task should each fit a cache. Both are powers of two, and a block has
  /// from 8 to 512 words.
  std::size_t sweep_block_words = 512;
  std::size_t sweep_task_blocks = 32;
  /// The skeleton sweep gives a table to at most this many loops and stalks. It may not be higher.
  std::size_t tabled_edges = 14;
  std::size_t skeletons_in_task = 256;

  // Boards.

  /// `fast` solves boards of up to this side, 32 at most, in vector lanes. Boards of up to half of
  /// it have narrower lanes.
  std::size_t lane_side = 32;
  /// Minesweeper's `fast`: a band should fit the cache, yet be tall enough that few components
  /// cross its seams.
  std::size_t band_words = 8192;
  std::size_t least_band_rows = 128;
  /// The plain engines hand a thread whole rows, with about this many cells in all.
  std::size_t cells_in_task = std::size_t{1} << 16;
  /// Escape's `fast`: starting a thread costs about as much as this many words.
  std::size_t words_for_a_thread = std::size_t{1} << 17;
  /// Escape's `fast` works on this many rows at a time, which fit the cache.
  std::size_t token_band_rows = 64;
};

}  // namespace grundy
