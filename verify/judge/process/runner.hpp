#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "verify/judge/process/launcher.hpp"

namespace grundy::judge {

constexpr std::size_t most_output_bytes = 1 << 20;
constexpr std::size_t most_error_bytes = 1 << 16;

/// Why a run was cut short.
enum class Stopped : std::uint8_t { no, cpu, waiting, memory, output };

/// Times and memory are those of all its processes together.
struct Run {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t peak_bytes = 0;
  /// The largest that its stack was seen to be. A short run is not looked at.
  std::uint64_t stack_bytes = 0;
  /// As `wait` gives it.
  int status = 0;
  Stopped stopped = Stopped::no;
  std::string output;
  /// If they are long, their start and their end.
  std::string errors;
};

/// Runs one command again and again, through a launcher of its own. No process outlives a run.
/// Calls throw InputError if the program cannot be started, and Interrupted after Ctrl-C.
class Runner {
 public:
  /// A run may pass the time limit by this factor, so that a near miss is measured and not guessed.
  static constexpr double overtime = 1.25;

  Runner(Command command, Limits limits);

  Run run(std::string_view input);

  /// If runs share their server's seed, gives the next run a new server.
  void reseed();
  /// The same before each of the first runs, and then ever more seldom: some 20 times in 1,000
  /// runs.
  void reseed_if_due();

 private:
  void start();
  /// Returns the server's next reply, or nothing if the run passes a limit first.
  std::optional<Reply> watch(Run& run, Limits limits);
  /// Returns whether the run has work to do, and is not just waiting.
  bool look(Run& run) const;
  void drain(Run& run) const;
  [[noreturn]] void fail(const Reply& reply, const Run& run) const;

  Command command_;
  Limits limits_;
  Descriptor input_;
  std::optional<Launcher> launcher_;
  /// What a server that does runs inside itself had used before this one.
  double earlier_seconds_ = 0;
  std::uint64_t runs_ = 0;
  std::uint64_t runs_at_start_ = 0;
};

}  // namespace grundy::judge
