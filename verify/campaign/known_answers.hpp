#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "verify/campaign/blocks.hpp"
#include "verify/campaign/checker.hpp"
#include "verify/case_files.hpp"

namespace grundy {

/// A saved input with its expected answers.
template <Game G>
class KnownAnswers {
 public:
  /// Throws InputError.
  explicit KnownAnswers(std::filesystem::path input)
      : file_(input), cases_(read_all<G>(Scanner::of_file(input))) {
    winners_ = read_winners(input.replace_extension(".ans"), cases_.size());
    if (exists(input.replace_extension(".values"))) values_ = read_values(input, cases_.size());
  }

  std::size_t size() const { return cases_.size(); }

  /// Gives some of the cases a campaign's checks, so that a saved finding replays, and then holds
  /// the engines to the files. Each solve may take `seconds`. Calls `done` after each case.
  Verification check(const EnginesOf<G>& engines, std::size_t first, std::size_t end,
                     double seconds, const std::function<void()>& done) const {
    const Checker<G> checker(engines);
    const auto cases = std::span(cases_).subspan(first, end - first);
    Verification result = checker.check(cases, {});
    if (result.finding) {
      checker.explain(*result.finding, {cases.begin(), cases.end()}, {});
      return result;
    }
    // The larger budgets below decide who answered what.
    result.unchecked = 0;
    result.checks.erase("proof");
    for (EngineTally& tally : result.engines) tally = {tally.name};
    const Stopwatch clock;
    Panel<G> panel(engines, glance_states);
    ProofCheck<G> proofs;
    for (std::size_t index = first; index < end && !result.finding; ++index) {
      const std::vector<Answer> answers = ask_all(panel, cases_[index], seconds);
      result.finding = hold_to_files(answers, index, result);
      if (result.finding) explain(checker, *result.finding, answers, first);
      if (!result.finding) hold_to_proof(proofs, answers, index, seconds, result);
      done();
    }
    result.check_seconds["answers"] = clock.seconds();
    return result;
  }

 private:
  static constexpr std::uint64_t glance_states = 1U << 17;
  /// Enough for a table of any component of 24 edges and loops, with the rest of a large board.
  static constexpr std::uint64_t second_opinion_states = 3U << 23;

  /// Every engine gets a glance. The default engine then gets all the time, and the others get a
  /// tenth of it, one after another, until two have answered.
  static std::vector<Answer> ask_all(Panel<G>& panel, const PositionOf<G>& position,
                                     double seconds) {
    Request request = panel.request();
    request.budget.seconds = seconds;
    std::vector<Answer> answers;
    answers.reserve(panel.size());
    for (std::size_t engine = 0; engine < panel.size(); ++engine)
      answers.push_back(panel.ask(engine, position, request));
    request.budget = {.seconds = seconds};
    for (std::size_t engine = panel.size(); engine-- > 0;) {
      if (is_refusal(answers[engine])) answers[engine] = panel.ask(engine, position, request);
      if (std::ranges::count_if(answers, &Answer::solved) > 1) break;
      request.budget = {.states = second_opinion_states, .seconds = seconds / 10};
    }
    return answers;
  }

  std::optional<Finding> hold_to_files(std::span<const Answer> answers, std::size_t index,
                                       Verification& result) const {
    const auto answered = std::ranges::count_if(answers, &Answer::solved);
    result.unchecked += answered == 0 ? 1U : 0U;
    result.alone += answered == 1 ? 1U : 0U;
    Answer expected{winners_[index]};
    if (!values_.empty()) expected.value = values_[index];
    std::string source = "the files say";
    for (std::size_t engine = 0; engine < answers.size(); ++engine) {
      const Answer& answer = answers[engine];
      EngineTally& tally = result.engines[engine];
      ++(is_refusal(answer) ? tally.skipped : tally.checked);
      if (is_refusal(answer)) continue;
      ++result.checks["answers"];
      const Value value = expected.value.value_or(answer.value.value_or(0));
      if (answer.outcome != expected.outcome || !is_right(answer, value)) {
        return Finding{.check = "answers",
                       .detail = fmt::format("{}, case {}: {} gives {}, but {} {}",
                                             printable(file_.string()), index + 1, tally.name,
                                             opinion_text(answer), source, opinion_text(expected)),
                       .case_index = index};
      }
      if (!expected.value) source = tally.name + " gives";
      expected.value = value;
    }
    return std::nullopt;
  }

