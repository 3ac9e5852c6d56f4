#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Each function takes HTML, so plain text must pass through `markup_text` first.
namespace grundy::report {

inline std::string element(std::string_view tag, std::string_view inside,
                           std::string_view classes = {}) {
  return classes.empty() ? fmt::format("<{0}>{1}</{0}>\n", tag, inside)
                         : fmt::format("<{0} class=\"{2}\">{1}</{0}>\n", tag, inside, classes);
}

/// Nothing if there are no cards.
inline std::string section(std::string_view title, std::string_view lead, std::string_view cards) {
  if (cards.empty()) return "";
  return element("section", element("h2", title) + element("p", lead, "lead") +
                                element("div", cards, "cards"));
}

inline std::string card(std::string_view title, std::string_view body,
                        std::string_view classes = "card") {
  return element("article", element("h3", title) + std::string(body), classes);
}

/// The first row is the heading.
inline std::string table(const std::vector<std::vector<std::string>>& rows) {
  std::string html;
  for (const auto& row : rows) {
    std::string cells;
    for (const std::string& cell : row) cells += element(html.empty() ? "th" : "td", cell);
    html += element("tr", cells);
  }
  return element("div", element("table", html), "scrolls");
}

/// `kind` is good, unsure or bad.
inline std::string badge(std::string_view text, std::string_view kind) {
  return element("span", text, fmt::format("badge {}", kind));
}

/// With commas between thousands.
inline std::string grouped(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

/// "1 run", "1,200 runs".
inline std::string grouped(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace grundy::report
