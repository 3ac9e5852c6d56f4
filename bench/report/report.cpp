#include "bench/report/report.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "bench/gate/comparison.hpp"
#include "bench/report/charts.hpp"
#include "bench/report/html.hpp"
#include "solvers/cram/game.hpp"
#include "solvers/escape/game.hpp"
#include "solvers/explain/explainer.hpp"
#include "solvers/minesweeper/game.hpp"
#include "solvers/node_kayles/game.hpp"
#include "solvers/takeaway/game.hpp"
#include "solvers/text/json.hpp"

namespace grundy::report {

/// The build embeds style.css.
std::string_view style_sheet();

namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string preformatted(const std::string& text) {
  return element("pre", markup_text(text.substr(0, 4000)));
}

template <Game G>
std::string drawings(const std::string& input) {
  constexpr std::size_t most_drawn = 3;
  const auto cases = read_all<G>(Scanner::of_text(input));
  std::string html;
  for (std::size_t index = 0; index < std::min(cases.size(), most_drawn); ++index) {
    const Picture picture = explain<G>(cases[index], {.budget = {.seconds = 2}}, {.listed = 0});
    std::string caption = picture.notes.back();
    if (std::ranges::contains(picture.tiles, Side::first, &Tile::side))
      caption += " Violet arrowheads mark the two sides that a mirror swaps.";
    html += element("figure", (picture.is_drawn ? picture.svg(false) : "") +
                                  element("figcaption", markup_text(caption)));
  }
  return cases.size() > most_drawn
             ? html + element("p", "and " + counted(cases.size() - most_drawn, "more case"), "lead")
             : html;
}

/// Pictures of an input or, if they cannot be made, its text. A problem's name starts with its
/// game's.
std::string input_html(std::string_view game, const std::string& input) {
  try {
    if (game.starts_with(Minesweeper::name)) return drawings<Minesweeper>(input);
    if (game.starts_with(Escape::name)) return drawings<Escape>(input);
    if (game == Cram::name) return drawings<Cram>(input);
    if (game == NodeKayles::name) return drawings<NodeKayles>(input);
    return game == Takeaway::name ? drawings<Takeaway>(input) : preformatted(input);
  } catch (const std::runtime_error&) {
    return preformatted(input);
  }
}

const char* kind_of(bench::Status status) {
  return std::array{"good", "unsure", "bad"}.at(std::to_underlying(status));
}

std::string status_badge(bench::Status status) { return badge(name_of(status), kind_of(status)); }

std::string glance_section(const Glance& glance) {
  std::string verdicts;
  for (const Fact& fact : glance.facts)
    verdicts +=
        element("p", markup_text(fact.text), fmt::format("verdict {}", kind_of(fact.status)));
  std::string cards;
  for (std::size_t index = 0; index < glance.games.size(); ++index) {
    const GameGlance& game = glance.games[index];
    std::string body;
    for (const Fact& fact : game.facts) {
      body += element(
          "p", markup_text(fact.text),
          fact.status == bench::Status::pass ? "" : fmt::format("fact {}", kind_of(fact.status)));
    }
    Rows rows = game.times;
    for (auto& row : rows) std::ranges::transform(row, row.begin(), markup_text);
    if (!rows.empty()) body += table(rows) + element("small", markup_text(game.footnote));
    cards += card(fmt::format(R"(<a href="#game-{}">{}</a>)", index, markup_text(game.game)), body);
  }
  return element("section", verdicts + element("div", cards, "cards"), "glance");
}

std::string changes_section(const bench::Results& before, const bench::Results& after) {
  bench::Comparison comparison = bench::compare_results(before, after);
  std::ranges::stable_sort(comparison.changes, std::greater(), &bench::Change::status);
  Rows rows{{"Benchmark", "Result", "Old", "New", "New / old"}};
  const auto time = [](double seconds) { return seconds > 0 ? bench::duration_text(seconds) : ""; };
  for (const bench::Change& change : comparison.changes) {
    rows.push_back({markup_text(change.name),
                    status_badge(change.status) + markup_text(change.note),
                    time(change.old_seconds), time(change.new_seconds),
                    change.ratio ? fmt::format("{:.2f}", change.ratio->middle) : ""});
  }
  for (const bench::Change& change : comparison.not_compared)
    rows.push_back({markup_text(change.name), "not compared: " + change.note, "", "", ""});
  std::string lead = status_badge(comparison.status()) +
                     markup_text(fmt::format("From {} to {}.", before.commit, after.commit));
  for (const std::string& warning : comparison.warnings)
    lead += " Warning: " + markup_text(warning) + '.';
  return section("Old against new", lead, element("article", table(rows), "card wide tall"));
}

std::string verification_card(const Verification& run) {
  Rows rows{{"Engine", "Checked", "Not checked"}};
  for (const EngineTally& engine : run.engines)
    rows.push_back({markup_text(engine.name), grouped(engine.checked), grouped(engine.skipped)});
  std::string checks;
  for (const auto& [name, count] : run.checks)
    checks += element("span", markup_text(name) + " <b>" + grouped(count) + "</b>");
  std::string body = element("p",
                             "Of " + grouped(run.cases, "case") +
                                 ". One is not checked for an engine if it is too large for "
                                 "that engine, or for all the others.",
                             "lead") +
                     table(rows) + element("p", checks, "chips");
  std::string status = badge("all agree", "good");
  if (const Conclusion end = run.conclusion(); !run.finding && end != Conclusion::all_agree) {
    status = end == Conclusion::inconclusive ? badge("inconclusive", "unsure")
                                             : badge("no fault found", "good");
    body += element("p", markup_text(conclusion_text(run)));
  }
  if (run.finding) {
    status = badge("failed", "bad");
    body += element("p", markup_text(run.finding->detail)) +
            input_html(run.game, run.finding->input) + preformatted(run.finding->replay);
  }
  return card("What was cross-checked " + status, body);
}

std::string judgement_card(const judge::Judgement& judgement) {
  const std::string covered = judgement.runs == 0 ? "nothing was run" : coverage_text(judgement);
  std::string body =
      element("p", markup_text(judgement.problem + ": " + covered + judgement.gaps_text()), "lead");
  if (judgement.runs > 0 && !judgement.ran.empty())
    body += element("p", markup_text("It ran " + judgement.ran + '.'));
  for (const std::string& remark : judgement.remarks)
    body += element("p", markup_text(remark) + '.');
  if (!judgement.cause.empty()) body += element("p", markup_text(judgement.cause));
  if (const auto& failure = judgement.failure) {
    body += input_html(judgement.problem, failure->input) +
            element("p", markup_text(failure->reason) + '.') + preformatted(failure->replay);
  } else if (judgement.verdict == judge::Verdict::ac) {
    body += element("p", fmt::format("It peaks at {} MB. Its slowest input takes {}:",
                                     judgement.peak_bytes / megabyte,
                                     bench::duration_text(judgement.slowest_seconds))) +
            input_html(judgement.problem, judgement.slowest_input);
  }
  if (!judgement.diagnosis.empty()) body += preformatted(judgement.diagnosis);
  const bool in_part = judgement.verdict == judge::Verdict::ac && !judgement.gaps_text().empty();
  return card(markup_text(judgement.program) + ' ' +
                  badge(in_part ? "AC, in part" : name_of(judgement.verdict),
                        kind_of(status_of(judgement))),
              body);
}

/// The engines' worst cases that are small enough to draw or, if none is marked, the slowest such.
std::string worst_card(const Group& game) {
  constexpr std::size_t legible_bytes = 600;
  Group legible = game;
  std::erase_if(legible, [](const bench::Measurement* each) {
    return each->input.empty() || each->input.size() >= legible_bytes || !each->is_timed();
  });
  if (legible.empty()) return "";
  Group worst = legible;
  std::erase_if(worst, [](const bench::Measurement* each) { return !each->id.is_worst_case; });
  if (worst.empty())
    worst = {std::ranges::max(legible, {},
                              [](const auto* each) { return bench::median(each->seconds); })};
  std::string boards;
  for (const auto& [workload, runs] : by_workload(worst)) {
    const bench::Measurement& first = *runs.front();
    const std::string caption =
        fmt::format("<b>{}</b><br>takes {} {}", markup_text(workload), markup_text(first.id.engine),
                    bench::duration_text(bench::median(first.seconds)));
    // A picture needs the value of every move, which would hold up the page.
    const bool is_quick = std::ranges::any_of(legible, [&](const bench::Measurement* each) {
      return each->id.workload == first.id.workload && bench::median(each->seconds) < 0.05;
    });
    boards +=
        element("div", element("p", caption) + (is_quick ? input_html(first.id.game, first.input)
                                                         : preformatted(first.input)));
  }
  const std::string key = game.front()->id.game == Minesweeper::name
                              ? "Capitals are openings, small letters the numbers beside them, and "
                                "+ a number that two openings share. "
                              : "";
  return card(
      "Worst boards",
      element("p", key + "Red marks a winning move.", "lead") + element("div", boards, "boards"),
      "card wide");
}

std::string game_section(const Sources& sources, const std::string& game, std::size_t index) {
  std::string cards;
  for (const Verification& run : sources.verifications) {
    if (run.game == game) cards += verification_card(run);
  }
  if (!sources.results.empty()) {
    const Group own = of_game(all_of(sources.results.back()), game);
    cards += growth_cards(own) + scaling_card(own) + engines_card(own) + worst_card(own);
  }
  if (cards.empty()) return "";
  return fmt::format("<section id=\"game-{}\">{}{}</section>\n", index,
                     element("h2", markup_text(game)), element("div", cards, "cards"));
}

template <class Items, class Render>
std::string cards_for(const Items& items, Render render) {
  std::string cards;
  for (const auto& item : items) cards += render(item);
  return cards;
}

}  // namespace

void Report::add(const std::string& json, const std::string& file_name) {
  const std::string format = read_json(json, file_name, [](const Json& parsed) {
    // Several programs give an array of judgements.
    const bool several = parsed.is_array() && !parsed.empty() && parsed[0].contains("verdict");
    const Json& first = several ? parsed[0] : parsed;
    return first.is_object() ? first.value("format", "") : "";
  });
  if (format == "grundy-bench") {
    sources_.results.push_back(bench::Results::from_json(json, file_name));
  } else if (format == "grundy-verify") {
    std::ranges::move(verifications_from_json(json, file_name),
                      std::back_inserter(sources_.verifications));
  } else if (format == "grundy-judge") {
    std::ranges::move(judge::judgements_from_json(json, file_name),
                      std::back_inserter(sources_.judgements));
  } else {
    throw InputError(printable(file_name) + ": it is not a result of bench, verify or judge");
  }
  file_names_.push_back(std::filesystem::path(file_name).filename());
}

std::string Report::summary_text() const { return Glance::at(sources_).text(); }

std::string Report::html() const {
  std::string facts = cards_for(
      file_names_, [](const std::string& name) { return element("span", markup_text(name)); });
  const Glance glance = Glance::at(sources_);
  std::string body =
      glance_section(glance) +
      section("Judged programs",
              "A failing input is shrunk for a few seconds at most, so a smaller one may fail too.",
              cards_for(sources_.judgements, judgement_card));
  if (const auto& results = sources_.results; !results.empty()) {
    const bench::Results& last = results.back();
    for (const std::string& fact :
         {last.machine, last.build_type, last.commit, last.date.substr(0, 10)}) {
      if (!fact.empty()) facts += element("span", markup_text(fact));
    }
    if (results.size() > 1) body += changes_section(results.front(), last);
  }
  for (std::size_t index = 0; index < glance.games.size(); ++index)
    body += game_section(sources_, glance.games[index].game, index);
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n"
      "<title>Grundy report</title>\n<style>\n{}</style>\n{}</html>\n",
      style_sheet(),
      element(
          "main",
          element("header", element("h1", "Grundy report") + element("p", facts, "chips")) + body));
}

}  // namespace grundy::report
