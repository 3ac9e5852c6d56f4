#pragma once

#include <functional>
#include <memory>
#include <span>

#include "tests/support/helpers.hpp"

namespace grundy::test {

using Tamper = std::function<void(Answer&, const minesweeper::Board&, const Request&)>;

/// The reference, and `fast` with its answers changed: those to single cases, or those in batches.
inline EnginesOf<Minesweeper> tampered(const Tamper& single, const Tamper& in_batch = {}) {
  using minesweeper::Board;
  struct Tampered final : Solver<Board> {
    Tamper single;
    Tamper in_batch;
    std::unique_ptr<Solver<Board>> inner = default_engine<Minesweeper>().make_solver();

    Answer solve(const Board& board, const Request& request) override {
      Answer answer = inner->solve(board, request);
      if (single) single(answer, board, request);
      return answer;
    }
    void solve_each(std::span<const Board> boards, const Request& request,
                    std::span<Answer> answers) override {
      inner->solve_each(boards, request, answers);
      for (std::size_t i = 0; in_batch && i < boards.size(); ++i)
        in_batch(answers[i], boards[i], request);
    }
  };
  const auto make = [=] {
    auto solver = std::make_unique<Tampered>();
    solver->single = single;
    solver->in_batch = in_batch;
    return solver;
  };
  return {Minesweeper::engines().front(), {"tampered", make, true}};
}

}  // namespace grundy::test
