#include "verify/judge/languages/language.hpp"

#include <fmt/format.h>

#include <array>

#include "solvers/system/memory.hpp"
#include "solvers/text/printable.hpp"
#include "solvers/text/scanner.hpp"
#include "verify/judge/languages/executable.hpp"

namespace grundy::judge {

std::span<const Language> languages() {
  static constexpr std::array<Language, 3> table{{
      {"C++", ".cpp .cc .cxx .c++ .C .CPP ", "//", true, build_cpp, diagnose_cpp},
      {"Python", ".py .PY ", "#", false, build_python, nullptr},
      {"Java", ".java .JAVA ", "//", true, build_java, nullptr},
  }};
  return table;
}

const Language* language_of(const std::filesystem::path& path) {
  for (const Language& language : languages()) {
    if (path.has_extension() && language.extensions.contains(path.extension().string() + ' '))
      return &language;
  }
  return nullptr;
}

std::string Source::place(const std::string& name, std::string_view content) const {
  write_file(folder / name, content);
  return folder / name;
}

std::string Source::run_tool(const std::vector<std::string>& words) const {
  require_tool(words.front(), path);
  // Its messages are searched, so they must not be translated.
  const Command tool{.words = words,
                     .variables = {"TMPDIR=" + folder.string(), "LC_ALL=C.UTF-8", "LANGUAGE="}};
  const Run run = Runner(tool, {60, 4096 * megabyte}).run("");
  if (run.stopped != Stopped::no)
    throw CompileError("the compiler needed more than a minute, or 4 GB");
  if (run.status == 0) return run.output;
  for (const char* cause : {"No space left on device", "Disk quota exceeded"}) {
    if (!run.errors.contains(cause)) continue;
    throw std::runtime_error(
        fmt::format("cannot build in the temporary folder {}: {}; set TMPDIR to another",
                    printable(folder.parent_path().string()), cause));
  }
  throw CompileError(run.errors);
}

}  // namespace grundy::judge
