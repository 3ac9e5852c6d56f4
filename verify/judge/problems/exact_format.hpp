#pragma once

#include <string>

#include "verify/judge/problems/definition.hpp"

namespace grundy::judge {

/// As `TextGame::read`, but an error gives the problem's bounds, and not the reader's wider limits.
Cases read_cases(const TextGame& game, const Statement& statement, Scanner scanner);

/// Throws InputError unless `text` is as the game writes it, and obeys the problem's constraints.
void require_exact_format(const TextGame& game, const Definition<Case>& definition,
                          const std::string& text, const std::string& name);

}  // namespace grundy::judge
