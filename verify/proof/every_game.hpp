#pragma once

#include <memory>
#include <ranges>
#include <string>

#include "solvers/core/game.hpp"
#include "verify/proof/checker.hpp"
#include "verify/proof/lemmas/hinted.hpp"
#include "verify/proof/proofs.hpp"
#include "verify/proof/writer/typed_guide.hpp"

// Proofs in any game: by its own lemmas if it is built in, and otherwise by its rules and hints.
namespace grundy::proof {

template <Rules R>
class HintedLink : public RulesLink<R> {
 public:
  static const PositionOf<R>& converted(const PositionOf<R>& part) { return part; }

  static bool add(const PositionOf<R>& part, Listing& listing) {
    const Key key = key_of(part);
    return listing.add_part(key, listing.number_of(key), RulesExpander<R>::weight_of(part));
  }
};

/// A game that brings all its own engines need not have the `fields` that the search asks for.
template <class G, class Part = PositionOf<PartRulesOf<G>>>
concept IsSearchable = !requires { G::engines(); } || !std::is_class_v<Part> ||
                       std::ranges::range<Part> || requires(const Part& part) { part.fields(); };

template <Game G>
  requires(!HasOwnLemmas<G>)
Prover<PositionOf<G>> prover_of(Tag<G> /*game*/) {
  if constexpr (IsSearchable<G>) {
    return make_prover<PositionOf<G>, HintedLemmas<G>, HintedLink<PartRulesOf<G>>>();
  } else {
    return [](const PositionOf<G>& /*position*/, const Request& /*request*/, std::string& file) {
      put_number(0, file);
      return Answer{.reason = "a proof needs a Position that has fields()"};
    };
  }
}

template <Game G>
  requires(!HasOwnLemmas<G>)
Value check(Tag<G> /*game*/, const PositionOf<G>& position, const Claims& claims,
            unsigned threads) {
  return check_claims<HintedLemmas<G>>(position, claims, threads);
}

/// The hints of the game that `check` takes on trust, with commas between them.
template <Game G>
std::string trusted_hints() {
  if constexpr (HasOwnLemmas<G>) {
    return {};
  } else {
    return HintedLemmas<G>::trusted();
  }
}

/// Writes a proof and checks it. The answer is over budget if the proof is. Throws Refuted.
template <Game G>
Answer prove_and_check(const Prover<PositionOf<G>>& prover, const PositionOf<G>& position,
                       const Request& request) {
  std::string proof;
  Answer answer = prover(position, request, proof);
  std::string_view bytes = proof;
  if (answer.solved())
    answer.settle(check(Tag<G>(), position, take_case(bytes), request.threads), Goal::value);
  return answer;
}

}  // namespace grundy::proof
