#include <algorithm>
#include <deque>
#include <optional>
#include <queue>
#include <utility>

#include "solvers/core/engine.hpp"
#include "solvers/core/tuning.hpp"
#include "solvers/text/scanner.hpp"
#include "verify/proof/writer/chooser.hpp"

namespace grundy::proof {
namespace {

/// Walks down from a case that has been solved, and writes only what each claim needs below it.
///
/// To show that P has 2, where P's options are A, B and C + D:
///
///     the table says that A has 0 and B has 1      so A must be shown to have 0, and B to have 1
///     D is the lighter part of C + D, and has 3    so D must be shown to have 3, and C to lack 1
///
/// A part has one claim, which meets all the demands on it. The heaviest part goes first, so as a
/// rule they have all been made by then; a demand that comes late has the claim written again.
/// What the table has lost is solved again.
class Writer {
 public:
  Writer(Guide& guide, Meter& meter)
      : guide_(&guide), meter_(&meter), listing_(meter), chooser_(guide, meter) {}

  Value prove(std::string& file) {
    guide_->list_case(listing_);
    follow_listing();
    Value value = listing_.sums.front().settled;
    for (const Index part : listing_.parts) {
      demand_value(part, value_of(part));
      value ^= value_of(part);
    }
    root_ = {.value = value, .needs_value = true};
    keep_listing(root_, {});
    while (!waiting_.empty()) {
      const Index part = waiting_.top().second;
      waiting_.pop();
      write_claim(part);
      meter_->count();
      if (++claims_written_ % claims_between_memory_checks == 0) meter_->reserve(megabyte);
    }
    put_claims(file);
    return value;
  }

 private:
  static constexpr std::size_t claims_between_memory_checks = 1024;
  static constexpr const char* contradiction = "the search contradicts itself";

  struct Node {
    std::optional<Value> value{};
    /// The demands: its value, or else a bit for each value that it must be shown to lack.
    bool needs_value = false;
    bool is_waiting = false;
    std::uint32_t lacked = 0;
    /// The claim, once it is written. Its witnesses, and then its hints, lie in `bytes_`.
    std::uint32_t witness_bytes = 0;
    std::uint32_t hint_bytes = 0;
    std::uint32_t reference_count = 0;
    std::size_t first_byte = 0;
    std::size_t first_reference = 0;
  };
  struct Witness {
    Index option;
    Value value;
  };

  void follow_listing() { nodes_.resize(listing_.weights.size()); }

  void list(Index part, std::span<const Index> chosen) {
    listing_.clear();
    guide_->list(part, chosen, listing_);
    meter_->tick(listing_.sums.size());
    follow_listing();
  }

  Value value_of(Index part) {
    std::optional<Value>& value = nodes_[part].value;
    if (!value) value = guide_->solve(part, 0, Goal::value, *meter_);
    return *value;
  }

  void enqueue(Index part) {
    if (!std::exchange(nodes_[part].is_waiting, true))
      waiting_.emplace(listing_.weights[part], part);
  }

  void demand_value(Index part, Value value) {
    Node& node = nodes_[part];
    require(node.value.value_or(value) == value, contradiction);
    require(value >= Known::excludable || !has_bit(node.lacked, value), contradiction);
    node.value = value;
    if (!std::exchange(node.needs_value, true)) enqueue(part);
  }

  void demand_lack(Index part, Value value) {
    // The search finds the value itself, rather than rule out one so large.
    if (value >= Known::excludable) demand_value(part, value_of(part));
    Node& node = nodes_[part];
    require(node.value != value, contradiction);
    if (node.needs_value || has_bit(node.lacked, value)) return;
    node.lacked |= 1U << value;
    enqueue(part);
  }

