#include "verify/judge/process/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

#include "solvers/system/files.hpp"

namespace grundy::judge {
namespace {

/// Empty if the process has gone, which may happen at any time.
std::string proc_file(pid_t process, std::string_view name) {
  const Descriptor file(
      open(fmt::format("/proc/{}/{}", process, name).c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 4096> part;
  for (ssize_t count = 0; (count = read(file.get(), part.data(), part.size())) > 0;)
    text.append(part.data(), static_cast<std::size_t>(count));
  return text;
}

/// One file's text for each thread.
std::vector<std::string> thread_files(pid_t process, std::string_view name) {
  std::vector<std::string> texts;
  DIR* const threads = opendir(fmt::format("/proc/{}/task", process).c_str());
  if (threads == nullptr) return texts;
  while (const dirent* thread = readdir(threads)) {
    if (thread->d_name[0] != '.')
      texts.push_back(proc_file(process, fmt::format("task/{}/{}", thread->d_name, name)));
  }
  closedir(threads);
  return texts;
}

/// From a line such as "VmRSS:   120 kB".
std::uint64_t bytes_at(const std::string& text, std::string_view label) {
  const std::size_t at = text.find(label);
  return at == std::string::npos ? 0 : 1024 * std::strtoull(&text[at + label.size()], nullptr, 10);
}

/// A `stat` file. Its fields are numbered as in proc(5).
struct Stat {
  char state = 'X';
  std::array<long long, 18> field{};

  explicit Stat(std::string text) {
    const std::size_t name_end = text.rfind(") ");
    if (name_end == std::string::npos) return;
    state = text[name_end + 2];
    char* cursor = &text[name_end + 3];
    for (std::size_t index = 4; index < field.size(); ++index)
      field.at(index) = std::strtoll(cursor, &cursor, 10);
  }
  pid_t parent() const { return static_cast<pid_t>(field[4]); }
  double cpu_seconds() const {
    return static_cast<double>(field[14] + field[15] + field[16] + field[17]) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
  }
};

bool any_thread_in(pid_t process, std::string_view states) {
  return std::ranges::any_of(thread_files(process, "stat"), [&](const std::string& text) {
    return states.contains(Stat(text).state);
  });
}

/// Between vfork and exec, a child shows its sleeping parent's memory as its own.
bool borrows_memory(const std::string& status, pid_t parent) {
  return any_thread_in(parent, "D") &&
         bytes_at(status, "\nVmSize:") == bytes_at(proc_file(parent, "status"), "\nVmSize:");
}

}  // namespace

void require_process_tree() {
  if (access("/proc/thread-self/children", R_OK) != 0)
    throw std::runtime_error("running programs needs /proc, and Linux with CONFIG_PROC_CHILDREN");
}

std::vector<pid_t> descendants_of(pid_t root) {
  std::vector<pid_t> found{root};
  // A process that changes its parent meanwhile may be listed twice.
  std::set<pid_t> seen;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (std::string& list : thread_files(found[next], "children")) {
      char* cursor = list.data();
      while (const auto child = static_cast<pid_t>(std::strtol(cursor, &cursor, 10))) {
        if (seen.insert(child).second) found.push_back(child);
      }
    }
  }
  found.erase(found.begin());
  return found;
}

void kill_descendants(pid_t root) {
  // A walk can miss a process whose parent dies under it, so the last walk must find nothing new.
  for (std::vector<pid_t> before;; usleep(200)) {
    std::vector<pid_t> now = descendants_of(root);
    bool alive = false;
    for (const pid_t process : now) {
      kill(process, SIGKILL);
      alive = alive || any_thread_in(process, "RSDTt");
    }
    if (!alive && now == before) return;
    before = std::move(now);
  }
}

Usage usage_of(const std::vector<pid_t>& processes) {
  Usage usage;
  std::uint64_t together = 0;
  for (const pid_t process : processes) {
    const Stat stat(proc_file(process, "stat"));
    const std::string status = proc_file(process, "status");
    usage.cpu_seconds += stat.cpu_seconds();
    usage.runnable = usage.runnable || stat.state == 'R' || any_thread_in(process, "R");
    usage.peak_bytes = std::max(usage.peak_bytes, bytes_at(status, "\nVmHWM:"));
    usage.stack_bytes = std::max(usage.stack_bytes, bytes_at(status, "\nVmStk:"));
    if (processes.size() > 1 && !borrows_memory(status, stat.parent()))
      together += bytes_at(proc_file(process, "smaps_rollup"), "\nPss:");
  }
  usage.peak_bytes = std::max(usage.peak_bytes, together);
  return usage;
}

std::uint64_t peak_bytes_of(pid_t process) {
  return bytes_at(proc_file(process, "status"), "\nVmHWM:");
}

double cpu_seconds_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

}  // namespace grundy::judge
