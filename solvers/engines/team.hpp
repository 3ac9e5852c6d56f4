#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "solvers/core/shared_meter.hpp"
#include "solvers/engines/expander.hpp"
#include "solvers/engines/growing_table.hpp"

namespace grundy {

/// What the threads of one search have in common: the table, the budget, and who is doing what.
class Team {
 public:
  using Membership = GrowingTable::Membership;

  /// Starts a search, on one thread until `begin_together`. Both must last as long as it does.
  void begin(Meter& meter, GrowingTable& table);
  void begin_together();
  SharedMeter& meter() { return *meter_; }

  Membership join() { return table_->join(); }
  /// Records a thread's work, and grows the table if it is crowded. Throws OverBudget.
  void report(std::uint64_t nodes, std::size_t new_entries, Membership& membership);

  /// Set when one thread has the answer, or has run over budget.
  std::atomic<bool> over = false;
  Table& table() { return table_->table; }

  /// Whether the other threads are told about a part of this weight while it is under study.
  bool shares(std::uint32_t weight) const { return weight >= least_shared_weight_; }
  void store_early(const Key& key, Known known, std::uint32_t weight) {
    if (table().store(key, known, weight)) table_->count(1);
  }

  /// Claims are hints that steer threads apart. Losing one costs only repeated work.
  bool is_claimed(const Part& part) const {
    return shares(part.weight) &&
           claims_[slot_of(part.key)].load(std::memory_order_relaxed) == part.key.low;
  }
  void claim(const Key& key) { claims_[slot_of(key)].store(key.low, std::memory_order_relaxed); }
  void release(const Key& key) { claims_[slot_of(key)].store(0, std::memory_order_relaxed); }

 private:
  std::size_t slot_of(const Key& key) const { return key.high % claims_.size(); }

  GrowingTable* table_ = nullptr;
  std::uint64_t least_shared_weight_ = 0;
  alignas(64) std::optional<SharedMeter> meter_;
  alignas(64) std::array<std::atomic<Word>, 1024> claims_{};
};

}  // namespace grundy
