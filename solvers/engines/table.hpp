#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "solvers/core/nim.hpp"
#include "solvers/engines/key.hpp"

namespace grundy {

/// What has been proved about a position: its value, or some small values that it does not have.
class Known {
 public:
  /// Only values below this can be recorded as excluded.
  static constexpr Value excludable = 24;
  static constexpr Value highest = (1U << excludable) - 1;

  Known() = default;
  static Known exactly(Value value) { return Known(solved_flag | value); }

  bool solved() const { return (bits_ & solved_flag) != 0; }
  /// Requires `solved()`.
  Value value() const {
    assert(solved());
    return bits_ & payload;
  }
  Value value_or_zero() const { return bits_ & payload & (0 - (bits_ >> excludable)); }
  bool excludes(Value other) const {
    return solved() ? value() != other : (bits_ >> std::min(other, excludable) & 1) != 0;
  }
  Value least_possible() const {
    return solved() ? value() : static_cast<Value>(std::countr_one(bits_));
  }
  /// Requires `!solved()`.
  unsigned exclusions_below(Value other) const {
    assert(!solved());
    return count_bits(bits_ & low_bits(std::min(other, excludable)));
  }
  bool decides(Value other) const { return solved() || excludes(other); }

  void exclude(Value other) {
    bits_ |= 1U << std::min(other, excludable) & (solved() ? 0 : payload);
  }
  void merge(Known other) {
    if (!solved()) bits_ = other.solved() ? other.bits_ : bits_ | other.bits_;
  }

 private:
  friend class Table;
  static constexpr std::uint32_t payload = highest;
  static constexpr std::uint32_t solved_flag = 1U << excludable;
  static constexpr unsigned used_bits = excludable + 1;

  explicit Known(std::uint32_t bits) : bits_(bits & ((1U << used_bits) - 1)) {}

  std::uint32_t bits_ = 0;
};

/// The table that all threads of a search share. `find` and `store` may run concurrently. It may
/// forget, but it never mixes two entries: a reader discards what it read during a write, and
/// no key is ever in two slots.
class Table {
 public:
  static constexpr std::size_t slots_in_bucket = 3;
  static constexpr std::size_t bucket_bytes = 64;

  explicit Table(std::size_t bytes);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();

  std::size_t bytes() const { return homes_ * bucket_bytes; }
  std::size_t capacity() const { return homes_ * slots_in_bucket; }

  void prefetch(const Key& key) const { __builtin_prefetch(home(key)); }

  Known find(const Key& key) const {
    const Bucket* bucket = home(key);
    for (std::size_t step = 0; step < reach; ++step, ++bucket) {
      const std::uint32_t version = bucket->version.load(std::memory_order_acquire);
      std::uint32_t data = 0;
      for (std::size_t slot = 0; slot < slots_in_bucket; ++slot) {
        const Word differs =
            (read(bucket->high[slot]) ^ key.high) | (read(bucket->low[slot]) ^ key.low);
        data |= read(bucket->data[slot]) & (0 - static_cast<std::uint32_t>(differs == 0));
      }
      if (read(bucket->version) != (version & ~writing)) return {};
      if ((data != 0) | ((version & overflowed) == 0)) return Known(data);
    }
    return {};
  }

  /// Adds to what is known, and returns whether that took an empty slot. With no slot free, the
  /// entry of least `weight` goes. Requires `weight > 0`.
  bool store(const Key& key, Known known, unsigned weight);

  /// Requires that nothing else uses the table. Memory peaks near the new size, not at the sum.
  void grow(std::size_t bytes);

 private:
  /// An entry lies within this many buckets of its home.
  static constexpr std::size_t reach = 4;
  static constexpr std::uint32_t writing = 1;
  /// An entry went past this bucket, so a search for one must go on.
  static constexpr std::uint32_t overflowed = 2;
  static constexpr std::uint32_t version_step = 4;

  /// One cache line. Data of 0 marks an empty slot; the bits above Known's hold the weight.
  struct alignas(bucket_bytes) Bucket {
    std::atomic<std::uint32_t> version;
    std::array<std::atomic<std::uint32_t>, slots_in_bucket> data;
    std::array<std::atomic<Word>, slots_in_bucket> high;
    std::array<std::atomic<Word>, slots_in_bucket> low;
  };
  class Lock;

  template <class T>
  static T read(const std::atomic<T>& field) {
    return field.load(std::memory_order_acquire);
  }
  static std::size_t mapped_bytes(std::size_t homes) { return (homes + reach) * bucket_bytes; }
  Bucket* home(const Key& key) const { return buckets_ + scale_down(key.high, homes_); }
  void allocate(std::size_t bytes);
  void move_in(const Key& key, std::uint32_t data);

  Bucket* buckets_ = nullptr;
  std::size_t homes_ = 0;
};

}  // namespace grundy
