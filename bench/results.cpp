#include "bench/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/gate/statistics.hpp"
#include "bench/results_format.hpp"

namespace grundy::bench {
namespace {

void add_entry(const Json& entry, Results& results) {
  if (entry.value("run_type", "") == "aggregate") return;
  const Identity id{entry.at("game"),
                    entry.at("workload"),
                    entry.at("engine"),
                    entry.at("engine_threads"),
                    entry.value("series", ""),
                    entry.value("cells", std::size_t{0}),
                    entry.value("description", ""),
                    entry.value("worst_case", false),
                    entry.value("size", "")};
  auto& all = results.measurements;
  if (all.empty() || all.back().id.name() != id.name()) {
    all.push_back({.id = id,
                   .work = {entry.at("answer"), entry.at("states")},
                   .input = entry.value("input", ""),
                   .input_digest = entry.value("input_digest", "")});
  }
  if (entry.contains("proved")) all.back().proved = entry.at("proved").get<bool>();
  if (entry.value("error_occurred", false)) {
    all.back().error = entry.value("error_message", "it failed");
  } else if (entry.contains("real_time")) {
    const double nanoseconds = entry.at("real_time");
    if (entry.at("time_unit") != "ns" || nanoseconds <= 0)
      throw InputError("a time is not a positive number of ns");
    all.back().seconds.push_back(nanoseconds * 1e-9);
    all.back().cpu_seconds.push_back(std::max(entry.value("cpu_time", nanoseconds), 1.0) * 1e-9);
  }
}

/// With at least two significant digits.
std::string ratio_text(double ratio) {
  const int decimals = 1 - static_cast<int>(std::floor(std::log10(ratio)));
  return fmt::format("{:.{}f}x", ratio, std::max(0, decimals));
}

}  // namespace

const Measurement* Results::find(const std::string& name) const {
  const auto found =
      std::ranges::find(measurements, name, [](const Measurement& each) { return each.id.name(); });
  return found == measurements.end() ? nullptr : &*found;
}

bool Results::has_error() const {
  return std::ranges::any_of(measurements,
                             [](const Measurement& each) { return !each.error.empty(); });
}

bool Results::is_counts() const {
  return std::ranges::all_of(measurements,
                             [](const Measurement& each) { return each.seconds.empty(); });
}

Results Results::from_json(const std::string& text, const std::string& source) {
  return read_json(text, source, [](const Json& json) {
    results_format.require(json);
    const Json& context = json.at("context");
    Results results{context.value("commit", ""),
                    context.value("machine", ""),
                    context.value("build_type", ""),
                    context.value("date", ""),
                    context.value("peak_memory_bytes", std::size_t{0}),
                    {}};
    for (const Json& entry : json.at("benchmarks")) add_entry(entry, results);
    if (results.measurements.empty()) throw InputError("it holds no benchmark");
    return results;
  });
}

std::string duration_text(double seconds) {
  const char* unit = "s";
  for (const char* smaller : {"ms", "µs", "ns"}) {
    if (seconds >= 1) break;
    seconds *= 1000;
    unit = smaller;
  }
  return fmt::format("{:.{}f} {}", seconds, seconds < 10 ? 2 : seconds < 100 ? 1 : 0, unit);
}

std::string results_table(const Results& results) {
  std::size_t engine_width = 6;
  for (const Measurement& each : results.measurements)
    engine_width = std::max(engine_width, each.id.engine.size());
  const auto line = [&](auto engine, auto threads, auto time, auto states, auto ratio) {
    return fmt::format("  {:<{}}  {:>7}  {:>11}  {:>10}  {:>9}\n", engine, engine_width, threads,
                       time, states, ratio);
  };
  std::string table = line("engine", "threads", "time", "states", "vs memo");
  std::string previous;
  for (const Measurement& each : results.measurements) {
    const Identity& id = each.id;
    const Measurement* const memo = results.find(Identity{id.game, id.workload, "memo"}.name());
    std::string time = each.work.answer.empty() ? "over budget" : "";
    std::string ratio;
    if (each.is_timed()) time = duration_text(median(each.seconds));
    if (each.is_timed() && memo != nullptr && memo->is_timed())
      ratio = ratio_text(median(memo->seconds) / median(each.seconds));
    const std::string workload = printable(id.game + '/' + id.workload);
    if (workload != previous)
      table += workload + (id.description.empty() ? "" : ": " + printable(id.description)) + '\n';
    if (workload != previous && each.proved) {
      table +=
          *each.proved
              ? "  the answer is proved\n"
              : "  the answer is unchecked: no other engine gave one, and a proof is over budget\n";
    }
    table += line(printable(id.engine), id.threads, each.error.empty() ? time : "FAILED",
                  each.work.states == 0 ? "-" : std::to_string(each.work.states), ratio);
    if (!each.error.empty()) table += "    " + printable(each.error) + '\n';
    previous = workload;
  }
  return table;
}

}  // namespace grundy::bench
