#include "verify/campaign/tunings.hpp"

#include <algorithm>
#include <initializer_list>

namespace grundy {

Tuning lowered_tuning(Random& random) {
  const auto vary = [&]<class T>(T& field, std::initializer_list<unsigned> choices) {
    if (random.chance(0.85)) field = T{random.one_of(choices)};
  };
  Tuning tuning;
  // Naps cost more time than most cases do.
  tuning.naps = random.chance(0.15) ? 24 : 0;
  vary(tuning.nodes_alone, {1, 1, 2, 16});
  vary(tuning.nodes_between_polls, {1, 1, 2, 7});
  vary(tuning.nodes_before_review, {0, 1, 4, 16});
  vary(tuning.least_shared_weight, {1, 1, 4, 8});
  vary(tuning.first_table_bytes, {512, 512, 1024, 4096});

  vary(tuning.cases_in_a_run, {1, 3, 8, 20});
  vary(tuning.piece_bytes, {40, 200, 1000, 8000});
  vary(tuning.cases_before_pieces, {1, 1, 2});
  tuning.microseconds_alone = 0;
  vary(tuning.states_at_a_glance, {0, 1, 16});
  vary(tuning.states_side_by_side, {2, 32, 256});
  vary(tuning.states_before_retiring, {0, 100, 5000});

  vary(tuning.dense_block_bits, {1, 3, 5, 8});
  vary(tuning.least_layered_blocks, {1, 2});
  vary(tuning.most_trees, {2, 3, 6, 20});
  vary(tuning.small_tree_vertices, {0, 3, 6, 20});
  vary(tuning.unfolded_vertices, {0, 0, 6});
  // The high one leaves small components to the search alone.
  vary(tuning.nodes_before_sweep, {1, 1, 8, 4096, 4096});
  vary(tuning.nodes_before_pricing, {1, 1, 4, 32});
  tuning.prefer_skeletons = random.chance(0.5);
  vary(tuning.tabled_edges, {0, 1, 3, 7, 14, 14});
  vary(tuning.skeletons_in_task, {1, 2, 5});
  vary(tuning.sweep_block_words, {8, 8, 16, 64});
  vary(tuning.sweep_task_blocks, {1, 1, 2, 4});

  vary(tuning.lane_side, {4, 8, 12, 20, 32});
  vary(tuning.least_band_rows, {1, 2, 3, 4, 7});
  vary(tuning.band_words, {1, 1, 4});
  vary(tuning.cells_in_task, {0, 16, 200});
  vary(tuning.words_for_a_thread, {1, 2, 8});
  vary(tuning.token_band_rows, {1, 2, 3, 7});
  return tuning;
}

Tuning with_cramped_table(Tuning tuning, Random& random) {
  tuning.most_table_bytes = random.one_of<std::size_t>({512, 1024, 4096});
  tuning.first_table_bytes = std::min(tuning.first_table_bytes, tuning.most_table_bytes);
  return tuning;
}

unsigned several_threads(Random& random) { return random.one_of({2U, 3U, 3U, 8U}); }

}  // namespace grundy
