#include "verify/judge/languages/executable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "solvers/text/printable.hpp"
#include "solvers/text/scanner.hpp"
#include "verify/judge/languages/language.hpp"
#include "verify/judge/languages/source_text.hpp"

namespace grundy::judge {
namespace fs = std::filesystem;
namespace {

bool may_execute(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
}

bool is_installed(const std::string& tool) {
  if (tool.contains('/')) return may_execute(tool);
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/bin:/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (may_execute(fs::path(folder) / tool)) return true;
  }
  return false;
}

std::string first_line(const fs::path& path) {
  std::array<char, 256> line{};
  std::ifstream(path).getline(line.data(), line.size());
  return line.data();
}

void require_interpreter(const std::string& script) {
  const std::string line = first_line(script);
  if (line.ends_with('\r')) {
    throw InputError(fmt::format(
        "{}:1: the #! line ends in CR, a Windows line end, so its interpreter cannot be found; "
        "save the file with LF line ends",
        printable(script)));
  }
  const std::vector<std::string> words = split_at_spaces(line.substr(2));
  if (!words.empty()) require_tool(words[0], script);
  if (words.size() == 2 && words[0].ends_with("/env") && !words[1].starts_with('-'))
    require_tool(words[1], script);
}

/// An interpreter's script is its first argument that is not an option.
void require_script(const std::vector<std::string>& arguments) {
  for (const std::string& word : arguments) {
    if (word == "-c" || word == "-e" || word == "-m") return;
    if (word.starts_with('-')) continue;
    constexpr std::array others{".jar", ".js", ".lua", ".php", ".pl", ".rb", ".sh"};
    const bool names_script =
        language_of(word) != nullptr || std::ranges::contains(others, fs::path(word).extension());
    if (names_script && !fs::exists(word)) throw InputError(printable(word) + ": no such file");
    return;
  }
}

[[noreturn]] void refuse(const std::string& file) {
  std::string known;
  for (const Language& language : languages()) {
    known += fmt::format("{}{} ({})", known.empty() ? "" : ", ", language.name,
                         language.extensions.substr(0, language.extensions.find(' ')));
  }
  const std::string extension = printable(fs::path(file).extension().string());
  throw InputError(fmt::format(
      "{0} is not executable, and {1}; the languages are {2}. For another, compile it, or give it "
      "a "
      "#! line and chmod +x or, for judge and worst, name its interpreter, as in: ruby -- {0}",
      shell_word(file),
      extension.empty() ? "has no extension" : "the extension " + extension + " is unknown",
      known));
}

}  // namespace

void require_tool(const std::string& tool, const fs::path& file) {
  if (is_installed(tool)) return;
  throw InputError(fmt::format("{} needs {}, which is not installed or not in PATH",
                               printable(file.string()), printable(tool)));
}

bool is_script(const fs::path& path) {
  return may_execute(path) && first_line(path).starts_with("#!");
}

Command executable_command(const std::string& program, const std::vector<std::string>& arguments) {
  const bool is_file = fs::is_regular_file(program);
  if (is_file && !may_execute(program)) refuse(program);
  if (!is_file && !is_installed(program)) {
    throw InputError(fmt::format(
        "cannot run {}: {}", printable(program),
        fs::is_directory(program) ? "it is a folder" : "no such file, here or in PATH"));
  }
  if (is_script(program)) require_interpreter(program);
  require_script(arguments);
  Command command{arguments};
  command.words.insert(command.words.begin(), is_file ? fs::absolute(program).string() : program);
  const auto tunes_jvm = [](const std::string& word) { return word.starts_with("-X"); };
  if (fs::path(program).filename() == "java" && std::ranges::none_of(arguments, tunes_jvm))
    command.options_for = jvm_options;
  return command;
}

}  // namespace grundy::judge
