#include "solvers/engines/team.hpp"

#include <limits>

#include "solvers/core/tuning.hpp"

namespace grundy {

void Team::begin(Meter& meter, GrowingTable& table) {
  meter_.emplace(meter);
  table_ = &table;
  table.allow_growth();
  over = false;
  least_shared_weight_ = std::numeric_limits<std::uint64_t>::max();
}

void Team::begin_together() {
  least_shared_weight_ = meter_->request().tuning->least_shared_weight;
  for (auto& claim : claims_) claim.store(0, std::memory_order_relaxed);
}

void Team::report(std::uint64_t nodes, std::size_t new_entries, Membership& membership) {
  table_->count(new_entries);
  meter_->count(nodes);
  table_->grow_if_crowded(membership, *meter_);
}

}  // namespace grundy
