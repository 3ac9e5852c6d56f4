#pragma once

#include "solvers/core/engine.hpp"
#include "solvers/minesweeper/board.hpp"

namespace grundy::minesweeper {

Engine<Board> fast_engine();

}  // namespace grundy::minesweeper
