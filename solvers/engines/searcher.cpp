#include "solvers/engines/searcher.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "solvers/core/rules.hpp"
#include "solvers/core/tuning.hpp"

namespace grundy {
namespace {

/// Work near the root matters most, and looking at all of a deep stack would cost too much.
constexpr std::size_t most_looked_at = 128;

}  // namespace

std::optional<Value> Searcher::run(Value wanted, std::uint64_t most_nodes) {
  membership_ = team_->join();
  nodes_left_ = most_nodes;
  std::optional<Value> value;
  try {
    if (!team_->over) value = search(wanted);
    if (value) {
      team_->over = true;
      report();
    }
  } catch (...) {
    team_->over = true;
    membership_ = {};
    throw;
  }
  membership_ = {};
  return value;
}

Node& Searcher::node_at(std::size_t depth) {
  if (depth == nodes_.size()) nodes_.push_back(std::make_unique<Node>());
  return *nodes_[depth];
}

void Searcher::start(Value wanted) {
  depth_ = 0;
  deepest_without_loop_ = 128;
  Node& root = node_at(0);
  root.expect(Query::any_value);
  expander_->start(root, *team_);
  root.look_up_parts(team_->table(), {});
  root.ask_of_root(wanted);
}

std::optional<Value> Searcher::search(Value wanted) {
  const std::uint64_t nodes_between_polls = team_->meter().request().tuning->nodes_between_polls;
  if (const std::optional<Query> query = std::exchange(paused_at_, std::nullopt)) {
    push(*query, team_->table().find(nodes_[depth_]->parts[query->part].key));
  } else {
    start(wanted);
  }
  for (;;) {
    Node& node = *nodes_[depth_];
    const std::optional<Query> query = node.advance(*team_);
    if (!query && depth_ == 0) return node.root_value();
    if (!query) {
      pop();
      continue;
    }
    const Known known = team_->table().find(node.parts[query->part].key);
    if (known.decides(query->wanted)) {
      node.receive(known);
      continue;
    }
    if (++unreported_nodes_ >= std::min(nodes_between_polls, nodes_left_)) {
      nodes_left_ -= std::min(nodes_left_, unreported_nodes_);
      report();
      if (nodes_left_ == 0 && team_->meter().request().threads == 1) {
        paused_at_ = query;
        return std::nullopt;
      }
      if (nodes_left_ == 0 || team_->over) break;
      if (catch_up() || review_if_due()) continue;
    }
    push(*query, known);
  }
  unwind_to(0);
  return std::nullopt;
}

/// Lists a part's options in the node above the top. Returns false, perhaps before they are all
/// listed, if `known` has come to answer the query.
bool Searcher::expand(Query query, Known& known) {
  Node& node = node_at(depth_ + 1);
  node.expect(query.wanted);
  expander_->expand(depth_ + 1, query.part, node, *team_);
  known.merge(node.seen_ahead());
  if (known.decides(query.wanted)) return false;
  node.look_up_parts(team_->table(), known);
  return true;
}

Outlook Searcher::look_at(Query query) {
  const Part& part = nodes_[depth_]->parts[query.part];
  Outlook outlook{team_->table().find(part.key)};
  if (outlook.known.decides(query.wanted)) return outlook;
  ++unreported_nodes_;
  if (expand(query, outlook.known)) outlook = nodes_[depth_ + 1]->outlook(query.wanted);
  if (outlook.known.decides(query.wanted)) outlook.work = 0;
  store(part.key, outlook.known, part.weight);
  return outlook;
}

void Searcher::push(Query query, Known known) {
  const Part& part = nodes_[depth_]->parts[query.part];
  if (!expand(query, known)) return answer(part.key, known, part.weight);
  Node& node = *nodes_[++depth_];
  node.ask(part, query);
  if (team_->shares(part.weight)) team_->claim(part.key);
  if (depth_ > deepest_without_loop_) {
    require_no_loop();
    deepest_without_loop_ *= 2;
  }
}

void Searcher::pop() {
  const Node& node = *nodes_[depth_];
  // The claim goes last, so that no other thread starts on the part meanwhile.
  --depth_;
  answer(node.key(), node.known(), node.weight());
  if (team_->shares(node.weight())) team_->release(node.key());
}

/// Records what has been found about the part that the top node asked about.
void Searcher::answer(const Key& key, Known known, std::uint32_t weight) {
  store(key, known, weight);
  nodes_[depth_]->receive(known);
  ++finished_nodes_;
}

void Searcher::store(const Key& key, Known known, std::uint32_t weight) {
  unreported_entries_ += team_->table().store(key, known, weight) ? 1U : 0U;
}

void Searcher::unwind_to(std::size_t depth) {
  for (; depth_ > depth; --depth_) {
    if (team_->shares(nodes_[depth_]->weight())) team_->release(nodes_[depth_]->key());
  }
}

/// Returns whether it has left some nodes, or the top one's query, to other threads' answers.
bool Searcher::catch_up() {
  const std::size_t last = std::min(depth_, most_looked_at);
  for (std::size_t depth = 1; depth <= last && team_->shares(nodes_[depth]->weight()); ++depth) {
    if (!nodes_[depth]->catch_up(team_->table())) continue;
    unwind_to(depth);
    return true;
  }
  return false;
}

/// Returns whether it has reviewed a node, and so dropped the top one's query.
bool Searcher::review_if_due() {
  const std::uint64_t patience = team_->meter().request().tuning->nodes_before_review;
  for (std::size_t depth = 1; depth <= std::min(depth_, most_looked_at); ++depth) {
    if (!nodes_[depth]->needs_review(finished_nodes_, patience)) continue;
    unwind_to(depth);
    nodes_[depth]->review([this](Query query) { return look_at(query); });
    return true;
  }
  return false;
}

void Searcher::require_no_loop() const {
  std::set<Key> above;
  for (std::size_t depth = 1; depth <= depth_; ++depth) {
    const Node& node = *nodes_[depth];
    if (!above.insert(node.key()).second)
      refuse_endless_game(expander_->text(depth - 1, node.part()));
  }
}

void Searcher::report() {
  team_->report(std::exchange(unreported_nodes_, 0), std::exchange(unreported_entries_, 0),
                membership_);
}

}  // namespace grundy
