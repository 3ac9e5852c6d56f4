#pragma once

#include "solvers/core/engine.hpp"
#include "solvers/escape/board.hpp"

namespace grundy::escape {

/// Recursion on (cell, counter), with no shortcut.
Value memo_value(const Board& board, Meter& meter);
/// A layer of values for each counter in turn, until a layer repeats.
Value retrograde_value(const Board& board, Meter& meter);
Value parallel_value(const Board& board, Meter& meter);
Engine<Board> fast_engine();

}  // namespace grundy::escape
