#include "solvers/core/meter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "solvers/system/interrupt.hpp"

namespace grundy {
namespace {

std::size_t memory_limit(const Budget& budget) {
  return budget.memory_bytes ? *budget.memory_bytes : default_memory_limit();
}

}  // namespace

void Meter::poll() {
  expect(0);
  steps_ = 0;
  next_poll_ = states_ + states_between_polls;
  throw_if_interrupted();
  if (request_->stop.stop_requested()) throw OverBudget("it was stopped");
  const double seconds = clock_.seconds();
  if (seconds > request_->budget.seconds) {
    throw OverBudget(fmt::format("it needs more than {:g} s", request_->budget.seconds));
  }
  if (request_->on_progress) request_->on_progress({states_, seconds});
}

void Meter::expect(std::uint64_t states) const {
  const std::uint64_t allowed = request_->budget.states;
  if (states_ > allowed || states > allowed - states_) {
    throw OverBudget(fmt::format("it needs more than {} states", allowed));
  }
}

std::size_t Meter::spare_bytes() const {
  // For stacks, small allocations, and rounding up to huge pages.
  constexpr std::size_t margin = 6 * megabyte;
  const std::size_t limit = memory_limit(request_->budget);
  return limit - std::min(limit, resident_bytes() + margin);
}

void Meter::refuse_memory() const {
  throw OverBudget(
      fmt::format("it needs more than {} MB of memory", memory_limit(request_->budget) / megabyte));
}

Request with_threads_that_fit(Request request) {
  constexpr std::size_t for_the_program = 8 * megabyte;
  constexpr std::size_t for_a_thread = 8 * megabyte;
  // Finding the default limit takes longer than a small job, and two threads always fit in it.
  if (request.threads <= 2 && !request.budget.memory_bytes) return request;
  const std::size_t limit = memory_limit(request.budget);
  const std::size_t room = (limit - std::min(limit, for_the_program)) / for_a_thread;
  request.threads = static_cast<unsigned>(std::clamp<std::size_t>(room, 1, request.threads));
  return request;
}

}  // namespace grundy
