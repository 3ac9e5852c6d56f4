#include "solvers/engines/node.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace grundy {
namespace {

constexpr Value least_rare_value = 4;
constexpr std::size_t most_reviewed = 24;

/// Light parts are cheap to try. Each smaller value that a part is known to lack makes it likelier
/// to have this one, and cheaper to prove so.
std::uint64_t cost_of(const Part& part, Known known, Value wanted) {
  const std::uint64_t cost = part.cost + (wanted >= least_rare_value ? 5U : 0U);
  return known.solved() ? 0 : cost - cost * known.exclusions_below(wanted) / 48;
}

}  // namespace

void Node::attach(Unsolved unsolved, Index number) {
  Option& option = options[number];
  if (option.main == no_index || parts[option.main].weight < parts[unsolved.part].weight) {
    std::swap(option.main, unsolved.part);
    option.known = unsolved.known;
  }
  if (unsolved.part == no_index) return open_.push_back(number);
  links_.push_back({unsolved.part, option.others});
  option.others = static_cast<Index>(links_.size() - 1);
}

/// Whether a part is solved cannot be predicted, so nothing branches on it.
void Node::look_up_parts(const Table& table, Known own) {
  Unsolved* const unsolved = scratch(unsolved_, parts.size());
  std::size_t count = 0;
  Index index = 0;
  for (const Part& part : parts) {
    const Known known = table.find(part.key);
    settle(part.owners, known.value_or_zero());
    unsolved[count] = {index++, known};
    count += known.solved() ? 0U : 1U;
  }
  options.pop_back();
  open_.clear();
  links_.clear();
  reached_.clear();
  for (const Unsolved each : std::span(unsolved, count)) {
    for (const Index owner : parts[each.part].owners) {
      if (owner < options.size()) attach(each, owner);
    }
  }
  Known reached;
  for (const Option& option : options)
    reached.exclude(option.settled | (option.main != no_index ? Known::excludable : 0));
  own.merge(reached);
  known_ = own;
}

void Node::ask(const Part& part, Query query) {
  key_ = part.key;
  weight_ = part.weight;
  query_ = query;
  stage_ = query.wanted == Query::any_value ? Stage::ascending : Stage::leading;
  seek(0);
}

void Node::ask_of_root(Value wanted) {
  stage_ = Stage::root;
  sought_ = wanted;
  trying_ = 0;
}

Value Node::root_value() const {
  const Option& whole = options.front();
  if (whole.main == no_index) return whole.settled;
  return whole.known.solved() ? whole.settled ^ whole.known.value() : ~sought_;
}

bool Node::may_have(Index number, Value value) const {
  const Option& option = options[number];
  return option.others != no_index || !option.known.excludes(value ^ option.settled);
}

bool Node::is_reached(Value value) {
  if (reached_.empty()) {
    reached_.resize(options.size() + 1);
    for (const Option& option : options) {
      if (option.main == no_index && option.settled < reached_.size())
        reached_[option.settled] = true;
    }
  }
  return value < reached_.size() && reached_[value];
}

/// Starts on a value, and passes over those that are known to be excluded.
void Node::seek(Value value) {
  trying_ = no_index;
  const Value wanted = query_.wanted;
  const auto is_excluded = [&](Value each) {
    return each < Known::excludable ? known_.excludes(each) : is_reached(each);
  };
  const Value lead =
      wanted < least_rare_value || known_.decides(wanted) ? 0 : std::bit_floor(wanted);
  const Value end = stage_ == Stage::leading ? lead : wanted;
  while (value < end && is_excluded(value)) ++value;
  if (stage_ == Stage::leading && value >= end) {
    stage_ = Stage::probing;
    value = wanted;
  }
  sought_ = value;
  if (stage_ == Stage::ascending && value == wanted) return conclude(false);
  if (known_.decides(value)) return conclude(known_.excludes(value));
  watched_since_.reset();
  is_reviewed_ = false;
  list_candidates();
  candidates_.arrange();
}

