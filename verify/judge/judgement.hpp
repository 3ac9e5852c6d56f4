#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "verify/judge/verdict.hpp"
#include "verify/junit.hpp"

namespace grundy::judge {

/// An input on which a program fails, after shrinking.
struct Failure {
  std::string origin;
  std::string input;
  std::string expected;
  std::string output;
  std::string errors;
  /// Why the expected answer is right or, after TLE, where the time goes.
  std::string reason;
  std::string saved_as{};
  std::string replay{};
  /// After TLE on several boards together: an input with just one slow board of them.
  std::string slow_board{};
  /// How often the input was run again, and how often that went differently.
  unsigned reruns = 0;
  unsigned odd_reruns = 0;
  /// Whether shrinking stopped with steps still untried.
  bool cut_short = false;
};

/// A test that a program fails.
struct Rejected {
  /// Its place in the order of the tests, from 0.
  std::uint64_t index = 0;
  std::string origin;
  Verdict verdict = Verdict::wa;
};

struct Judgement {
  std::string problem;
  std::string program{};
  Limits limits{};
  Verdict verdict = Verdict::ac;
  std::string cause{};
  /// The compiler's messages after CE, or the sanitizers' after RE.
  std::string diagnosis{};
  std::optional<Failure> failure{};
  /// What was run, such as "the C++ class BoardEscape".
  std::string ran{};
  /// In order. It is filled only if the judge was told to keep going.
  std::vector<Rejected> rejected{};
  /// The bounds, in words, and what a case is called.
  std::string constraints{};
  std::string noun = "board";
  bool values = false;
  /// On the saved files that did not run as they are written.
  std::vector<std::string> remarks{};
  /// The file or folder of saved cases, if only those ran.
  std::string cases{};

  std::uint64_t runs = 0;
  /// The tests that the time budget left out.
  std::uint64_t not_run = 0;
  /// Those of them that had started.
  std::uint64_t given_up = 0;
  /// The cases that our engine could not answer.
  std::uint64_t skipped = 0;
  std::uint64_t boards = 0;
  double seconds = 0;
  std::size_t peak_bytes = 0;
  double slowest_seconds = 0;
  std::string slowest_input{};

  void record(const Test& test, const Run& run);

  /// What was not checked, as "; 3 cases SKIPPED, as ...", or nothing.
  std::string gaps_text() const;
  std::string summary_text() const;
  TestCase test_case() const;
  /// That one, and a skipped one for the tests that were not run, and for the skipped cases.
  std::vector<TestCase> test_cases() const;
  std::string to_json() const;
  /// Throws InputError, which names `source`.
  static Judgement from_json(const std::string& text, const std::string& source);
};

/// From one judgement, or an array of them. Throws InputError, which names `source`.
std::vector<Judgement> judgements_from_json(const std::string& text, const std::string& source);

/// A row of verdicts and times for each program, then the tests that reject them, if those were
/// kept, and the failures' files.
std::string judgements_table(const std::vector<Judgement>& judgements);

}  // namespace grundy::judge
