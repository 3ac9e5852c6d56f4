#include "verify/campaign/overtime.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace grundy {

Overtime::Overtime(double seconds) {
  // Longer times would overflow the clock's count of nanoseconds.
  constexpr double endless = 1e9;
  if (seconds >= endless) return;
  timer_ = std::jthread([this, seconds](const std::stop_token& ended) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    const auto sleep = [&](double span) {
      alarm.wait_for(lock, ended, std::chrono::duration<double>(span), [] { return false; });
    };
    sleep(seconds + grace_seconds / 2);
    no_more_cases_.request_stop();
    sleep(grace_seconds / 2);
    cut_off_.request_stop();
  });
}

}  // namespace grundy
