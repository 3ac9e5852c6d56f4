#include "verify/proof/lemmas/takeaway.hpp"

#include <fmt/format.h>

#include <numeric>

#include "solvers/takeaway/expansion/expansion.hpp"
#include "solvers/takeaway/reductions/mirror.hpp"
#include "verify/proof/lemmas/minesweeper.hpp"
#include "verify/proof/writer/admission.hpp"
#include "verify/proof/writer/numbering.hpp"
#include "verify/proof/writer/typed_guide.hpp"

namespace grundy::proof {
namespace {

using Piece = TakeawayLemmas::Piece;
using Rows = TakeawayLemmas::Part;

/// A piece, as MirrorFinder sees it.
struct PieceView {
  Piece piece;
  const Numbering* numbering;
  const std::uint8_t* places;

  Word around(Vertex vertex) const { return piece.rows[vertex] & piece.vertices & ~bit(vertex); }
  Bits neighbours(Vertex vertex) const { return Bits(around(vertex)); }
  unsigned degree(Vertex vertex) const { return count_bits(around(vertex)); }
  bool adjacent(Vertex a, Vertex b) const { return has_bit(around(a), b); }
  bool has_loop(Vertex vertex) const { return has_bit(piece.rows[vertex], vertex); }
  std::int32_t colour(Vertex vertex) const { return numbering->colour_of(places[vertex]); }
};

void put_mirror(std::span<const Vertex> moved, Listing& listing) {
  listing.put(moved.size() / 2);
  for (const Vertex vertex : moved) listing.put(vertex);
}

class Link : public BasicLink<Graph, takeaway::GraphExpander> {
 public:
  Link() { std::iota(image_.begin(), image_.end(), 0U); }

  void name(Piece piece, Listing& listing) {
    std::uint8_t count = 0;
    for (const unsigned vertex : Bits(piece.vertices)) places_[vertex] = count++;
    numbering_.start(count);
    for (const unsigned a : Bits(piece.vertices)) {
      for (const unsigned b : Bits(piece.rows[a] & piece.vertices & ~low_bits(a)))
        numbering_.add_edge(places_[a], places_[b]);
    }
    if (numbering_.colour() && name_mirror(piece, listing)) return;
    listing.put(0);
    numbering_.name(listing);
  }

  /// A component that is too large for the search.
  static void name(const Remains& remains, Listing& listing) {
    const auto members = remains.members();
    Graph graph{static_cast<Vertex>(members.size())};
    for (const Vertex member : members) {
      remains.for_each_neighbour(member, [&](Vertex near) {
        if (member <= near)
          graph.edges.push_back({remains.place_of(member), remains.place_of(near)});
      });
    }
    listing.meter().reserve(3 * graph.working_bytes());
    std::vector<std::vector<Vertex>> mirrors;
    takeaway::fold_mirrors(graph, listing.meter(), [&](std::span<const Vertex> moved) {
      mirrors.emplace_back();
      for (const Vertex place : moved) mirrors.back().push_back(members[place]);
    });
    if (mirrors.empty()) {
      throw OverBudget(fmt::format(
          "a component has {} vertices and {} edges and loops, and no mirror or closed form; a "
          "proof takes {} vertices",
          graph.vertices, graph.edges.size(), word_bits));
    }
    listing.put(mirrors.size());
    for (const auto& moved : mirrors) put_mirror(moved, listing);
  }

  bool add(const Rows& /*part*/, Listing& listing) const {
    return numbering_.add(listing, numbering_.edges());
  }

  /// Its edges are in the order of the lemmas' options.
  const Graph& converted(const Rows& rows) {
    graph_.vertices = static_cast<Vertex>(rows.size());
    graph_.edges.clear();
    for (Vertex a = 0; a < rows.size(); ++a) {
      for (const Vertex b : Bits(rows[a] & ~low_bits(a))) {
        option_of_[a][b] = static_cast<std::uint16_t>(rows.size() + graph_.edges.size());
        graph_.edges.push_back({a, b});
      }
    }
    return graph_;
  }

  void survey_options(const Rows& rows, Survey& survey, Meter& meter) {
    probe.begin(survey, meter);
    probe.use(converted(rows), [&](auto& expander, Expansion& expansion, Team& team) {
      numbers_.resize(rows.size());
      std::iota(numbers_.begin(), numbers_.end(), 0U);
      for (const auto [a, b] : expander.expand_root(expansion, team))
        numbers_.push_back(option_of_[std::min(a, b)][std::max(a, b)]);
      survey.add(expansion, numbers_);
    });
  }

 private:
  bool name_mirror(Piece piece, Listing& listing) {
    const PieceView view{piece, &numbering_, places_.data()};
    std::array<Vertex, word_bits> list;
    takeaway::MirrorFinder finder(view, image_.data(), list.data());
    Word tied = 0;
    for (const unsigned vertex : Bits(piece.vertices))
      tied |= numbering_.is_tied(places_[vertex]) ? bit(vertex) : 0;
    while (tied != 0) {
      const unsigned first = lowest_bit(tied);
      for (const unsigned partner : Bits(tied ^= bit(first))) {
        if (view.colour(partner) != view.colour(first)) continue;
        tied ^= bit(partner);
        const auto moved = finder.swapping(first, partner);
        if (moved.empty()) continue;
        put_mirror(moved, listing);
        return true;
      }
    }
    return false;
  }

  Numbering numbering_;
  std::array<std::uint8_t, word_bits> places_{};
  std::array<Vertex, word_bits> image_{};
  Graph graph_;
  std::array<std::array<std::uint16_t, word_bits>, word_bits> option_of_{};
  std::vector<Index> numbers_;
};

}  // namespace

Prover<Graph> prover_of(Tag<Takeaway> /*game*/) {
  return with_admission<Graph>(
      [](const Graph& graph, Meter& meter) { meter.reserve(2 * graph.working_bytes()); },
      make_prover<Graph, TakeawayLemmas, Link>());
}

Prover<minesweeper::Board> prover_of(Tag<Minesweeper> /*game*/) {
  using minesweeper::Board;
  const auto admit = [](const Board& board, Meter& meter) {
    meter.reserve(2 * board.rows() * board.cols() * sizeof(Vertex));
  };
  return with_admission<Board>(
      admit, [prover = prover_of(Tag<Takeaway>())](const Board& board, const Request& request,
                                                   std::string& file) {
        return prover(graph_of(board), request, file);
      });
}

}  // namespace grundy::proof
