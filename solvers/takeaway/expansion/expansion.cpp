#include "solvers/takeaway/expansion/expansion.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "solvers/engines/team.hpp"
#include "solvers/takeaway/reductions/closed_form.hpp"
#include "solvers/takeaway/reductions/mirror.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/takeaway/expansion/expansion.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/system/dispatch.hpp"
#include "solvers/takeaway/expansion/labelling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace grundy::takeaway::HWY_NAMESPACE {

constexpr std::size_t most_vertices = PackedGraph::most_vertices;

/// One depth-first walk that tells what each deletion cuts off, so that no move needs a flood fill.
struct Separations {
  /// The vertex and its descendants.
  std::array<Word, most_vertices> below;
  /// The vertex's children whose descendants are joined to the rest through it alone.
  std::array<Word, most_vertices> cut_off;

  explicit Separations(const PackedGraph& graph) {
    std::array<Word, most_vertices> reach;
    std::array<unsigned, most_vertices> path;
    Word unseen = graph.vertices();
    std::size_t depth = 0;
    for (unsigned vertex = 0;;) {
      below[vertex] = unseen;
      cut_off[vertex] = 0;
      reach[vertex] = graph.neighbours(vertex);
      unseen &= ~bit(vertex);
      while ((graph.neighbours(vertex) & unseen) == 0) {
        below[vertex] &= ~unseen;
        if (depth == 0) return;
        const unsigned parent = path[--depth];
        cut_off[parent] |= (reach[vertex] & ~below[vertex]) == bit(parent) ? bit(vertex) : 0;
        reach[parent] |= reach[vertex];
        vertex = parent;
      }
      path[depth++] = vertex;
      vertex = lowest_bit(graph.neighbours(vertex) & unseen);
    }
  }
};

/// Cancels the commonest mirror, two equal leaves on one vertex, before a piece takes up a lane.
class LeafPairs {
 public:
  explicit LeafPairs(const PackedGraph& graph) : graph_(&graph) {
    for (unsigned vertex = 0; vertex < graph.size(); ++vertex) {
      const unsigned degree = count_bits(graph.neighbours(vertex));
      leaves |= Word{degree == 1} << vertex;
      nearly_leaves |= Word{degree == 2} << vertex;
    }
  }

  /// `piece` without the lowest leaf in `changed` and its twin, if it has one. `lost` holds the
  /// ends of an edge that is cut. It has no branches, as none here could be predicted.
  HWY_INLINE Word cancel(Word piece, Word changed, Word lost, Word loops) const {
    const auto lowest = [](Word set) { return set & (0 - set); };
    const auto around = [&](Word vertex) {
      return graph_->neighbours(lowest_bit(vertex) % word_bits);
    };
    const Word leaf = lowest(changed & piece);
    const Word stem = around(leaf) & piece & ~lost;
    const Word alike = (loops & leaf) != 0 ? loops : ~loops;
    const Word twin = lowest(around(stem) & leaves & alike & piece & ~leaf);
    return piece & ~((leaf | twin) & (0 - Word{std::min(leaf, twin) != 0}));
  }

  Word leaves = 0;
  Word nearly_leaves = 0;

 private:
  const PackedGraph* graph_;
};

/// One lane's piece, as MirrorFinder sees it.
struct PieceView {
  const PackedGraph* graph;
  Word vertices;
  Labelling* labelling;
  std::size_t lane;

  Bits neighbours(Vertex vertex) const { return Bits(graph->neighbours(vertex) & vertices); }
  unsigned degree(Vertex vertex) const { return count_bits(graph->neighbours(vertex) & vertices); }
  bool adjacent(Vertex a, Vertex b) const { return has_bit(graph->neighbours(a), b); }
  bool has_loop(Vertex vertex) const { return has_bit(graph->loops(), vertex); }
  std::uint16_t colour(Vertex vertex) const { return labelling->rank_of(vertex, lane); }
};

/// Turns pieces into settled values and keyed parts.
class PieceReducer {
 public:
  PieceReducer(Level& level, Expansion& out, ExpansionScratch& space, std::size_t options)
      : out_(&out), graph_(&level.graph), labelling_(level.graph, space) {
    out.options.assign(options + 1, {});
    // Each time that an option's piece waits again, it has lost two vertices.
    most_waiting_ = options * graph_->size() + 1;
    most_parts_ = options * graph_->size() / 3 + 4;
    waiting_ = scratch(space.waiting, most_waiting_);
    parts_ = scratch(out.part_storage, most_parts_);
    pieces_ = scratch(level.pieces, most_parts_);
  }

  /// Requires a connected piece. `loops` are the graph's, without the cut.
  HWY_INLINE void add(Piece piece, Owners owners, Word loops) {
    const unsigned size = count_bits(piece.vertices);
    loops &= piece.vertices;
    // Whether a piece is tiny cannot be predicted, so nothing branches on that alone.
    const unsigned large = size > 2 ? 1 : 0;
    if ((loops | (large ^ 1)) == 0 && settle_if_bipartite(piece, owners)) return;
    out_->settle(owners, complete_value(size, count_bits(loops)) & (large - 1));
    assert(count_ < most_waiting_);
    waiting_[count_] = {piece.vertices, piece.cut, owners};
    count_ += large;
  }

