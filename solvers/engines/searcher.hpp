#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <typeindex>
#include <vector>

#include "solvers/engines/node.hpp"

namespace grundy {

/// One thread of the nimber search: a stack of nodes, from the root down.
///
/// A node that turns out to be slow is reviewed: it drops the work below it, which the table has
/// mostly kept, and looks one move further before it chooses again. Each review takes its own
/// `nodes_before_review` of work to bring about, so reviews are a small share of any search.
///
/// Every thread starts at the root. Each puts off options that another has claimed, and leaves a
/// subtree once the table shows that another has answered the question above it.
class Searcher {
 public:
  Searcher(Team& team, std::unique_ptr<Expander> expander)
      : team_(&team), expander_(std::move(expander)) {}

  /// The root's value, or, if `wanted` is not `any_value`, one that equals it just if that does.
  /// Nothing if it passes `most_nodes`, or if another thread ends the search.
  std::optional<Value> run(Value wanted, std::uint64_t most_nodes);
  /// Keys mean the same to all expanders of one type, and to no others.
  std::type_index game() const {
    const Expander& expander = *expander_;
    return typeid(expander);
  }
  /// Makes the next run start at the root. Otherwise, after one on a single thread passed its
  /// `most_nodes`, it goes on from there.
  void forget_place() { paused_at_.reset(); }

 private:
  Node& node_at(std::size_t depth);
  void start(Value wanted);
  std::optional<Value> search(Value wanted);
  bool expand(Query query, Known& known);
  Outlook look_at(Query query);
  void push(Query query, Known known);
  void pop();
  void answer(const Key& key, Known known, std::uint32_t weight);
  void store(const Key& key, Known known, std::uint32_t weight);
  void unwind_to(std::size_t depth);
  bool catch_up();
  bool review_if_due();
  void require_no_loop() const;
  void report();

  Team* team_;
  Team::Membership membership_;
  std::unique_ptr<Expander> expander_;
  std::vector<std::unique_ptr<Node>> nodes_;
  std::size_t depth_ = 0;
  std::optional<Query> paused_at_;
  std::size_t deepest_without_loop_ = 0;
  std::uint64_t nodes_left_ = 0;
  std::uint64_t finished_nodes_ = 0;
  std::uint64_t unreported_nodes_ = 0;
  std::size_t unreported_entries_ = 0;
};

}  // namespace grundy
