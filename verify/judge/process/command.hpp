#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "verify/judge/process/protocol.hpp"

namespace grundy::judge {

struct Limits {
  double seconds = 1;
  std::size_t memory_bytes = 0;
};

/// How each run begins.
enum class Launch : std::uint8_t {
  /// Any program: it is started anew.
  exec,
  /// The command is a server that forks.
  fork,
  /// The command is a server that does each run inside itself.
  thread
};

struct Command {
  /// The program and its arguments. They never pass through a shell.
  std::vector<std::string> words;
  Launch launch = Launch::exec;
  /// NAME=value, added to the environment.
  std::vector<std::string> variables{};
  Entry entry = Entry::main;
  /// Options that tell a runtime its limits. They follow the first word.
  std::vector<std::string> (*options_for)(Limits) = nullptr;
  /// If not 0, it stands for the memory limit in sizing the stack.
  std::size_t stack_bytes = 0;
  /// Whether a server draws something at random that all its runs then share, such as a hash seed
  /// or the addresses of its memory.
  bool shares_seed = false;
};

}  // namespace grundy::judge
