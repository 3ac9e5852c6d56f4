#include "solvers/engines/part_graph.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "solvers/core/shared_meter.hpp"
#include "solvers/core/tuning.hpp"

namespace grundy {

class PartGraph::Filler {
 public:
  explicit Filler(PartGraph& graph)
      : graph_(&graph), first_waiting_(graph.size()), waits_(graph.size()) {}

  /// Gives the part its value and adds those that waited for it to `woken`, or makes it wait.
  void visit(Number part, std::vector<Number>& woken, std::vector<bool>& seen) {
    const auto options = graph_->options_[part];
    for (Wait& wait = waits_[part]; wait.read < options.size(); ++wait.read) {
      if (options[wait.read] == end_of_option) continue;
      std::atomic<Number>& first = first_waiting_[options[wait.read]];
      for (wait.next = first.load(std::memory_order_acquire); wait.next != solved;) {
        if (first.compare_exchange_weak(wait.next, part + 1)) return;
      }
    }
    seen.assign(options.size() + 1, false);
    Value sum = 0;
    for (const Number each : options) {
      if (each != end_of_option) {
        sum ^= graph_->values_[each];
      } else {
        seen[std::min<std::size_t>(std::exchange(sum, 0), options.size())] = true;
      }
    }
    graph_->values_[part] = static_cast<Value>(std::ranges::find(seen, false) - seen.begin());
    for (Number next = first_waiting_[part].exchange(solved); next != 0;
         next = waits_[next - 1].next) {
      woken.push_back(next - 1);
    }
  }

  /// Every part that is left waits for another, so following the waits ends up in a loop.
  std::optional<Number> part_in_a_loop() const {
    const auto left =
        std::ranges::find_if(first_waiting_, [](const auto& first) { return first != solved; });
    if (left == first_waiting_.end()) return std::nullopt;
    auto part = static_cast<Number>(left - first_waiting_.begin());
    for (std::size_t step = 0; step < waits_.size(); ++step)
      part = graph_->options_[part][waits_[part].read];
    return part;
  }

 private:
  /// Those that wait for one part are a list, linked by their numbers plus 1.
  struct Wait {
    std::size_t read = 0;
    Number next = 0;
  };
  static constexpr Number solved = ~Number{0};

  PartGraph* graph_;
  std::vector<std::atomic<Number>> first_waiting_;
  std::vector<Wait> waits_;
};

std::optional<PartGraph::Number> PartGraph::fill(unsigned threads, Meter& meter) {
  meter.reserve(size() * 32);
  values_.resize(size());
  Filler filler(*this);
  // Parts that were found late tend to be small, so they go first.
  std::vector<Number> layer(size());
  std::iota(layer.rbegin(), layer.rend(), 0U);
  const std::size_t in_task = 8 * meter.request().tuning->parts_in_task;
  SharedMeter shared(meter);
  while (!layer.empty()) {
    std::vector<std::vector<Number>> woken((layer.size() + in_task - 1) / in_task);
    parallel_for(threads, woken.size(), [&](std::size_t task) {
      std::vector<bool> seen;
      std::vector<Number> own;
      const auto rest = std::span(layer).subspan(task * in_task);
      for (const Number part : rest.first(std::min(rest.size(), in_task)))
        filler.visit(part, own, seen);
      woken[task] = std::move(own);
      if (task > 0) shared.poll();
    });
    layer.clear();
    for (const auto& some : woken) layer.append_range(some);
  }
  return filler.part_in_a_loop();
}

}  // namespace grundy
