#pragma once

#include <algorithm>
#include <bitset>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <variant>

#include "solvers/core/bits.hpp"

namespace grundy {

/// A 128-bit hash of a position's exact form.
struct alignas(16) Key {
  Word high;
  Word low;
  friend auto operator<=>(const Key&, const Key&) = default;
};

namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_bit_set = false;
template <std::size_t Size>
inline constexpr bool is_bit_set<std::bitset<Size>> = true;

}  // namespace detail

/// Spells a value out as words, so that no two values of one type are spelt alike. It takes
/// integers, bit sets, and containers, tuples, optionals and variants of what it takes. A struct
/// names its members: `auto fields() const { return std::tie(a, b); }`.
template <class T, class Visit>
void for_each_word(const T& value, Visit&& visit) {
  const auto spell = [&](const auto&... each) { (for_each_word(each, visit), ...); };
  if constexpr (requires { value.fields(); }) {
    spell(value.fields());
  } else if constexpr (std::is_enum_v<T> || (std::integral<T> && sizeof(T) <= sizeof(Word))) {
    visit(static_cast<Word>(value));
  } else if constexpr (std::same_as<T, __uint128_t> || std::same_as<T, __int128_t>) {
    spell(static_cast<Word>(value), static_cast<Word>(value >> word_bits));
  } else if constexpr (detail::is_bit_set<T>) {
    for (std::size_t first = 0; first < value.size(); first += word_bits)
      visit(static_cast<Word>((value >> first & T(~Word{0})).to_ullong()));
  } else if constexpr (detail::is_a<T, std::optional>) {
    spell(value.has_value());
    if (value) spell(*value);
  } else if constexpr (std::ranges::sized_range<const T>) {
    spell(std::ranges::size(value));
    for (const std::ranges::range_value_t<const T>& item : value) spell(item);
  } else if constexpr (detail::is_a<T, std::variant>) {
    spell(value.index());
    std::visit(spell, value);
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    std::apply(spell, value);
  } else {
    static_assert(std::is_empty_v<T>,
                  "a Position that is a struct needs: auto fields() const { return std::tie(...); "
                  "} with all its members, which may be integers, strings, bit sets or containers");
  }
}

/// A key in the making: two chains with different seeds and multipliers, in which every step is a
/// bijection. W is a Word, or a vector of words with a key in each lane, which no call may
/// return: see cram/forms.hpp.
template <class W>
struct KeyChains {
  W high = W{} + 0x243F6A8885A308D3;
  W low = W{} + 0x13198A2E03707344;

  [[gnu::always_inline]] constexpr KeyChains then(W word) const {
    const auto mixed = [](W chain, Word multiplier) __attribute__((always_inline)) {
      chain = (chain ^ chain >> 32) * multiplier;
      return (chain ^ chain >> 29) * multiplier;
    };
    return {mixed(high ^ word, 0xD6E8FEB86659FD93), mixed(low + word, 0xBF58476D1CE4E5B9)};
  }
};

template <class T>
Key key_of(const T& position) {
  KeyChains<Word> chains;
  for_each_word(position, [&](Word word) { chains = chains.then(word); });
  return {chains.high, chains.low};
}

/// A guess at how hard a position is, for a game that gives none: heaps and lengths add up.
template <class T>
unsigned magnitude_of(const T& position) {
  constexpr Word largest_count = 1 << 20;
  Word sum = 0;
  for_each_word(position, [&](Word word) {
    // A larger number is more likely a set of cells than a count.
    sum += word < largest_count ? word : largest_count + count_bits(word);
  });
  return static_cast<unsigned>(std::min<Word>(sum, std::numeric_limits<unsigned>::max()));
}

}  // namespace grundy
