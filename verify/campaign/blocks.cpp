#include "verify/campaign/blocks.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "solvers/system/stopwatch.hpp"
#include "solvers/system/work_queue.hpp"

namespace grundy {
namespace {

/// This process's blocks of one round, in order. It ends early at a finding or when time is up.
std::vector<Verification> check_round(std::uint64_t first_block, std::size_t blocks,
                                      const std::function<Verification(std::uint64_t)>& check_block,
                                      const Schedule& schedule, const Stopwatch& clock) {
  std::vector<std::optional<Verification>> results(blocks);
  WorkQueue queue(0, blocks);
  parallel_for(schedule.threads, schedule.threads, [&](std::size_t /*thread*/) {
    // A block that has been taken always gives a result, so those done have no gaps between them.
    while (const auto index = queue.take()) {
      if (!schedule.cluster.owns(*index)) continue;
      const Verification& result = results[*index].emplace(check_block(first_block + *index));
      if (result.finding || clock.seconds() >= schedule.seconds) queue.close();
    }
  });
  std::vector<Verification> done;
  for (auto& result : results) {
    if (result) done.push_back(std::move(*result));
  }
  return done;
}

}  // namespace

Verification check_in_blocks(std::uint64_t block_size, const Schedule& schedule,
                             const BlockCheck& check) {
  const Stopwatch clock;
  const Cluster& cluster = schedule.cluster;
  const std::uint64_t all_blocks = (schedule.cases - 1) / block_size + 1;
  const std::size_t round_blocks = 256 * cluster.agree(schedule.threads) * cluster.size;
  const auto check_block = [&](std::uint64_t block) {
    return check(block * block_size, std::min((block + 1) * block_size, schedule.cases));
  };

  Verification total;
  for (std::uint64_t first = 0; first < all_blocks; first += round_blocks) {
    const std::size_t blocks = std::min<std::uint64_t>(round_blocks, all_blocks - first);
    std::vector<std::vector<Verification>> by_rank{
        check_round(first, blocks, check_block, schedule, clock)};
    if (cluster.size > 1) {
      const std::string own = verifications_to_json(by_rank.front());
      by_rank.clear();
      for (const auto& message : cluster.exchange(own))
        by_rank.push_back(verifications_from_json(message, "a message"));
    }
    std::size_t index = 0;
    for (; index < blocks && index / cluster.size < by_rank[index % cluster.size].size(); ++index) {
      const Verification& block = by_rank[index % cluster.size][index / cluster.size];
      total.game = block.game;
      total.append(block);
    }
    if (total.finding || index < blocks ||
        cluster.agree(clock.seconds() >= schedule.seconds ? 1 : 0) != 0)
      break;
    if (schedule.on_progress) {
      schedule.on_progress(
          std::max(clock.seconds() / schedule.seconds,
                   static_cast<double>(total.cases) / static_cast<double>(schedule.cases)));
    }
  }
  total.seconds = clock.seconds();
  return total;
}

}  // namespace grundy
