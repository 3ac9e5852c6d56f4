#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solvers/core/game.hpp"
#include "solvers/core/threads.hpp"

namespace grundy {

/// Receives answers in the order of the input, a run at a time and from one thread at a time.
using AnswerSink = std::function<void(std::span<const Answer>)>;

/// Solves a whole input in constant memory. One thread at a time reads a run of cases, and runs
/// are solved side by side. A large or a hard case waits for its turn, and then has every thread.
template <Game G>
class BatchSolver {
 public:
  BatchSolver(EngineOf<G> engine, Request request)
      : engine_(std::move(engine)),
        request_(std::move(request)),
        glance_(request_),
        runs_(Pipeline::slots_for(request_.threads)) {
    glance_.threads = 1;
    glance_.budget.states = std::min(glance_.budget.states, states_at_a_glance);
    glance_.on_progress = nullptr;
  }

  /// Throws InputError for a malformed case, or OverBudget for one too large to hold, after
  /// giving `sink` the answers to all the cases before it. An exception from `sink` stops it too.
  void solve(Scanner& scanner, const AnswerSink& sink) {
    scanner.request = request_;
    typename G::Reader reader(scanner);
    bool ended = false;
    bool paused = false;
    const Pipeline pipeline{.produce =
                                [&](std::size_t slot) {
                                  if (ended || paused) return false;
                                  ended = !read_run(scanner, reader, runs_[slot]);
                                  paused = runs_[slot].ends_large;
                                  return true;
                                },
                            .work = [&](std::size_t slot) { glance_at(runs_[slot]); },
                            .consume = [&](std::size_t slot) { finish(runs_[slot], sink); }};
    // Many inputs end within the first run, and then no thread has to start.
    pipeline.produce(0);
    pipeline.work(0);
    pipeline.consume(0);
    while (!ended) {
      paused = false;
      pipeline.run(scanner.bytes_left() == 0 ? 1 : request_.threads);
    }
  }

 private:
  static constexpr std::size_t cases_in_a_run = 2048;
  static constexpr std::uint64_t states_at_a_glance = 2048;
  static constexpr std::uint64_t states_before_retiring = 200'000;

  /// A solver that is replaced once its tables are large, to leave memory for later cases.
  struct Worker {
    std::unique_ptr<Solver<PositionOf<G>>> solver;
    std::uint64_t states = 0;

    Solver<PositionOf<G>>& ready(const EngineOf<G>& engine) {
      if (!solver) solver = engine.make_solver();
      return *solver;
    }
    void retire_if_large() {
      if (states > states_before_retiring) *this = {};
    }
  };

  struct Run {
    std::vector<PositionOf<G>> positions;
    std::vector<Answer> answers;
    std::size_t size = 0;
    /// The last case is large, so nothing more is read until it has been solved and freed.
    bool ends_large = false;
    std::exception_ptr error;
    Worker worker;
  };

  /// A run ends with the scanner's window, which bounds its memory and keeps slow input flowing.
  static bool read_run(Scanner& scanner, typename G::Reader& reader, Run& run) {
    run.size = 0;
    run.ends_large = false;
    run.error = nullptr;
    try {
      scanner.peek();
      const std::uint64_t fetched = scanner.bytes_fetched();
      while (run.size < cases_in_a_run && scanner.bytes_fetched() == fetched) {
        if (run.size == run.positions.size()) run.positions.emplace_back();
        if (!reader.next(run.positions[run.size])) return false;
        ++run.size;
      }
      run.ends_large = scanner.bytes_fetched() - fetched > megabyte / 2;
      return true;
    } catch (const std::exception&) {
      run.error = std::current_exception();
      return false;
    }
  }

  void glance_at(Run& run) {
    if (run.answers.size() < run.size) run.answers.resize(run.size);
    // One case alone gains nothing from a first try on one thread.
    const std::size_t quick = run.size - (run.ends_large || run.size == 1 ? 1 : 0);
    run.worker.ready(engine_).solve_each(std::span(run.positions).first(quick), glance_,
                                         std::span(run.answers).first(quick));
    if (quick < run.size) run.answers[quick] = {};
  }

  void finish(Run& run, const AnswerSink& sink) {
    std::size_t given = 0;
    const auto give_until = [&](std::size_t end) {
      if (end > given) sink(std::span(run.answers).subspan(given, end - given));
      given = end;
    };
    for (std::size_t index = 0; index < run.size; ++index) {
      run.worker.states += run.answers[index].states;
      if (run.answers[index].solved()) continue;
      give_until(index);
      run.answers[index] = thorough_.ready(engine_).solve(run.positions[index], request_);
      thorough_.states += run.answers[index].states;
      thorough_.retire_if_large();
    }
    give_until(run.size);
    run.worker.retire_if_large();
    if (run.ends_large) run.positions.clear();
    if (run.error) std::rethrow_exception(run.error);
  }

  EngineOf<G> engine_;
  Request request_;
  Request glance_;
  std::vector<Run> runs_;
  Worker thorough_;
};

}  // namespace grundy
