#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solvers/core/batch.hpp"
#include "verify/campaign/opinions.hpp"

namespace grundy {

/// Holds batches, sent as text through the path that `solve` takes, to values found one by one.
template <Game G>
class BatchCheck {
 public:
  explicit BatchCheck(std::size_t cases) : refused_(cases) {}

  /// A case of a batch.
  struct Item {
    /// Its place in the list that is being checked.
    std::size_t index;
    std::optional<Value> value;
    /// Whether this engine solved it alone, so that a refusal leaves something unchecked.
    bool due;
  };

  /// Returns the first fault, or an empty text. `text` is the file that holds the items.
  std::string run(const EngineOf<G>& engine, const std::string& text, std::span<const Item> items,
                  const Request& request) {
    std::vector<Answer> answers;
    Scanner scanner = Scanner::of_text(text);
    BatchSolver<G>(engine, request).solve(scanner, [&](std::span<const Answer> more) {
      answers.append_range(more);
    });
    const auto fault = [&](const std::string& what) {
      return fmt::format("in a batch {}, {} gives {}", request_text(request), engine.name, what);
    };
    if (answers.size() != items.size())
      return fault(fmt::format("{} answers to {} cases", answers.size(), items.size()));
    for (std::size_t place = 0; place < items.size(); ++place) {
      const auto [index, value, due] = items[place];
      const Answer& answer = answers[place];
      if (is_refusal(answer)) {
        if (due) refused_[index] = true;
      } else if (!answer.solved()) {
        return fault(fmt::format("no answer for case {}", index + 1));
      } else if (value && !is_right(answer, *value, request.goal)) {
        return fault(fmt::format("{} for case {}, where the value must be {}", opinion_text(answer),
                                 index + 1, *value));
      }
    }
    return {};
  }

  /// Whether some batch refused a case that was due.
  bool refused(std::size_t index) const { return refused_[index]; }

 private:
  std::vector<bool> refused_;
};

}  // namespace grundy
