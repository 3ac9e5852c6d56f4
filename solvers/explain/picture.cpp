#include "solvers/explain/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "solvers/core/limits.hpp"
#include "solvers/text/printable.hpp"

namespace grundy {
namespace {

using Kind = Tile::Kind;

constexpr std::size_t tile_size = 32;
constexpr std::size_t margin = 26;
constexpr std::size_t line_height = 19;
constexpr std::size_t line_length = 66;
constexpr std::size_t terminal_line_length = 96;
constexpr std::string_view winning_colour = "#c2185b";
constexpr std::string_view mirror_colour = "#6a3fc8";

std::string_view terminal_colour(const Tile& tile) {
  constexpr std::array<std::string_view, 5> strong{"1;34", "1;32", "1;36", "1;35", "1;31"};
  if (tile.kind == Kind::strong) return strong.at(tile.group % strong.size());
  if (tile.kind == Kind::pale) return strong.at(tile.group % strong.size()).substr(2);
  return tile.kind == Kind::accent ? "1;33" : tile.kind == Kind::plain ? "0" : "2";
}

std::string_view fill_of(const Tile& tile) {
  constexpr std::array<std::string_view, 5> strong{"#7fb2ea", "#82c998", "#79cdd3", "#bba0e6",
                                                   "#e8a58f"};
  constexpr std::array<std::string_view, 5> pale{"#dceafa", "#ddf1e3", "#daf1f3", "#ece4f8",
                                                 "#f9e6df"};
  switch (tile.kind) {
    case Kind::strong: return strong.at(tile.group % strong.size());
    case Kind::pale: return pale.at(tile.group % pale.size());
    case Kind::accent: return "#ffd45e";
    case Kind::solid: return "#3a4150";
    case Kind::cleared: return "#ffffff";
    default: return "#eceef2";
  }
}

std::size_t centre(std::size_t line) { return margin + line * tile_size + tile_size / 2; }

std::string link_svg(const Link& link) {
  const auto x = static_cast<double>(centre(link.from.col));
  const auto y = static_cast<double>(centre(link.from.row));
  const double dx = static_cast<double>(centre(link.to.col)) - x;
  const double dy = static_cast<double>(centre(link.to.row)) - y;
  const std::string_view colour = link.is_winning ? winning_colour : "#8891a3";
  if (link.kind == Link::Kind::mirror) {
    return fmt::format(R"(<path d="M{} {}l{} {}" stroke="{}" stroke-dasharray="2 4"/>)", x, y, dx,
                       dy, mirror_colour);
  }
  if (link.kind == Link::Kind::arrow) {
    const double tip_x = x + 0.75 * dx;
    const double tip_y = y + 0.75 * dy;
    return fmt::format(R"(<path d="M{} {}l{} {}l{} {}z" fill="{}"/>)", tip_x, tip_y,
                       -0.3 * dx - 0.2 * dy, -0.3 * dy - 0.2 * dx, 0.4 * dy, 0.4 * dx, colour);
  }
  const std::string path =
      link.from == link.to ? "c-34 -10 -10 -34 0 0" : fmt::format("l{} {}", dx, dy);
  return fmt::format(R"(<path d="M{} {}{}" fill="none" stroke="{}" stroke-width="{}"/>)",
                     x - (link.from == link.to ? 6 : 0), y - (link.from == link.to ? 6 : 0), path,
                     colour, link.is_winning ? 3 : 2);
}

std::string tile_svg(const Tile& tile, Cell cell, bool round) {
  const std::size_t side = tile_size - 4;
  std::string svg = fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}")",
                                centre(cell.col) - side / 2, centre(cell.row) - side / 2, side,
                                side, round ? side / 2 : 4, fill_of(tile));
  svg +=
      tile.is_winning ? fmt::format(R"( stroke="{}" stroke-width="2.5"/>)", winning_colour) : "/>";
  if (tile.side != Side::neither) {
    const int outwards = tile.side == Side::first ? -1 : 1;
    svg += fmt::format(R"(<path d="M{} {}m{} -5v10l{} -5z" fill="{}"/>)", centre(cell.col),
                       centre(cell.row), 9 * outwards, 5 * outwards, mirror_colour);
  }
  if (tile.label.empty() || tile.label == ".") return svg;
  return svg + fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", centre(cell.col),
                           centre(cell.row) + 5, tile.kind == Kind::solid ? R"( fill="#fff")" : "",
                           markup_text(tile.label));
}

std::string tile_text(const Tile& tile) {
  const char label = tile.label.empty() ? ' ' : tile.label.front();
  if (tile.is_winning) return {'[', label, ']'};
  return {tile.side == Side::first ? '<' : ' ', label, tile.side == Side::second ? '>' : ' '};
}

