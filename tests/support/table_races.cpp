// Built with ThreadSanitizer.

#include <gtest/gtest.h>

#include <thread>
#include <vector>

#include "solvers/core/tuning.hpp"
#include "solvers/engines/team.hpp"

namespace grundy {
namespace {

Key key_for(Word index) { return {scramble(index), scramble(~index)}; }

/// Each key has the value 1. One thread says so, and the others that it lacks some other value.
/// Two such facts that are mixed read as a false one: "is 1" and "is not 2" as "is 5".
Known true_fact(Word thread) {
  Known fact = thread == 0 ? Known::exactly(1) : Known();
  fact.exclude(static_cast<Value>(thread + 1));
  return fact;
}

bool is_true(Known known) { return !known.excludes(1); }

template <class Work>
void on_threads(Word count, Work work) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (Word thread = 0; thread < count; ++thread) threads.emplace_back(work, thread);
}

/// Four threads store and find keys whose values follow from them, so that a torn entry shows.
std::size_t hammer(const Request& request, Value keys) {
  Meter meter(request);
  GrowingTable table(request.tuning->first_table_bytes);
  Team team;
  team.begin(meter, table);
  std::atomic<std::size_t> hits = 0;
  on_threads(4, [&](Word thread) {
    auto membership = team.join();
    for (Word step = 0; step < 60'000; ++step) {
      const auto index = static_cast<Value>(scramble(thread << 32 | step) % keys);
      const Key key = key_for(index);
      const Known known = team.table().find(key);
      EXPECT_FALSE(known.excludes(index));
      hits += known.solved() ? 1 : 0;
      Known fact = thread % 2 == 0 ? Known::exactly(index) : Known();
      fact.exclude((index + 1) % Known::excludable);
      team.claim(key);
      const bool is_new = team.table().store(key, fact, 1 + index % 100);
      team.release(key);
      team.report(1, is_new ? 1 : 0, membership);
    }
  });
  EXPECT_GT(hits, 1000U);
  return team.table().bytes();
}

/// The threads take turns from one counter, so that they store each key at the same moment, into a
/// window that is full. Growing then brings any two copies of a key into one bucket.
TEST(SharedTable, KeepsAKeyOnceThroughEvictionAndGrowth) {
  std::size_t solved = 0;
  std::size_t wrong = 0;
  for (Word round = 0; round < 400; ++round) {
    Table table(megabyte / 32);
    const Word keys = table.capacity() * 3 / 2;
    const Word first = round * keys;
    std::atomic<Word> next = 0;
    on_threads(2, [&](Word /*thread*/) {
      for (Word turn = 0; (turn = next++) < 2 * keys;) {
        const auto weight = static_cast<unsigned>(3 + scramble(turn / 2) % 30);
        table.store(key_for(first + turn / 2), true_fact(turn % 2), weight);
      }
    });
    table.grow(megabyte / 8);
    for (Word index = first; index < first + keys; ++index) {
      const Known known = table.find(key_for(index));
      solved += known.solved() ? 1U : 0U;
      wrong += is_true(known) ? 0U : 1U;
    }
  }
  EXPECT_GT(solved, 100'000U);
  EXPECT_EQ(wrong, 0U);
}

TEST(SharedTable, GrowsUnderManyThreads) { EXPECT_GT(hammer({}, 60'000), 2 * megabyte); }

TEST(SharedTable, ReplacesEntriesUnderManyThreads) {
  EXPECT_LT(hammer({.budget = {.memory_bytes = 0}}, 60'000), megabyte);
}

}  // namespace
}  // namespace grundy
