#include <condition_variable>
#include <csignal>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>

#include "solvers/core/moves.hpp"
#include "solvers/core/tuning.hpp"
#include "solvers/system/cgroup.hpp"
#include "solvers/system/files.hpp"
#include "solvers/system/interrupt.hpp"
#include "solvers/system/spread.hpp"
#include "solvers/takeaway/reductions/mirror.hpp"
#include "tests/support/helpers.hpp"

namespace grundy::test {
namespace {

/// A folder that stands in for the root of a machine.
class Cgroup : public ::testing::Test {
 protected:
  void put(const std::string& path, std::string_view text) {
    std::filesystem::create_directories((root() / path).parent_path());
    write_file(root() / path, text);
  }
  const std::filesystem::path& root() const { return folder_.path(); }

 private:
  TemporaryFolder folder_;
};

TEST_F(Cgroup, InV2TheTightestGroupOnTheWayCounts) {
  EXPECT_EQ(cgroup_memory_bytes(root()), std::nullopt);
  put("proc/self/cgroup", "0::/jobs/mine\n");
  put("sys/fs/cgroup/jobs/mine/memory.max", "max\n");
  put("sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n");
  put("sys/fs/cgroup/jobs/other/memory.max", "5\n");
  EXPECT_EQ(cgroup_memory_bytes(root()), std::nullopt);
  EXPECT_EQ(cgroup_processors(root()), std::nullopt);
  put("sys/fs/cgroup/jobs/memory.max", "3000\n");
  put("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
  EXPECT_EQ(cgroup_memory_bytes(root()), 3000U);
  EXPECT_EQ(cgroup_processors(root()), 3U);
  put("sys/fs/cgroup/jobs/mine/memory.max", "2000\n");
  put("sys/fs/cgroup/jobs/mine/cpu.max", "10000 100000\n");
  EXPECT_EQ(cgroup_memory_bytes(root()), 2000U);
  EXPECT_EQ(cgroup_processors(root()), 1U);
}

TEST_F(Cgroup, InV1AContainerSeesOnlyItsOwnPartOfThePath) {
  put("proc/self/cgroup",
      "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n3:memory:/docker/abc/inner\n0::/elsewhere\n");
  put("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
  put("sys/fs/cgroup/memory/inner/memory.limit_in_bytes", "4096\n");
  put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  put("sys/fs/cgroup/cpu/cpu.cfs_period_us", "50000\n");
  EXPECT_EQ(cgroup_memory_bytes(root()), 4096U);
  EXPECT_EQ(cgroup_processors(root()), std::nullopt);
  put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "100000\n");
  EXPECT_EQ(cgroup_processors(root()), 2U);
}

Graph path_of(Vertex vertices) {
  Graph path{vertices};
  for (Vertex v = 1; v < vertices; ++v) path.edges.push_back({v - 1, v});
  return path;
}

TEST(TimeLimit, RunsFromTheStartOfTheSolve) {
  const Request request{.budget = {.seconds = 0.01}};
  Meter meter(request);
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_THROW(meter.poll(), OverBudget);
}

TEST(TimeLimit, IsWatchedWhileMirrorsAreSought) {
  const Graph path = path_of(100'000);
  int polls = 0;
  const Request request{.on_progress = [&](const Progress&) { ++polls; }};
  Meter meter(request);
  takeaway::fold_mirrors(path, meter);
  EXPECT_GT(polls, 50);
}

TEST(CancelPairs, SortsManyEdgesAsItDoesAFew) {
  const Graph path = path_of(20'000);
  Graph mixed{path.vertices};
  for (std::size_t i = 0; i < 3 * path.edges.size(); ++i) {
    const Edge edge = path.edges[i * 7919 % path.edges.size()];
    mixed.edges.push_back({edge.b, edge.a});
  }
  EXPECT_TRUE(cancel_pairs(mixed) == path);
}

TEST(WinningMoves, AreThoseThatPlayFinds) {
  Tuning eager = default_tuning;
  eager.unfolded_vertices = 2;
  const auto solver = default_engine<Takeaway>().make_solver();
  const auto check = [&](const Graph& graph) {
    ASSERT_TRUE(Takeaway::winning_moves(graph, {.threads = 1, .tuning = &eager}) ==
                winning_moves_by_play<Takeaway>(graph, *solver, {.threads = 1}))
        << Takeaway::text(graph);
  };
  // Every graph with loops on four vertices, with a cancelled pair somewhere and a second part.
  for (unsigned code = 0; code < 1024; ++code) {
    Graph graph{4};
    unsigned place = 0;
    for (Vertex b = 0; b < 4; ++b) {
      for (Vertex a = 0; a <= b; ++a) {
        if ((code >> place++ & 1) != 0) graph.edges.push_back({a, b});
      }
    }
    graph.edges.insert(graph.edges.end(), 2, {code % 3, code % 7 % 4});
    graph.append(path_of(code % 5));
    check(graph);
  }
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    check(generate<Takeaway>("mirrored", {}, seed));
  }
}

TEST(WinningMoves, NeedFewSolvesWhereTheValueIsQuick) {
  Graph windmill{2001};
  for (Vertex v = 1; v < windmill.vertices; v += 2) {
    windmill.edges.insert(windmill.edges.end(), {{0, v}, {0, v + 1}, {v, v + 1}});
  }
  Graph cycle = path_of(20'001);
  cycle.edges.push_back({0, 20'000});
  cycle.append({1});
  // Each solve of a position after a move looks at the clock.
  for (const auto& [graph, wins] :
       {std::pair{path_of(20'001), 19'999U}, {cycle, 20'002U}, {windmill, 1001U}}) {
    int polls = 0;
    const Request request{.on_progress = [&](const Progress&) { ++polls; }};
    EXPECT_EQ(Takeaway::winning_moves(graph, request).size(), wins);
    EXPECT_LT(polls, 200);
  }
}

TEST(Spread, GivesTasksToWhoeverIsFreeAndDeliversInOrder) {
  constexpr std::size_t ranks = 3;
  constexpr int tasks = 20;
  std::mutex mutex;
  std::condition_variable progress;
  std::array<std::deque<Cluster::Letter>, ranks> boxes;
  int handed = 0;
  int done = 0;
  std::string delivered;
  const Spread job{
      .next_task =
          [&] { return handed < tasks ? std::optional(std::to_string(handed++)) : std::nullopt; },
      // The first task lasts until all the others are done, which no fixed division allows.
      .work =
          [&](const std::string& task) {
            std::unique_lock lock(mutex);
            ++done;
            progress.notify_all();
            const auto may_end = [&] { return task != "0" || done == tasks; };
            return progress.wait_for(lock, std::chrono::minutes(1), may_end) ? task + ' ' : "stuck";
          },
      .deliver = [&](const std::string& result) { delivered += result; },
      .cancel = [] {}};
  const auto run = [&](std::size_t rank) {
    Cluster cluster{.rank = rank, .size = ranks};
    cluster.send = [&](std::size_t to, const std::string& text) {
      const std::scoped_lock lock(mutex);
      boxes.at(to).push_back({rank, text});
    };
    cluster.receive = [&]() -> std::optional<Cluster::Letter> {
      const std::scoped_lock lock(mutex);
      if (boxes.at(rank).empty()) return std::nullopt;
      Cluster::Letter letter = boxes.at(rank).front();
      boxes.at(rank).pop_front();
      return letter;
    };
    job.run(cluster);
  };
  const std::jthread second(run, 1);
  const std::jthread third(run, 2);
  run(0);
  EXPECT_EQ(delivered, "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 ");
}

void solve_after_a_deferred_signal() {
  handle_interrupts();
  const DeferInterrupts keeping_a_program;
  ASSERT_EQ(std::raise(SIGTERM), 0);
  try {
    ask<Cram>("memo", generate<Cram>("empty", {Size{4, 5}}), {.threads = 1});
  } catch (const Interrupted& end) {
    std::cerr << end.what();
  }
}

TEST(Interrupts, ADeferredOneEndsAnEngine) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(solve_after_a_deferred_signal(), ::testing::KilledBySignal(SIGTERM), "interrupted");
}

}  // namespace
}  // namespace grundy::test
