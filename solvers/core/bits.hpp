#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace grundy {

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

constexpr Word bit(std::size_t index) { return Word{1} << index; }
constexpr bool has_bit(Word word, std::size_t index) { return (word >> index & 1) != 0; }
/// The `count` lowest bits, for `count` up to 64.
constexpr Word low_bits(std::size_t count) { return count < word_bits ? bit(count) - 1 : ~Word{0}; }
constexpr unsigned count_bits(Word word) { return static_cast<unsigned>(std::popcount(word)); }
constexpr unsigned lowest_bit(Word word) { return static_cast<unsigned>(std::countr_zero(word)); }

/// The indices of a word's set bits, lowest first: `for (unsigned index : Bits(word))`.
class Bits {
 public:
  explicit constexpr Bits(Word word) : word_(word) {}
  constexpr Bits begin() const { return *this; }
  static constexpr std::default_sentinel_t end() { return {}; }
  constexpr unsigned operator*() const { return lowest_bit(word_); }
  constexpr void operator++() { word_ &= word_ - 1; }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return word_ == 0; }

 private:
  Word word_;
};

/// The members that can be reached from those in `start`, where `Word around(index)` gives a step.
template <class Around>
constexpr Word flood(Word start, Around around) {
  Word reached = start;
  for (Word done = 0; done != reached;) {
    const unsigned next = lowest_bit(reached & ~done);
    reached |= around(next);
    done |= bit(next);
  }
  return reached;
}

/// SplitMix64's output function: a bijection in which each input bit reaches each output bit.
constexpr Word scramble(Word word) {
  word += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
  word = (word ^ word >> 27) * 0x94D049BB133111EB;
  return word ^ word >> 31;
}

/// Maps a uniform word to [0, size), keeping order and using no division.
constexpr std::uint64_t scale_down(Word word, std::uint64_t size) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(word) * size >> word_bits);
}

struct WordHash {
  std::size_t operator()(Word word) const { return scramble(word); }
};

}  // namespace grundy
