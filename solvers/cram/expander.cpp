#include "solvers/cram/expander.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>

#include "solvers/cram/forms.hpp"

namespace grundy::cram {
namespace {

/// Every domino on 8x8, and a mark on every cell.
constexpr std::size_t most_options = 112 + 64;
/// A domino has six neighbours.
constexpr std::size_t most_parts_in_option = 6;
constexpr std::size_t options_between_looks = 16;

template <class W>
class Lister {
 public:
  Lister(Packed region, Level& level, Expansion& out, const Table& table)
      : region_(region), sides_(region.width), out_(&out), table_(&table) {
    for_each_move(region, [&](Word left) { options_[option_count_++] = left; });
    const std::size_t most_parts = most_parts_in_option * option_count_ + lanes;
    cells_ = scratch(level.cells, most_parts);
    marks_ = scratch(level.marks, most_parts);
    parts_ = scratch(out.part_storage, most_parts);
    out.options.assign(option_count_ + 1, {});
  }

  void list() {
    for (std::size_t first = 0; first < option_count_;) {
      const std::size_t end = std::min(first + options_between_looks, option_count_);
      const std::size_t first_part = part_count_;
      split(first, end);
      make_keys(first_part);
      first = end;
      if (first < option_count_ && out_->look_ahead(*table_, part_count_, end)) return;
    }
    out_->parts = {parts_, part_count_};
  }

 private:
  static constexpr std::size_t lanes = sizeof(W) / sizeof(Word);

  [[gnu::always_inline]] static W load(const Word* words) {
    W vector;
    std::memcpy(&vector, words, sizeof vector);
    return vector;
  }
  [[gnu::always_inline]] static void store(W vector, Word* words) {
    std::memcpy(words, &vector, sizeof vector);
  }

  /// Takes one component from each option that has any left, until none has. Whether a component
  /// is tiny, or the last, cannot be predicted, so each is written down and only sometimes kept.
  void split(std::size_t first, std::size_t end) {
    std::array<Word, most_options + 2 * lanes> left;
    std::array<Word, most_options + 2 * lanes> taken;
    std::array<Index, most_options> owners;
    std::size_t count = 0;
    for (std::size_t option = first; option < end; ++option) {
      left[count] = playable(options_[option], region_.marks, sides_);
      owners[count] = static_cast<Index>(option);
      count += left[count] != 0 ? 1U : 0U;
    }
    Option* const options = out_->options.data();
    while (count > 0) {
      std::fill_n(&left[count], 2 * lanes, 0);
      for (std::size_t at = 0; at < count; at += 2 * lanes) flood(&left[at], &taken[at]);
      const std::size_t before = std::exchange(count, 0);
      for (std::size_t at = 0; at < before; ++at) {
        const Word cells = taken[at];
        const Index owner = owners[at];
        const bool tiny = is_tiny(cells);
        options[owner].settled ^= tiny ? tiny_value(cells & region_.marks) : 0;
        assert(part_count_ < out_->part_storage.size());
        cells_[part_count_] = cells;
        parts_[part_count_].owners = {owner, no_index};
        part_count_ += tiny ? 0U : 1U;
        left[count] = left[at] ^ cells;
        owners[count] = owner;
        count += left[count] != 0 ? 1U : 0U;
      }
    }
  }

  /// Two vectors go side by side, since each step waits for the one before.
  void flood(const Word* left, Word* taken) const {
    const W first = load(left);
    const W second = load(left + lanes);
    W one = first & (0 - first);
    W two = second & (0 - second);
    for (Word changes = 1; changes != 0;) {
      W changed{};
      for (int step = 0; step < 4; ++step) {
        const W more = (one | sides_.any(one)) & first;
        const W others = (two | sides_.any(two)) & second;
        changed = (more ^ one) | (others ^ two);
        one = more;
        two = others;
      }
      changes = 0;
      for (std::size_t lane = 0; lane < lanes; ++lane) changes |= changed[lane];
    }
    store(one, taken);
    store(two, taken + lanes);
  }

