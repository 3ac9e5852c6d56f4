#include "bench/report/report.hpp"

#include "generators/census/census.hpp"
#include "solvers/system/files.hpp"
#include "tests/support/helpers.hpp"

namespace grundy::test {
namespace {

const std::string stored = SOURCE_DIR "/tests/stored/";

// These files were written by the first release, and every later one must open them.
TEST(StoredFiles, OpenWhole) {
  report::Report report;
  for (const char* file : {"bench-1.json", "bench-1.json", "verify-1.json", "judge-1.json"}) {
    report.add(read_file(stored + file), "<script>alert(1)<.json");
  }
  const std::string html = report.html();
  for (const char* title :
       {"What was cross-checked", "Judged programs", "Old against new", "Engines side by side",
        "Growth with board size", "Thread scaling", "Worst boards"}) {
    EXPECT_THAT(html, HasSubstr(title));
  }
  EXPECT_THAT(html, Not(HasSubstr("<script")));

  const TemporaryFolder folder;
  std::filesystem::copy(stored + "checkpoint-1.json", folder.path() / "half-done");
  EXPECT_EQ(census::take_census({7, 7}, {.checkpoint = folder.path() / "half-done"}).to_json(),
            census::take_census({7, 7}).to_json());
}

bench::Measurement worst_case(const std::string& engine, const std::string& workload,
                              double seconds) {
  return {
      {.game = "nim", .workload = workload, .engine = engine, .is_worst_case = true, .size = "3x3"},
      {"1", 1},
      "",
      {seconds}};
}

report::Sources nim_sources() {
  bench::Measurement elsewhere = worst_case("quick", "a", 9);
  elsewhere.id.is_worst_case = false;
  return {{{"",
            "",
            "",
            "",
            0,
            {worst_case("plain", "a", 2), elsewhere, worst_case("quick", "b", 0.003)}}},
          {{.game = "nim",
            .cases = 1200,
            .engines = {{"plain", 1100, 100}, {"quick", 1150, 50}},
            .unchecked = 50,
            .sampled = true}},
          {}};
}

TEST(Glance, GivesEachEngineItsOwnWorstCaseAndCountsOnlyWhatWasChecked) {
  EXPECT_EQ(
      report::Glance::at(nim_sources()).text(),
      "All engines that answered agree, on 1,150 cases of 1 game; 50 more had no second opinion\n\n"
      "nim\n"
      "  No disagreement on 1,150 of 1,200 cases\n"
      "  Too large, and not checked: 100 for plain, 50 for quick\n"
      "  worst case      plain      quick\n"
      "  3x3            2.00 s    3.00 ms\n");
}

TEST(Glance, NeverSaysThatAllAgreeAfterAFaultOrAGap) {
  const auto verdict = [](auto change) {
    report::Sources sources = nim_sources();
    change(sources);
    return report::Glance::at(sources).facts.at(0).status;
  };
  using enum bench::Status;
  EXPECT_EQ(verdict([](auto& all) { all.verifications[0].finding = Finding{"sum", "x"}; }),
            regression);
  EXPECT_EQ(verdict([](auto& all) { all.results[0].measurements[0].error = "x"; }), regression);
  EXPECT_EQ(verdict([](auto& all) { all.verifications[0].engines[0].checked = 0; }), inconclusive);
  EXPECT_EQ(verdict([](auto& all) { all.verifications[0].game = "another"; }), inconclusive);
  EXPECT_EQ(verdict([](auto& all) { all.verifications[0].refusals["sum"] = 9; }), inconclusive);
  EXPECT_EQ(verdict([](auto& all) {
              all.verifications.clear();
              for (auto& each : all.results[0].measurements) each.proved = false;
            }),
            inconclusive);
}

TEST(Glance, OfBenchmarksAloneSaysWhatTheyChecked) {
  report::Sources sources = nim_sources();
  sources.verifications.clear();
  sources.results[0].measurements[2].proved = false;
  const report::Fact first = report::Glance::at(sources).facts.at(0);
  EXPECT_EQ(first.status, bench::Status::pass);
  EXPECT_EQ(first.text,
            "No wrong answer in 2 benchmarks; 1 more had no second opinion; no file from verify "
            "was given");
}

TEST(Glance, DoesNotAddUpRunsThatMayShareCases) {
  report::Sources sources = nim_sources();
  sources.verifications.push_back(sources.verifications[0]);
  EXPECT_THAT(report::Glance::at(sources).facts.at(0).text,
              HasSubstr("on at least 1,150 cases of 1 game; at least 50 more"));
}

TEST(Glance, ShowsAFailureInAnyBenchFile) {
  report::Sources sources = nim_sources();
  sources.results.assign(3, bench::Results(sources.results[0]));
  sources.results[1].measurements[0].error = "it gives 2";
  const report::Glance glance = report::Glance::at(sources);
  EXPECT_EQ(glance.facts.at(0).status, bench::Status::regression);
  EXPECT_THAT(glance.text(), ::testing::ContainsRegex("FAILED nim/a.* file 2 of 3: it gives 2"));
  EXPECT_THAT(glance.text(), HasSubstr("the first of 3 bench files against the last"));
}

TEST(Page, GivesAJudgementsBoundsAndExplainsItsPictures) {
  const auto page = [](const judge::Judgement& judgement) {
    report::Report report;
    report.add(judgement.to_json(), "j.json");
    return report.html();
  };
  const std::string passed = page({.problem = "cram",
                                   .constraints = "up to 2x2",
                                   .runs = 1,
                                   .boards = 3,
                                   .slowest_input = "2 2\n..\n..\n"});
  EXPECT_THAT(passed, HasSubstr("AC on cram (the winners of 3 boards in 1 run, up to 2x2;"));
  EXPECT_THAT(passed, ::testing::ContainsRegex("<figcaption>[^<]*Violet arrowheads"));
  EXPECT_THAT(passed, Not(HasSubstr("1 runs")));
  EXPECT_THAT(page({.problem = "cram", .verdict = judge::Verdict::ce}), Not(HasSubstr("0 boards")));
}

TEST(StoredFiles, OthersAreRefusedByName) {
  for (const char* text : {"", "{", "[]", R"({"format":"grundy-bench"})",
                           R"({"format":"grundy-verify","format_version":2})"}) {
    EXPECT_THAT([&] { report::Report().add(text, "x.json"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("x.json: ")));
  }
}

}  // namespace
}  // namespace grundy::test
