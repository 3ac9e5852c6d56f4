#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/benchmark.hpp"
#include "generators/family.hpp"
#include "solvers/core/batch.hpp"
#include "verify/proof/every_game.hpp"

namespace grundy::bench {

struct Workload {
  std::string name;
  /// A whole input file.
  std::function<std::string()> make_input;
  Length length = Length::quick;
  /// If not, it is too much for the engines that know no theory, unless they are in `worst_for`.
  bool for_all_engines = true;
  /// Whether it is large enough for more threads to matter.
  bool scales = false;
  std::string series{};
  std::size_t cells = 0;
  /// One line, for someone who has not seen the input.
  std::string description{};
  /// The engines for which no input of this size is known to be worse.
  std::vector<std::string> worst_for{};
  /// That size, such as "9x9". A summary has a row for each.
  std::string size{};
  /// For each case, in seconds. Only for what may be out of reach, since it makes the work inexact.
  std::optional<double> time_limit{};
};

/// default_workloads.hpp gives it for any game, and a game may specialise it.
template <Game G>
std::vector<Workload> workloads();

/// Folds answers, in order, into a Work.
class Digest {
 public:
  void add(const Answer& answer) {
    states_ += answer.states;
    complete_ = complete_ && answer.solved();
    hash_ = hash_ * 0x100000001B3 + answer.value.value_or(answer.outcome == Outcome::alice ? 1 : 0);
    ++count_;
  }
  Work work() const {
    if (!complete_) return {"", states_};
    return {count_ == 1 ? std::to_string(hash_) : fmt::format("{}:{:016x}", count_, hash_),
            states_};
  }

 private:
  std::uint64_t states_ = 0;
  std::uint64_t hash_ = 0;
  std::uint64_t count_ = 0;
  bool complete_ = true;
};

/// The path that `solve` takes, from text to answers, with cold solvers. The budget is a number
/// of states, and the memory limit is fixed, so that the work is the same on every machine.
template <Game G>
Work solve_text(const EngineOf<G>& engine, const std::string& text, unsigned threads,
                std::optional<double> time_limit = {}) {
  Request request{.budget = Budget::of_states(bit(28)), .threads = threads};
  request.budget.memory_bytes = 4096 * megabyte;
  if (time_limit) request.budget.seconds = *time_limit;
  Scanner scanner = Scanner::of_text(text);
  Digest digest;
  BatchSolver<G>(engine, request).solve(scanner, [&](std::span<const Answer> answers) {
    for (const Answer& answer : answers) digest.add(answer);
  });
  return digest.work();
}

/// No answer is stored. All engines must match the default one on turned or relabelled cases.
template <Game G>
std::string expected_answer(const std::string& text) {
  Scanner scanner = Scanner::of_text(text);
  ReaderOf<G> reader(scanner);
  const auto solver = default_engine<G>().make_solver();
  const Request request{.budget = Budget::of_states(bit(30))};
  Random random(2);
  Digest digest;
  for (PositionOf<G> position; reader.next(position);) {
    digest.add(solver->solve(Generators<G>::symmetric(position, random), request));
  }
  return digest.work().answer;
}

/// As Benchmark::proved.
template <Game G>
std::string proved_answer(const std::string& text, unsigned threads, double seconds) {
  Scanner scanner = Scanner::of_text(text);
  ReaderOf<G> reader(scanner);
  const auto prover = proof::prover_of(proof::Tag<G>());
  const Stopwatch clock;
  Digest digest;
  for (PositionOf<G> position; reader.next(position);) {
    const Request request{.budget = {.seconds = seconds - clock.seconds()}, .threads = threads};
    if (request.budget.seconds <= 0) return {};
    const Answer answer = proof::prove_and_check<G>(prover, position, request);
    if (!answer.solved()) return {};
    digest.add(answer);
  }
  return digest.work().answer;
}

/// A function that calls `make` once, and then returns what it made.
inline std::function<const std::string&()> once(std::function<std::string()> make) {
  return [make = std::move(make),
          made = std::make_shared<std::optional<std::string>>()]() -> const std::string& {
    if (!*made) *made = make();
    return made->value();
  };
}

/// Engine x workload x threads. The thread counts are 1 and `threads`.
template <Game G>
Benchmarks benchmarks_of(const EnginesOf<G>& engines,
                         const std::vector<Workload>& list = workloads<G>(),
                         unsigned threads = hardware_threads()) {
  // A user's engine runs on every workload, and may be far too slow for some.
  constexpr double seconds_for_a_stranger = 5;
  const EnginesOf<G> own = engines_of<G>();
  const std::string default_name = own.back().name;
  Benchmarks all;
  for (const Workload& workload : list) {
    const auto input = once(workload.make_input);
    const auto expected = once([input] { return expected_answer<G>(input()); });
    for (const auto& engine : engines) {
      const bool is_default = engine.name == default_name;
      const bool is_worst = std::ranges::contains(workload.worst_for, engine.name);
      std::optional<double> limit = workload.time_limit;
      if (!std::ranges::contains(own, engine.name, &EngineOf<G>::name)) {
        limit = limit.value_or(seconds_for_a_stranger);
      } else if (!workload.for_all_engines && !is_default && !is_worst) {
        continue;
      }
      for (const unsigned count : {1U, threads}) {
        all.push_back(
            {{std::string(G::name), workload.name, engine.name, count, workload.series,
              workload.cells, workload.description, is_worst, workload.size},
             workload.length,
             is_default,
             input,
             [=] { return solve_text<G>(engine, input(), count, limit); },
             expected,
             limit.has_value(),
             [=](double seconds) { return proved_answer<G>(input(), threads, seconds); }});
        if (threads == 1 || !engine.threaded || !workload.scales) break;
      }
    }
  }
  return all;
}

}  // namespace grundy::bench
