#pragma once

#include <string>
#include <vector>

#include "bench/gate/comparison.hpp"
#include "bench/results.hpp"
#include "verify/campaign/verification.hpp"
#include "verify/judge/judgement.hpp"

// What a reader wants first. Everything here is plain text, which a page or a terminal must escape.
namespace grundy::report {

struct Sources {
  /// Oldest first.
  std::vector<bench::Results> results;
  std::vector<Verification> verifications;
  std::vector<judge::Judgement> judgements;
};

/// A statement, and whether it is good news (`pass`), a gap (`inconclusive`) or a fault.
struct Fact {
  bench::Status status;
  std::string text;
};

struct GameGlance {
  std::string game;
  std::vector<Fact> facts{};
  /// Each engine's time on its worst case, a row for each size. The first row is the heading.
  std::vector<std::vector<std::string>> times{};
  std::string footnote{};
};

struct Glance {
  /// The verdict on the engines, on old against new, and on each judged program.
  std::vector<Fact> facts;
  std::vector<GameGlance> games;

  static Glance at(const Sources& sources);
  /// Safe for a terminal.
  std::string text() const;
};

/// What a verdict rests on, as "the winners of 3 boards in 1 run, up to 2x2; limits of ...".
std::string coverage_text(const judge::Judgement& judgement);

/// An AC that left something out is inconclusive.
bench::Status status_of(const judge::Judgement& judgement);

}  // namespace grundy::report