  /// A listed sum, as its heaviest part whose value is not needed anyway, and the value of the
  /// rest.
  std::pair<Index, Value> main_and_rest(std::size_t sum) {
    const auto parts = parts_of(sum);
    const Index* main = nullptr;
    for (const Index& part : parts) {
      if (nodes_[part].needs_value) continue;
      if (main == nullptr || listing_.weights[part] > listing_.weights[*main]) main = &part;
    }
    Value rest = listing_.sums[sum].settled;
    for (const Index& part : parts) rest ^= &part != main ? value_of(part) : 0;
    return {main != nullptr ? *main : no_index, rest};
  }

  std::span<const Index> parts_of(std::size_t sum) const {
    const std::size_t first = sum == 0 ? 0 : listing_.sums[sum - 1].end;
    return std::span(listing_.parts).subspan(first, listing_.sums[sum].end - first);
  }

  void demand_of_sum(std::size_t sum, Value value, bool has_it) {
    const auto [main, rest] = main_and_rest(sum);
    for (const Index part : parts_of(sum)) {
      if (part != main || std::ranges::count(parts_of(sum), main) > 1)
        demand_value(part, value_of(part));
    }
    if (main == no_index) return require((rest == value) == has_it, contradiction);
    has_it ? demand_value(main, value ^ rest) : demand_lack(main, value ^ rest);
  }

  std::optional<Index> search_for_option(Index part, Value value) {
    for (const Index option : chooser_.candidates(value)) {
      list(part, {&option, 1});
      const auto [main, rest] = main_and_rest(0);
      if (main == no_index ? rest == value
                           : guide_->solve(main, value ^ rest, Goal::winner, *meter_) == 0)
        return option;
    }
    return std::nullopt;
  }

  /// False if a value is lacked only because the part's own is smaller.
  bool find_witnesses_of_lacks(Index part) {
    for (const Value value : Bits(nodes_[part].lacked)) {
      std::optional<Index> option = chooser_.choose(value);
      if (!option) {
        if (!nodes_[part].value) nodes_[part].value = chooser_.known_value(part);
        if (nodes_[part].value.value_or(value) >= value) option = search_for_option(part, value);
      }
      if (!option) return false;
      witnesses_.push_back({*option, value});
    }
    return true;
  }

  void find_witnesses(Index part) {
    Node& node = nodes_[part];
    witnesses_.clear();
    if (node.needs_value && node.value == 0U) return;
    chooser_.look_at(part, node.needs_value ? ~0U : node.lacked);
    if (!node.needs_value && find_witnesses_of_lacks(part)) return;
    witnesses_.clear();
    demand_value(part, value_of(part));
    for (Value value = 0; value < node.value; ++value) {
      std::optional<Index> option = chooser_.choose(value);
      if (!option) option = search_for_option(part, value);
      if (!option) throw Refuted(contradiction);
      witnesses_.push_back({*option, value});
    }
  }

  void write_claim(Index part) {
    Node& node = nodes_[part];
    find_witnesses(part);
    node.is_waiting = false;
    std::ranges::sort(witnesses_, {}, &Witness::option);
    chosen_.clear();
    if (node.needs_value) {
      list(part, chosen_);
      for (const auto [option, value] : witnesses_) demand_of_sum(option, value, true);
      for (std::size_t sum = 0; sum < listing_.sums.size(); ++sum)
        demand_of_sum(sum, value_of(part), false);
      return keep_listing(node, {});
    }
    for (const Witness witness : witnesses_) chosen_.push_back(witness.option);
    list(part, chosen_);
    for (std::size_t sum = 0; sum < witnesses_.size(); ++sum)
      demand_of_sum(sum, witnesses_[sum].value, true);
    keep_listing(node, witnesses_);
  }

