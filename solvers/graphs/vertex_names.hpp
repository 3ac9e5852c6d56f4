#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

/// What a file calls a graph's vertices, where that is not their numbers from 0. Cheap to copy.
class VertexNames {
 public:
  VertexNames() = default;
  /// The name of each vertex, in order.
  explicit VertexNames(std::vector<std::string> names);
  static VertexNames counted_from_one(std::size_t vertices);

  /// Whether any vertex has another name than its number.
  bool differ() const { return vertices_ > 0; }
  /// A sentence that gives the file's name for each number in `text` that a vertex has. Requires
  /// `differ()`.
  std::string key_to(std::string_view text) const;

 private:
  std::size_t vertices_ = 0;
  /// Null if they are counted from 1.
  std::shared_ptr<const std::vector<std::string>> names_;
};

}  // namespace grundy
