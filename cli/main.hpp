#pragma once

// All that a program needs to put its own game, or its own engine, through the whole harness.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

#include "cli/games/built_in.hpp"
#include "generators/defaults.hpp"
#include "solvers/engines/generic.hpp"

namespace grundy {
namespace cli {

/// The command line for one game. `make` may throw InputError.
int run_game(int argc, char** argv, const std::function<Games::Game()>& make);

template <class G>
concept HasOwnGenerators = Game<G> && !std::derived_from<Generators<G>, DefaultGenerators<G>>;

/// Names the first member that is missing, and keeps the compiler from saying any more.
template <class G>
consteval bool is_complete() {
  if constexpr (!requires { typename G::Position; }) {
    static_assert(false, "a game needs: using Position = ...;");
  } else if constexpr (!HasPosition<G>) {
    static_assert(false,
                  "a game's Position needs copying and comparing, as by: auto "
                  "operator<=>(const Position&) const = default;");
  } else if constexpr (!HasName<G>) {
    static_assert(false, "a game needs: static constexpr std::string_view name = \"...\";");
  } else if constexpr (!HasOptions<G>) {
    static_assert(false, "a game needs: static void options(const Position&, auto&& visit);");
  } else if constexpr (!HasText<G>) {
    static_assert(false, "a game needs: static std::string text(const Position&);");
  } else if constexpr (!Game<G>) {
    static_assert(false, "a game needs: static Position read(Scanner&);");
  } else if constexpr (!HasRandom<G> && !HasOwnGenerators<G>) {
    static_assert(false, "a game needs: static Position random(Random&, Size);");
  } else {
    return true;
  }
  return false;
}

}  // namespace cli

/// Runs the subcommands of `grundy` on the game G, with `more` engines beside its own.
template <Game G>
int main(int argc, char** argv, const EnginesOf<G>& more) {
  if constexpr (cli::is_complete<G>()) {
    return cli::run_game(argc, argv, [&] { return cli::erase_type<G>(more); });
  }
  return 0;
}

template <class G>
int main(int argc, char** argv) {
  if constexpr (cli::is_complete<G>()) return main<G>(argc, argv, {});
  return 0;
}

}  // namespace grundy
