#include "solvers/engines/search.hpp"

#include <algorithm>
#include <utility>

#include "solvers/core/commons.hpp"
#include "solvers/core/tuning.hpp"
#include "solvers/engines/searcher.hpp"

namespace grundy {

NimberSearch::NimberSearch(std::function<std::unique_ptr<Expander>()> make_expander)
    : make_expander_(std::move(make_expander)) {}

NimberSearch::~NimberSearch() = default;

Searcher& NimberSearch::searcher(std::size_t index) {
  if (!team_) team_ = std::make_unique<Team>();
  while (searchers_.size() <= index)
    searchers_.push_back(std::make_unique<Searcher>(*team_, make_expander_()));
  return *searchers_[index];
}

Team& NimberSearch::team(Meter& meter) {
  if (!own_table_)
    own_table_ = std::make_unique<GrowingTable>(meter.request().tuning->first_table_bytes);
  searcher(0);
  team_->begin(meter, *own_table_);
  return *team_;
}

std::optional<Value> NimberSearch::solve(Value others, Goal goal, Meter& meter,
                                         std::uint64_t most_nodes) {
  if (!searchers_.empty()) searchers_.front()->forget_place();
  return resume(others, goal, meter, most_nodes);
}

std::optional<Value> NimberSearch::resume(Value others, Goal goal, Meter& meter,
                                          std::uint64_t most_nodes) {
  const auto value =
      root_value(goal == Goal::winner ? others : Query::any_value, meter, most_nodes);
  return value ? std::optional(*value ^ others) : std::nullopt;
}

std::optional<Value> NimberSearch::root_value(Value wanted, Meter& meter,
                                              std::uint64_t most_nodes) {
  // It is held for this search alone, so that the batch can free it.
  std::shared_ptr<GrowingTable> common_table;
  if (Commons* const commons = meter.request().commons) {
    common_table =
        commons->get<GrowingTable>(searcher(0).game(), meter.request().tuning->first_table_bytes);
    team_->begin(meter, *common_table);
  } else {
    team(meter);
  }
  const unsigned threads = meter.request().threads;
  const std::uint64_t nodes_alone =
      threads > 1 ? std::min(most_nodes, meter.request().tuning->nodes_alone) : most_nodes;
  if (const auto value = searcher(0).run(wanted, nodes_alone); value || nodes_alone == most_nodes)
    return value;

  searcher(threads - 1);
  team_->begin_together();
  std::vector<std::optional<Value>> values(threads);
  parallel_for(threads, threads, [&](std::size_t index) {
    values[index] = searchers_[index]->run(wanted, most_nodes / threads);
  });
  return std::ranges::max(values);
}

}  // namespace grundy
