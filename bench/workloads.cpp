#include "bench/workloads.hpp"

namespace grundy::bench {

/// The build embeds hard_boards.in: eight tangled boards and a thicket, all found by annealing.
std::string_view hard_boards_text();

namespace {

using MakeInput = std::function<std::string()>;

template <Game G>
MakeInput cases(const char* family, Shape shape, std::uint64_t count = 1) {
  return [=] {
    std::string text;
    write_cases<G>(CaseSource<G>({family, shape}), count, 1,
                   [&](std::string_view piece) { text += piece; });
    return text;
  };
}

MakeInput lattice(std::size_t rows, std::size_t cols) {
  return cases<Minesweeper>("lattice", {Size{rows, cols}});
}

MakeInput field(std::size_t side, double density) {
  return cases<Minesweeper>("uniform", {Size{side, side}, density});
}

MakeInput hard_boards(std::size_t first, std::size_t count) {
  return [=] {
    const auto boards = read_all<Minesweeper>(Scanner::of_text(hard_boards_text()));
    return file_text<Minesweeper>(std::span(boards).subspan(first, count));
  };
}

MakeInput escape_board(const char* family, std::size_t side, double tokens, std::uint64_t counter) {
  return [=] {
    escape::Board board = generate<Escape>(family, {Size{side, side}, tokens});
    if (tokens == 0) board.tokens.set({side / 2, side / 2});
    board.counter = counter;
    return file_text<Escape>(board);
  };
}

Workload for_fast(std::string name, MakeInput input, Length length, bool scales = true) {
  return {std::move(name), std::move(input), length, false, scales};
}

}  // namespace

template <>
std::vector<Workload> workloads<Minesweeper>() {
  std::vector<Workload> list{
      {"lattice-8x8", lattice(8, 8)},
      {"lattice-9x9", lattice(9, 9), Length::heavy, true, true},
      {"classic-x10000", cases<Minesweeper>("classic", {}, 10'000), Length::quick, true, true},
      {"expert-x1000", cases<Minesweeper>("expert", {}, 1'000), Length::quick, true, true},
      for_fast("lattice-9x11", lattice(9, 11), Length::quick, false),
      for_fast("lattice-11x11", lattice(11, 11), Length::quick, false),
      for_fast("lattice-11x13", lattice(11, 13), Length::quick, false),
      for_fast("lattice-9x13", lattice(9, 13), Length::quick, false),
      for_fast("lattice-10x11", lattice(10, 11), Length::heavy),
      for_fast("tangle", hard_boards(0, 1), Length::quick, false),
      for_fast("tangled", hard_boards(0, 8), Length::heavy),
      for_fast("field-256-8%", field(256, 0.08), Length::quick, false),
      for_fast("field-1000-6%", field(1000, 0.06), Length::quick, false),
      for_fast("field-1000-14%", field(1000, 0.14), Length::quick, false),
      for_fast("field-4000-20%", field(4000, 0.2), Length::heavy),
      for_fast("long-thicket", hard_boards(8, 1), Length::long_running),
      for_fast("long-classic-x1000000", cases<Minesweeper>("classic", {}, 1'000'000),
               Length::long_running),
      for_fast("long-expert-x100000", cases<Minesweeper>("expert", {}, 100'000),
               Length::long_running)};
  for (const std::size_t side : {16U, 64U, 256U, 1000U}) {
    list.push_back({fmt::format("field-{}-20%", side), field(side, 0.2),
                    side < 1000 ? Length::quick : Length::heavy, true, false,
                    "random boards with 20% mines", side * side});
  }
  return list;
}

template <>
std::vector<Workload> workloads<Escape>() {
  std::vector<Workload> list{{"open-50-k100", escape_board("open", 50, 0, 100)},
                             {"maze-50-k100", escape_board("maze", 50, 0.3, 100)},
                             {"field-5000-k1e9", escape_board("uniform", 5000, 0.1, 1'000'000'000),
                              Length::heavy, true, true}};
  for (const std::size_t side : {16U, 64U, 256U}) {
    list.push_back({fmt::format("field-{}-k10", side), escape_board("uniform", side, 0.1, 10),
                    Length::quick, true, false, "random boards with 10% tokens, k = 10",
                    side * side});
  }
  return list;
}

template <>
std::vector<Workload> workloads<Takeaway>() {
  return {
      {"wheel-8", cases<Takeaway>("wheel", {Size{8, 0}})},
      {"random-8x16-x10", cases<Takeaway>("uniform", {Size{8, 16}}, 10)},
      for_fast("random-10x22-x200", cases<Takeaway>("uniform", {Size{10, 22}}, 200), Length::heavy),
      for_fast("looped-path-60", cases<Takeaway>("looped-path", {Size{60, 0}}), Length::quick,
               false),
      for_fast("hub-10000", cases<Takeaway>("hub", {Size{10'000, 0}}), Length::quick, false)};
}

}  // namespace grundy::bench
