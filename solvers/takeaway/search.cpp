#include "solvers/takeaway/search.hpp"

#include "solvers/takeaway/searcher.hpp"

namespace grundy::takeaway {

Search::Search() = default;
Search::~Search() = default;

Searcher& Search::searcher(std::size_t index) {
  while (searchers_.size() <= index) searchers_.push_back(std::make_unique<Searcher>(*shared_));
  return *searchers_[index];
}

Value Search::solve(const Graph& component, Value others, Goal goal, Meter& meter) {
  if (!shared_) shared_ = std::make_unique<SharedSearch>();
  shared_->begin(meter);
  const unsigned threads = meter.request().threads;
  const Question question{&component, others, goal};

  // Most searches end before another thread could wake.
  constexpr std::uint64_t nodes_alone = 512;
  const auto alone = searcher(0).run(question, threads > 1 ? nodes_alone : Searcher::unlimited);
  if (alone) return *alone;

  searcher(threads - 1);
  shared_->begin_together();
  std::atomic<Value> answer = 0;
  parallel_for(threads, threads, [&](std::size_t index) {
    if (const auto value = searchers_[index]->run(question, Searcher::unlimited)) answer = *value;
  });
  return answer;
}

}  // namespace grundy::takeaway
