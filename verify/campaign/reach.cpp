#include "verify/campaign/reach.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>

#include "verify/campaign/opinions.hpp"

namespace grundy {
namespace {

constexpr std::uint64_t states_to_solve = 1U << 17;
/// Enough for a search to list the options of the whole position.
constexpr std::uint64_t states_to_begin = 2;

bool ran_out_of_states(const Answer& answer, const Request& request) {
  const Answer spent = metered(request, [&](Meter& meter) {
    meter.expect(request.budget.states + 1);
    return Value{0};
  });
  return answer.reason.starts_with(spent.reason);
}

std::optional<Finding> find_fault(const Trial& trial) {
  const Request request{
      .budget = Budget::of_states(trial.only_begun ? states_to_begin : states_to_solve),
      .threads = 1};
  std::optional<Answer> first;
  Finding finding{.check = "reach", .detail = ""};
  for (const Trial::Run& run : trial.runs) {
    const Answer answer = run.solve(request);
    const std::string_view which = run.is_twin ? ", on its twin" : "";
    finding.opinions.push_back(fmt::format("{}{}: {}", run.engine, which, opinion_text(answer)));
    if (is_refusal(answer) && trial.only_begun && ran_out_of_states(answer, request)) continue;
    if (!first && answer.solved()) first = answer;
    if (!finding.detail.empty()) continue;
    if (is_refusal(answer)) {
      finding.detail = fmt::format("{} refuses {}{}: {}", run.engine,
                                   run.is_twin ? "the twin of " : "", trial.what, answer.reason);
    } else if (!first || !first->value || !is_right(answer, *first->value)) {
      finding.detail = fmt::format("the answers differ for {}", trial.what);
    }
  }
  if (finding.detail.empty()) return std::nullopt;
  finding.input = trial.input();
  if (first) finding.answers = fmt::format("{}\n", name_of(first->outcome));
  return finding;
}

}  // namespace

void run_trial(const Trial& trial, Verification& result) {
  if (trial.runs.empty() || result.finding) return;
  const Stopwatch clock;
  result.finding = find_fault(trial);
  result.count("reach", false);
  result.check_seconds["reach"] += clock.seconds();
}

Verification with_reach(Verification campaign, const Verification& reach) {
  campaign.append(reach);
  for (EngineTally& engine : campaign.engines)
    engine.required = std::ranges::contains(reach.engines, engine.name, &EngineTally::name);
  return campaign;
}

}  // namespace grundy