  void keep_listing(Node& node, std::span<const Witness> witnesses) {
    // Growing copies all that is there.
    const auto make_room = [&](auto& items, std::size_t more) {
      if (items.size() + more > items.capacity())
        meter_->reserve((2 * items.size() + more) * sizeof items[0]);
    };
    make_room(bytes_, listing_.hints.size() + witnesses.size() * sizeof(Witness));
    make_room(references_, listing_.parts.size());
    node.first_byte = bytes_.size();
    for (const auto [option, value] : witnesses) {
      put_number(option, bytes_);
      put_number(value, bytes_);
    }
    node.witness_bytes = static_cast<std::uint32_t>(bytes_.size() - node.first_byte);
    node.hint_bytes = static_cast<std::uint32_t>(listing_.hints.size());
    bytes_ += listing_.hints;
    node.first_reference = references_.size();
    node.reference_count = static_cast<std::uint32_t>(listing_.parts.size());
    references_.append_range(listing_.parts);
  }

  std::span<const Index> references_of(const Node& node) const {
    return std::span(references_).subspan(node.first_reference, node.reference_count);
  }

  /// The parts that the case rests on, each after all that refer to it, a layer at a time.
  std::vector<Index> ordered_parts() const {
    std::vector<std::uint32_t> referrers(nodes_.size());
    std::vector<Index> parts;
    const auto spread = [&](auto is_ready) {
      parts.clear();
      const auto follow = [&](const Node& node) {
        for (const Index part : references_of(node)) {
          if (is_ready(referrers[part])) parts.push_back(part);
        }
      };
      follow(root_);
      for (std::size_t next = 0; next < parts.size();) follow(nodes_[parts[next++]]);
      return parts.size();
    };
    const std::size_t needed = spread([](std::uint32_t& count) { return count++ == 0; });
    if (spread([](std::uint32_t& count) { return --count == 0; }) != needed)
      throw InputError("the game can go on for ever: a position can be reached from itself");
    return parts;
  }

  void put_claims(std::string& file) const {
    constexpr std::size_t bytes_for_a_claim = 24;
    const std::size_t bytes =
        bytes_.size() + references_.size() * sizeof(Index) + nodes_.size() * bytes_for_a_claim;
    if (file.size() + bytes > file.capacity()) {
      meter_->reserve(file.size() + bytes);
      file.reserve(file.size() + bytes);
    }
    const std::vector<Index> parts = ordered_parts();
    std::vector<Index> places(nodes_.size());
    for (Index place = 0; place < parts.size(); ++place) places[parts[place]] = place + 1;
    put_number(parts.size() + 1, file);
    std::string distances;
    for (std::size_t place = 0; place <= parts.size(); ++place) {
      const Node& node = place == 0 ? root_ : nodes_[parts[place - 1]];
      distances.clear();
      for (const Index part : references_of(node)) put_number(places[part] - place, distances);
      const std::string_view own = std::string_view(bytes_).substr(node.first_byte);
      put_claim({node.needs_value ? node.value : std::nullopt, own.substr(0, node.witness_bytes),
                 distances, own.substr(node.witness_bytes, node.hint_bytes)},
                file);
    }
  }

  Guide* guide_;
  Meter* meter_;
  Listing listing_;
  Chooser chooser_;
  Node root_;
  /// For each part. References to them stay valid as more are added.
  std::deque<Node> nodes_;
  std::priority_queue<std::pair<std::uint32_t, Index>> waiting_;
  std::size_t claims_written_ = 0;
  std::vector<Witness> witnesses_;
  std::vector<Index> chosen_;
  std::string bytes_;
  Buffer<Index> references_;
};

}  // namespace

Answer write_proof(Guide& guide, Request request, std::string& file) {
  // The table would otherwise take all the memory, and leave none for the proof.
  Tuning tuning = *request.tuning;
  const auto limit = request.budget.memory_bytes;
  tuning.most_table_bytes =
      std::min(tuning.most_table_bytes, (limit ? *limit : default_memory_limit()) / 4);
  request.tuning = &tuning;
  request.goal = Goal::value;
  // The writer reads the table between searches, so nobody else may grow it.
  request.commons = nullptr;
  const std::size_t size = file.size();
  Answer answer = metered(request, [&](Meter& meter) { return Writer(guide, meter).prove(file); });
  if (!answer.solved()) {
    file.resize(size);
    put_number(0, file);
  }
  return answer;
}

}  // namespace grundy::proof
