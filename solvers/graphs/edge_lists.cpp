#include "solvers/graphs/edge_lists.hpp"

#include <fmt/format.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solvers/core/limits.hpp"
#include "solvers/core/meter.hpp"
#include "solvers/graphs/edge_lines.hpp"
#include "solvers/graphs/graph6.hpp"
#include "solvers/text/printable.hpp"

namespace grundy {
namespace {

bool is_whole(const std::string& word) {
  return !word.empty() && std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; });
}

bool is_number(const std::string& word) {
  char* end = nullptr;
  static_cast<void>(std::strtod(word.c_str(), &end));
  return *end == '\0';
}

/// With these a table holds only vertices, and so is small, but finds them by name.
struct NameHash {
  const std::vector<std::string>* names;

  std::size_t operator()(const std::string& name) const { return std::hash<std::string>()(name); }
  std::size_t operator()(Vertex vertex) const { return (*this)((*names)[vertex]); }
};

struct SameName {
  using is_transparent = void;
  const std::vector<std::string>* names;

  bool operator()(Vertex vertex, const std::string& name) const { return (*names)[vertex] == name; }
  bool operator()(Vertex a, Vertex b) const { return a == b; }
};

class EdgeList {
 public:
  explicit EdgeList(Scanner& scanner)
      : scanner_(&scanner), named_(0, NameHash{&names_}, SameName{&names_}) {}

  Graph read(VertexNames& names) {
    while (scanner_->peek() != Scanner::end) {
      line_ = scanner_->line();
      read_words();
      if (!words_.empty() && !(graph_.edges.empty() && names_columns())) add_edge();
    }
    if (graph_.edges.empty()) scanner_->fail("the file has no edges");
    refuse_a_header();
    refuse_a_matrix();
    refuse_two_spellings();
    if (halved(graph_.edges)) {
      scanner_->fail_at(first_line_,
                        "every edge is listed in both directions: list each once or, for parallel "
                        "edges, twice in the same direction");
    }
    if (std::ranges::all_of(names_, is_whole)) number_in_order();
    names = VertexNames(std::move(names_));
    return std::move(graph_);
  }

 private:
  /// A name may hold spaces if it is in quotes, or is a tuple such as "(0, 1)".
  std::string read_word() {
    constexpr std::size_t longest = 1000;
    const bool quoted = scanner_->accept("\"");
    std::string word;
    for (int depth = 0; !at_line_end(*scanner_); scanner_->advance()) {
      const int next = scanner_->peek();
      if (quoted && scanner_->accept("\"")) return word;
      // The byte A0 is a no-break space in Latin-1, but also ends some letters in UTF-8.
      const bool in_letter = next == 0xA0 && !word.empty() && (word.back() & 0x80) != 0;
      const bool gap =
          next == ',' || next == ';' || next == '#' || (!in_letter && scanner_->at_space());
      if (!quoted && depth <= 0 && gap) return word;
      if (next < ' ' && next != '\t') scanner_->fail_expecting("a vertex");
      if (word.size() == longest)
        scanner_->fail(fmt::format("a name has at most {} bytes", longest));
      depth += (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0);
      word += static_cast<char>(next);
    }
    if (quoted) scanner_->fail_at(line_, "a quote is not closed");
    return word;
  }