  void make_keys(std::size_t first) {
    // Spare lanes must hold a region too.
    assert(part_count_ + lanes <= out_->part_storage.size());
    std::fill_n(cells_ + part_count_, lanes, region_.cells);
    const KeyChains<Word> start = KeyChains<Word>().then(region_.width);
    for (std::size_t at = first; at < part_count_; at += lanes) {
      const W cells = load(cells_ + at);
      const Planes<W> form = canonical_form<W>({cells, cells & region_.marks}, region_.width);
      store(form.cells, cells_ + at);
      store(form.marks, marks_ + at);
      const KeyChains<W> key =
          KeyChains<W>{W{} + start.high, W{} + start.low}.then(form.cells).then(form.marks);
      std::array<std::array<Word, lanes>, 3> words;
      store(key.high, words[0].data());
      store(key.low, words[1].data());
      store(weight_of(form, sides_), words[2].data());
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        Part& part = parts_[at + lane];
        part.key = {words[0][lane], words[1][lane]};
        part.weight = std::max(static_cast<std::uint32_t>(words[2][lane]), 1U);
        part.cost = 2 * part.weight;
        table_->prefetch(part.key);
      }
    }
  }

  Packed region_;
  Sides sides_;
  Expansion* out_;
  const Table* table_;
  /// The cells that each move leaves.
  std::array<Word, most_options> options_;
  std::size_t option_count_ = 0;
  Word* cells_ = nullptr;
  Word* marks_ = nullptr;
  Part* parts_ = nullptr;
  std::size_t part_count_ = 0;
};

// The templates above are compiled into each of these, for its instructions. Highway cannot do it
// here, since its version in Debian 12 cannot multiply 64-bit lanes.
#if defined(__x86_64__) && defined(__OPTIMIZE__)
[[gnu::target("avx2,bmi,bmi2,popcnt"),
  gnu::flatten]] void list_avx2(Packed region, Level& level, Expansion& out, const Table& table) {
  using Four = Word __attribute__((vector_size(32)));
  Lister<Four>(region, level, out, table).list();
}

[[gnu::target("avx512f,avx512dq,avx512vl,avx512bw,avx2,bmi,bmi2,popcnt"), gnu::flatten]] void
list_avx512(Packed region, Level& level, Expansion& out, const Table& table) {
  using Eight = Word __attribute__((vector_size(64)));
  Lister<Eight>(region, level, out, table).list();
}
#endif

}  // namespace

void expand_in_lanes(Packed region, Level& level, Expansion& out, Team& team) {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  const VectorTarget target = team.meter().request().target;
  if (target == VectorTarget::avx512) return list_avx512(region, level, out, team.table());
  if (target == VectorTarget::avx2) return list_avx2(region, level, out, team.table());
#endif
  using Two = Word __attribute__((vector_size(16)));
  Lister<Two>(region, level, out, team.table()).list();
}

template <class Root>
void RegionExpander<Root>::start(Expansion& out, Team& team) {
  by_hints_.start(out, team);
}

template <class Root>
void RegionExpander<Root>::expand(std::size_t depth, Index part, Expansion& out, Team& team) {
  if (depth == levels_.size()) levels_.emplace_back();
  const Level& parent = levels_[depth - 1];
  Level& level = levels_[depth];
  level.is_packed = parent.is_packed || !by_hints_.position(depth - 1, part).is_large();
  if (!level.is_packed) return by_hints_.expand(depth, part, out, team);
  const Packed region = parent.is_packed
                            ? Packed{parent.cells[part], parent.marks[part], parent.width}
                            : by_hints_.position(depth - 1, part).packed;
  level.width = region.width;
  expand_in_lanes(region, level, out, team);
}

template class RegionExpander<Cram>;
template class RegionExpander<RegionRules>;

}  // namespace grundy::cram
