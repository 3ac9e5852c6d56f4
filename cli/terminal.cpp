#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "solvers/system/files.hpp"
#include "solvers/system/interrupt.hpp"
#include "solvers/system/memory.hpp"
#include "solvers/text/printable.hpp"

namespace grundy::cli {
namespace {

std::atomic<bool> status_shown = false;

void to_stderr(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

void erase_status() {
  if (status_shown.exchange(false)) to_stderr("\r\x1b[K");
}

/// Redraws at most five times a second, and not at all for a short job.
template <class Argument, class Describe>
std::function<void(Argument)> status_line(Describe describe) {
  if (isatty(STDERR_FILENO) == 0) return nullptr;
  return
      [describe = std::move(describe), clock = Stopwatch(), due = 0.5](Argument argument) mutable {
        if (clock.seconds() < due) return;
        due = clock.seconds() + 0.2;
        status_shown = true;
        to_stderr("\r" + describe(argument) + "\x1b[K");
      };
}

}  // namespace

void print(std::string_view text) {
  erase_status();
  struct stat before{};
  if (fstat(STDOUT_FILENO, &before) != 0 || !S_ISREG(before.st_mode)) {
    // A pipe takes up to PIPE_BUF bytes whole or not at all, so Ctrl-C cannot cut a line in two.
    while (text.size() > PIPE_BUF && S_ISFIFO(before.st_mode)) {
      const std::size_t size = std::min(text.rfind('\n', PIPE_BUF - 1), text.size() - 1) + 1;
      write_all(STDOUT_FILENO, text.substr(0, size), "standard output");
      text.remove_prefix(size);
    }
    return write_all(STDOUT_FILENO, text, "standard output");
  }
  const DeferInterrupts whole;
  try {
    write_all(STDOUT_FILENO, text, "standard output");
  } catch (const std::system_error&) {
    if (ftruncate(STDOUT_FILENO, before.st_size) != 0)
      complain("the output ends with a partial line");
    throw;
  }
}

void tell(std::string_view message) {
  erase_status();
  to_stderr(printable(message, true) + '\n');
}

void complain(std::string_view message) { tell(fmt::format("grundy: {}", message)); }

bool wants_colour() {
  const char* const refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

std::function<void(const Progress&)> search_progress() {
  return status_line<const Progress&>([](const Progress& progress) {
    return fmt::format("solving: {} states in {:.0f} s, {} MB", progress.states, progress.seconds,
                       resident_bytes() / megabyte);
  });
}

std::function<void(double)> share_progress(std::string label) {
  return status_line<double>([label = std::move(label)](double share) {
    constexpr std::size_t width = 30;
    const auto filled = static_cast<std::size_t>(std::min(share, 1.0) * width);
    return fmt::format("{} [{:<{}}] {:.0f}%", label, std::string(filled, '#'), width,
                       100 * std::min(share, 1.0));
  });
}

}  // namespace grundy::cli
