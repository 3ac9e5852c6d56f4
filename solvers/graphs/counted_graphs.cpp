#include "solvers/graphs/counted_graphs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "solvers/core/limits.hpp"
#include "solvers/graphs/graph6.hpp"
#include "solvers/text/lookahead.hpp"

namespace grundy {
namespace {

bool could_be_edge(const std::optional<Edge>& pair, const Graph& graph) {
  return pair && std::max(pair->a, pair->b) < graph.vertices;
}

/// The next two numbers, if both are below `bound`.
std::optional<Edge> pair_ahead(Scanner& scanner, Vertex bound) {
  Lookahead ahead(scanner);
  const std::uint64_t a = ahead.number().value_or(bound);
  const std::uint64_t b = a < bound ? ahead.number().value_or(bound) : bound;
  if (b >= bound) return std::nullopt;
  return Edge{static_cast<Vertex>(a), static_cast<Vertex>(b)};
}

/// Whether exactly `count` more words stand on this line.
bool line_has_words(Scanner& scanner, std::size_t count) {
  Lookahead ahead(scanner);
  std::size_t words = 0;
  for (ahead.skip_blanks(); words <= count && !ahead.at_line_end(); ahead.skip_blanks()) {
    ahead.skip_until(" \t\r\n\xC2\xA0");
    ++words;
  }
  return words == count;
}

bool has_parallel_edges(const Graph& graph) {
  return cancel_pairs(graph).edges.size() < graph.edges.size();
}

}  // namespace

void CountedGraphs::start() {
  // A file whose first line is just "V E" has no case count.
  if (scanner_->at_digit() && line_has_words(*scanner_, 2)) return;
  count_.announce(scanner_->number("the case count", 1, limits::cases));
}

void CountedGraphs::read_edges(Graph& graph, std::size_t count) {
  scanner_->skip_space();
  const bool in_lines = scanner_->line() > scanner_->number_line();
  const auto read_end = [&] {
    return static_cast<Vertex>(scanner_->number("a vertex", 0, graph.vertices - 1));
  };
  graph.edges.clear();
  while (graph.edges.size() < count) {
    const Vertex a = read_end();
    add_edge_read(*scanner_, graph, {a, read_end()});
    if (!in_lines || scanner_->line() > scanner_->number_line()) continue;
    if (scanner_->skip_space() == 0 && line_has_words(*scanner_, 1)) {
      scanner_->fail_expecting("the end of the line, as an edge is two vertices with no weight");
    }
  }
}

bool CountedGraphs::read(Graph& graph, Place& place) {
  if (!count_.begin_case(*scanner_)) return false;
  place.line = scanner_->line();
  graph.vertices =
      static_cast<Vertex>(scanner_->number("the number of vertices", 0, limits::vertices));
  const std::uint64_t edges = scanner_->number("the number of edges", 0, limits::edges);
  if (graph.vertices == 0 && edges > 0) {
    scanner_->fail_at(place.line,
                      fmt::format("a graph starts with its numbers of vertices and of edges, but "
                                  "here they are 0 and {}",
                                  edges));
  }
  const std::size_t header_line = scanner_->number_line();
  read_edges(graph, edges);
  scanner_->skip_space();
  if (scanner_->peek() != Scanner::end && !scanner_->at_digit()) {
    scanner_->fail_expecting("a number, as graphs hold nothing else");
  }
  // Where every line is followed by a blank one, that sets nothing apart.
  const std::size_t last_line = scanner_->number_line();
  place.next_line = scanner_->line();
  const std::size_t step = place.next_line - last_line;
  const bool apart = step > 1 && (edges == 0 || step * edges > last_line - header_line);
  const Vertex bound = waiting_.empty() ? graph.vertices : Vertex{limits::vertices};
  place.next_pair = apart && !count_.is_complete() ? std::nullopt : pair_ahead(*scanner_, bound);
  return true;
}

bool CountedGraphs::read_ahead() {
  if (error_) return false;
  try {
    Waiting next;
    if (!read(next.graph, next.place)) return false;
    waiting_.push_back(std::move(next));
    return true;
  } catch (const std::runtime_error&) {
    error_ = std::current_exception();
    return false;
  }
}

/// Whether the first graph has no parallel edges, but would gain some if the graphs that start with
/// the next `pairs` headers were its edges. A lone pair is too little to go by.
bool CountedGraphs::rules_out_more_edges(std::size_t pairs) const {
  Graph joined = waiting_.front().graph;
  if (has_parallel_edges(joined)) return false;
  for (std::size_t index = 0; index < pairs; ++index) {
    const Edge header = waiting_[index].place.next_pair.value_or(Edge{});
    if (header.b > 0) joined.edges.push_back(header);
    if (index + 1 == waiting_.size()) break;
    const auto& edges = waiting_[index + 1].graph.edges;
    joined.edges.append_range(edges);
  }
  return has_parallel_edges(joined);
}

void CountedGraphs::confirm_first() {
  constexpr std::size_t most_ahead = 8;
  const auto& [graph, place] = waiting_.front();
  std::size_t pairs = 0;
  while (pairs < most_ahead && could_be_edge(waiting_[pairs].place.next_pair, graph)) {
    if (++pairs == waiting_.size() && !read_ahead()) break;
  }
  const bool broken = error_ && pairs == waiting_.size();
  if (pairs == 0 || (count_.is_announced() && !broken) || rules_out_more_edges(pairs)) return;

  const std::string doubt =
      fmt::format("the edge count on line {} is {}, but line {} may be one more edge", place.line,
                  graph.edges.size(), place.next_line);
  if (!broken) {
    scanner_->fail_at(place.next_line, doubt +
                                           ": correct the count or, if a new graph starts "
                                           "there, put the number of graphs on the first line");
  }
  try {
    std::rethrow_exception(error_);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} ({})", error.what(), doubt));
  }
}

bool CountedGraphs::next(Graph& graph) {
  if (waiting_.empty()) {
    if (error_) std::rethrow_exception(error_);
    Place place;
    if (!read(graph, place)) return false;
    if (!could_be_edge(place.next_pair, graph)) return true;
    waiting_.push_back({std::exchange(graph, {}), place});
  }
  confirm_first();
  graph = std::move(waiting_.front().graph);
  waiting_.pop_front();
  return true;
}

}  // namespace grundy
