#include "bench/report/charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "bench/gate/statistics.hpp"
#include "bench/report/html.hpp"
#include "solvers/text/printable.hpp"

namespace grundy::report {
namespace {

using bench::duration_text;
using bench::Measurement;
using bench::median;

/// Whole powers of ten that hold some numbers.
struct LogScale {
  int low = 99;
  int high = -99;

  void cover(double number) {
    low = std::min(low, static_cast<int>(std::floor(std::log10(number))));
    high = std::max(high, static_cast<int>(std::floor(std::log10(number))) + 1);
  }
  double share(double number) const { return (std::log10(number) - low) / (high - low); }
};

std::string power_text(int power) {
  constexpr std::array units{"ns", "µs", "ms", "s"};
  const int unit = std::clamp((power + 9) / 3, 0, 3);
  return fmt::format("{:g} {}", std::pow(10, power + 9 - 3 * unit),
                     units.at(static_cast<std::size_t>(unit)));
}

std::string colour_class(const std::string& engine) {
  return std::ranges::contains(std::array{"memo", "retrograde", "parallel", "fast"}, engine)
             ? engine
             : "other";
}

std::string engine_label(const Measurement& each) {
  return markup_text(each.id.engine) +
         (each.id.threads > 1 ? fmt::format(" <small>×{}</small>", each.id.threads) : "");
}

std::string engine_row(const Measurement& each, LogScale scale) {
  const std::string label = engine_label(each);
  if (!each.is_timed()) {
    const std::string why = each.error.empty() ? "too large for " + markup_text(each.id.engine)
                                               : badge(markup_text(each.error), "bad");
    return element("span", label, "name") + element("span", why, "absent") + "<span></span>";
  }
  const auto [least, most] = std::ranges::minmax(each.seconds);
  const std::string marks = fmt::format(
      R"(<span class="track {}" style="--steps:{}" title="{} to {}"><i style="left:{:.1f}%;width:{:.1f}%"></i><b style="left:{:.1f}%"></b></span>)",
      colour_class(each.id.engine), scale.high - scale.low, duration_text(least),
      duration_text(most), 100 * scale.share(least), 100 * (scale.share(most) - scale.share(least)),
      100 * scale.share(median(each.seconds)));
  return element("span", label, "name") + marks +
         element("span", duration_text(median(each.seconds)), "figure");
}

std::string growth_chart(const Group& series) {
  constexpr double left = 54;
  constexpr double width = 270;
  constexpr double bottom = 190;
  constexpr double height = 180;
  LogScale cells;
  LogScale times;
  for (const Measurement* each : series) {
    cells.cover(static_cast<double>(each->id.cells));
    times.cover(median(each->seconds));
  }
  std::string svg =
      R"(<svg class="chart" viewBox="0 0 340 228" role="img"><title>Time against cells</title>)";
  for (int power = times.low; power <= times.high; ++power) {
    const double y = bottom - height * times.share(std::pow(10, power));
    svg += fmt::format(
        R"(<path class="rule" d="M{} {:.1f}h{}"/><text x="{}" y="{:.1f}" text-anchor="end">{}</text>)",
        left, y, width, left - 6, y + 4, power_text(power));
  }
  for (int power = cells.low; power <= cells.high; ++power) {
    svg += fmt::format(
        R"(<text x="{:.1f}" y="208" text-anchor="middle">10<tspan dy="-4" font-size="8">{}</tspan></text>)",
        left + width * cells.share(std::pow(10, power)), power);
  }
  svg += R"(<text x="189" y="224" text-anchor="middle">cells</text>)";
  std::string legend;
  for (const auto& [engine, points] :
       grouped_by(series, [](const Measurement& each) { return each.id.engine; })) {
    std::string line;
    std::string dots;
    for (const Measurement* each : points) {
      const double x = left + width * cells.share(static_cast<double>(each->id.cells));
      const double y = bottom - height * times.share(median(each->seconds));
      line += fmt::format("{:.1f},{:.1f} ", x, y);
      dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3"/>)", x, y);
    }
    svg += fmt::format(R"(<g class="{}"><polyline points="{}"/>{}</g>)", colour_class(engine), line,
                       dots);
    legend += element("span", markup_text(engine), colour_class(engine));
  }
  return svg + "</svg>" + element("p", legend, "legend");
}

}  // namespace

std::string engines_card(const Group& game) {
  LogScale scale;
  for (const Measurement* each : game) {
    for (const double seconds : each->seconds) scale.cover(seconds);
  }
  if (scale.low > scale.high) return "";
  const std::string ends =
      element("span", power_text(scale.low)) + element("span", power_text(scale.high));
  const std::string axis = element(
      "div",
      "<div></div>" + element("div", "<span></span>" + element("span", ends, "axis"), "rows"),
      "workload");
  std::string list;
  for (const auto& [workload, runs] : by_workload(game)) {
    std::string rows;
    for (const Measurement* each : runs) rows += engine_row(*each, scale);
    const std::string label = element("b", markup_text(workload)) +
                              element("small", markup_text(runs.front()->id.description));
    list += element("div", element("div", label) + element("div", rows, "rows"), "workload");
  }
  return card(
      "Engines side by side",
      element(
          "p",
          "From text to answers, with cold tables. Each line of the scale is ten times the last. "
          "A dot is the median, and its band runs from the fastest repetition to the "
          "slowest. ×2 is two threads.",
          "lead") +
          axis + list + axis,
      "card wide");
}

std::string growth_cards(const Group& game) {
  const auto series_of = [](const Measurement& each) {
    return each.id.cells == 0 || !each.is_timed() ? "" : each.id.series;
  };
  std::string cards;
  for (const auto& [title, series] : grouped_by(game, series_of)) {
    // One size shows no growth.
    if (by_workload(series).size() > 1)
      cards += card("Growth with board size",
                    element("p", markup_text(title), "lead") + growth_chart(series));
  }
  return cards;
}

std::string scaling_card(const Group& game) {
  std::vector<std::vector<std::string>> rows{{"Workload", "Engine", "Speed-up"}};
  for (const auto& [workload, runs] : by_workload(game)) {
    for (const Measurement* each : runs) {
      const auto one = std::ranges::find_if(runs, [&](const Measurement* other) {
        return other->id.engine == each->id.engine && other->id.threads == 1 && other->is_timed();
      });
      if (each->id.threads <= 1 || !each->is_timed() || one == runs.end()) continue;
      const double gain = median((*one)->seconds) / median(each->seconds);
      rows.push_back(
          {markup_text(workload), engine_label(*each),
           fmt::format(R"({:.2f}× <span class="meter {}"><i style="width:{:.0f}%"></i></span>)",
                       gain, colour_class(each->id.engine),
                       100 * std::min(1.0, gain / each->id.threads))});
    }
  }
  if (rows.size() == 1) return "";
  return card("Thread scaling",
              element("p", "Against one thread. A full bar is perfect.", "lead") + table(rows),
              "card scaling");
}

}  // namespace grundy::report
