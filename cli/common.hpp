#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/games/any_game.hpp"
#include "cli/options.hpp"
#include "generators/family.hpp"

// Options that several subcommands share.
namespace grundy::cli {

inline constexpr std::string_view default_failures = "grundy-failures";

/// GAME. A program with one game has no such argument, and `game` is set at once.
void declare_game(Options& options, std::string& game, bool required = true,
                  const std::string& other_meaning = {});
void declare_threads(Options& options, unsigned& threads);
void declare_seed(Options& options, std::uint64_t& seed);
/// --threads, --time-limit and --memory-limit.
void declare_request(Options& options, Request& request);
void declare_memory_limit(Options& options, std::optional<std::size_t>& bytes,
                          const std::string& help);
/// --family, --size, --density and --seed.
void declare_cases(Options& options, CaseOptions& cases);
/// RxC, or one number for both. Throws InputError.
Size parse_size(const std::string& given);
void declare_size(Options& options, const std::string& name, std::optional<Size>& size,
                  const std::string& help);

/// --format, and the scanner for a file that respects it.
struct InputFormat {
  std::string name;

  void declare(Options& options);
  Scanner open(const AnyGame& game, const std::string& path) const;
  /// Calls `job` on the file. An InputError gains the name of another game or format, if that one
  /// reads the whole file.
  void read(const Games& games, const AnyGame& game, const std::string& path,
            const std::function<void(Scanner&)>& job) const;
};

/// The error that `game` met in `scanner`, with such advice.
InputError with_advice(const InputError& error, const Games& games, const AnyGame& game,
                       Scanner& scanner);

}  // namespace grundy::cli