  void finish(const Table& table) {
    Part* next = parts_;
    Piece* piece = pieces_;
    for (std::size_t first = 0; first < count_;) {
      const std::span batch(waiting_ + first, std::min(Labelling::lanes, count_ - first));
      first += batch.size();
      labelling_.rank(batch);
      Word whole = low_bits(batch.size());
      for (const unsigned lane : Bits(labelling_.tied_lanes())) {
        if (fold_or_break_ties(batch[lane], lane)) whole &= ~bit(lane);
      }
      if (whole == 0) continue;
      labelling_.hash_edges(batch.size());
      for (const unsigned lane : Bits(whole)) {
        const auto [vertices, cut, owners] = batch[lane];
        const unsigned weight = labelling_.weight(lane);
        table.prefetch(labelling_.key(lane));
        assert(next < parts_ + most_parts_);
        *piece++ = {vertices, cut};
        *next++ = {labelling_.key(lane), owners, weight, 2 * weight + count_bits(vertices)};
      }
    }
    out_->parts = {parts_, next};
  }

 private:
  bool settle_if_bipartite(Piece piece, Owners owners) {
    graph_->toggle(piece.cut);
    unsigned ends = 0;
    Word within_a_level = 0;
    for (Word level = bit(lowest_bit(piece.vertices)), seen = level; level != 0; seen |= level) {
      Word next = 0;
      for (const unsigned vertex : Bits(level)) {
        next |= graph_->neighbours(vertex);
        ends += count_bits(graph_->neighbours(vertex) & piece.vertices);
      }
      within_a_level |= next & level;
      level = next & piece.vertices & ~seen;
    }
    graph_->toggle(piece.cut);
    if (within_a_level != 0) return false;
    out_->settle(owners, bipartite_value(count_bits(piece.vertices), ends / 2));
    return true;
  }

  /// Returns whether a mirror was found, in which case what it leaves has been added instead.
  bool fold_or_break_ties(ExpansionScratch::Waiting piece, std::size_t lane) {
    // Tied vertices share the lowest of their ranks, so the next one is missing.
    std::array<Word, most_vertices> with_rank;
    Word ranks = 0;
    for (const unsigned vertex : Bits(piece.vertices)) {
      const unsigned rank = labelling_.rank_of(vertex, lane);
      with_rank[rank] = (has_bit(ranks, rank) ? with_rank[rank] : 0) | bit(vertex);
      ranks |= bit(rank);
    }
    const Word tied = ranks & ~(ranks >> 1) & low_bits(count_bits(piece.vertices) - 1);

    graph_->toggle(piece.cut);
    const PieceView view{graph_, piece.vertices, &labelling_, lane};
    Word moved = 0;
    for (const unsigned rank : Bits(tied)) {
      moved = find_mirror(view, with_rank[rank]);
      if (moved != 0) break;
    }
    if (moved != 0) {
      add_components(piece, moved);
      return true;
    }
    graph_->toggle(piece.cut);
    for (const unsigned rank : Bits(tied)) {
      auto next = static_cast<std::uint16_t>(rank);
      for (const unsigned vertex : Bits(with_rank[rank])) labelling_.rank_of(vertex, lane) = next++;
    }
    return false;
  }

  static Word find_mirror(const PieceView& view, Word alike) {
    static constexpr auto identity = [] {
      std::array<Vertex, most_vertices> vertices{};
      std::iota(vertices.begin(), vertices.end(), 0U);
      return vertices;
    }();
    auto image = identity;
    std::array<Vertex, most_vertices> list;
    MirrorFinder finder(view, image.data(), list.data());
    const unsigned first = lowest_bit(alike);
    Word moved = 0;
    for (const unsigned partner : Bits(alike & ~bit(first))) {
      for (const Vertex vertex : finder.swapping(first, partner)) moved |= bit(vertex);
      if (moved != 0) break;
    }
    return moved;
  }

  /// Requires the piece's cut to be hidden, and shows it again.
  void add_components(ExpansionScratch::Waiting piece, Word moved) {
    const Word kept = piece.vertices & ~moved;
    const Word loops = graph_->loops();
    Word touched = 0;
    for (const unsigned vertex : Bits(moved)) touched |= graph_->neighbours(vertex) & kept;
    std::array<Word, most_vertices> components;
    std::size_t count = 0;
    for (Word left = kept; left != 0; left &= ~components[count++]) {
      // Every component touches what was moved, so with one such vertex left there is one.
      Word& component = components[count] = left;
      if (std::has_single_bit(touched & left)) continue;
      component = flood(bit(lowest_bit(left)),
                        [&](unsigned vertex) { return graph_->neighbours(vertex) & left; });
    }
    graph_->toggle(piece.cut);
    for (const Word component : std::span(components).first(count)) {
      add({component, piece.cut}, piece.owners, loops);
    }
  }

