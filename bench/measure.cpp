#include "bench/measure.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <exception>
#include <fstream>
#include <map>
#include <span>
#include <sstream>
#include <string_view>
#include <utility>

#include "bench/results_format.hpp"
#include "solvers/core/version.hpp"
#include "solvers/system/memory.hpp"
#include "solvers/system/threads.hpp"
#include "verify/case_files.hpp"
#include "verify/proof/format.hpp"

namespace grundy::bench {
namespace {

// Google Benchmark takes flags from `BENCHMARK_*` and `V` as it is loaded, and they can empty a
// run, overwrite a file or end the process. So they are disguised until it is loaded, and no
// longer: the programs that we start must still get them.
constexpr unsigned char disguise = 0x80;
char** environment = nullptr;

/// Flips the top bit in the first letter of each of Google Benchmark's variables.
void toggle_disguise() {
  for (char** entry = environment; entry != nullptr && *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    for (const std::string_view prefix : {"BENCHMARK_", "V="}) {
      if (!text.empty() && (text[0] & ~disguise & 0xFF) == prefix[0] &&
          text.substr(1).starts_with(prefix.substr(1))) {
        **entry = static_cast<char>(text[0] ^ disguise);
      }
    }
  }
}

void hide(int /*count*/, char** /*arguments*/, char** variables) {
  environment = variables;
  toggle_disguise();
}

// The loader runs a program's .preinit_array, then the initialisers of its shared libraries, then
// its own constructors.
[[gnu::used, gnu::section(".preinit_array")]] const auto before_libraries = &hide;
[[gnu::constructor(101)]] void after_libraries() { toggle_disguise(); }

std::string machine() {
  std::ifstream processors("/proc/cpuinfo");
  std::string line;
  while (std::getline(processors, line) && !line.starts_with("model name")) {
  }
  const std::size_t colon = line.find(": ");
  return fmt::format("{}, {}", colon == std::string::npos ? "unknown" : line.substr(colon + 2),
                     counted(hardware_threads(), "processor"));
}

/// The default engine may not even be over budget, unless the workload is a race against the clock.
std::string error_in(const Benchmark& each, const Work& work) {
  if (work.answer.empty())
    return each.is_default_engine && !each.has_time_limit ? "over budget" : "";
  const std::string expected = each.expected();
  return work.answer == expected
             ? ""
             : fmt::format("it gives {}, where {} is expected", work.answer, expected);
}

Json entry_for(const Benchmark& each, const Work& work) {
  const Identity& id = each.id;
  Json entry{{"name", id.name()},
             {"game", id.game},
             {"workload", id.workload},
             {"engine", id.engine},
             {"engine_threads", id.threads},
             {"answer", work.answer},
             {"states", work.states},
             {"input_digest", fmt::format("{:016x}", text_hash(each.input()))}};
  if (const std::string error = error_in(each, work); !error.empty()) {
    entry.update({{"error_occurred", true}, {"error_message", error}});
  }
  return entry;
}

/// What to add to the entries of each workload that only one engine has answered, by its name.
std::map<std::string, Json> check_proofs(const Benchmarks& benchmarks, std::span<const Work> works,
                                         double seconds) {
  std::map<std::string, std::vector<std::size_t>> answered;
  for (std::size_t index = 0; index < benchmarks.size(); ++index) {
    const Identity& id = benchmarks[index].id;
    if (!works[index].answer.empty()) answered[id.game + '/' + id.workload].push_back(index);
  }
  std::map<std::string, Json> additions;
  for (const auto& [workload, indices] : answered) {
    const Benchmark& first = benchmarks[indices.front()];
    const auto is_other = [&](std::size_t index) {
      return benchmarks[index].id.engine != first.id.engine;
    };
    if (!first.proved || std::ranges::any_of(indices, is_other)) continue;
    std::string proved;
    std::string refutation;
    try {
      proved = first.proved(seconds);
    } catch (const proof::Refuted& fault) {
      refutation = fmt::format("its proof is refuted: {}", fault.what());
    }
    for (const std::size_t index : indices) {
      const std::string& answer = works[index].answer;
      const std::string error =
          proved.empty() || proved == answer
              ? refutation
              : fmt::format("it gives {}, but a proof shows {}", answer, proved);
      additions[benchmarks[index].id.name()] =
          error.empty() ? Json{{"proved", !proved.empty()}}
                        : Json{{"error_occurred", true}, {"error_message", error}};
    }
  }
  return additions;
}

/// Repetitions in a row would all meet one spell of noise, and so hide it.
void interleave_repetitions() {
  // Google Benchmark keeps a pointer to the program's name.
  static std::string program = "grundy";
  std::string flag = "--benchmark_enable_random_interleaving=true";
  std::array arguments{program.data(), flag.data()};
  int count = arguments.size();
  benchmark::Initialize(&count, arguments.data());
}

/// Keeps the first wrong answer, or else the last one.
void time_runs(benchmark::State& state, const Benchmark& each, Work& kept) {
  each.input();
  while (state.KeepRunning()) {
    Work work = each.run();
    if (kept.answer.empty() || kept.answer == work.answer || kept.answer == each.expected())
      kept = std::move(work);
  }
}

int repetitions_of(const Benchmark& each, Effort effort) {
  if (each.has_time_limit) return 1;
  if (each.length == Length::heavy) return each.is_default_engine ? effort.heavy_repetitions : 1;
  return effort.repetitions;
}

}  // namespace

std::string time_benchmarks(const Benchmarks& benchmarks,
                            const std::function<void(double)>& on_progress, Effort effort) {
  std::vector<Work> works(benchmarks.size());
  interleave_repetitions();
  benchmark::ClearRegisteredBenchmarks();
  std::size_t latest = benchmarks.size();
  double begun = 0;
  double planned = 0;
  for (std::size_t index = 0; index < benchmarks.size(); ++index) {
    const Benchmark& each = benchmarks[index];
    const auto body = [&, index](benchmark::State& state) {
      // A repetition comes here again while its number of iterations is being found.
      if (std::exchange(latest, index) != index && on_progress) on_progress(++begun / planned);
      time_runs(state, each, works[index]);
    };
    const int repeats = repetitions_of(each, effort);
    planned += repeats;
    benchmark::RegisterBenchmark(each.id.name().c_str(), body)
        ->UseRealTime()
        ->MinTime(effort.seconds_in_repetition)
        ->Repetitions(repeats);
  }
  std::ostringstream output;
  benchmark::JSONReporter reporter;
  reporter.SetOutputStream(&output);
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  benchmark::ClearRegisteredBenchmarks();

  // Proofs take more memory than what was timed.
  const std::size_t peak_bytes = peak_resident_bytes();
  const auto proofs = check_proofs(benchmarks, works, effort.seconds_for_a_proof);

  Json json = Json::parse(printable(output.str(), true));
  Json& context = json.at("context");
  for (const char* personal : {"host_name", "executable"}) context.erase(personal);
  unsigned threads = 1;
  auto& entries = json.at("benchmarks").get_ref<Json::array_t&>();
  std::ranges::stable_sort(
      entries, {}, [](const Json& entry) { return entry.at("family_index").get<std::size_t>(); });
  for (Json& entry : entries) {
    const std::size_t index = entry.at("family_index");
    const Benchmark& each = benchmarks.at(index);
    threads = std::max(threads, each.id.threads);
    Json own = entry_for(each, works[index]);
    own.erase("name");
    entry.update(own);
    if (proofs.contains(each.id.name())) entry.update(proofs.at(each.id.name()));
    if (!each.id.series.empty())
      entry.update({{"series", each.id.series}, {"cells", each.id.cells}});
    if (!each.id.description.empty()) entry["description"] = each.id.description;
    if (each.id.is_worst_case) entry.update({{"worst_case", true}, {"size", each.id.size}});
    constexpr std::size_t small_input = 3000;
    if (entry.value("repetition_index", -1) == 0 && each.input().size() < small_input)
      entry["input"] = each.input();
  }
  context.update({{"grundy_version", version()},
                  {"commit", commit()},
                  {"machine", machine()},
                  {"build_type", build_type()},
                  {"threads", threads},
                  {"peak_memory_bytes", peak_bytes}});
  return json_text(results_format.stamped(std::move(json)));
}

std::string count_work(const Benchmarks& benchmarks) {
  Json entries = Json::array();
  for (const Benchmark& each : benchmarks) {
    if (each.id.threads == 1 && !each.has_time_limit &&
        (each.length == Length::quick || each.is_default_engine)) {
      entries.push_back(entry_for(each, each.run()));
    }
  }
  if (entries.empty()) throw InputError("none of these benchmarks has an exact work count");
  return json_text(results_format.stamped({{"context", Json::object()}, {"benchmarks", entries}}));
}

}  // namespace grundy::bench
