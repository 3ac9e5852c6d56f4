#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "generators/shrink.hpp"
#include "verify/campaign/batch_check.hpp"
#include "verify/campaign/hints.hpp"
#include "verify/campaign/proof_check.hpp"
#include "verify/campaign/properties.hpp"
#include "verify/campaign/verification.hpp"

namespace grundy {

struct CheckOptions {
  /// The budget of each solve.
  std::uint64_t states = 1U << 14;
  /// Without it, the engines are only held to one another.
  bool deep = true;
  /// The oracle takes games of up to this many moves.
  std::uint64_t oracle_moves = 7;
  /// If not empty, the only deep checks to run.
  std::vector<std::string> only{};
  unsigned threads = 1;
  /// How many tunings are drawn for each case of a short list. A smaller case draws other tunings,
  /// so shrinking and replaying need several to meet a fault again. A campaign needs one.
  unsigned tunings = 8;
  /// As in Overtime. A check that is cut off is not counted.
  std::stop_token no_more_cases{};
  std::stop_token cut_off{};

  bool wants(std::string_view check) const {
    return deep && (only.empty() || std::ranges::contains(only, check));
  }
};

/// Runs the checks on a list of cases. The result depends on nothing but the list, since every
/// solver starts cold, so the list can be shrunk and replayed.
template <Game G>
class Checker {
 public:
  using Position = PositionOf<G>;

  explicit Checker(EnginesOf<G> engines) : engines_(std::move(engines)) {}

  /// Stops at the first fault, whose `case_index` is then its place in the list.
  Verification check(std::span<const Position> cases, const CheckOptions& options) const {
    Verification result{std::string(G::name)};
    for (const auto& engine : engines_) result.engines.push_back({engine.name});
    Panel<G> panel(engines_, options.states, options.threads, options.cut_off);
    // Each property has solvers of its own, so that it gives the same result when it runs alone.
    std::vector<std::optional<Panel<G>>> deep_panels(Properties<G>::all().size());

    const unsigned tunings = cases.size() <= short_list ? options.tunings : 1;

    std::optional<HintChecker<G>> hints;
    ProofCheck<G> proofs;

    const Stopwatch clock;
    std::vector<Agreed> agreed;
    std::uint64_t& agreements = result.checks["agreement"];
    for (const Position& position : cases) {
      ++result.cases;
      // A wrong hint is the likeliest cause of any other fault, and says the most.
      if (options.wants("hints")) check_hints(hints, position, options, result);
      if (result.finding) break;
      const auto& [value, able] = agreed.emplace_back(cross_check(panel, position, result));
      agreements += able.size() > 1 ? 1U : 0U;
      bool met_oracle = false;
      if (value && options.deep && !result.finding) {
        met_oracle = check_properties({position, *value, able, options.oracle_moves, tunings},
                                      deep_panels, options, result);
      }
      const bool is_alone = value && able.size() == 1 && !met_oracle && !result.finding;
      const bool proved = is_alone && prove(proofs, position, agreed.back(), panel, result);
      if (result.finding && !options.wants("hints")) check_hints(hints, position, options, result);
      result.unchecked += able.size() > 1 || met_oracle || proved ? 0U : 1U;
      if (result.finding || options.no_more_cases.stop_requested()) break;
    }
    double seconds = clock.seconds();
    for (const auto& [name, spent] : result.check_seconds) seconds -= spent;
    result.check_seconds["agreement"] = seconds;
    if (!result.finding && options.wants("batch"))
      check_batches(cases.first(agreed.size()), agreed, panel, tunings, result);
    if (options.cut_off.stop_requested())
      result.cut_off = options.wants("batch") ? result.cases : 1;
    if (result.finding) result.finding->case_index = result.cases - 1;
    return result;
  }

  /// Completes a finding from `check` with the smallest list of cases that still fails.
  void explain(Finding& finding, std::vector<Position> cases, CheckOptions options) const {
    constexpr double seconds_to_shrink = 20;
    // The cross-check is the plainest evidence, so the finding moves to it if it can.
    const auto fails = [&](const std::vector<Position>& fewer) {
      options.only = {finding.check};
      options.deep = finding.check != "agreement";
      const auto again = check(fewer, options).finding;
      if (!again) return false;
      finding.check = again->check;
      finding.detail = again->detail;
      return true;
    };
    if (!finding.input.empty()) {
      auto derived = read_all<G>(Scanner::of_text(finding.input));
      if ((finding.check == "hints" ||
           check(derived, {.states = options.states, .deep = false}).finding) &&
          fails(derived)) {
        cases = std::move(derived);
      }
    }
    describe(finding, shrink<G>(std::move(cases), fails, seconds_to_shrink), options);
  }

  /// Fills in a finding's input, each engine's opinion, and the winners by a proof or the first
  /// engine.
  void describe(Finding& finding, std::span<const Position> cases,
                const CheckOptions& options) const {
    finding.input = file_text<G>(cases);
    Panel<G> panel(engines_, options.states, options.threads);
    const auto consult = [&](const std::string& name, auto ask) {
      std::vector<std::string> opinions;
      std::string winners;
      bool complete = true;
      for (const Position& position : cases) {
        const Answer answer = ask(position);
        opinions.push_back(opinion_text(answer));
        winners.append(name_of(answer.outcome)).append("\n");
        complete = complete && answer.solved();
      }
      finding.opinions.push_back(fmt::format("{}: {}", name, fmt::join(opinions, ", ")));
      if (complete && finding.answers.empty()) finding.answers = winners;
    };
    if (finding.check == "proof") {
      ProofCheck<G> proofs;
      const Request request = ProofCheck<G>::roomy(panel.request());
      consult("proof", [&](const Position& position) { return proofs.ask(position, request); });
    }
    for (std::size_t index = 0; index < engines_.size(); ++index)
      consult(engines_[index].name, [&](const Position& each) { return panel.ask(index, each); });
  }

