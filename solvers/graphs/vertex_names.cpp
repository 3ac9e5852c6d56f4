#include "solvers/graphs/vertex_names.hpp"

#include <fmt/format.h>

#include <cassert>
#include <charconv>
#include <utility>

#include "solvers/text/printable.hpp"

namespace grundy {

VertexNames::VertexNames(std::vector<std::string> names) {
  std::size_t same = 0;
  while (same < names.size() && names[same] == std::to_string(same)) ++same;
  if (same == names.size()) return;
  vertices_ = names.size();
  names_ = std::make_shared<const std::vector<std::string>>(std::move(names));
}

VertexNames VertexNames::counted_from_one(std::size_t vertices) {
  VertexNames names;
  names.vertices_ = vertices;
  return names;
}

std::string VertexNames::key_to(std::string_view text) const {
  assert(differ());
  std::string key = "Vertices are renumbered from 0";
  if (!names_) return key + ": each is one less than in the file";
  std::vector<bool> met(vertices_);
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    std::size_t number = vertices_;
    const char* after = std::from_chars(next, end, number).ptr;
    if (number < vertices_) met[number] = true;
    next = after == next ? next + 1 : after;
  }
  bool is_first = true;
  for (std::size_t vertex = 0; vertex < vertices_; ++vertex) {
    if (!met[vertex]) continue;
    key += fmt::format("{} {} is {}'{}'", is_first ? ':' : ';', vertex,
                       is_first ? "the file's " : "", printable((*names_)[vertex]));
    is_first = false;
  }
  return key;
}

}  // namespace grundy
