#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "solvers/engines/candidates.hpp"
#include "solvers/engines/expander.hpp"
#include "solvers/engines/team.hpp"

namespace grundy {

/// Does a part have the value `wanted`? With `any_value`: which value does it have?
struct Query {
  static constexpr Value any_value = std::numeric_limits<Value>::max();

  Index part;
  Value wanted;
};

/// What a look at a part's options shows, with no search.
struct Outlook {
  Known known;
  /// The weight of the options that are still in question.
  std::uint64_t work = 0;
};

/// One part under study. Instead of finding every option's value, it asks "is the value n?", which
/// one option of value n refutes (Lemoine and Viennot). Only if no option has n does it go on to
/// show, from 0 upwards, that some option has each smaller value.
///
/// Is a row of 4 in Kayles worth 2? Its options are 3, 1+2, 2 and 1+1.
///
///     seek 2   the cheapest option first: 1+1 is 0, and 2 is 2. So no, and 3 is never looked at.
///
/// Is it worth 1?
///
///     seek 1   1+1 is 0; 2 is 2; 1+2 is 3; and 3 is not 1, as its option 1 is. None has it.
///     seek 0   1+1 has it. So the least missing value is 1.
///
/// Values from 4 up are rare, so an option that has one is dear to find. Asked for 4 to 7, a node
/// therefore seeks 0 to 3 first, where most parts end; asked for 8 to 15, it seeks 0 to 7 first.
///
/// A node never calls another. It returns each query about one of its parts to the searcher, which
/// keeps the nodes on a stack of its own, so a game may be as deep as memory allows.
class Node : public Expansion {
 public:
  /// Folds the parts that the table has solved into their options. Call it after each expansion.
  void look_up_parts(const Table& table, Known own);

  void ask(const Part& part, Query query);
  /// For the root, whose one option is the position: asks whether that has the value, or which.
  void ask_of_root(Value wanted);

  /// The next query that needs an answer. Nothing once `known` answers the node's own.
  std::optional<Query> advance(Team& team);
  void receive(Known answer);
  /// Takes what other threads have found. If that settles the value sought, it drops the query
  /// that is open, and returns true.
  bool catch_up(const Table& table);

  /// Whether the value sought has taken so long that a better order of the options would pay. It
  /// counts from the first time that it is asked.
  bool needs_review(std::uint64_t finished_nodes, std::uint64_t patience);
  /// Drops the query that is open, and orders the cheapest options by their outlooks. One that the
  /// table has nearly settled is both quick to finish and likely to have the value.
  void review(const std::function<Outlook(Query)>& look_at);
  /// For a node whose parts have been looked up.
  Outlook outlook(Value wanted) const;

  /// For the root, afterwards: the value of its option; or, if one was asked for, some value that
  /// equals that one exactly if the option's does.
  Value root_value() const;

  const Key& key() const { return key_; }
  Index part() const { return query_.part; }
  std::uint32_t weight() const { return weight_; }
  Known known() const { return known_; }

 private:
  struct Unsolved {
    Index part;
    Known known;
  };
  struct Link {
    Index part;
    Index next;
  };
  /// A node that is asked about a value seeks some below it, then that one, and then the rest.
  enum class Stage : std::uint8_t { leading, probing, ascending, root, done };

  void attach(Unsolved unsolved, Index number);
  bool may_have(Index number, Value value) const;
  bool is_reached(Value value);
  void seek(Value value);
  void conclude(bool is_excluded);
  void list_candidates();
  Value wanted_of(const Option& option) const;

  Key key_{};
  Known known_;
  Query query_{};
  std::uint32_t weight_ = 0;
  Stage stage_ = Stage::done;
  /// The value that an option is being sought for, and the option that is being tried.
  Value sought_ = 0;
  Index trying_ = no_index;
  /// The options that had an unsolved part.
  std::vector<Index> open_;
  std::vector<Link> links_;
  Candidates candidates_;
  std::optional<std::uint64_t> watched_since_;
  bool is_reviewed_ = false;
  Buffer<Unsolved> unsolved_;
  /// The values of the other options. It is filled only for values that `Known` cannot hold.
  std::vector<bool> reached_;
};

}  // namespace grundy