 private:
  static constexpr std::size_t short_list = 4;

  struct Agreed {
    std::optional<Value> value;
    /// The engines that did not refuse.
    std::vector<std::size_t> able;
  };

  static Agreed cross_check(Panel<G>& panel, const Position& position, Verification& result) {
    Agreed agreed;
    auto& [value, able] = agreed;
    able.reserve(panel.size());
    for (std::size_t index = 0; index < panel.size(); ++index) {
      const Answer answer = panel.ask(index, position);
      if (is_refusal(answer)) continue;
      able.push_back(index);
      if (!value) value = answer.value;
      if ((value && is_right(answer, *value)) || result.finding) continue;
      result.finding = {"agreement",
                        fmt::format("{} gives {}", panel.engine(index).name, opinion_text(answer))};
      if (able.size() > 1) {
        result.finding->detail +=
            fmt::format(", but {} gives {}", panel.engine(able.front()).name, value.value_or(0));
      }
    }
    // The engines that were in time do not speak for one that was cut off.
    if (able.size() < panel.size() && !result.finding && panel.request().stop.stop_requested())
      agreed = {};
    for (std::size_t index = 0; index < panel.size(); ++index) {
      const bool compared = able.size() > 1 && std::ranges::contains(able, index);
      ++(compared ? result.engines[index].checked : result.engines[index].skipped);
    }
    return agreed;
  }

  static bool prove(ProofCheck<G>& proofs, const Position& position, const Agreed& agreed,
                    const Panel<G>& panel, Verification& result) {
    EngineTally& tally = result.engines[agreed.able.front()];
    if (!proofs.hold(position, tally.name, agreed.value.value_or(0),
                     ProofCheck<G>::roomy(panel.request()), result))
      return false;
    --tally.skipped;
    ++tally.checked;
    return true;
  }

  static void check_hints(std::optional<HintChecker<G>>& hints, const Position& position,
                          const CheckOptions& options, Verification& result) {
    if constexpr (HasHints<G>) {
      const Stopwatch clock;
      if (!hints) hints.emplace(options.cut_off);
      const std::uint64_t before = hints->checked();
      const auto fault = hints->check(position, options.states);
      if (hints->checked() > before && !options.cut_off.stop_requested())
        result.count("hints", false);
      result.check_seconds["hints"] += clock.seconds();
      if (fault) result.finding = {"hints", fault->detail, fault->input};
    }
  }

  /// Returns whether the oracle gave its opinion.
  bool check_properties(Properties<G> properties, std::span<std::optional<Panel<G>>> panels,
                        const CheckOptions& options, Verification& result) const {
    bool met_oracle = false;
    for (std::size_t index = 0; index < panels.size() && !result.finding; ++index) {
      const auto [name, check] = Properties<G>::all()[index];
      if (!options.wants(name)) continue;
      const Stopwatch clock;
      if (!panels[index]) panels[index].emplace(engines_, options.states, 1U, options.cut_off);
      const auto [ran, fault, culprit, refused] = properties.run(check, *panels[index]);
      result.check_seconds[std::string(name)] += clock.seconds();
      if (fault.empty() && options.cut_off.stop_requested()) break;
      if (ran) result.count(std::string(name), refused && fault.empty());
      met_oracle = met_oracle || (ran && name == "oracle");
      if (!fault.empty()) result.finding = {std::string(name), fault, culprit};
    }
    return met_oracle;
  }

  /// Each engine gets the whole list as a user would send it. It then gets the cases that it can
  /// solve with lowered thresholds, on any threads, where no budget may depend on timing.
  void check_batches(std::span<const Position> cases, std::span<const Agreed> agreed,
                     const Panel<G>& panel, unsigned tunings, Verification& result) const {
    const Stopwatch clock;
    const std::string text = file_text<G>(cases);
    Random random(text_hash(text));
    BatchCheck<G> batches(cases.size());
    std::string fault;
    const auto is_cut_off = [&] { return panel.request().stop.stop_requested(); };
    const auto goes_on = [&] { return fault.empty() && !is_cut_off(); };
    for (std::size_t engine = 0; engine < engines_.size() && goes_on(); ++engine) {
      std::vector<typename BatchCheck<G>::Item> items;
      std::vector<Position> solved;
      for (std::size_t index = 0; index < cases.size(); ++index) {
        const bool due = std::ranges::contains(agreed[index].able, engine);
        items.push_back({index, agreed[index].value, due});
        if (due) solved.push_back(cases[index]);
      }
      Request request = panel.request();
      request.target = random.pick(supported_vector_targets());
      fault = batches.run(engines_[engine], text, items, request);
      if (solved.empty() || (!engines_[engine].threaded && engine + 1 < engines_.size())) continue;
      std::erase_if(items, [](const auto& item) { return !item.due; });
      for (unsigned draw = 0; draw < tunings && goes_on(); ++draw) {
        const Tuning tuning = lowered_tuning(random);
        request = panel.ample_request();
        request.tuning = &tuning;
        request.target = random.pick(supported_vector_targets());
        request.goal = random.chance(0.75) ? Goal::value : Goal::winner;
        request.threads = random.chance(0.25) ? 1 : several_threads(random);
        fault = batches.run(engines_[engine], file_text<G>(solved), items, request);
      }
    }
    for (std::size_t index = 0; index < cases.size() && !is_cut_off(); ++index) {
      if (agreed[index].value) result.count("batch", batches.refused(index));
    }
    result.check_seconds["batch"] = clock.seconds();
    if (!fault.empty()) result.finding = {"batch", fault};
  }

  EnginesOf<G> engines_;
};

}  // namespace grundy
