#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "solvers/core/rules.hpp"
#include "solvers/engines/team.hpp"

namespace grundy {

/// Feeds the nimber search from a game's rules, with every hint that it has.
template <Rules R>
class RulesExpander final : public Expander {
  using PartRules = PartRulesOf<R>;
  using Position = PositionOf<PartRules>;

 public:
  /// `*root` is the position to be solved, whenever a search starts.
  explicit RulesExpander(const PositionOf<R>* const* root) : root_(root) {}

  void start(Expansion& out, Team& team) override {
    Listing listing(*this, 0, out, team);
    listing.template add_option<R>(**root_);
    listing.finish();
  }

  void expand(std::size_t depth, Index part, Expansion& out, Team& team) override {
    Listing listing(*this, depth, out, team);
    const Position& parent = position(depth - 1, part);
#if defined(__x86_64__) && defined(__OPTIMIZE__)
    if (team.meter().request().target >= VectorTarget::avx2) return list_avx2(parent, listing);
#endif
    list(parent, listing);
  }

  std::string text(std::size_t depth, Index part) const override {
    return PartRules::text(position(depth, part));
  }

  const Position& position(std::size_t depth, Index part) const { return positions_[depth][part]; }

  static unsigned weight_of(const Position& part) {
    if constexpr (HasWeight<PartRules>) {
      return PartRules::weight(part);
    } else {
      return magnitude_of(part);
    }
  }

 private:
  /// Writes one expansion.
  class Listing {
   public:
    Listing(RulesExpander& owner, std::size_t depth, Expansion& out, Team& team)
        : owner_(&owner), out_(&out), team_(&team), positions_(&owner.positions_at(depth)) {
      out.options.clear();
    }

    template <Rules Whole>
    void add_option(const PositionOf<Whole>& option) {
      if (is_refuted_) return;
      Value settled = 0;
      for_each_part<Whole>(option, [&](const Position& part) {
        if constexpr (HasClosedForm<PartRules>) {
          if (const std::optional<Value> value = PartRules::closed_form(part)) {
            settled ^= *value;
            return;
          }
        }
        add_part(part);
      });
      if (out_->options.size() == out_->options.capacity())
        owner_->account_for(out_->options.size() * 2 * sizeof(Option), *team_);
      out_->options.push_back({settled});
      if (++owner_->options_listed_ % options_between_polls == 0) team_->meter().poll();
      // Looking one step behind gives the table's entries time to arrive.
      if (out_->options.size() % options_between_looks != 0) return;
      is_refuted_ = out_->look_ahead(team_->table(), std::exchange(parts_to_look_at_, count_),
                                     out_->options.size() - options_between_looks);
    }

    void finish() {
      out_->options.emplace_back();
      out_->parts = {out_->part_storage.data(), count_};
    }

   private:
    void add_part(const Position& part) {
      if (count_ == positions_->size()) grow();
      Position& kept = (*positions_)[count_];
      if constexpr (HasCanonical<PartRules>) {
        kept = PartRules::canonical(part);
      } else {
        kept = part;
      }
      const Key key = key_of(kept);
      team_->table().prefetch(key);
      const std::uint32_t weight = std::clamp(weight_of(kept), 1U, heaviest);
      out_->part_storage[count_++] = {
          key, {static_cast<Index>(out_->options.size()), no_index}, weight, 2 * weight};
    }

    [[gnu::noinline]] void grow() {
      const std::size_t size = count_ + count_ / 2 + 2;
      // The search keeps about as much again for each part.
      owner_->account_for(size * (sizeof(Position) + 2 * sizeof(Part)), *team_);
      positions_->resize(size);
      out_->part_storage.resize(size);
    }

    RulesExpander* owner_;
    Expansion* out_;
    Team* team_;
    std::vector<Position>* positions_;
    std::size_t count_ = 0;
    std::size_t parts_to_look_at_ = 0;
    bool is_refuted_ = false;
  };

  /// The meter looks at the clock by the nodes, which is too seldom if each has many options.
  static constexpr std::size_t options_between_polls = 1 << 14;
  static constexpr std::size_t options_between_looks = 3;
  static constexpr unsigned heaviest = 1U << 29;

  static void list(const Position& position, Listing& listing) {
    for_each_option<PartRules>(
        position, [&](const Position& next) { listing.template add_option<PartRules>(next); });
    listing.finish();
  }

#if defined(__x86_64__) && defined(__OPTIMIZE__)
  /// The game's own code is compiled into this, and so counts and finds bits in one instruction.
  [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] static void list_avx2(
      const Position& position, Listing& listing) {
    list(position, listing);
  }
#endif

  std::vector<Position>& positions_at(std::size_t depth) {
    if (depth == positions_.size()) positions_.emplace_back();
    return positions_[depth];
  }

  /// Asking the system costs microseconds, so small amounts are saved up. What the positions
  /// themselves allocate then shows in the memory of the process.
  [[gnu::noinline]] void account_for(std::size_t bytes, Team& team) {
    constexpr std::size_t allocation_overhead = 256;
    unaccounted_bytes_ += bytes + allocation_overhead;
    if (unaccounted_bytes_ >= megabyte / 4)
      team.meter().reserve(std::exchange(unaccounted_bytes_, 0));
  }

  const PositionOf<R>* const* root_;
  /// For each depth, those of the parts that are listed there.
  std::deque<std::vector<Position>> positions_;
  std::size_t unaccounted_bytes_ = 0;
  std::size_t options_listed_ = 0;
};

}  // namespace grundy
