#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/random.hpp"
#include "solvers/core/game.hpp"
#include "solvers/core/names.hpp"

namespace grundy {

/// For graphs: vertices and edges.
struct Size {
  std::size_t rows = 0;
  std::size_t cols = 0;
  friend bool operator==(const Size&, const Size&) = default;
};

/// What is left out is drawn anew for each case, degenerate values among the others.
struct Shape {
  std::optional<Size> size{};
  std::optional<double> density{};
};

template <class Position>
struct Family {
  std::string_view name;
  std::string_view description;
  /// Its share of the default mix.
  unsigned weight;
  /// Whether it can make any size that is asked for.
  bool takes_size;
  Position (*make)(Random&, const Shape&);
};

/// How to make and change a game's positions. Each game specialises it, with these members:
///
///     families()              the first is the plain random one
///     all_small(n)            every position up to some size, which grows with n
///     mutated(p, random)      a small change that keeps the size
///     symmetric(p, random)    the same game, turned or relabelled
///     beside(p, q)            the sum of two games, if it has a text form
///     step_count(p), step(p, i)   ways to make p simpler, boldest first; a step may not apply
template <Game G>
struct Generators;

struct CaseOptions {
  /// Empty for a mix of the families.
  std::string family{};
  Shape shape{};
  std::uint64_t seed = 1;
};

/// An endless list of cases. Case i depends on nothing but the options and i.
template <Game G>
class CaseSource {
 public:
  /// Throws InputError for an unknown family, or one that cannot have the size.
  explicit CaseSource(CaseOptions options) : options_(std::move(options)) {
    const auto families = Generators<G>::families();
    if (!options_.family.empty()) {
      mix_.push_back(find_named(families, options_.family, "family"));
      if (options_.shape.size && !mix_.front().takes_size) {
        throw InputError("the family " + options_.family + " has its own sizes");
      }
      return;
    }
    for (const auto& family : families) {
      if (family.takes_size || !options_.shape.size) mix_.insert(mix_.end(), family.weight, family);
    }
  }

  PositionOf<G> operator[](std::uint64_t index) const {
    Random random(options_.seed, index);
    return random.pick(mix_).make(random, options_.shape);
  }

 private:
  CaseOptions options_;
  std::vector<Family<PositionOf<G>>> mix_;
};

/// One case of a family.
template <Game G>
PositionOf<G> generate(std::string family, Shape shape, std::uint64_t seed = 1) {
  return CaseSource<G>({std::move(family), shape, seed})[0];
}

}  // namespace grundy
