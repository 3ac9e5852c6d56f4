#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "solvers/core/tuning.hpp"
#include "solvers/engines/rules_expander.hpp"
#include "solvers/engines/search.hpp"
#include "verify/proof/proofs.hpp"
#include "verify/proof/writer/guide.hpp"

namespace grundy::proof {

/// The guide for any lemmas. It runs the checker's own lemmas, and `Link` does the rest:
///
///     name(subject, listing)    makes up the hints that the lemmas are about to read
///     add(part, listing)        adds the part to the listing, and returns whether it is new
///     survey_options, survey_part and solve, as in Guide, but of a position
template <class Position, class Lemmas, class Link>
class TypedGuide final : public Guide {
  using Part = typename Lemmas::Part;

 public:
  Answer prove(const Position& position, const Request& request, std::string& file) {
    position_ = &position;
    Answer answer = write_proof(*this, request, file);
    parts_.clear();
    return answer;
  }

  void list_case(Listing& listing) override {
    link_.current = no_index;
    Hints hints{this, &listing};
    listing.end_sum(lemmas_.split_case(*position_, hints, hints));
  }

  void list(Index part, std::span<const Index> chosen, Listing& listing) override {
    Hints hints{this, &listing};
    const bool lists_all = chosen.empty();
    Index number = 0;
    lemmas_.options(turn_to(part), [&](const auto& option) {
      if (!lists_all) {
        if (chosen.empty() || chosen.front() != number++) return;
        chosen = chosen.subspan(1);
      }
      listing.end_sum(lemmas_.split(option, hints, hints));
    });
  }

  void survey_options(Index part, Survey& survey, Meter& meter) override {
    link_.survey_options(turn_to(part), survey, meter);
  }
  void survey_part(Index part, Survey& survey, Meter& meter) override {
    link_.survey_part(turn_to(part), survey, meter);
  }
  Value solve(Index part, Value others, Goal goal, Meter& meter) override {
    return link_.solve(turn_to(part), others, goal, meter);
  }

 private:
  /// What the lemmas read their hints from, and give their parts to.
  struct Hints : Numbers {
    Hints(TypedGuide* owner, Listing* list) : guide(owner), listing(list) {}

    void about(const auto& subject) {
      const std::size_t start = listing->hints.size();
      guide->link_.name(subject, *listing);
      Numbers::operator=(Numbers(std::string_view(listing->hints).substr(start)));
    }
    void operator()(const Part& part) {
      if (guide->link_.add(part, *listing)) guide->parts_.push_back(part);
    }

    TypedGuide* guide;
    Listing* listing;
  };

  const Part& turn_to(Index part) { return parts_[link_.current = part]; }

  const Position* position_ = nullptr;
  Lemmas lemmas_;
  Link link_;
  std::deque<Part> parts_;
};

/// Its table stays warm from case to case, until it has done enough work to be large.
template <class Position, class Lemmas, class Link>
Prover<Position> make_prover() {
  using Own = TypedGuide<Position, Lemmas, Link>;
  return [guide = std::shared_ptr<Own>(), states = std::uint64_t{0}](
             const Position& position, const Request& request, std::string& file) mutable {
    if (!guide || states > request.tuning->states_before_retiring) {
      guide = std::make_shared<Own>();
      states = 0;
    }
    Answer answer = guide->prove(position, request, file);
    states += answer.states;
    return answer;
  };
}

/// The nimber search on positions that an expander is made for, and a look at its table.
template <class Position, class OwnExpander>
class Probe {
 public:
  Value solve(const Position& position, Value others, Goal goal, Meter& meter) {
    root_ = &position;
    return search_.solve(others, goal, meter).value();
  }

  /// Call it before the two below.
  void begin(Survey& survey, Meter& meter) {
    team_ = &search_.team(meter);
    survey.table = &team_->table();
    expansion_.expect(Known::excludable);
  }
  /// Adds a position to the survey as its next option.
  void add(const Position& position, Survey& survey) {
    const auto number = static_cast<Index>(survey.settled.size());
    root_ = &position;
    expander_.start(expansion_, *team_);
    survey.add(expansion_, {&number, 1});
  }
  /// For an expander that can list options in another way.
  void use(const Position& position, auto job) {
    root_ = &position;
    job(expander_, expansion_, *team_);
  }

 private:
  const Position* root_ = nullptr;
  Team* team_ = nullptr;
  OwnExpander expander_{&root_};
  Expansion expansion_;
  NimberSearch search_{[this] { return std::make_unique<OwnExpander>(&root_); }};
};

/// What every link has. Its own `converted` turns a part into a position of the search.
template <class Position, class OwnExpander>
class BasicLink {
 public:
  void survey_part(this auto& self, const auto& part, Survey& survey, Meter& meter) {
    self.probe.begin(survey, meter);
    self.probe.add(self.converted(part), survey);
  }
  Value solve(this auto& self, const auto& part, Value others, Goal goal, Meter& meter) {
    return self.probe.solve(self.converted(part), others, goal, meter);
  }

  /// The part that the guide is asked about. None for the case.
  Index current = no_index;

 protected:
  Probe<Position, OwnExpander> probe;
};

/// For a search that is fed from rules whose options come in the lemmas' order.
template <Rules R>
class RulesLink : public BasicLink<PositionOf<R>, RulesExpander<R>> {
 public:
  void survey_options(this auto& self, const auto& part, Survey& survey, Meter& meter) {
    self.probe.begin(survey, meter);
    for_each_option<R>(self.converted(part),
                       [&](const PositionOf<R>& option) { self.probe.add(option, survey); });
  }
};

}  // namespace grundy::proof
