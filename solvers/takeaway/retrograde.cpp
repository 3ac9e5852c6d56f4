#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "solvers/core/bits.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/core/shared_meter.hpp"
#include "solvers/core/tuning.hpp"
#include "solvers/takeaway/plain_engines.hpp"

namespace grundy::takeaway {
namespace {

/// The value of every set of a component's edges, without the vertices that the set leaves bare.
///
/// Each vertex that a move leaves bare adds 1 to the XOR. So that a move need not count them, an
/// entry holds the value XOR the parity of the vertices that its set touches.
class DenseTable {
 public:
  /// Sets that differ only in the low `block_bits` make a block.
  DenseTable(std::span<const Edge> edges, std::size_t vertices, std::size_t block_bits)
      : block_size_(bit(std::min(edges.size(), block_bits))), vertices_(vertices) {
    entries_.resize(bit(edges.size()));
    for (std::size_t index = 0; index < edges.size(); ++index) {
      edges_at_[edges[index].a] |= bit(index);
      edges_at_[edges[index].b] |= bit(index);
    }
  }

  std::size_t block_size() const { return block_size_; }
  std::size_t blocks() const { return entries_.size() / block_size(); }

  /// Requires every block whose number is a proper subset of this one's.
  void fill_block(std::size_t block) {
    std::uint8_t* const entries = entries_.data();
    const Word end = (block + 1) * block_size();
    for (Word set = block * block_size(); set < end; ++set) {
      Word after_edge = 0;
      for (const unsigned edge : Bits(set)) after_edge |= bit(entries[set & ~bit(edge)]);
      Word after_vertex = 0;
      bool odd = false;
      for (const Word around : std::span(edges_at_).first(vertices_)) {
        if ((set & around) == 0) continue;
        after_vertex |= bit(entries[set & ~around]);
        odd = !odd;
      }
      const Word options =
          odd ? flipped(after_edge) | after_vertex : after_edge | flipped(after_vertex);
      entries[set] = static_cast<std::uint8_t>(std::countr_one(options) ^ (odd ? 1 : 0));
    }
  }

  /// Of the whole component, which touches all its vertices unless it is one bare vertex.
  Value value() const { return entries_.back() ^ static_cast<Value>(vertices_ % 2); }

 private:
  /// A set of values, with each one XORed with 1.
  static Word flipped(Word values) {
    constexpr Word even = 0x5555555555555555;
    return (values & even) << 1 | (values >> 1 & even);
  }

  std::size_t block_size_;
  std::size_t vertices_;
  std::array<Word, limits::dense_edges + 1> edges_at_{};
  Buffer<std::uint8_t> entries_;
};

void fill_in_order(DenseTable& table, Meter& meter) {
  for (std::size_t block = 0; block < table.blocks(); ++block) {
    table.fill_block(block);
    meter.count(table.block_size());
  }
}

/// Blocks whose numbers have equally many bits set do not depend on one another.
void fill_by_layers(DenseTable& table, Meter& meter) {
  if (table.blocks() < meter.request().tuning->least_layered_blocks)
    return fill_in_order(table, meter);
  std::vector<std::vector<std::size_t>> layers(
      static_cast<std::size_t>(std::bit_width(table.blocks())));
  for (std::size_t block = 0; block < table.blocks(); ++block) {
    layers[count_bits(block)].push_back(block);
  }
  SharedMeter shared(meter);
  for (const auto& layer : layers) {
    parallel_for(meter.request().threads, layer.size(), [&](std::size_t index) {
      table.fill_block(layer[index]);
      shared.count(table.block_size());
    });
  }
}

Value dense_value(const Graph& graph, Meter& meter, void (*fill)(DenseTable&, Meter&)) {
  const Components components = components_within(graph, limits::dense_edges, meter);
  std::uint64_t states = 0;
  std::size_t largest = 0;
  for (std::size_t index = 0; index < components.size(); ++index) {
    states += bit(components.edges(index).size());
    largest = std::max(largest, components.edges(index).size());
  }
  meter.expect(states);
  meter.reserve(bit(largest));

  Value sum = 0;
  for (std::size_t index = 0; index < components.size(); ++index) {
    DenseTable table(components.edges(index), components.members(index).size(),
                     meter.request().tuning->dense_block_bits);
    fill(table, meter);
    sum ^= table.value();
  }
  return sum;
}

}  // namespace

Value retrograde_value(const Graph& graph, Meter& meter) {
  return dense_value(graph, meter, fill_in_order);
}

Value parallel_value(const Graph& graph, Meter& meter) {
  return dense_value(graph, meter, fill_by_layers);
}

}  // namespace grundy::takeaway
