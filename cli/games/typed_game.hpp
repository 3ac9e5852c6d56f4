#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "bench/default_workloads.hpp"
#include "cli/games/any_game.hpp"
#include "solvers/core/commons.hpp"
#include "solvers/core/play.hpp"
#include "solvers/explain/explainer.hpp"
#include "solvers/graphs/reader.hpp"
#include "verify/campaign.hpp"
#include "verify/campaign/known_answers.hpp"
#include "verify/campaign/reach.hpp"
#include "verify/judge/problems/typed_text_game.hpp"
#include "verify/proof/every_game.hpp"

namespace grundy::cli {

template <Game G>
class TypedCases final : public AnyCases {
 public:
  TypedCases(Scanner& scanner, const EngineOf<G>& engine, bool is_default)
      : request_(with_threads_that_fit(scanner.request)),
        reader_(scanner),
        solver_(engine.make_solver()),
        by_theory_(is_default && HasWinningMoves<G>) {
    request_.commons = &commons_;
  }

  bool next() override {
    constexpr double seconds_between_looks = 0.01;
    if (since_look_.seconds() > seconds_between_looks) {
      if (is_memory_short(request_)) commons_.clear();
      since_look_ = {};
    }
    return reader_.next(position_);
  }

  std::string file_text() const override { return grundy::file_text<G>(position_); }

  VertexNames vertex_names() const override {
    if constexpr (std::derived_from<ReaderOf<G>, GraphReader>) {
      return reader_.vertex_names();
    } else {
      return {};
    }
  }

  std::vector<std::string> winning_moves() override {
    const auto moves = by_theory_ ? winning_moves_of<G>(position_, request_)
                                  : winning_moves_by_play<G>(position_, *solver_, request_);
    // For each name, and for its part of the line that is printed.
    constexpr std::size_t bytes_for_a_name = 128;
    Meter(request_).reserve(moves.size() * bytes_for_a_name);
    std::vector<std::string> names;
    names.reserve(moves.size());
    for (const auto& move : moves) names.push_back(move_text<G>(move));
    return names;
  }

  void play(std::string_view move) override {
    position_ = after_move_text<G>(std::exchange(position_, {}), move);
  }

  Picture explain(Detail detail) override {
    return grundy::explain<G>(position_, request_, detail);
  }

  Answer prove(std::string& file) override { return prover_(position_, request_, file); }

  Value check_proof(const proof::Claims& claims) const override {
    return proof::check(proof::Tag<G>(), position_, claims, request_.threads);
  }

 private:
  Commons commons_;
  CoarseStopwatch since_look_;
  Request request_;
  ReaderOf<G> reader_;
  std::unique_ptr<Solver<PositionOf<G>>> solver_;
  bool by_theory_;
  proof::Prover<PositionOf<G>> prover_ = proof::prover_of(proof::Tag<G>());
  PositionOf<G> position_{};
};

template <Game G>
class TypedGame final : public AnyGame {
 public:
  /// `more` are engines beside the game's own. Throws InputError if two have one name.
  explicit TypedGame(const EnginesOf<G>& more = {})
      : engines_(engines_of<G>()), default_(engines_.back()) {
    for (const EngineOf<G>& engine : more) {
      if (as_one_word(engine.name) != engine.name || engine.name.contains('/'))
        throw InputError("an engine's name is one word with no slash: " + printable(engine.name));
      if (std::ranges::contains(engines_, engine.name, &EngineOf<G>::name))
        throw InputError("two engines are named " + engine.name);
      engines_.push_back(engine);
    }
  }

  std::string_view name() const override { return G::name; }
  bool reads_graphs() const override { return std::derived_from<ReaderOf<G>, GraphReader>; }
  bool has_picture() const override { return HasExplanation<G>; }
  std::string engine_names() const override { return names_of(engines_); }
  std::string trusted_hints() const override { return proof::trusted_hints<G>(); }

  std::vector<FamilySummary> families() const override {
    std::vector<FamilySummary> summaries;
    for (const auto& family : Generators<G>::families())
      summaries.push_back({family.name, family.description, family.takes});
    return summaries;
  }

  Batch batch(std::string_view engine, const Request& request) const override {
    return [solver = std::make_shared<BatchSolver<G>>(named(engine), request)](
               Scanner& scanner, const AnswerSink& sink) { solver->solve(scanner, sink); };
  }

  std::unique_ptr<AnyCases> cases(Scanner& scanner, std::string_view engine) const override {
    const EngineOf<G> chosen = named(engine);
    return std::make_unique<TypedCases<G>>(scanner, chosen, chosen.name == default_.name);
  }

  void write_cases(const CaseOptions& cases, std::uint64_t count, unsigned threads,
                   const std::function<void(std::string_view)>& sink) const override {
    grundy::write_cases<G>(CaseSource<G>(cases), count, threads, sink);
  }

  Verification verify(const VerifyJob& job) const override {
    EnginesOf<G> engines = engines_;
    if (!job.engine.empty()) {
      const EngineOf<G> chosen = named(job.engine);
      engines = {engines_.front(), chosen.name == engines_.front().name ? default_ : chosen};
    }
    if (!job.folder.empty()) return verify_folder<G>(engines, job.folder, job.schedule);
    if (!job.cases.is_default_mix()) return run_campaign<G>(engines, job.cases, job.schedule);
    const Verification reach =
        check_reach<G>(own_among(engines), std::isfinite(job.schedule.seconds));
    return with_reach(job.exhaustive
                          ? verify_each<G>(engines, Generators<G>::exhaustive(), job.schedule)
                          : run_campaign<G>(engines, job.cases, job.schedule),
                      reach);
  }

  std::optional<Hardest<std::string>> hardest(std::string_view engine,
                                              const HardestOptions& options) const override {
    const auto found = find_hardest<G>(named(engine), options);
    if (!found) return std::nullopt;
    return {
        {file_text<G>(found->position), found->states, found->over_budget, found->typical_states}};
  }

  std::vector<bench::Workload> workloads() const override { return bench::workloads<G>(); }

  bench::Benchmarks benchmarks(const std::vector<bench::Workload>& workloads,
                               unsigned threads) const override {
    return bench::benchmarks_of<G>(engines_, workloads, threads);
  }

  std::shared_ptr<const judge::TextGame> as_text() const override {
    return std::make_shared<judge::TypedTextGame<G>>();
  }

 private:
  EngineOf<G> named(std::string_view engine) const {
    return engine.empty() ? default_ : find_named(engines_, engine, "engine");
  }

  /// An engine that a user adds may refuse what it likes.
  static EnginesOf<G> own_among(EnginesOf<G> engines) {
    const EnginesOf<G> own = engines_of<G>();
    std::erase_if(engines, [&](const EngineOf<G>& engine) {
      return !std::ranges::contains(own, engine.name, &EngineOf<G>::name);
    });
    return engines;
  }

  EnginesOf<G> engines_;
  EngineOf<G> default_;
};

template <Game G>
Games::Game erase_type(const EnginesOf<G>& more) {
  return std::make_shared<TypedGame<G>>(more);
}

}  // namespace grundy::cli
