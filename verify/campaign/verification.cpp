#include "verify/campaign/verification.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "solvers/text/json.hpp"
#include "verify/excerpt.hpp"

namespace grundy {
namespace {

constexpr FileFormat format{"grundy-verify", 2};

std::string finding_text(const Finding& finding) {
  std::string text = fmt::format("FAILED the check '{}': {}\n\n{}\n", finding.check, finding.detail,
                                 excerpt(finding.input));
  for (const std::string& opinion : finding.opinions) text += fmt::format("  {}\n", opinion);
  if (!finding.replay.empty()) text += fmt::format("\nReplay: {}\n", finding.replay);
  return text;
}

Json json_of(const Verification& run) {
  Json json{{"game", run.game},         {"cases", run.cases},   {"seconds", run.seconds},
            {"engines", Json::array()}, {"checks", run.checks}, {"finding", nullptr}};
  json.update({{"unchecked", run.unchecked},
               {"alone", run.alone},
               {"refusals", run.refusals},
               {"sampled", run.sampled},
               {"cut_off", run.cut_off},
               {"times", Json::array()}});
  for (const auto& [check, seconds] : run.check_seconds)
    json["times"].push_back({{"check", check}, {"seconds", seconds}});
  for (const EngineTally& engine : run.engines) {
    json["engines"].push_back({{"name", engine.name},
                               {"checked", engine.checked},
                               {"skipped", engine.skipped},
                               {"required", engine.required}});
  }
  if (const auto& found = run.finding) {
    json["finding"] = {{"check", found->check},       {"detail", found->detail},
                       {"input", found->input},       {"answers", found->answers},
                       {"opinions", found->opinions}, {"replay", found->replay},
                       {"case", found->case_index}};
  }
  return json;
}

void read_coverage(const Json& json, Verification& run) {
  if (!json.contains("unchecked")) {
    // Version 1 says only how many cases two engines answered.
    const auto agreed = run.checks.find("agreement");
    const std::uint64_t rest =
        run.cases - std::min(run.cases, agreed == run.checks.end() ? 0 : agreed->second);
    run.sampled = !run.checks.contains("answers");
    (run.sampled ? run.unchecked : run.alone) = rest;
    return;
  }
  json.at("unchecked").get_to(run.unchecked);
  json.at("alone").get_to(run.alone);
  json.at("refusals").get_to(run.refusals);
  json.at("sampled").get_to(run.sampled);
  run.cut_off = json.value("cut_off", std::uint64_t{0});
  for (const Json& time : json.at("times"))
    run.check_seconds[time.at("check")] = time.at("seconds");
}

std::string counts_text(const std::map<std::string, std::uint64_t>& counts) {
  std::vector<std::string> items;
  items.reserve(counts.size());
  for (const auto& [check, count] : counts) items.push_back(fmt::format("{} {}", check, count));
  return fmt::format("{}", fmt::join(items, ", "));
}

Verification verification_of(const Json& json) {
  Verification run{
      .game = json.at("game"), .cases = json.at("cases"), .seconds = json.at("seconds")};
  json.at("checks").get_to(run.checks);
  read_coverage(json, run);
  for (const Json& engine : json.at("engines")) {
    run.engines.push_back({engine.at("name"), engine.at("checked"), engine.at("skipped"),
                           engine.value("required", false)});
  }
  if (const Json& found = json.at("finding"); !found.is_null()) {
    run.finding = {found.at("check"),    found.at("detail"), found.at("input"), found.at("answers"),
                   found.at("opinions"), found.at("replay"), found.at("case")};
  }
  return run;
}

/// An engine is idle if another was checked on more than this many times as many cases.
constexpr std::uint64_t idle_ratio = 20;

std::vector<EngineTally> idle_engines(const Verification& run) {
  std::uint64_t most = 0;
  for (const EngineTally& engine : run.engines) most = std::max(most, engine.checked);
  std::vector<EngineTally> idle;
  for (const EngineTally& engine : run.engines) {
    if ((run.sampled || engine.required) && engine.checked * idle_ratio < most)
      idle.push_back(engine);
  }
  return idle;
}

}  // namespace

void Verification::count(const std::string& check, bool refused) {
  checks[check] += refused ? 0U : 1U;
  if (refused) ++refusals[check];
}

void Verification::append(const Verification& later) {
  if (finding) return;
  cases += later.cases;
  unchecked += later.unchecked;
  alone += later.alone;
  cut_off += later.cut_off;
  for (const EngineTally& more : later.engines) {
    auto own = std::ranges::find(engines, more.name, &EngineTally::name);
    if (own == engines.end()) own = engines.insert(own, {more.name});
    own->checked += more.checked;
    own->skipped += more.skipped;
  }
  for (const auto& [check, count] : later.checks) checks[check] += count;
  for (const auto& [check, count] : later.refusals) refusals[check] += count;
  for (const auto& [check, spent] : later.check_seconds) check_seconds[check] += spent;
  finding = later.finding;
}

Conclusion Verification::conclusion() const {
  if (finding) return Conclusion::failed;
  const bool mostly_refused = std::ranges::any_of(refusals, [&](const auto& refused) {
    const auto ran = checks.find(refused.first);
    return ran == checks.end() || refused.second > ran->second;
  });
  if (!checked_something() || mostly_refused || unchecked > (sampled ? cases / 4 : 0))
    return Conclusion::inconclusive;
  const auto idle = idle_engines(*this);
  // A few cases may all be too large for an engine by chance.
  if (cases >= idle_ratio && std::ranges::any_of(idle, &EngineTally::required))
    return Conclusion::inconclusive;
  return unchecked == 0 && alone == 0 && cut_off == 0 && refusals.empty() && idle.empty()
             ? Conclusion::all_agree
             : Conclusion::agree_in_part;
}

std::string conclusion_text(const Verification& verification) {
  const Conclusion conclusion = verification.conclusion();
  if (conclusion == Conclusion::failed) return "failed";
  if (conclusion == Conclusion::all_agree) return "all agree";
  if (!verification.checked_something()) {
    return std::string("inconclusive: nothing could be checked") +
           (verification.cut_off > 0 ? " in the time" : "");
  }
  std::string text = fmt::format("{}no fault in {}",
                                 conclusion == Conclusion::inconclusive ? "inconclusive: " : "",
                                 counted(verification.cases - verification.unchecked, "case"));
  if (verification.alone > 0)
    text += fmt::format(", {} of them answered by one engine alone and held to the files",
                        verification.alone);
  if (verification.unchecked > 0)
    text += fmt::format("; {} checked by nobody", verification.unchecked);
  if (verification.cut_off > 0)
    text += fmt::format("; time cut off the checks of {}", verification.cut_off);
  for (const EngineTally& engine : idle_engines(verification))
    text += fmt::format("; {} was checked on {}", engine.name,
                        engine.checked == 0 ? "none" : fmt::format("only {}", engine.checked));
  if (!verification.refusals.empty())
    text += "; checks refused: " + counts_text(verification.refusals);
  return text;
}

std::string summary_text(const Verification& verification) {
  const double rate =
      static_cast<double>(verification.cases) / std::max(verification.seconds, 1e-9);
  std::string text = fmt::format("{}: {} in {:.1f} s ({:.0f} a second)\n", verification.game,
                                 counted(verification.cases, "case"), verification.seconds, rate);
  text += fmt::format("  {:<12}{:>12}{:>24}\n", "engine", "checked", "skipped as too large");
  for (const EngineTally& engine : verification.engines) {
    text += fmt::format("  {:<12}{:>12}{:>24}\n", engine.name, engine.checked, engine.skipped);
  }
  text += fmt::format("  checks: {}\n", counts_text(verification.checks));
  if (verification.finding) return text + '\n' + finding_text(*verification.finding);
  return text + fmt::format("  {}\n", conclusion_text(verification));
}

std::vector<TestCase> test_cases(const Verification& verification) {
  const std::string suite = "verify." + verification.game;
  auto checks = verification.checks;
  if (verification.finding) checks.try_emplace(verification.finding->check, 0);
  std::vector<TestCase> cases;
  for (const auto& [check, count] : checks) {
    TestCase& test = cases.emplace_back(TestCase{suite, check});
    if (verification.check_seconds.contains(check))
      test.seconds = verification.check_seconds.at(check);
    if (verification.finding && verification.finding->check == check) {
      test.failure = finding_text(*verification.finding);
    } else if (count == 0) {
      test.skipped = "it ran on no case";
    }
  }
  const Conclusion conclusion = verification.conclusion();
  if (conclusion == Conclusion::inconclusive)
    cases.push_back({suite, "coverage", conclusion_text(verification)});
  if (conclusion == Conclusion::agree_in_part)
    cases.push_back({suite, "coverage", "", conclusion_text(verification)});
  return cases;
}

std::string verifications_to_json(const std::vector<Verification>& verifications) {
  Json games = Json::array();
  for (const Verification& run : verifications) games.push_back(json_of(run));
  return json_text(format.stamped({{"games", games}}));
}

std::vector<Verification> verifications_from_json(const std::string& text,
                                                  const std::string& source) {
  return read_json(text, source, [](const Json& json) {
    format.require(json);
    std::vector<Verification> runs;
    for (const Json& game : json.at("games")) runs.push_back(verification_of(game));
    return runs;
  });
}

}  // namespace grundy
