#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <future>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "solvers/core/commons.hpp"
#include "solvers/core/game.hpp"
#include "solvers/core/tuning.hpp"
#include "solvers/system/memory.hpp"
#include "solvers/system/threads.hpp"
#include "solvers/system/work_queue.hpp"
#include "solvers/text/piece.hpp"

namespace grundy {

/// Receives answers in the order of the input, a run at a time and from one thread at a time.
using AnswerSink = std::function<void(std::span<const Answer>)>;

/// A reader that can say, between two cases, in which form pieces may read those that follow. It
/// makes a position of such a case unless that is a fault, and counts them unless they are too
/// many.
template <class G>
concept HasCleanForm = requires(ReaderOf<G>& reader, const Piece& piece, PositionOf<G>& blank) {
  { reader.clean_form() } -> std::same_as<std::optional<CleanForm>>;
  { ReaderOf<G>::read_clean(piece, 0, blank) } -> std::same_as<bool>;
  { reader.pass_cases(0) } -> std::same_as<bool>;
};

/// Solves a whole input in constant memory. One thread at a time reads a run of cases, and runs
/// are solved side by side. Cases that need a search wait for their turn and are shared out. A
/// large or a hard one has every thread. All searches share one table.
///
/// Where it can, a run is a piece of text, which is read side by side as well. At anything that a
/// piece does not know, the text from there on goes back to the scanner for the game's reader.
template <Game G>
class BatchSolver {
 public:
  BatchSolver(EngineOf<G> engine, Request request)
      : engine_(std::move(engine)),
        request_(with_threads_that_fit(std::move(request))),
        runs_(Pipeline::slots_for(request_.threads)) {
    request_.commons = commons_.get();
    glance_ = on_one_thread(request_.tuning->states_at_a_glance);
  }

  /// Throws InputError for a malformed case, or OverBudget for one too large to hold, after
  /// giving `sink` the answers to all the cases before it. An exception from `sink` stops it too.
  void solve(Scanner& scanner, const AnswerSink& sink) {
    scanner.request = request_;
    // Starting threads takes over a millisecond, which a large file can spend on reading.
    std::future<void> starting;
    if (request_.threads > 1 && scanner.bytes_left() > 8 * megabyte)
      starting = start_threads(request_.threads);
    ReaderOf<G> reader(scanner);
    ended_ = false;
    after_pieces_ = false;
    if (request_.threads > 1) clock_.emplace();
    if constexpr (HasCleanForm<G>) {
      const std::size_t least = request_.tuning->cases_before_pieces;
      // Text that is seldom clean for long is tried less and less often.
      for (std::uint64_t cases = least;;) {
        solve_by_reader(scanner, reader, cases, sink);
        if (ended_) return;
        if (runs_[0].worker.lanes(engine_) == nullptr) break;
        cases = solve_pieces(scanner, reader, sink) > 8 * runs_.size() ? least : 2 * cases;
      }
    }
    solve_by_reader(scanner, reader, std::numeric_limits<std::uint64_t>::max(), sink);
  }

 private:
  /// A solver that is replaced once its tables are large, to leave memory for later cases.
  struct Worker {
    std::unique_ptr<Solver<PositionOf<G>>> solver;
    std::uint64_t states = 0;
    unsigned reprieves = 0;
    /// For a case of a piece.
    PositionOf<G> scratch{};

    Solver<PositionOf<G>>& ready(const EngineOf<G>& engine) {
      if (!solver) solver = engine.make_solver();
      return *solver;
    }
    LaneSolver* lanes(const EngineOf<G>& engine) {
      return dynamic_cast<LaneSolver*>(&ready(engine));
    }
    Answer solve(const EngineOf<G>& engine, const PositionOf<G>& position, const Request& request) {
      Answer answer = ready(engine).solve(position, request);
      states += answer.states;
      if (answer.solved()) retire_if_large(request);
      return answer;
    }
    /// Related cases gain much from a warm table, so it stays longer while memory is plentiful.
    void retire_if_large(const Request& request) {
      constexpr unsigned most_reprieves = 15;
      if (states <= request.tuning->states_before_retiring) return;
      states = 0;
      if (++reprieves > most_reprieves || is_memory_short(request)) retire(request);
    }
    void retire(const Request& request) {
      request.commons->clear();
      solver.reset();
      states = 0;
      reprieves = 0;
    }
  };

