#include "solvers/system/threads.hpp"

#include <sched.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <vector>

#include "solvers/core/limits.hpp"
#include "solvers/system/cgroup.hpp"

namespace grundy {
namespace {

struct Arenas {
  // By default oneTBB gives no more threads than processors, whatever the user asks for.
  tbb::global_control ceiling{tbb::global_control::max_allowed_parallelism, limits::threads};
  std::mutex mutex;
  std::map<unsigned, tbb::task_arena> by_size;
};

void run_in_arena(unsigned threads, const std::function<void()>& job) {
  // Never destroyed: waiting for idle workers would only delay the exit.
  static auto* const arenas = new Arenas;
  std::unique_lock lock(arenas->mutex);
  auto& arena = arenas->by_size.try_emplace(threads, static_cast<int>(threads)).first->second;
  lock.unlock();
  // A thread that waits inside a nested job must not start an item of the outer one.
  arena.execute([&] { tbb::this_task_arena::isolate(job); });
}

}  // namespace

unsigned hardware_threads() {
  static const unsigned count = [] {
    cpu_set_t allowed;
    std::size_t most = limits::threads;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
      most = std::min(most, static_cast<std::size_t>(CPU_COUNT(&allowed)));
    }
    return static_cast<unsigned>(std::min(most, cgroup_processors().value_or(most)));
  }();
  return count;
}

void parallel_for(unsigned threads, std::size_t count,
                  const std::function<void(std::size_t)>& body) {
  if (threads <= 1 || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) body(index);
    return;
  }
  run_in_arena(threads, [&] { tbb::parallel_for(std::size_t{0}, count, body); });
}

std::future<void> start_threads(unsigned threads) {
  return std::async(std::launch::async, parallel_for, threads, threads, [](std::size_t) {});
}

void Pipeline::run(unsigned threads) const {
  if (threads <= 1) {
    while (produce(0)) {
      work(0);
      consume(0);
    }
    return;
  }
  std::vector<std::atomic<bool>> taken(slots_for(threads));
  const auto first = [&](tbb::flow_control& control) {
    // Each thread prefers its own two slots, whose memory is still in its cache.
    auto slot = 2 * static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
    while (taken[slot %= taken.size()].exchange(true)) ++slot;
    if (!produce(slot)) control.stop();
    return slot;
  };
  const auto second = [&](std::size_t slot) {
    work(slot);
    return slot;
  };
  const auto third = [&](std::size_t slot) {
    consume(slot);
    taken[slot] = false;
  };
  run_in_arena(threads, [&] {
    using Mode = tbb::filter_mode;
    tbb::parallel_pipeline(taken.size(),
                           tbb::make_filter<void, std::size_t>(Mode::serial_in_order, first) &
                               tbb::make_filter<std::size_t, std::size_t>(Mode::parallel, second) &
                               tbb::make_filter<std::size_t, void>(Mode::serial_in_order, third));
  });
}

}  // namespace grundy
