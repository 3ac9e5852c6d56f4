// The build sets FUZZED_GAME and FUZZED_FORMAT, and so makes one fuzzer for each reader.

#include <cstdint>
#include <cstdlib>

#include "solvers/escape/game.hpp"
#include "solvers/minesweeper/game.hpp"
#include "solvers/takeaway/game.hpp"

namespace grundy {
namespace {

using Fuzzed = FUZZED_GAME;

struct Reading {
  std::vector<Fuzzed::Position> positions;
  std::string error;
  friend bool operator==(const Reading&, const Reading&) = default;
};

Reading read(std::string_view text, VectorTarget target) {
  Scanner scanner = Scanner::of_text(text);
  scanner.format = FUZZED_FORMAT;
  scanner.request.target = target;
  Fuzzed::Reader reader(scanner);
  Reading reading;
  try {
    for (Fuzzed::Position position; reader.next(position);) reading.positions.push_back(position);
  } catch (const InputError& error) {
    reading.error = error.what();
  }
  return reading;
}

void require(bool holds) {
  if (!holds) std::abort();
}

void check(std::string_view text) {
  const Reading reading = read(text, best_vector_target());
  require(reading == read(text, VectorTarget::portable));
  const bool may_be_empty = std::string_view(FUZZED_FORMAT) == "graph6" || text.contains(">>");
  require(reading.error.empty() ? may_be_empty || !reading.positions.empty()
                                : reading.error.starts_with("<text>:"));
  if (reading.positions.empty()) return;
  require(read_all<Fuzzed>(Scanner::of_text(file_text<Fuzzed>(reading.positions))) ==
          reading.positions);

  // Whatever a reader lets through must be a position that the engines agree on.
  const Fuzzed::Position& last = reading.positions.back();
  if (Fuzzed::longest_game(last) > 2000) return;
  const Request request{.budget = Budget::of_states(256), .threads = 1};
  static const auto engines = Fuzzed::engines();
  const auto plain = engines[1].make_solver()->solve(last, request).value;
  if (plain)
    require(engines.back().make_solver()->solve(last, request).value.value_or(*plain) == *plain);
}

}  // namespace
}  // namespace grundy

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  grundy::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