/// Goes on from the value sought: either the part lacks it, or none of its options has it.
void Node::conclude(bool is_excluded) {
  if (known_.solved()) {
    stage_ = Stage::done;
  } else if (stage_ == Stage::probing && is_excluded) {
    // Often enough the rest is plain to see, and a value is worth more than an exclusion.
    const Value least = known_.least_possible();
    const auto is_possible = [&](Index number) { return may_have(number, least); };
    if (least < Known::excludable && std::ranges::none_of(open_, is_possible))
      known_ = Known::exactly(least);
    stage_ = Stage::done;
  } else if (stage_ == Stage::probing) {
    stage_ = Stage::ascending;
    seek(0);
  } else if (is_excluded) {
    seek(sought_ + 1);
  } else {
    if (sought_ > Known::highest) throw OverBudget("a value is too large for the table");
    known_ = Known::exactly(sought_);
    stage_ = Stage::done;
  }
}

void Node::list_candidates() {
  candidates_.clear(open_.size());
  for (const Index number : open_) {
    const Option& option = options[number];
    candidates_.add_if(may_have(number, sought_), number,
                       cost_of(parts[option.main], option.known, sought_ ^ option.settled));
  }
}

/// What to ask of an option's heaviest part. An exclusion that the table cannot hold would be
/// proved again and again, so then it is the value.
Value Node::wanted_of(const Option& option) const {
  const Value wanted = sought_ ^ option.settled;
  const bool fits = wanted < Known::excludable && sought_ != Query::any_value;
  return fits && option.others == no_index ? wanted : Query::any_value;
}

bool Node::needs_review(std::uint64_t finished_nodes, std::uint64_t patience) {
  if (!watched_since_) watched_since_ = finished_nodes;
  return !is_reviewed_ && !candidates_.empty() && finished_nodes - *watched_since_ >= patience;
}

void Node::review(const std::function<Outlook(Query)>& look_at) {
  is_reviewed_ = true;
  trying_ = no_index;
  list_candidates();
  candidates_.reprice(most_reviewed, [&](Index number) {
    Option& option = options[number];
    const Outlook outlook = look_at({option.main, wanted_of(option)});
    option.known.merge(outlook.known);
    return outlook.work;
  });
  candidates_.arrange();
}

Outlook Node::outlook(Value wanted) const {
  Outlook outlook{known_};
  for (const Index number : open_) {
    if (wanted == Query::any_value || may_have(number, wanted))
      outlook.work += parts[options[number].main].weight;
  }
  return outlook;
}

std::optional<Query> Node::advance(Team& team) {
  while (stage_ != Stage::done) {
    if (trying_ == no_index) {
      if (candidates_.empty()) {
        conclude(false);
        continue;
      }
      trying_ = candidates_.take(
          [&](Index number) { return team.is_claimed(parts[options[number].main]); });
    }
    const Option& option = options[trying_];
    // Only one part of a sum can be left to a yes-or-no question; the others need their values.
    if (option.others != no_index) return Query{links_[option.others].part, Query::any_value};
    const Value wanted = wanted_of(option);
    if (option.main != no_index && !option.known.decides(wanted)) return Query{option.main, wanted};
    if (stage_ == Stage::root) break;

    trying_ = no_index;
    if (!option.known.solved()) continue;
    const Value value = option.settled ^ option.known.value();
    known_.exclude(value);
    if (value != sought_) continue;
    // Threads that seek the same value here should hear of it before the node is finished.
    if (team.shares(weight_)) team.store_early(key_, known_, weight_);
    conclude(true);
  }
  return std::nullopt;
}

void Node::receive(Known answer) {
  Option& option = options[trying_];
  if (option.others == no_index) return option.known.merge(answer);
  option.settled ^= answer.value();
  option.others = links_[option.others].next;
}

bool Node::catch_up(const Table& table) {
  known_.merge(table.find(key_));
  if (!known_.decides(sought_)) return false;
  conclude(known_.excludes(sought_));
  return true;
}

}  // namespace grundy
