#include <deque>

#include "bench/gate/contenders.hpp"
#include "bench/measure.hpp"
#include "bench/programs.hpp"
#include "cli/commands.hpp"
#include "cli/games/any_game.hpp"
#include "cli/program_options.hpp"
#include "cli/terminal.hpp"

namespace grundy::cli {
namespace {

class Bench final : public Command {
 public:
  void declare(Options& options) override {
    declare_game(options, subject_.name, false, "; or, with --program, a problem");
    options.text("--filter", "REGEX", filter_,
                 "Only matching benchmarks; the long ones need the word 'long'");
    options.texts("--program", "P", paths_,
                  "Time your solution beside the engines; may be repeated");
    subject_.declare_bounds(options);
    declare_cxxflags(options, cxxflags_);
    limits_.declare(options);
    options.output("--out", out_, "Write the results as Google Benchmark's JSON");
    options.flag("--json", json_, "Print that JSON instead of the table");
    options.flag("--counts", counts_,
                 "Record only answers and one-thread work counts, which are exact");
    options.flag("--brief", brief_, "Repeat less: enough to look at, but too little to compare");
    options.flag("--list", list_, "Print the names, and run nothing");
    options.text("--gate", "NAME", gate_, "Used by 'grundy compare': print one sample");
    declare_threads(options, threads_);
  }

  Exit run(const Context& context) override {
    if (paths_.empty() && !context.trailing.empty())
      throw InputError("arguments after -- need --program");
    if (paths_.empty() && !subject_.bound_words().empty())
      throw InputError("--values and the bounds need --program");
    if (paths_.empty() && limits_.given())
      throw InputError("--time-limit and --memory-limit need --program");
    std::deque<judge::Program> programs;
    bench::Benchmarks benchmarks =
        paths_.empty() ? of_engines(*context.games) : of_programs(programs, context);
    if (!gate_.empty()) {
      print(bench::answer_gate(benchmarks, gate_));
      return Exit::ok;
    }
    benchmarks = bench::select(std::move(benchmarks), filter_, counts_);
    if (list_) {
      for (const bench::Benchmark& each : benchmarks) print(printable(each.id.name()) + '\n');
      return Exit::ok;
    }
    const std::string json =
        counts_ ? bench::count_work(benchmarks)
                : bench::time_benchmarks(benchmarks, share_progress("timing"),
                                         brief_ ? bench::brief_effort : bench::Effort());
    const auto results = bench::Results::from_json(json, "the results");
    print(json_ ? json : bench::results_table(results));
    if (!out_.empty()) write_file(out_, json);
    if (results.has_error()) return Exit::finding;
    const auto solved = [](const bench::Measurement& each) { return !each.work.answer.empty(); };
    return std::ranges::any_of(results.measurements, solved) ? Exit::ok : Exit::over_budget;
  }

 private:
  bench::Benchmarks of_engines(const Games& games) const {
    bench::Benchmarks all;
    for (const auto& game : games.named_or_all(subject_.name))
      std::ranges::move(game->benchmarks(game->workloads(), threads_), std::back_inserter(all));
    return all;
  }

  bench::Benchmarks of_programs(std::deque<judge::Program>& programs,
                                const Context& context) const {
    const auto problem = subject_.make(*context.games);
    bench::Benchmarks all;
    // The engines find values, which may take them minutes where a winner is only just in reach.
    if (const std::string caveat = problem->worst_caveat(); caveat.empty()) {
      all = context.games->named(problem->statement().game)
                .benchmarks(bench::worst_workloads(*problem), 1);
    } else {
      tell(caveat + "; the engines are not timed on them");
    }
    for (const std::string& path : paths_) {
      programs.emplace_back(judge::ProgramSpec{path, context.trailing, cxxflags_},
                            problem->statement());
      std::string name = printable(path);
      while (std::ranges::any_of(all, [&](const auto& each) { return each.id.engine == name; }))
        name += '\'';
      std::ranges::move(
          bench::program_benchmarks(*problem, programs.back(), name, limits_.applied_to(*problem)),
          std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {},
                             [](const bench::Benchmark& each) { return each.id.workload; });
    return all;
  }

  ProblemOptions subject_;
  LimitOptions limits_;
  std::string filter_;
  std::vector<std::string> paths_;
  std::string cxxflags_;
  std::string out_;
  std::string gate_;
  bool json_ = false;
  bool counts_ = false;
  bool brief_ = false;
  bool list_ = false;
  unsigned threads_ = hardware_threads();
};

}  // namespace

CommandEntry bench_command() {
  return {"bench", "Time the engines, or your solutions, from cold",
          "grundy bench minesweeper --filter lattice --out results.json\n  grundy bench escape "
          "--program a.cpp --program b.cpp",
          make_command<Bench>, true};
}

}  // namespace grundy::cli
