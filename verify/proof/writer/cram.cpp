#include "verify/proof/lemmas/cram.hpp"

#include <algorithm>
#include <array>

#include "solvers/cram/expander.hpp"
#include "verify/proof/writer/admission.hpp"
#include "verify/proof/writer/typed_guide.hpp"

namespace grundy::proof {
namespace {

using Cells = CramLemmas::Part;
using Region = CramLemmas::Region;

/// The search packs a region into a word once its rectangle fits, upright, and only then has marks.
/// All that is played from it keeps that width, and is flipped but never turned. This follows suit,
/// so as to find the search's regions in its table.
class Link : public BasicLink<cram::Region, cram::RegionExpander<cram::RegionRules>> {
 public:
  void name(CramLemmas::BeforeMarking subject, Listing& listing) {
    const auto& [members, rows, cols] = *subject.region;
    width_ = current == no_index ? unpacked : widths_[current];
    turns_ = false;
    if (width_ == unpacked) {
      if (std::size_t{rows} * cols <= word_bits) width_ = std::min(rows, cols);
      turns_ = width_ == unpacked ? rows > cols : rows < cols;
    }
    listing.put(width_ == unpacked ? 0 : 1);
  }

  /// Of four images, the one with the least hash.
  void name(const Region& region, Listing& listing) {
    const unsigned first = turns_ ? 4 : 0;
    std::array<Word, 4> hashes{};
    bool has_centre = false;
    weight_ = 0;
    for (const auto member : region.members) {
      for (unsigned flips = 0; flips < hashes.size(); ++flips)
        hashes[flips] += scramble(code_of(region.image(member, first + flips), member.state));
      has_centre |= member.row == region.rows / 2 && member.col == region.cols / 2;
      weight_ += member.state == CramLemmas::marked ? 3 : 2;
    }
    has_centre &= region.rows % 2 == 1 || region.cols % 2 == 1;
    if (!has_centre && hashes[0] == hashes[3]) return listing.put(CramLemmas::lost_by_half_turn);
    const auto flips = static_cast<unsigned>(std::ranges::min_element(hashes) - hashes.begin());
    listing.put(first + flips);
    key_ = {hashes[flips], 0};
    for (const auto member : region.members)
      key_.low += scramble(~code_of(region.image(member, first + flips), member.state));
  }

  bool add(const Cells& /*part*/, Listing& listing) {
    const Index number = listing.number_of(key_);
    if (!listing.add_part(key_, number, weight_)) return false;
    widths_.resize(number);
    widths_.push_back(width_);
    return true;
  }

  const cram::Region& converted(const Cells& part) {
    const std::size_t cols = part.pitch - 2;
    const std::size_t rows = part.cells.size() / part.pitch - 2;
    const unsigned width = widths_[current];
    region_ = width == unpacked ? cram::Region{.large = BitGrid(rows, cols)}
                                : cram::Region{{.width = width}};
    for_each_cell(rows, cols, [&](Cell cell) {
      const auto state = part.cells[(cell.row + 1) * part.pitch + cell.col + 1];
      if (width == unpacked) return region_.large.set(cell, state != CramLemmas::covered);
      region_.packed.cells |= Word{state != CramLemmas::covered} << (cell.row * width + cell.col);
      region_.packed.marks |= Word{state == CramLemmas::marked} << (cell.row * width + cell.col);
    });
    return region_;
  }

  void survey_options(const Cells& part, Survey& survey, Meter& meter) {
    probe.begin(survey, meter);
    const cram::Region& region = converted(part);
    if (region.is_large()) {
      return cram::RegionRules::options(region, [&](const auto& next) { probe.add(next, survey); });
    }
    number_moves(part);
    probe.use(region, [&](auto& /*expander*/, Expansion& expansion, Team& team) {
      cram::expand_in_lanes(region.packed, level_, expansion, team);
      survey.add(expansion, numbers_);
    });
  }

 private:
  static constexpr unsigned unpacked = 0;

  Word code_of(Cell cell, CramLemmas::State state) const {
    return Word{width_} << 48 | cell.row << 24 | cell.col << 2 | state;
  }

  /// The search lists the level dominoes of a packed region, then the upright ones, then the marks.
  void number_moves(const Cells& part) {
    for (auto& kind : kinds_) kind.clear();
    Index number = 0;
    CramLemmas::options(part, [&](CramLemmas::Option option) {
      const std::size_t step = option.second - option.first;
      kinds_[step == 0 ? 2 : step == 1 ? 0 : 1].push_back(number++);
    });
    numbers_.clear();
    for (const auto& kind : kinds_) numbers_.append_range(kind);
  }

  /// Of the region that is being named.
  unsigned width_ = unpacked;
  bool turns_ = false;
  Key key_{};
  std::uint32_t weight_ = 0;
  /// For each part.
  std::vector<unsigned> widths_;
  cram::Region region_;
  cram::Level level_;
  std::array<std::vector<Index>, 3> kinds_;
  std::vector<Index> numbers_;
};

}  // namespace

Prover<BitGrid> prover_of(Tag<Cram> /*game*/) {
  const auto admit = [](const BitGrid& free, Meter& meter) {
    meter.reserve(2 * (free.rows() + 2) * (free.cols() + 2));
    // It refuses a region that is too large.
    cram::split(free, [&](const cram::Region& /*region*/) { meter.tick(); });
  };
  return with_admission<BitGrid>(admit, make_prover<BitGrid, CramLemmas, Link>());
}

}  // namespace grundy::proof