  Expansion* out_;
  PackedGraph* graph_;
  Labelling labelling_;
  ExpansionScratch::Waiting* waiting_ = nullptr;
  std::size_t count_ = 0;
  std::size_t most_waiting_ = 0;
  std::size_t most_parts_ = 0;
  Part* parts_ = nullptr;
  Piece* pieces_ = nullptr;
};

HWY_FLATTEN void list_options(const Level& parent, Index part, Level& level, Expansion& out,
                              ExpansionScratch& space, const Table& table) {
  PackedGraph& graph = level.graph;
  graph.assign(parent.graph, parent.pieces[part]);
  const Word all = graph.vertices();
  const Word loops = graph.loops();
  const Separations walk(graph);
  const auto spare = static_cast<std::uint16_t>(graph.size() + graph.edges().size());
  PieceReducer reducer(level, out, space, spare);
  const LeafPairs pairs(graph);

  // The option of the bridge from each vertex to its parent, if that edge is one.
  std::array<std::uint16_t, most_vertices + 1> bridge_above;
  bridge_above.fill(spare);
  std::uint16_t* const unbridged = scratch(space.unbridged, graph.edges().size());
  std::size_t count = 0;
  std::uint16_t index = 0;
  for (const auto [a, b] : graph.edges()) {
    const unsigned lower = has_bit(walk.below[a], b) ? b : a;
    const unsigned upper = a ^ b ^ lower;
    const Word crossing = graph.neighbours(upper) & walk.below[lower];
    const bool is_bridge = (walk.cut_off[upper] & bit(lower)) == (crossing | bit(lower));
    bridge_above[is_bridge ? lower : most_vertices] =
        static_cast<std::uint16_t>(graph.size() + index);
    assert(count < space.unbridged.size());
    unbridged[count] = index++;
    count += is_bridge ? 0 : 1;
  }

  const auto vertices = static_cast<std::uint16_t>(graph.size());
  for (std::uint16_t vertex = 0; vertex < vertices; ++vertex) {
    const auto add_side = [&](Word side, std::uint16_t bridge) {
      const Word changed = graph.neighbours(vertex) & pairs.nearly_leaves;
      reducer.add({pairs.cancel(side, changed, 0, loops)}, {vertex, bridge}, loops);
    };
    Word rest = all & ~bit(vertex);
    for (const unsigned child : Bits(walk.cut_off[vertex])) {
      add_side(walk.below[child], bridge_above[child]);
      rest &= ~walk.below[child];
    }
    add_side(rest, bridge_above[vertex]);
  }
  for (const std::uint16_t cut : std::span(unbridged, count)) {
    const auto [a, b] = graph.edges()[cut];
    const Word ends = bit(a) | bit(b);
    const Word left = loops & ~(bit(a) & bit(b));
    const Word changed = ends & (a == b ? pairs.leaves : pairs.nearly_leaves);
    const Word once = pairs.cancel(all, changed, ends, left);
    reducer.add({pairs.cancel(once, changed & (changed - 1), ends, left), cut},
                {static_cast<std::uint16_t>(graph.size() + cut), spare}, left);
  }
  reducer.finish(table);
}

HWY_FLATTEN void list_whole(Level& level, Expansion& out, ExpansionScratch& space,
                            const Table& table) {
  PieceReducer reducer(level, out, space, 1);
  reducer.add({level.graph.vertices()}, {0, 1}, level.graph.loops());
  reducer.finish(table);
}

}  // namespace grundy::takeaway::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace grundy::takeaway {

Level& GraphExpander::level_at(std::size_t depth) {
  if (depth == levels_.size()) levels_.push_back(std::make_unique<Level>());
  return *levels_[depth];
}

void GraphExpander::start(Expansion& out, Team& team) {
  const VectorTarget target = team.meter().request().target;
  list_options_ = GRUNDY_VERSION_FOR(target, list_options);
  Level& level = level_at(0);
  level.graph.assign(**root_);
  GRUNDY_VERSION_FOR(target, list_whole)(level, out, scratch_, team.table());
}

void GraphExpander::expand(std::size_t depth, Index part, Expansion& out, Team& team) {
  Level& level = level_at(depth);
  list_options_(*levels_[depth - 1], part, level, out, scratch_, team.table());
}

std::span<const PackedEdge> GraphExpander::expand_root(Expansion& out, Team& team) {
  list_options_ = GRUNDY_VERSION_FOR(team.meter().request().target, list_options);
  Level& level = level_at(0);
  level.graph.assign(**root_);
  *scratch(level.pieces, 1) = {level.graph.vertices()};
  expand(1, 0, out, team);
  return levels_[1]->graph.edges();
}

}  // namespace grundy::takeaway
#endif
