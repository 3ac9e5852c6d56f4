#include <array>
#include <bit>

#include "tests/planted/bugs.hpp"

namespace grundy::test {
namespace {

using escape::Board;
using escape::Token;

/// Only the parity matters from 3 on, so at most four steps need be tried.
template <class Allows>
Value token_value(const Board& board, Token token, Allows allows) {
  if (token.counter == 0 || board.exits[token.cell]) return 0;
  const std::uint64_t left = (token.counter > 4 ? 4 - token.counter % 2 : token.counter) - 1;
  unsigned options = 0;
  board.for_each_step(token.cell, [&](Cell to) {
    if (allows(board, token.cell, to)) options |= 1U << token_value(board, {to, left}, allows);
  });
  return static_cast<Value>(std::countr_one(options));
}

Value right(const Board& board, Token token) {
  return token_value(board, token, [](const Board&, Cell, Cell) { return true; });
}

/// An engine that takes the XOR of `evaluate` over the tokens.
template <class Evaluate>
auto by_tokens(Evaluate evaluate) {
  return [evaluate](const Board& board, Meter& meter) {
    Value sum = 0;
    board.for_each_token([&](Token token) { sum ^= evaluate(board, token, meter.request()); });
    return sum;
  };
}

template <class Change>
auto with_counter(Change change) {
  return by_tokens([change](const Board& board, Token token, const Request&) {
    return right(board, {token.cell, change(token.counter)});
  });
}

template <class Allows>
auto with_steps(Allows allows) {
  return by_tokens([allows](const Board& board, Token token, const Request&) {
    return token_value(board, token, allows);
  });
}

}  // namespace

template <>
std::vector<Bug<Escape>> bugs() {
  using G = Escape;
  using Counter = std::uint64_t;
  return {
      bug<G>("the counter kept in 32 bits", 30,
             with_counter([](Counter k) { return k % bit(32); })),
      bug<G>("the counter capped, which loses its parity", 20,
             with_counter([](Counter k) { return std::min<Counter>(k, 1000); })),
      bug<G>("k = 1 treated like any odd k", 16,
             with_counter([](Counter k) { return k == 1 ? 3 : k; })),
      bug<G>("k = 2 treated like any even k", 30,
             with_counter([](Counter k) { return k == 2 ? 4 : k; })),
      bug<G>("a carry lost between 64-bit words", 140,
             with_steps(
                 [](const Board&, Cell from, Cell to) { return from.col / 64 <= to.col / 64; })),
      bug<G>("tokens block one another", 16, with_steps([](const Board& board, Cell, Cell to) {
               return !board.tokens[to] || board.tokens.count() == 1;
             })),
      bug<G>("a value kept in one bit", 16,
             by_tokens([](const Board& board, Token token, const Request&) {
               return std::min(right(board, token), 1U);
             })),
      bug<G>("an array of 64 rows", 210,
             with_steps([](const Board&, Cell, Cell to) { return to.row < 64; })),
      bug<G>("rows left over when threads divide them", 16,
             by_tokens([](const Board& board, Token token, const Request& request) {
               return token.cell.row < board.rows() / request.threads * request.threads
                          ? right(board, token)
                          : 0;
             })),
      bug<G>("a vector's last lane dropped on one target", 40,
             by_tokens([](const Board& board, Token token, const Request& request) {
               const bool dropped =
                   request.target != best_vector_target() && token.cell.col % 16 == 15;
               return dropped ? 0 : right(board, token);
             })),
  };
}

}  // namespace grundy::test
