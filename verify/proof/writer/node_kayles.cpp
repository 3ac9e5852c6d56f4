#include "verify/proof/lemmas/node_kayles.hpp"

#include <fmt/format.h>

#include "solvers/node_kayles/subgraph.hpp"
#include "verify/proof/writer/admission.hpp"
#include "verify/proof/writer/numbering.hpp"
#include "verify/proof/writer/typed_guide.hpp"

namespace grundy::proof {
namespace {

class Link : public RulesLink<node_kayles::SubgraphRules> {
 public:
  void name(const Remains& remains, Listing& listing) {
    const auto members = remains.members();
    if (members.size() > Numbering::most_vertices) {
      throw OverBudget(fmt::format("a component has {} vertices, and Node-Kayles takes {}",
                                   members.size(), Numbering::most_vertices));
    }
    numbering_.start(members.size());
    for (const Vertex member : members) {
      remains.for_each_neighbour(member, [&](Vertex near) {
        if (member < near) numbering_.add_edge(remains.place_of(member), remains.place_of(near));
      });
    }
    numbering_.colour();
    numbering_.name(listing);
  }

  bool add(const Lists& part, Listing& listing) const {
    return numbering_.add(listing, part.size());
  }

  const node_kayles::Subgraph& converted(const Lists& part) {
    graph_.vertices = part.size();
    graph_.edges.clear();
    for (Vertex vertex = 0; vertex < part.size(); ++vertex) {
      for (const Vertex near : part.around(vertex)) {
        if (vertex < near) graph_.edges.push_back({vertex, near});
      }
    }
    node_kayles::split(graph_, [&](const node_kayles::Subgraph& whole) { subgraph_ = whole; });
    return subgraph_;
  }

 private:
  Numbering numbering_;
  Graph graph_;
  node_kayles::Subgraph subgraph_;
};

}  // namespace

Prover<Graph> prover_of(Tag<NodeKayles> /*game*/) {
  return with_admission<Graph>(
      [](const Graph& graph, Meter& meter) { meter.reserve(2 * graph.working_bytes()); },
      make_prover<Graph, NodeKaylesLemmas, Link>());
}

}  // namespace grundy::proof