  /// Lists in brackets, adjacency lists and "a - b" would read as other graphs.
  void refuse_punctuation(const std::string& name) const {
    const auto is_letter = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0; };
    if (std::ranges::count(name, '[') == std::ranges::count(name, ']') && !name.ends_with(':') &&
        std::ranges::any_of(name, is_letter)) {
      return;
    }
    scanner_->fail_at(line_, fmt::format("'{}' is not a vertex: a line is two vertices, with no "
                                         "other punctuation than a comma between them",
                                         printable(name)));
  }

  /// An edge's data, in braces. They may nest, and count for nothing in quotes.
  void skip_data() {
    int depth = 0;
    int quote = 0;
    do {
      if (at_line_end(*scanner_)) scanner_->fail_at(line_, "a brace is not closed");
      const int next = scanner_->peek();
      scanner_->advance();
      if (quote == 0) depth += (next == '{' ? 1 : 0) - (next == '}' ? 1 : 0);
      if (next == '\\' && !at_line_end(*scanner_)) scanner_->advance();
      if ((next == '"' || next == '\'') && (quote == 0 || quote == next)) quote ^= next;
    } while (depth > 0);
  }

  /// The words of one line, without a comment or an edge's data.
  void read_words() {
    words_.clear();
    if (scanner_->accept("%%matrixmarket")) scanner_->fail("Matrix Market is not an edge list");
    if (scanner_->peek() == '%') return skip_line(*scanner_);
    has_commas_ = false;
    bool ends_an_edge = false;
    for (; scanner_->line() == line_ && scanner_->peek() != Scanner::end; scanner_->skip_space()) {
      if (scanner_->peek() == '#') return skip_line(*scanner_);
      if (scanner_->peek() == '{' && !words_.empty()) {
        skip_data();
        ends_an_edge = true;
        continue;
      }
      if (scanner_->accept(",") || scanner_->accept(";")) {
        has_commas_ = has_commas_ || words_.size() == 1;
        ends_an_edge = ends_an_edge || (words_.size() == 2 && !has_commas_);
        continue;
      }
      if (ends_an_edge) scanner_->fail_expecting("the end of the line, as a line holds one edge");
      if (words_.size() > most_words) scanner_->fail_expecting("the end of the line");
      words_.push_back(read_word());
    }
  }

  bool names_columns() const {
    std::string start = words_[0] + ' ' + (words_.size() > 1 ? words_[1] : "");
    for (char& c : start) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return std::ranges::contains(
        std::array{"source target", "source destination", "from to", "src dst", "node1 node2"},
        start);
  }

  void add_edge() {
    if (graph_.edges.empty()) {
      first_line_ = line_;
      columns_ = words_.size();
      may_be_title_ = has_commas_ || words_ == std::vector<std::string>{"u", "v"};
    }
    if (words_.size() < 2 || words_[0].empty() || words_[1].empty()) {
      scanner_->fail_at(line_, "an edge needs two vertices, but this line has only one");
    }
    if (const auto odd = std::find_if_not(words_.begin() + 2, words_.end(), is_number);
        odd != words_.end()) {
      scanner_->fail_at(line_,
                        fmt::format("expected a weight or {{data}} after two vertices, found '{}'",
                                    printable(*odd)));
    }
    if (words_.size() != columns_) {
      scanner_->fail_at(line_, fmt::format("this line has {} columns, but line {} has {}",
                                           words_.size(), first_line_, columns_));
    }
    if (columns_ > 3 && std::all_of(words_.begin() + 2, words_.end(), is_whole)) {
      scanner_->fail_at(line_,
                        "this line may be several edges, or a row of a matrix: give each edge a "
                        "line of its own, with one weight at most");
    }
    const Vertex a = vertex_named(words_[0]);
    add_edge_read(*scanner_, graph_, {a, vertex_named(words_[1])});
  }

  Vertex vertex_named(const std::string& name) {
    if (const auto known = named_.find(name); known != named_.end()) return *known;
    if (graph_.vertices == limits::vertices) {
      scanner_->fail_at(line_, fmt::format("a graph has at most {} vertices", limits::vertices));
    }
    refuse_punctuation(name);
    constexpr std::size_t bytes_for_a_name = 256;
    if (names_.size() == names_.capacity()) {
      Meter(scanner_->request).reserve(names_.size() * (bytes_for_a_name + 2 * name.size()));
    }
    names_.push_back(name);
    named_.insert(graph_.vertices);
    return graph_.vertices++;
  }

  /// The first line may be no edge, but a title, or the "V E" of Grundy's own form.
  void refuse_a_header() const {
    if (names_.size() <= 2) return;
    const Edge first = graph_.edges[0];
    const auto rest = std::span(graph_.edges).subspan(1);
    const auto comes_again = [&](Vertex vertex) {
      return std::ranges::any_of(rest,
                                 [=](Edge edge) { return edge.a == vertex || edge.b == vertex; });
    };
    const bool are_numbers = std::all_of(names_.begin() + 2, names_.end(), is_whole);
    if ((are_numbers || may_be_title_) && !is_whole(names_[0]) && !is_whole(names_[1]) &&
        !comes_again(0) && !comes_again(1)) {
      scanner_->fail_at(first_line_, "this line looks like a title: if so, start it with '#'");
    }
    if (!are_numbers) return;
    // Such vertices may be numbered from 0 or from 1.
    const auto is_within = [&](Edge edge) {
      return !precedes(names_[0], names_[edge.a]) && !precedes(names_[0], names_[edge.b]);
    };
    if (scanner_->format != "edgelist" && names_[first.b] == std::to_string(rest.size()) &&
        is_whole(names_[0]) && std::ranges::all_of(rest, is_within)) {
      scanner_->fail_at(first_line_,
                        "this line may be an edge, or the numbers of vertices and of edges");
    }
  }

  /// The first two columns of a square matrix hold only 0 and 1, or begin with mirror images.
  void refuse_a_matrix() const {
    const std::vector<Edge>& rows = graph_.edges;
    if (columns_ < 3 || rows.size() != columns_) return;
    if (graph_.vertices <= 2 || (rows[0].a == rows[1].b && rows[0].b == rows[1].a))
      scanner_->fail_at(first_line_, "these lines look like a matrix, and not a list of edges");
  }

  /// "1" and "1.0" are surely meant as one vertex.
  void refuse_two_spellings() const {
    for (const std::string& name : names_) {
      const std::size_t point = name.find('.');
      if (point == std::string::npos || !is_whole(name.substr(0, point)) ||
          name.find_first_not_of('0', point + 1) != std::string::npos ||
          !named_.contains(name.substr(0, point))) {
        continue;
      }
      scanner_->fail_at(first_line_,
                        fmt::format("the file has both {} and {}: spell a vertex one way",
                                    name.substr(0, point), name));
    }
  }

  static bool precedes(const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  }

  /// A number that orders whole names as `precedes` does. Those too long for it share the highest.
  static std::uint64_t sort_key(const std::string& name) {
    constexpr std::size_t most_digits = 18;
    if (name.size() > most_digits) return ~std::uint64_t{0};
    std::uint64_t key = 1;
    for (const char digit : name) key = 10 * key + static_cast<std::uint64_t>(digit - '0');
    return key;
  }

  void number_in_order() {
    std::vector<std::pair<std::uint64_t, Vertex>> order(graph_.vertices);
    for (Vertex vertex = 0; vertex < graph_.vertices; ++vertex)
      order[vertex] = {sort_key(names_[vertex]), vertex};
    std::ranges::sort(order, [&](const auto& a, const auto& b) {
      return a.first != b.first ? a.first < b.first : precedes(names_[a.second], names_[b.second]);
    });
    std::vector<Vertex> rank(graph_.vertices);
    std::vector<std::string> sorted(graph_.vertices);
    for (Vertex place = 0; place < graph_.vertices; ++place) {
      rank[order[place].second] = place;
      sorted[place] = std::move(names_[order[place].second]);
    }
    for (Edge& edge : graph_.edges) edge = {rank[edge.a], rank[edge.b]};
    names_ = std::move(sorted);
  }

  static constexpr std::size_t most_words = 16;

  Scanner* scanner_;
  Graph graph_;
  std::vector<std::string> words_;
  std::vector<std::string> names_;
  tsl::robin_set<Vertex, NameHash, SameName, std::allocator<Vertex>, /*StoreHash=*/true> named_;
  std::size_t line_ = 0;
  std::size_t first_line_ = 0;
  std::size_t columns_ = 0;
  bool has_commas_ = false;
  bool may_be_title_ = false;
};

}  // namespace

Graph read_edge_list(Scanner& scanner, VertexNames& names) { return EdgeList(scanner).read(names); }

}  // namespace grundy
