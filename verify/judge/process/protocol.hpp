#pragma once

// What the harness and a server say to each other; launcher.hpp draws the picture. Users' programs
// are linked with this file, so it keeps to C++11 and the C library. The servers for Python and
// Java repeat its numbers.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdint>

namespace grundy {  // NOLINT(modernize-concat-nested-namespaces)
namespace judge {

/// A server's descriptors, after its standard three.
constexpr int order_pipe = 3;
constexpr int reply_pipe = 4;
constexpr int lifeline_pipe = 5;

/// An order is this one byte: which part of the program to run.
enum class Entry : char { main = 'm', solution_class = 'c' };

// NOLINTNEXTLINE(performance-enum-size): a reply is four words, in every language
enum class News : std::int64_t {
  /// The server waits for an order, and nothing is left of the last run.
  ready = 0,
  /// The run is over, but has left something behind.
  untidy = 1,
  /// The server itself has ended.
  ended = 2,
  /// `number` is the `errno`.
  cannot_start = 3,
  /// `number` is the server's process id.
  born = 4
};

struct Reply {
  News news;
  /// After a run, the status as `wait` gives it.
  std::int64_t number;
  std::int64_t cpu_microseconds;
  std::int64_t peak_kilobytes;

  void add(const rusage& usage) {
    cpu_microseconds += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                        usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    if (usage.ru_maxrss > peak_kilobytes) peak_kilobytes = usage.ru_maxrss;
  }
  bool send() const { return write(reply_pipe, this, sizeof *this) > 0; }
};

/// Waits for a run, and for those of its orphans that have ended.
inline Reply await_run(pid_t child) {
  Reply reply{};
  int status = 0;
  rusage usage{};
  pid_t ended = wait4(child, &status, 0, &usage);
  reply.number = status;
  for (; ended > 0; ended = wait4(-1, &status, WNOHANG, &usage)) reply.add(usage);
  reply.news = ended == 0 ? News::untidy : News::ready;
  return reply;
}

/// Sends `reply`, and waits for the next order. It does not return if the harness has gone.
inline Entry next_order(const Reply& reply) {
  Entry entry = Entry::main;
  if (!reply.send() || read(order_pipe, &entry, 1) != 1) _exit(0);
  return entry;
}

inline void close_server_pipes() {
  for (int descriptor = order_pipe; descriptor <= lifeline_pipe; ++descriptor) close(descriptor);
}

}  // namespace judge
}  // namespace grundy
