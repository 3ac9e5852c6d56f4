#include "solvers/core/meter.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grundy {
namespace {

std::size_t memory_limit(const Budget& budget) {
  return budget.memory_bytes ? *budget.memory_bytes : default_memory_limit();
}

}  // namespace

void Meter::poll() {
  expect(0);
  next_poll_ = states_ + states_between_polls;
  if (request_->stop.stop_requested()) throw OverBudget("it was stopped");
  if (!clock_) clock_.emplace();
  const double seconds = clock_->seconds();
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

}  // namespace grundy
