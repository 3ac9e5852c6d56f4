#include "generators/census/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "generators/census/surveyor.hpp"
#include "generators/grids.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/minesweeper/game.hpp"
#include "solvers/system/files.hpp"
#include "solvers/system/work_queue.hpp"
#include "solvers/takeaway/game.hpp"
#include "solvers/text/json.hpp"

namespace grundy::census {
namespace {

static_assert(limits::census_side <= most_rows);

void require_within_limits(Size size) {
  if (std::min(size.rows, size.cols) == 0 || std::max(size.rows, size.cols) > limits::census_side ||
      size.rows * size.cols > limits::census_cells) {
    throw InputError(fmt::format("a census takes sides from 1 to {}, and at most {} cells",
                                 limits::census_side, limits::census_cells));
  }
}

Checkpoint resume(const ZeroSets& sets, const Options& options) {
  const bool saved = options.cluster.leads() && !options.checkpoint.empty() &&
                     std::filesystem::exists(options.checkpoint);
  const std::string own = saved ? read_file(options.checkpoint) : Checkpoint{sets.size()}.to_json();
  Checkpoint start =
      Checkpoint::from_json(options.cluster.exchange(own).front(), options.checkpoint);
  if (start.size != sets.size() || start.tasks_done > sets.tasks()) {
    throw InputError(fmt::format("{}: it belongs to the {}x{} census",
                                 printable(options.checkpoint.string()), start.size.rows,
                                 start.size.cols));
  }
  return start;
}

/// This process's share of some tasks.
Tally survey_round(std::deque<Surveyor>& surveyors, std::size_t first, std::size_t end,
                   const Options& options) {
  std::vector<Tally> tallies(surveyors.size());
  WorkQueue queue(first, end);
  parallel_for(options.threads, surveyors.size(), [&](std::size_t thread) {
    while (const auto task = queue.take()) {
      if (options.cluster.owns(*task)) surveyors[thread].survey(*task, tallies[thread]);
    }
  });
  Tally sum;
  for (const Tally& tally : tallies) sum.merge(tally);
  return sum;
}

/// Works in rounds, after each of which every process knows the whole tally so far.
Tally survey(const ZeroSets& sets, const Options& options) {
  const Cluster& cluster = options.cluster;
  Checkpoint state = resume(sets, options);
  std::deque<Surveyor> surveyors;
  while (surveyors.size() < options.threads) surveyors.emplace_back(sets, options.target);
  const std::size_t round_tasks = 256 * cluster.size * cluster.agree(options.threads);

  const Stopwatch clock;
  double next_save = 0;
  while (state.tasks_done < sets.tasks()) {
    const std::size_t end = std::min(sets.tasks(), state.tasks_done + round_tasks);
    const Checkpoint round{sets.size(), end,
                           survey_round(surveyors, state.tasks_done, end, options)};
    for (const std::string& message : cluster.exchange(round.to_json())) {
      state.tally.merge(Checkpoint::from_json(message, "a message").tally);
    }
    state.tasks_done = end;
    if (options.on_progress)
      options.on_progress(static_cast<double>(end) / static_cast<double>(sets.tasks()));
    if (cluster.leads() && !options.checkpoint.empty() &&
        (clock.seconds() >= next_save || end == sets.tasks())) {
      // Saving may take a twentieth of the time.
      const Stopwatch saving;
      write_file(options.checkpoint, state.to_json());
      next_save = clock.seconds() + 20 * saving.seconds();
    }
  }
  return state.tally;
}

void sort_classes(std::vector<Class>& classes) {
  std::ranges::sort(classes, {}, [](const Class& entry) {
    return std::tuple(entry.graph.edge_count(), entry.graph.size(), entry.graph);
  });
}

void find_values(std::vector<Class>& classes, unsigned threads) {
  parallel_for(threads, threads, [&](std::size_t thread) {
    const auto solver = default_engine<Takeaway>().make_solver();
    for (std::size_t index = thread; index < classes.size(); index += threads) {
      classes[index].value = value_of(*solver, classes[index].graph.expanded(), {.threads = 1});
    }
  });
}

}  // namespace

Census take_census(Size size, const Options& options) {
  require_within_limits(size);
  // The automaton grows with the width, so the board stands upright.
  const Size upright{std::max(size.rows, size.cols), std::min(size.rows, size.cols)};
  const Tally tally = survey(ZeroSets(upright), options);
  const auto board_for = [&](ZeroSet zeros) {
    minesweeper::Board board(size.rows, size.cols);
    board.mines = turned(board_of(zeros, upright).mines, upright == size ? 0 : 4);
    return board;
  };

  Census census{.zero_sets = tally.zero_sets,
                .max_openings = tally.max_openings,
                .hardest = board_for(tally.hardest),
                .hardest_states = tally.most_states};
  for (const auto& [graph, zeros] : tally.witnesses)
    census.classes.push_back({graph, 0, board_for(zeros)});
  sort_classes(census.classes);
  find_values(census.classes, options.threads);
  return census;
}

Census take_census_up_to(Size size, const Options& options) {
  require_within_limits(size);
  std::vector<Size> sizes;
  for_each_cell(size.rows, size.cols,
                [&](Cell cell) { sizes.push_back({cell.row + 1, cell.col + 1}); });
  std::ranges::stable_sort(sizes, {}, [](Size each) { return each.rows * each.cols; });
  Options unsaved = options;
  unsaved.checkpoint.clear();

  Census sum;
  std::set<SmallGraph> met;
  for (const Size each : sizes) {
    const Census census = take_census(each, unsaved);
    sum.zero_sets += census.zero_sets;
    sum.max_openings = std::max(sum.max_openings, census.max_openings);
    if (census.hardest_states > sum.hardest_states || each == sizes.front()) {
      sum.hardest = census.hardest;
      sum.hardest_states = census.hardest_states;
    }
    for (const Class& entry : census.classes) {
      if (met.insert(entry.graph).second) sum.classes.push_back(entry);
    }
  }
  sort_classes(sum.classes);
  return sum;
}

std::map<Value, std::size_t> Census::classes_by_value() const {
  std::map<Value, std::size_t> counts;
  for (const Class& entry : classes) ++counts[entry.value];
  return counts;
}

std::string Census::to_json() const {
  Json values = Json::object();
  for (const auto& [value, count] : classes_by_value()) values[std::to_string(value)] = count;
  return json_text(FileFormat{"grundy-census", 1}.stamped(
      {{"zero_sets", zero_sets},
       {"classes", classes.size()},
       {"max_openings", max_openings},
       {"classes_by_value", values},
       {"hardest", {{"memo_states", hardest_states}, {"board", Minesweeper::text(hardest)}}}}));
}

}  // namespace grundy::census
