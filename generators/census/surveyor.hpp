#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "generators/census/graph_batch.hpp"
#include "generators/census/tally.hpp"

namespace grundy::census {

/// One thread of a census. It reports each graph only the first time that it meets it, so it must
/// get its tasks in ascending order, and every tally that it returns must be merged.
class Surveyor {
 public:
  Surveyor(const ZeroSets& sets, VectorTarget target);

  /// Adds what the task finds to `tally`.
  void survey(std::size_t task, Tally& tally);

 private:
  void flush(Tally& tally);
  void meet(const SmallGraph& graph, ZeroSet zeros, Tally& tally);

  const ZeroSets* sets_;
  VectorTarget target_;
  GraphBatch batch_;
  std::size_t batched_ = 0;
  /// Neighbouring sets mostly have the same few graphs.
  Buffer<SmallGraph> recent_;
  std::unordered_set<SmallGraph, SmallGraphHash> components_met_;
  std::unordered_map<SmallGraph, std::uint64_t, SmallGraphHash> states_of_class_;
  std::uint64_t most_states_ = 0;
};

}  // namespace grundy::census