  struct Run {
    /// The cases are in one of these.
    std::vector<PositionOf<G>> positions;
    Piece piece;
    bool is_piece = false;
    std::vector<Answer> answers;
    std::size_t size = 0;
    /// The last case is large, so nothing more is read until it has been solved and freed.
    bool ends_large = false;
    std::exception_ptr error;
    Worker worker;
  };

  Request on_one_thread(std::uint64_t most_states) const {
    Request request = request_;
    request.threads = 1;
    request.budget.states = std::min(request.budget.states, most_states);
    request.on_progress = nullptr;
    return request;
  }

  bool threads_would_pay(const Scanner& scanner) const {
    if (!clock_) return false;
    const double alone = 1e-6 * request_.tuning->microseconds_alone;
    const double seconds = clock_->seconds();
    const auto left = scanner.bytes_left();
    if (seconds < alone || !left) return seconds >= 4 * alone;
    return seconds * static_cast<double>(*left) >
           4 * alone * static_cast<double>(scanner.bytes_fetched());
  }

  void drive(const Pipeline& pipeline, const Scanner& scanner) const {
    do {
      if (!pipeline.produce(0)) return;
      pipeline.work(0);
      pipeline.consume(0);
    } while (!threads_would_pay(scanner));
    pipeline.run(request_.threads);
  }

  /// Solves the next `cases` cases, or as many as there are.
  void solve_by_reader(Scanner& scanner, ReaderOf<G>& reader, std::uint64_t cases,
                       const AnswerSink& sink) {
    bool paused = false;
    const auto produce = [&](std::size_t slot) {
      if (ended_ || paused || cases == 0) return false;
      const std::uint64_t most = std::min<std::uint64_t>(cases, request_.tuning->cases_in_a_run);
      ended_ = !read_run(scanner, reader, most, runs_[slot]);
      cases -= runs_[slot].size;
      paused = runs_[slot].ends_large;
      return true;
    };
    const Pipeline pipeline{.produce = std::cref(produce),
                            .work = [&](std::size_t slot) { glance_at(runs_[slot]); },
                            .consume = [&](std::size_t slot) { finish(runs_[slot], sink); }};
    for (; !ended_ && cases > 0; paused = false) drive(pipeline, scanner);
  }

  /// Solves pieces until one stops short, and returns how many did not.
  std::size_t solve_pieces(Scanner& scanner, ReaderOf<G>& reader, const AnswerSink& sink) {
    const std::optional<CleanForm> form = reader.clean_form();
    if (!form) return 0;
    std::size_t whole = 0;
    std::size_t lines = 0;
    std::string unread;
    std::atomic<bool> stopped = false;
    const auto consume = [&](std::size_t slot) {
      Run& run = runs_[slot];
      if (stopped || !reader.pass_cases(run.piece.size())) run.piece.stop_before(0);
      run.size = run.piece.size();
      lines += run.piece.lines();
      unread += run.piece.unread();
      stopped = !unread.empty();
      whole += stopped ? 0U : 1U;
      after_pieces_ = true;
      finish(run, sink);
    };
    drive({.produce =
               [&](std::size_t slot) { return !stopped && runs_[slot].piece.take(scanner, *form); },
           .work = [&](std::size_t slot) { glance_at_piece(runs_[slot]); },
           .consume = consume},
          scanner);
    scanner.put_back(unread);
    scanner.advance(0, lines);
    return whole;
  }

  void glance_at_piece(Run& run) {
    run.is_piece = true;
    run.ends_large = false;
    run.error = nullptr;
    Piece& piece = run.piece;
    LaneSolver& solver = *run.worker.lanes(engine_);
    const auto open = piece.split(glance_, [&](const BoardLanes& boards) {
      if (run.answers.size() < piece.size()) run.answers.resize(piece.size());
      return solver.solve_lanes(boards, glance_, run.answers);
    });
    if (run.answers.size() < piece.size()) run.answers.resize(piece.size());
    for (const std::size_t index : open) {
      if (index >= piece.size()) continue;
      if (ReaderOf<G>::read_clean(piece, index, run.worker.scratch)) {
        run.answers[index] = run.worker.solver->solve(run.worker.scratch, glance_);
      } else {
        piece.stop_before(index);
      }
    }
  }

