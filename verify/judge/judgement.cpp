#include "verify/judge/judgement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "solvers/text/json.hpp"
#include "verify/excerpt.hpp"

namespace grundy::judge {
namespace {

constexpr FileFormat format{"grundy-judge", 1};

Verdict verdict_named(const std::string& name) {
  for (auto code = std::uint8_t{0}; code <= std::to_underlying(Verdict::unchecked); ++code) {
    if (name_of(Verdict{code}) == name) return Verdict{code};
  }
  throw InputError("unknown verdict '" + printable(name) + "'");
}

/// The end of a program's errors, where a crash is, with the start if there is room.
std::string errors_text(std::string_view errors) {
  constexpr std::size_t most_lines = 20;
  std::size_t start = errors.size();
  for (std::size_t lines = 0; lines < most_lines && start > 1; ++lines)
    start = errors.rfind('\n', start - 2) + 1;
  if (start <= 1) return "Its standard error:\n" + excerpt(errors, most_lines + 1);
  return "The end of its standard error:\n" + excerpt(errors.substr(start), most_lines);
}

std::string failure_text(const Failure& failure, const Judgement& judgement) {
  const std::string& diagnosis = judgement.diagnosis;
  std::string text;
  if (judgement.verdict == Verdict::tle) {
    text = fmt::format("The slow {}{} (from: {}):\n{}", judgement.noun,
                       std::ranges::count(failure.expected, '\n') == 1 ? "" : "s", failure.origin,
                       excerpt(failure.input, 101));
    if (!failure.reason.empty()) text += '\n' + failure.reason;
    if (!failure.slow_board.empty()) return text + ":\n" + excerpt(failure.slow_board, 101);
    return failure.reason.empty() ? text : text + ".\n";
  }
  text = failure.cut_short
             ? fmt::format(
                   "A failing input (from: {}; shrinking was cut short, so a smaller one "
                   "may fail too)",
                   failure.origin)
             : fmt::format("The smallest failing input (shrunk from: {})", failure.origin);
  text += fmt::format(":\n{}Expected:\n{}Got:\n{}", excerpt(failure.input, 101),
                      excerpt(failure.expected), excerpt(failure.output, 12));
  if (!failure.errors.empty()) text += errors_text(failure.errors);
  if (!diagnosis.empty()) text += "Under AddressSanitizer and UBSan:\n" + excerpt(diagnosis, 24);
  return text + fmt::format("\n{}.\n", failure.reason);
}

std::string skipped_text(std::uint64_t cases) {
  return counted(cases, "case") + " SKIPPED, as our engine has no answer";
}

std::string not_run_text(const Judgement& judgement) {
  std::string text = counted(judgement.not_run, "test") + " NOT RUN, as the time was up";
  if (judgement.given_up == 0) return text;
  return fmt::format("{}, with {} stopped unfinished", text, judgement.given_up);
}

}  // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Failure, origin, input, expected, output, errors, reason,
                                   saved_as, replay, slow_board, reruns, odd_reruns, cut_short)

void Judgement::record(const Test& test, const Run& run) {
  ++runs;
  boards += test.winners.size();
  peak_bytes = std::max<std::size_t>(peak_bytes, run.peak_bytes);
  if (run.cpu_seconds < slowest_seconds) return;
  slowest_seconds = run.cpu_seconds;
  slowest_input = test.input;
}

std::string Judgement::gaps_text() const {
  std::string text;
  if (skipped > 0) text += "; " + skipped_text(skipped);
  if (not_run > 0) text += "; " + not_run_text(*this);
  return text;
}

std::string Judgement::summary_text() const {
  std::string notes;
  for (const std::string& remark : remarks) notes += fmt::format("Note: {}.\n", printable(remark));
  if (verdict == Verdict::unchecked)
    return fmt::format("{}: {}{}\n{}", name_of(verdict), cause, gaps_text(), notes);
  if (verdict == Verdict::ac) {
    const std::string left_out = gaps_text() + (not_run > 0 ? " (--count 1000 runs them all)" : "");
    std::string what = notes;
    if (!ran.empty()) what += fmt::format("  it ran       {}\n", printable(ran));
    if (!constraints.empty())
      what +=
          fmt::format("  {:<13}{}\n", values ? "values on" : "winners on", printable(constraints));
    return fmt::format(
        "AC: {} in {}, {:.1f} s{}\n{}  slowest run  {:.3f} s of {:g} s\n"
        "  peak memory  {:.1f} MB of {} MB\n\nThe slowest input:\n{}",
        counted(boards, noun), counted(runs, "run"), seconds, left_out, what, slowest_seconds,
        limits.seconds, static_cast<double>(peak_bytes) / megabyte, limits.memory_bytes / megabyte,
        excerpt(slowest_input, 19));
  }
  std::string text = fmt::format("{}: {}\n{}", name_of(verdict), cause, notes);
  if (!failure) return text + '\n' + excerpt(diagnosis, 40);
  if (!ran.empty()) text += fmt::format("It ran {}.\n", printable(ran));
  text += '\n' + failure_text(*failure, *this);
  if (failure->odd_reruns > 0) {
    text += fmt::format(
        "The failure does not always repeat: {} of {} went differently. {}.\n", failure->odd_reruns,
        counted(failure->reruns, "rerun"),
        verdict == Verdict::tle
            ? "Its time is near the limit, or varies"
            : "Look for uninitialised memory, random numbers, the clock, threads or files");
  }
  if (failure->replay.empty()) return text;
  return text + fmt::format("Saved as {}. To run it again:\n    {}\n", printable(failure->saved_as),
                            failure->replay);
}

