#pragma once

// For source files only: this header is slow to compile, and is not installed.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "solvers/text/printable.hpp"
#include "solvers/text/scanner.hpp"

namespace grundy {

using Json = nlohmann::ordered_json;

/// Indented, with a last newline. Bytes that are not UTF-8 are replaced. It is all ASCII, since
/// it may go to a terminal, where other characters can reorder or control the text.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

/// A kind of stored file. A release reads every version up to its own.
struct FileFormat {
  std::string_view name;
  int version;

  Json stamped(Json json) const {
    json["format"] = name;
    json["format_version"] = version;
    return json;
  }

  bool describes(const Json& json) const {
    return json.is_object() && json.value("format", "") == name;
  }

  void require(const Json& json) const {
    if (!describes(json)) throw InputError("it is not in the format " + std::string(name));
    if (json.at("format_version").get<int>() > version) {
      throw InputError("it was written by a later version of Grundy");
    }
  }
};

/// Calls `interpret` on the parsed text. Any fault becomes an InputError that names `source`.
template <class Interpret>
auto read_json(const std::string& text, const std::string& source, Interpret interpret) {
  try {
    return interpret(Json::parse(text));
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw InputError(printable(source) + ": " + printable(what.substr(what.find("] ") + 2)));
  } catch (const InputError& error) {
    throw InputError(printable(source) + ": " + error.what());
  }
}

}  // namespace grundy
