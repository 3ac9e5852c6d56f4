#include "verify/judge/process/runner.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>

#include "solvers/system/interrupt.hpp"
#include "solvers/system/stopwatch.hpp"
#include "solvers/text/printable.hpp"
#include "solvers/text/scanner.hpp"
#include "verify/excerpt.hpp"
#include "verify/judge/process/process_tree.hpp"

namespace grundy::judge {
namespace {

/// Touching memory takes time, so little can come and go between two looks.
constexpr int milliseconds_between_looks = 5;

/// Takes at most a full pipe, so that a flood cannot keep the watcher here.
void read_into(std::string& text, const Descriptor& pipe) {
  std::array<char, 1 << 16> part;
  for (std::size_t total = 0; total < most_output_bytes; total += part.size()) {
    const ssize_t count = read(pipe.get(), part.data(), part.size());
    if (count > 0) text.append(part.data(), static_cast<std::size_t>(count));
    if (count != static_cast<ssize_t>(part.size())) return;
  }
}

}  // namespace

Runner::Runner(Command command, Limits limits)
    : command_(std::move(command)), limits_(limits), input_(memfd_create("input", MFD_CLOEXEC)) {
  start();
}

void Runner::start() {
  // A runtime's own start is not the program's doing.
  constexpr Limits generous{60, ~std::size_t{0}};
  launcher_.emplace(command_, limits_, input_);
  earlier_seconds_ = 0;
  runs_at_start_ = runs_;
  Run run;
  for (const News expected : {News::born, News::ready}) {
    const Reply reply = watch(run, generous).value_or(Reply{News::ended, 0, 0, 0});
    if (reply.news != expected) fail(reply, run);
    if (expected == News::born) launcher_->server = static_cast<pid_t>(reply.number);
  }
}

void Runner::fail(const Reply& reply, const Run& run) const {
  const std::string name = printable(command_.words.front());
  if (reply.news != News::cannot_start) {
    throw std::runtime_error(fmt::format("the process that starts {} has died{}", name,
                                         run.errors.empty() ? "" : ":\n" + excerpt(run.errors)));
  }
  const std::system_error error(static_cast<int>(reply.number), std::generic_category(),
                                "cannot run " + name);
  // A server is our own work, and a lack of processes or memory is the machine's.
  if (command_.launch == Launch::fork || reply.number == EAGAIN || reply.number == ENOMEM)
    throw std::system_error(error);
  throw InputError(error.what());
}

void Runner::drain(Run& run) const {
  read_into(run.output, launcher_->output);
  read_into(run.errors, launcher_->errors);
  if (run.errors.size() > most_error_bytes)
    run.errors.erase(most_error_bytes / 2, run.errors.size() - most_error_bytes);
  if (run.output.size() <= most_output_bytes) return;
  run.output.resize(most_output_bytes);
  run.stopped = Stopped::output;
}

bool Runner::look(Run& run) const {
  const pid_t server = launcher_->server;
  if (server == 0) return true;
  std::vector<pid_t> processes = descendants_of(server);
  // With no child, the server has yet to start the run or to report on it.
  const bool between_runs = processes.empty() && command_.launch != Launch::thread;
  if (command_.launch == Launch::thread) processes.insert(processes.begin(), server);
  const Usage usage = usage_of(processes);
  run.cpu_seconds = std::max(run.cpu_seconds, usage.cpu_seconds - earlier_seconds_);
  run.peak_bytes = std::max(run.peak_bytes, usage.peak_bytes);
  run.stack_bytes = std::max(run.stack_bytes, usage.stack_bytes);
  return usage.runnable || (between_runs && usage_of({server}).runnable);
}

std::optional<Reply> Runner::watch(Run& run, Limits limits) {
  std::array<pollfd, 4> watched{{{launcher_->death.get(), POLLIN, 0},
                                 {launcher_->replies.get(), POLLIN, 0},
                                 {launcher_->output.get(), POLLIN, 0},
                                 {launcher_->errors.get(), POLLIN, 0}}};
  double waited = 0;
  for (Stopwatch since_look; run.stopped == Stopped::no;) {
    throw_if_interrupted();
    if (poll(watched.data(), watched.size(), milliseconds_between_looks) < 0) continue;
    if (watched[0].revents != 0) fail({News::ended, 0, 0, 0}, run);
    Reply reply{};
    const bool replied = watched[1].revents != 0 && read(watched[1].fd, &reply, sizeof reply) > 0;
    if (replied || watched[2].revents != 0 || watched[3].revents != 0) drain(run);
    if (replied) {
      if (reply.news == News::ended) launcher_->server = 0;
      return reply;
    }
    const double passed = since_look.seconds();
    if (passed < milliseconds_between_looks * 1e-3) continue;
    // A program that waits uses no processor time, so waiting has a limit too. Queuing for a busy
    // processor is not waiting, and after a long gap between looks we cannot tell which it was.
    if (!look(run)) waited += std::min(passed, 0.1);
    since_look = Stopwatch();
    if (waited > 2 * limits.seconds + 1) run.stopped = Stopped::waiting;
    if (run.cpu_seconds > overtime * limits.seconds) run.stopped = Stopped::cpu;
    if (run.peak_bytes > limits.memory_bytes) run.stopped = Stopped::memory;
  }
  return std::nullopt;
}

void Runner::reseed() {
  if (command_.shares_seed && runs_ > runs_at_start_) launcher_.reset();
}

void Runner::reseed_if_due() {
  constexpr std::uint64_t first_runs = 10;
  if (runs_ < first_runs || runs_ > runs_at_start_ + runs_at_start_ / 2) reseed();
}

Run Runner::run(std::string_view input) {
  throw_if_interrupted();
  if (!launcher_) start();
  ++runs_;
  const auto size = static_cast<ssize_t>(input.size());
  if (pwrite(input_.get(), input.data(), input.size(), 0) != size ||
      ftruncate(input_.get(), size) != 0 || lseek(input_.get(), 0, SEEK_SET) != 0) {
    throw_errno("cannot pass on an input");
  }
  const bool inside = command_.launch == Launch::thread;
  const pid_t server = launcher_->server;
  if (inside) earlier_seconds_ = cpu_seconds_of(server);
  Run run;
  const Stopwatch clock;
  launcher_->order(command_.entry);
  const Reply reply = watch(run, limits_).value_or(Reply{News::untidy, SIGKILL, 0, 0});
  run.wall_seconds = clock.seconds();
  if (reply.news == News::cannot_start || (reply.news == News::ended && !inside)) fail(reply, run);

  double seconds = static_cast<double>(reply.cpu_microseconds) * 1e-6;
  auto bytes = static_cast<std::uint64_t>(reply.peak_kilobytes) * 1024;
  if (inside && reply.news != News::ended) {
    seconds = cpu_seconds_of(server);
    bytes = peak_bytes_of(server);
  } else if (reply.news == News::untidy) {
    seconds += usage_of(descendants_of(server)).cpu_seconds;
  }
  run.status = static_cast<int>(reply.number);
  run.cpu_seconds = std::max(run.cpu_seconds, seconds - earlier_seconds_);
  run.peak_bytes = std::max(run.peak_bytes, bytes);
  // On a busy machine, a stack can fill between two looks.
  if (WIFSIGNALED(run.status) && WTERMSIG(run.status) == SIGSEGV && bytes > limits_.memory_bytes)
    run.stack_bytes = bytes;
  // One run's garbage must not push the next over the limit.
  const bool swollen = inside && run.peak_bytes > limits_.memory_bytes / 2;
  if (reply.news != News::ready || run.stopped != Stopped::no || swollen) launcher_.reset();
  return run;
}

}  // namespace grundy::judge