TestCase Judgement::test_case() const {
  return {.suite = "judge." + problem,
          .name = program,
          .failure = verdict == Verdict::ac || verdict == Verdict::unchecked ? "" : summary_text(),
          .skipped = verdict == Verdict::unchecked ? cause : "",
          .seconds = seconds};
}

std::vector<TestCase> Judgement::test_cases() const {
  std::vector<TestCase> all{test_case()};
  const auto add_skipped = [&](const char* part, const std::string& why) {
    all.push_back({.suite = "judge." + problem, .name = program + part, .skipped = why});
  };
  if (not_run > 0) add_skipped(": the rest", not_run_text(*this));
  if (skipped > 0) add_skipped(": cases with no answer", skipped_text(skipped));
  return all;
}

std::string Judgement::to_json() const {
  Json rejections = Json::array();
  for (const Rejected& each : rejected) {
    rejections.push_back(
        {{"index", each.index}, {"origin", each.origin}, {"verdict", name_of(each.verdict)}});
  }
  return json_text(format.stamped({{"verdict", name_of(verdict)},
                                   {"boards", boards},
                                   {"runs", runs},
                                   {"problem", problem},
                                   {"program", program},
                                   {"ran", ran},
                                   {"constraints", constraints},
                                   {"noun", noun},
                                   {"values", values},
                                   {"not_run", not_run},
                                   {"given_up", given_up},
                                   {"skipped", skipped},
                                   {"remarks", remarks},
                                   {"cases", cases},
                                   {"rejected", rejections},
                                   {"cause", cause},
                                   {"diagnosis", diagnosis},
                                   {"failure", failure ? Json(nlohmann::json(*failure)) : Json()},
                                   {"seconds", seconds},
                                   {"time_limit", limits.seconds},
                                   {"memory_limit_bytes", limits.memory_bytes},
                                   {"peak_bytes", peak_bytes},
                                   {"slowest_seconds", slowest_seconds},
                                   {"slowest_input", slowest_input}}));
}

Judgement Judgement::from_json(const std::string& text, const std::string& source) {
  return read_json(text, source, [](const Json& json) {
    format.require(json);
    // The first files of this version lack some keys.
    std::optional<Failure> failed;
    if (!json.at("failure").is_null()) {
      nlohmann::json whole{
          {"slow_board", ""}, {"reruns", 0}, {"odd_reruns", 0}, {"cut_short", false}};
      whole.update(nlohmann::json(json.at("failure")));
      failed = whole.get<Failure>();
    }
    std::vector<Rejected> rejections;
    for (const Json& each : json.value("rejected", Json::array()))
      rejections.push_back(
          {each.at("index"), each.at("origin"), verdict_named(each.at("verdict"))});
    return Judgement{.problem = json.at("problem"),
                     .program = json.at("program"),
                     .limits = {json.at("time_limit"), json.at("memory_limit_bytes")},
                     .verdict = verdict_named(json.at("verdict")),
                     .cause = json.at("cause"),
                     .diagnosis = json.at("diagnosis"),
                     .failure = failed,
                     .ran = json.value("ran", ""),
                     .rejected = rejections,
                     .constraints = json.value("constraints", ""),
                     .noun = json.value("noun", "board"),
                     .values = json.value("values", false),
                     .remarks = json.value("remarks", std::vector<std::string>()),
                     .cases = json.value("cases", ""),
                     .runs = json.at("runs"),
                     .not_run = json.value("not_run", std::uint64_t{0}),
                     .given_up = json.value("given_up", std::uint64_t{0}),
                     .skipped = json.value("skipped", std::uint64_t{0}),
                     .boards = json.at("boards"),
                     .seconds = json.at("seconds"),
                     .peak_bytes = json.at("peak_bytes"),
                     .slowest_seconds = json.at("slowest_seconds"),
                     .slowest_input = json.at("slowest_input")};
  });
}

std::vector<Judgement> judgements_from_json(const std::string& text, const std::string& source) {
  const Json list = read_json(text, source, [](const Json& json) { return json; });
  if (!list.is_array()) return {Judgement::from_json(text, source)};
  std::vector<Judgement> all;
  for (const Json& each : list) all.push_back(Judgement::from_json(json_text(each), source));
  return all;
}

}  // namespace grundy::judge