  /// The files may hold no more than what the same engine said before.
  void hold_to_proof(ProofCheck<G>& proofs, std::span<const Answer> answers, std::size_t index,
                     double seconds, Verification& result) const {
    if (std::ranges::count_if(answers, &Answer::solved) != 1) return;
    const auto lone = std::ranges::find_if(answers, &Answer::solved);
    const std::string& name = result.engines[static_cast<std::size_t>(lone - answers.begin())].name;
    const Request request{.budget = {.seconds = seconds}, .threads = 1};
    if (proofs.hold(cases_[index], name, lone->value.value_or(0), request, result)) --result.alone;
    if (!result.finding) return;
    result.finding->case_index = index;
    result.finding->input = file_text<G>(cases_[index]);
    const Answer proved = proofs.ask(cases_[index], request);
    if (proved.solved()) result.finding->answers = fmt::format("{}\n", name_of(proved.outcome));
  }

  /// If the engines differ among themselves, that shrinks. A smaller case has no saved answer.
  void explain(const Checker<G>& checker, Finding& finding, std::span<const Answer> answers,
               std::size_t first) const {
    CheckOptions options{.states = glance_states, .deep = false};
    for (const Answer& answer : answers) {
      if (answer.solved()) options.states = std::max(options.states, 2 * answer.states);
    }
    const auto cases = std::span(cases_).subspan(first, finding.case_index + 1 - first);
    const auto differs = [&](const Answer& answer) {
      return answer.solved() &&
             answer.value != std::ranges::find_if(answers, &Answer::solved)->value;
    };
    if (std::ranges::any_of(answers, differs) && checker.check(cases, options).finding) {
      finding.check = "agreement";
      checker.explain(finding, {cases.begin(), cases.end()}, options);
    } else {
      checker.describe(finding, cases.last(1), options);
    }
  }

  std::filesystem::path file_;
  std::vector<PositionOf<G>> cases_;
  std::vector<Outcome> winners_;
  /// Empty if there is no `.values` file.
  std::vector<Value> values_;
};

/// Checks each saved input in a folder against its answers. Of the schedule, it takes the threads,
/// the time for a case and the progress.
template <Game G>
Verification verify_folder(const EnginesOf<G>& engines, const std::filesystem::path& folder,
                           const Schedule& schedule) {
  const Stopwatch clock;
  struct Block {
    std::size_t file;
    std::size_t first;
  };
  std::vector<KnownAnswers<G>> files;
  std::vector<Block> blocks;
  std::size_t cases = 0;
  for (const auto& input : input_files(folder)) {
    const std::size_t size = files.emplace_back(input).size();
    for (std::size_t first = 0; first < size; first += longest_block)
      blocks.push_back({files.size() - 1, first});
    cases += size;
  }

  std::mutex reporting;
  double finished = 0;
  const auto done = [&] {
    const std::scoped_lock lock(reporting);
    if (schedule.on_progress) schedule.on_progress(++finished / static_cast<double>(cases));
  };
  Verification total{std::string(G::name)};
  if (blocks.empty()) return total;
  total.append(check_in_blocks(
      1, {.cases = blocks.size(), .threads = schedule.threads},
      [&](std::uint64_t block, std::uint64_t) {
        const auto [file, first] = blocks[block];
        const std::size_t end = std::min<std::size_t>(first + longest_block, files[file].size());
        return files[file].check(engines, first, end, schedule.seconds_for_a_case, done);
      }));
  total.seconds = clock.seconds();
  return total;
}

}  // namespace grundy
