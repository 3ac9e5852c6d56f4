#include <fmt/format.h>

#include "generators/takeaway.hpp"
#include "solvers/core/limits.hpp"

namespace grundy {
namespace {

using Promises = std::vector<Promise<Graph>>;

Graph named(std::string family, Size size) { return generate<Takeaway>(std::move(family), {size}); }

Graph path(std::size_t vertices) { return named("path", {vertices, 1}); }

Graph with(Graph graph, const std::vector<Edge>& edges) {
  graph.edges.append_range(edges);
  return graph;
}

/// It has no closed form and no mirror, and as many edges and loops as vertices.
Graph looped_path(std::size_t vertices) { return with(path(vertices), {{0, 0}}); }

Graph complete(std::size_t vertices) { return named("multipartite", {vertices, 1}); }

/// `core`, with copies of `branch` that are joined to its vertex 0.
Graph with_branches(Graph core, const Graph& branch, std::size_t copies) {
  for (; copies > 0; --copies) {
    const Vertex root = core.append(branch);
    core.edges.push_back({0, root});
  }
  return core;
}

/// Triangles in a row, each sharing a vertex with the next. Its options leave more parts than there
/// are options.
Graph chain_of_triangles(Vertex triangles) {
  Graph graph = with(path(2 * triangles + 1), {{0, 0}});
  for (Vertex first = 0; first < 2 * triangles; first += 2)
    graph.edges.push_back({first, first + 2});
  return graph;
}

void add_limits(Promises& all) {
  Random random(1);
  for (const std::size_t under : {0U, 1U}) {
    const std::size_t dense = limits::dense_edges - under;
    const std::size_t sparse = limits::memo_edges - under;
    const Graph searched = looped_path(limits::search_vertices - under);
    all.push_back({.what = fmt::format("a component of {} edges and loops", dense),
                   .position = looped_path(dense),
                   .only_begun = true});
    all.push_back({fmt::format("a component of {} edges and loops", sparse),
                   under == 0 ? path(sparse + 1) : looped_path(sparse),
                   {"memo", "fast"}});
    all.push_back({fmt::format("a component of {} vertices", searched.vertices),
                   searched,
                   {"fast"},
                   Generators<Takeaway>::symmetric(searched, random)});
  }
  all.push_back({.what = "a chain of triangles",
                 .position = chain_of_triangles((limits::search_vertices - 1) / 2),
                 .engines = {"fast"},
                 .only_begun = true});
}

/// Each graph is past every limit on a search, and its twin is what theory reduces it to.
void add_reductions(Promises& all) {
  const auto add = [&](std::string what, Graph graph, Graph twin) {
    all.push_back({std::move(what), std::move(graph), {"fast"}, std::move(twin)});
  };
  add("a large bipartite graph", with(path(1001), {{3, 100}, {50, 701}, {8, 11}}),
      with(path(5), {{0, 3}}));
  add("a long cycle", with(path(1001), {{0, 1000}}), complete(3));
  add("a large complete graph with a loop", with(complete(100), {{7, 7}}), complete(5));
  const Graph core = with(looped_path(6), {{1, 3}});
  add("a hub of leaves", with_branches(core, path(1), 1001), with_branches(core, path(1), 1));
  add("a hub of triangles", with_branches(core, complete(3), 301),
      with_branches(core, complete(3), 1));
  add("a graph with two long equal branches", with_branches(core, chain_of_triangles(50), 2), core);
  add("a graph of many twins", named("multipartite", {4, 25}), complete(4));
  // The pair of branches that is inside a branch cancels first, and makes the outer pair equal.
  Graph nested = with_branches(core, chain_of_triangles(40), 1);
  nested = with_branches(nested, with_branches(chain_of_triangles(40), complete(4), 2), 1);
  add("a graph with a mirror inside a mirror", nested, core);
}

}  // namespace

Promises Generators<Takeaway>::promises() {
  const Graph small = with(looped_path(10), {{1, 3}, {2, 7}, {5, 9}, {4, 4}});
  const Graph doubled = with(path(500), path(500).edges);
  Promises all{{"a component of 14 edges and loops", small},
               {"a long path whose edges cancel in pairs", with(doubled, small.edges), {}, small}};
  add_limits(all);
  add_reductions(all);
  return all;
}

}  // namespace grundy
