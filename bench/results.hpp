#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "bench/benchmark.hpp"

namespace grundy::bench {

struct Measurement {
  Identity id;
  Work work;
  /// Empty if the answer was right, or if the engine was over budget.
  std::string error{};
  /// The time of one run, in each repetition. Empty if only the work was counted.
  std::vector<double> seconds{};
  /// The input, if it is one small case.
  std::string input{};
  /// The main thread's processor time in each repetition, which a busy machine inflates far less.
  std::vector<double> cpu_seconds{};
  /// If no other engine answered: whether a proof was checked, or the answer is unchecked.
  std::optional<bool> proved{};
  /// A hash of the input. Older files have none.
  std::string input_digest{};

  bool is_timed() const { return !seconds.empty() && error.empty() && !work.answer.empty(); }
};

/// A result file: Google Benchmark's JSON, with more keys in its context and in each entry.
struct Results {
  std::string commit;
  std::string machine;
  std::string build_type;
  std::string date;
  std::size_t peak_bytes = 0;
  std::vector<Measurement> measurements;

  /// Nothing if there is none.
  const Measurement* find(const std::string& name) const;
  bool has_error() const;
  /// Whether it holds no times, as from `bench --counts`.
  bool is_counts() const;

  /// Throws InputError, which names `source`.
  static Results from_json(const std::string& text, const std::string& source);
};

/// A table for a person, with the work counts and the ratio to `memo`.
std::string results_table(const Results& results);

/// Three significant digits, in the best unit.
std::string duration_text(double seconds);

}  // namespace grundy::bench