std::string mirror_key(const Picture& picture, std::string_view marks) {
  const bool has_mirror = std::ranges::contains(picture.tiles, Side::first, &Tile::side);
  return has_mirror ? fmt::format(" {} mark the two sides that a mirror swaps.", marks) : "";
}

/// No word is cut, and a move stays beside its reply, so that either can be copied.
std::vector<std::string> wrapped(std::string_view text, std::size_t length = line_length) {
  std::vector<std::string> lines;
  while (text.size() > length) {
    std::size_t end = text.rfind("; ", length - 1);
    end = end != std::string_view::npos && end > length * 2 / 3 ? end + 1 : text.rfind(' ', length);
    if (end == std::string_view::npos) end = text.find(' ');
    if (end == std::string_view::npos) break;
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  lines.emplace_back(text);
  return lines;
}

}  // namespace

Picture Picture::blank(std::size_t rows, std::size_t cols, std::string key) {
  if (std::max(rows, cols) > limits::drawn_side) return {.is_drawn = false};
  return {
      .rows = rows, .cols = cols, .tiles = std::vector<Tile>(rows * cols), .key = std::move(key)};
}

std::string Picture::terminal_text(bool in_colour) const {
  std::string text;
  if (!is_drawn && !is_graph) text += drawing.value_or("(The board is too large to draw.)\n");
  if (is_drawn && !is_graph) {
    text += "    ";
    for (std::size_t col = 0; col < cols; ++col) text += fmt::format("{:>2} ", (col + 1) % 100);
    for_each_cell(rows, cols, [&](Cell cell) {
      if (cell.col == 0) text += fmt::format("\n{:>3} ", cell.row + 1);
      const Tile& tile = at(cell);
      const std::string shown = tile_text(tile);
      text += in_colour ? fmt::format("\x1b[{}m{}\x1b[0m", terminal_colour(tile), shown) : shown;
    });
    text += '\n';
    for (const std::string& line :
         wrapped(key + "; [ ] starts a winning move." + mirror_key(*this, "< and >")))
      text += '\n' + line;
    text += "\n\n";
  }
  for (const std::string& note : notes) {
    std::string_view indent;
    for (const std::string& line : wrapped(note, terminal_line_length))
      text.append(std::exchange(indent, "    ")).append(line) += '\n';
  }
  return text;
}

std::string Picture::svg(bool with_notes) const {
  std::vector<std::string> lines;
  if (with_notes) {
    lines = wrapped(key + "; red marks a winning move." + mirror_key(*this, "Violet arrowheads"));
    lines.emplace_back();
    for (const std::string& note : notes)
      std::ranges::copy(wrapped(note), std::back_inserter(lines));
  }
  const std::size_t bottom = margin + rows * tile_size + 10;
  const std::size_t width =
      std::max<std::size_t>(margin + cols * tile_size + 10, with_notes ? 520 : 0);
  const std::size_t height = bottom + lines.size() * line_height + (with_notes ? 14 : 0);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(font-family="system-ui,sans-serif" font-size="14" fill="#1d2330" text-anchor="middle">)"
      R"(<title>{2}</title><rect width="{0}" height="{1}" rx="6" fill="#fff"/><g font-size="10" fill="#667">)",
      width, height, markup_text(notes.empty() ? "A position" : notes.back()));
  for (std::size_t col = 0; col < cols && !is_graph; ++col)
    svg += fmt::format(R"(<text x="{}" y="19">{}</text>)", centre(col), col + 1);
  for (std::size_t row = 0; row < rows && !is_graph; ++row)
    svg += fmt::format(R"(<text x="14" y="{}">{}</text>)", centre(row) + 4, row + 1);
  svg += "</g>\n";
  for (const Link& link : links) svg += link.kind == Link::Kind::arrow ? "" : link_svg(link);
  for_each_cell(rows, cols, [&](Cell cell) {
    if (at(cell).kind != Kind::absent) svg += tile_svg(at(cell), cell, is_graph);
    if (cell.col + 1 == cols) svg += '\n';
  });
  for (const Link& link : links) svg += link.kind == Link::Kind::arrow ? link_svg(link) : "";
  for (std::size_t index = 0; index < lines.size(); ++index) {
    svg += fmt::format("<text x=\"12\" y=\"{}\" font-size=\"13\" text-anchor=\"start\">{}</text>\n",
                       bottom + (index + 1) * line_height, markup_text(lines[index]));
  }
  return svg + "</svg>\n";
}

}  // namespace grundy
