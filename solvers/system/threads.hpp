#pragma once

#include <cstddef>
#include <functional>
#include <future>

// All use of oneTBB goes through here. With one thread nothing starts it, so small jobs stay cheap.
namespace grundy {

/// The processors that this process may run on.
unsigned hardware_threads();

/// Calls `body` for each index below `count`. An exception from it reaches the caller.
void parallel_for(unsigned threads, std::size_t count,
                  const std::function<void(std::size_t)>& body);

/// Gets that many threads ready in the background. If it fails, so will their first real use.
std::future<void> start_threads(unsigned threads);

/// Items pass through three stages, each in one of the caller's reusable slots.
struct Pipeline {
  /// One item at a time. Returns false, with no item, at the end.
  std::function<bool(std::size_t slot)> produce;
  /// In parallel.
  std::function<void(std::size_t slot)> work;
  /// One item at a time, in the order of production.
  std::function<void(std::size_t slot)> consume;

  static constexpr std::size_t slots_for(unsigned threads) {
    return threads > 1 ? std::size_t{2} * threads : 1;
  }

  void run(unsigned threads) const;
};

}  // namespace grundy
