#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "solvers/engines/expander.hpp"

namespace grundy {

/// The options that a node may still try for one value, to be taken cheapest first.
class Candidates {
 public:
  /// Starts again, with room for `most`. Call `arrange` after the last `add_if` or `reprice`.
  void clear(std::size_t most) { all_ = {scratch(storage_, most), 0}; }
  /// Whether an option is kept cannot be predicted, so nothing branches on it.
  void add_if(bool keep, Index option, std::uint64_t cost) {
    *(all_.data() + all_.size()) = entry(option, cost);
    all_ = {all_.data(), all_.size() + (keep ? 1 : 0)};
  }
  void arrange() {
    if (is_heap()) std::ranges::make_heap(all_, std::greater());
  }
  bool empty() const { return all_.empty(); }

  /// Gives the cheapest `count` the costs that `price(option)` returns. They stay ahead of the
  /// rest.
  void reprice(std::size_t count, auto price) {
    const std::span<Entry> first = all_.first(std::min(count, all_.size()));
    std::ranges::partial_sort(all_, first.end());
    for (Entry& each : all_.subspan(first.size())) each |= passed_over;
    for (Entry& each : first) each = entry(option_of(each), price(option_of(each)));
  }

  /// The cheapest that is not `is_busy(option)`, if there is one.
  Index take(auto is_busy) {
    for (Entry& picked = all_.back();;) {
      if (is_heap()) {
        std::ranges::pop_heap(all_, std::greater());
      } else {
        std::swap(*std::ranges::min_element(all_), picked);
      }
      if (picked >= put_off || !is_busy(option_of(picked))) {
        all_ = all_.first(all_.size() - 1);
        return option_of(picked);
      }
      picked |= put_off;
      if (is_heap()) std::ranges::push_heap(all_, std::greater());
    }
  }

 private:
  /// From the top: two flags, the cost, and the option's number.
  using Entry = std::uint64_t;
  static constexpr Entry put_off = bit(63);
  static constexpr Entry passed_over = bit(62);

  static Entry entry(Index option, std::uint64_t cost) {
    return std::min(cost, low_bits(30)) << 32 | option;
  }
  static Index option_of(Entry entry) { return static_cast<Index>(entry); }
  /// Few are ever taken, so picking the least each time beats a heap, up to this many.
  bool is_heap() const { return all_.size() > 64; }

  std::span<Entry> all_;
  Buffer<Entry> storage_;
};

}  // namespace grundy
