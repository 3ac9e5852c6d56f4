// Times each public library call on a small input and a large one, beside the cost of its input.

#include <fmt/format.h>

#include <cmath>

#include "bench/results.hpp"
#include "bench/workloads.hpp"
#include "solvers/explain/explainer.hpp"
#include "verify/proof/every_game.hpp"
// The example is timed in process, as a judge would call it.
#include "examples/escape.cpp"  // NOLINT(bugprone-suspicious-include)

namespace grundy {
namespace {

template <class Call>
std::string time_of(Call call) {
  double best = HUGE_VAL;
  std::size_t calls = 1;
  for (const Stopwatch all; all.seconds() < 0.1;) {
    const Stopwatch clock;
    for (std::size_t index = 0; index < calls; ++index) {
      const auto result = call();
      asm volatile("" : : "r"(&result) : "memory");
    }
    best = std::min(best, clock.seconds() / static_cast<double>(calls));
    if (clock.seconds() < 1e-3) calls *= 2;
  }
  return bench::duration_text(best);
}

template <Game G>
void time_game(const char* family, Shape small, Shape large) {
  const std::array positions{generate<G>(family, small, 77), generate<G>(family, large, 77)};
  const std::array texts{file_text<G>(positions[0]), file_text<G>(positions[1])};
  const auto row = [&](std::string_view name, auto call) {
    fmt::print("{:<12}{:<16}{:>10}{:>10}\n", G::name, name, time_of([&] { return call(0U); }),
               time_of([&] { return call(1U); }));
  };
  const auto solver = default_engine<G>().make_solver();
  Random random(1);
  row("generate", [&](unsigned size) { return generate<G>(family, size == 0 ? small : large); });
  row("text", [&](unsigned size) { return G::text(positions[size]); });
  row("parse", [&](unsigned size) { return parse<G>(texts[size]); });
  row("solve, warm", [&](unsigned size) { return solver->solve(positions[size], {}); });
  row("solve, cold",
      [&](unsigned size) { return default_engine<G>().make_solver()->solve(positions[size], {}); });
  row("moves", [&](unsigned size) { return G::moves(positions[size]); });
  row("winning_moves", [&](unsigned size) { return G::winning_moves(positions[size], {}); });
  const auto prover = proof::prover_of(proof::Tag<G>());
  row("prove, check",
      [&](unsigned size) { return proof::prove_and_check<G>(prover, positions[size], {}); });
  row("explain", [&](unsigned size) { return explain<G>(positions[size], {}); });
  row("symmetric",
      [&](unsigned size) { return Generators<G>::symmetric(positions[size], random); });
  row("step", [&](unsigned size) { return Generators<G>::step(positions[size], 12); });
}

}  // namespace
}  // namespace grundy

int main() {
  using namespace grundy;
  time_game<Minesweeper>("uniform", {Size{7, 9}, 0.17}, {Size{1500, 2100}, 0.22});
  time_game<Escape>("uniform", {Size{7, 9}, 0.17}, {Size{1500, 2100}, 0.07});
  time_game<Takeaway>("uniform", {Size{7, 6}}, {Size{300'000, 40'000}});
  time_game<Cram>("holes", {Size{3, 5}, 0.2}, {Size{300, 400}, 0.7});
  time_game<NodeKayles>("uniform", {Size{7, 6}}, {Size{100'000, 15'000}});

  std::vector<std::string> open(50, std::string(50, '.'));
  open[25][25] = 'T';
  fmt::print("copy of a 50x50 board {}; findWinner with that copy {}\n",
             time_of([&] { return std::vector(open); }),
             time_of([&] { return BoardEscapeDiv2().findWinner(open, 100); }));
}
