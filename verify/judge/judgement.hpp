#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "verify/judge/verdict.hpp"
#include "verify/junit.hpp"

namespace grundy::judge {

/// The smallest input on which a program fails.
struct Failure {
  std::string origin;
  std::string input;
  std::string expected;
  std::string output;
  std::string errors;
  /// Why the expected answer is right.
  std::string reason;
  std::string saved_as{};
  std::string replay{};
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

  std::uint64_t runs = 0;
  std::uint64_t boards = 0;
  double seconds = 0;
  std::size_t peak_bytes = 0;
  double slowest_seconds = 0;
  std::string slowest_input{};

  void record(const Test& test, const Run& run);

  std::string summary_text() const;
  TestCase test_case() const;
  std::string to_json() const;
  /// Throws InputError, which names `source`.
  static Judgement from_json(const std::string& text, const std::string& source);
};

}  // namespace grundy::judge