  Answer solve_case(const Run& run, std::size_t index, Worker& worker, const Request& request) {
    if constexpr (HasCleanForm<G>) {
      if (run.is_piece) ReaderOf<G>::read_clean(run.piece, index, worker.scratch);
    }
    return worker.solve(engine_, run.is_piece ? worker.scratch : run.positions[index], request);
  }

  /// A run ends with the scanner's window, which bounds its memory and keeps slow input flowing.
  static bool read_run(Scanner& scanner, ReaderOf<G>& reader, std::uint64_t most, Run& run) {
    run.is_piece = false;
    run.size = 0;
    run.ends_large = false;
    run.error = nullptr;
    try {
      scanner.peek();
      const std::uint64_t fetched = scanner.bytes_fetched();
      while (run.size < most && scanner.bytes_fetched() == fetched) {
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
    const bool alone = run.size == 1 && !after_pieces_;
    const std::size_t quick = run.size - (run.ends_large || alone ? 1 : 0);
    if (quick > 0) {
      run.worker.ready(engine_).solve_each(std::span(run.positions).first(quick), glance_,
                                           std::span(run.answers).first(quick));
    }
    if (quick < run.size) run.answers[quick] = {};
  }

  /// Gives each thread open cases of its own, from `first` on, until one thread finds no more or
  /// meets a hard one. Returns the case that each leaves open, with its solver warm for it.
  std::vector<std::size_t> solve_side_by_side(Run& run, std::size_t first) {
    std::vector<std::size_t> left_open(thorough_.size(), run.size);
    std::stop_source enough;
    const std::stop_callback relay(request_.stop, [&] { enough.request_stop(); });
    Request request = on_one_thread(request_.tuning->states_side_by_side);
    request.stop = enough.get_token();
    // Each thread sees only the memory that the others have touched, so each gets a share.
    request.budget.memory_bytes =
        resident_bytes() + Meter(request_).spare_bytes() / thorough_.size();
    WorkQueue queue(first, run.size);
    parallel_for(request_.threads, thorough_.size(), [&](std::size_t thread) {
      while (const auto task = enough.stop_requested() ? std::nullopt : queue.take()) {
        const std::size_t index = *task;
        if (run.answers[index].solved()) continue;
        run.answers[index] = solve_case(run, index, thorough_[thread], request);
        if (run.answers[index].solved()) continue;
        left_open[thread] = index;
        break;
      }
      enough.request_stop();
    });
    return left_open;
  }

  void finish(Run& run, const AnswerSink& sink) {
    std::size_t given = 0;
    const auto give_until = [&](std::size_t end) {
      if (end > given) sink(std::span(run.answers).subspan(given, end - given));
      given = end;
    };
    std::size_t open = 0;
    for (const Answer& answer : std::span(run.answers).first(run.size)) {
      run.worker.states += answer.states;
      open += answer.solved() ? 0U : 1U;
    }
    if (open > 0 && thorough_.empty()) thorough_ = Buffer<Worker>(request_.threads);
    const bool share_out = open > 1 && request_.threads > 1 && !run.ends_large;
    std::vector<std::size_t> left_open;
    for (std::size_t index = 0; open > 0 && index < run.size; ++index) {
      if (run.answers[index].solved()) continue;
      give_until(index);
      if (share_out && !std::ranges::contains(left_open, index))
        left_open = solve_side_by_side(run, index);
      if (run.answers[index].solved()) continue;
      const auto thread =
          static_cast<std::size_t>(std::ranges::find(left_open, index) - left_open.begin());
      run.answers[index] = solve_case(run, index, thorough_[thread % thorough_.size()], request_);
      // The tables of a case that was given up would leave no memory for the next one.
      if (!run.answers[index].solved()) thorough_[thread % thorough_.size()].retire(request_);
    }
    give_until(run.size);
    run.worker.retire_if_large(request_);
    if (run.ends_large) run.positions.clear();
    if (run.error) std::rethrow_exception(run.error);
  }

  EngineOf<G> engine_;
  std::unique_ptr<Commons> commons_ = std::make_unique<Commons>();
  Request request_;
  Request glance_;
  Buffer<Run> runs_;
  /// One for each thread, for the cases that a glance leaves open.
  Buffer<Worker> thorough_;
  /// Only with several threads: reading it takes as long as solving a small board.
  std::optional<Stopwatch> clock_;
  bool ended_ = false;
  bool after_pieces_ = false;
};

}  // namespace grundy
