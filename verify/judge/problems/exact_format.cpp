#include "verify/judge/problems/exact_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "solvers/core/limits.hpp"
#include "verify/judge/problems/referee.hpp"

namespace grundy::judge {

Cases read_cases(const TextGame& game, const Statement& statement, Scanner scanner) {
  try {
    return game.read(std::move(scanner));
  } catch (const InputError& fault) {
    const std::string_view message = fault.what();
    for (const std::uint64_t limit : std::initializer_list<std::uint64_t>{
             limits::cases, limits::side, limits::counter, limits::vertices, limits::edges}) {
      if (!message.ends_with(fmt::format(" to {}", limit))) continue;
      throw InputError(fmt::format("{} its bound ({})", message.substr(0, message.rfind(' ')),
                                   statement.constraints));
    }
    throw;
  }
}

void require_exact_format(const TextGame& game, const Definition<Case>& definition,
                          const std::string& text, const std::string& name) {
  const Scanner place = Scanner::of_text("", name);
  const Cases cases = read_cases(game, definition.statement, Scanner::of_text(text, name));
  if (cases.empty()) place.fail_at(1, "an input holds at least one case");
  const std::string exact = input_of(game, cases);
  const auto line_at = [&](std::size_t offset) {
    return 1 + static_cast<std::size_t>(std::ranges::count(exact.substr(0, offset), '\n'));
  };
  if (text != exact) {
    const auto offset =
        static_cast<std::size_t>(std::ranges::mismatch(text, exact).in1 - text.begin());
    const auto shown = [&](const std::string& whole) -> std::string {
      if (offset >= whole.size()) return "the end of the file";
      if (whole[offset] == '\n') return "a line end";
      if (whole[offset] == '\r') return "a Windows line end";
      return "'" + printable(whole.substr(offset, 1)) + "'";
    };
    place.fail_at(line_at(offset), fmt::format("the exact format has {} where this file has {}",
                                               shown(exact), shown(text)));
  }
  std::size_t offset = game.counts_cases() ? exact.find('\n') + 1 : 0;
  for (std::size_t index = 0; index < cases.size(); offset += cases[index++].size()) {
    if (index == definition.statement.bounds.cases_per_input) {
      place.fail_at(game.counts_cases() ? 1 : line_at(offset),
                    "an input holds at most " + counted(index, "case"));
    }
    if (const std::string fault = definition.violation(cases[index]); !fault.empty())
      place.fail_at(line_at(offset), "this case breaks the rule that " + fault);
  }
}

}  // namespace grundy::judge
