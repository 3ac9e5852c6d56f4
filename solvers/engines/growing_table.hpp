#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <shared_mutex>

#include "solvers/core/shared_meter.hpp"
#include "solvers/engines/table.hpp"

namespace grundy {

/// A table that grows as it fills, while the threads of one search or of several use it.
class GrowingTable {
 public:
  /// A thread holds one while it uses the table. The table grows only when nobody does.
  using Membership = std::shared_lock<std::shared_mutex>;

  explicit GrowingTable(std::size_t bytes) : table(bytes) {}

  Membership join() { return Membership(resizing_); }
  /// A new search may have more memory than the last.
  void allow_growth() {
    if (!may_grow_) may_grow_ = true;
  }
  void count(std::size_t new_entries) { entries_ += new_entries; }
  /// Every member must call it often, since growing waits for them all.
  void grow_if_crowded(Membership& membership, SharedMeter& meter);

  Table table;

 private:
  bool is_crowded() const { return may_grow_ && entries_ > table.capacity() / 2; }
  void grow(SharedMeter& meter);

  std::atomic<bool> may_grow_ = true;
  alignas(64) std::mutex growing_;
  std::shared_mutex resizing_;
  std::atomic<std::size_t> entries_ = 0;
};

}  // namespace grundy
