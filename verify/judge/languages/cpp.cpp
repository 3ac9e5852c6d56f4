#include <fmt/format.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "solvers/text/printable.hpp"
#include "verify/judge/languages/language.hpp"
#include "verify/judge/languages/source_text.hpp"

namespace grundy::judge {

/// The build embeds this file.
std::string_view protocol_source();

namespace {

using Words = std::vector<std::string>;

// The server runs before the program's globals are constructed, and each fork carries on into the
// program, so its globals are fresh. As on TopCoder, what a class prints is not its answer.
constexpr std::string_view server = R"(#include <stdio.h>
#include <stdlib.h>
#include "protocol.hpp"
using namespace grundy::judge;
static int answers = -1;
__attribute__((constructor(101))) static void serve() {
  for (Reply reply = Reply();;) {
    const Entry entry = next_order(reply);
    const pid_t child = fork();
    if (child < 0) perror("fork"), _exit(1);
    if (child > 0) {
      reply = await_run(child);
      continue;
    }
    close_server_pipes();
    if (entry == Entry::solution_class) answers = dup(1), dup2(2, 1);
    return;
  }
}
#ifdef HAS_CLASS
extern "C" const char* __grundy_call(char**, int, int);
extern "C" __attribute__((weak)) int __real_main(int, char**, char**);
extern "C" int __wrap_main(int count, char** words, char** variables) {
  if (answers < 0) return __real_main ? __real_main(count, words, variables) : 1;
  int rows = 0, cols = 0, counter = 0;
  if (scanf("%d %d %d", &rows, &cols, &counter) != 3) return 1;
  static char** board = static_cast<char**>(calloc(rows, sizeof(char*)));
  for (int row = 0; row < rows; ++row)
    if (scanf("%ms", board + row) != 1) return 1;
  return dprintf(answers, "%s\n", __grundy_call(board, rows, counter)) < 0;
}
#endif
)";

// It follows the user's text, and so brings no header's names into it.
constexpr std::string_view call = R"(
extern "C" const char* __grundy_call(char** __rows, int __count, int __counter) {{
  static {} __solution;
  std::vector<std::string> __board(__rows, __rows + __count);
  static std::string __winner = __solution.findWinner(__board, __counter);
  for (char& __each : __winner) __each = __each >= 0 && __each <= ' ' ? '_' : __each;
  return __winner.c_str();
}}
)";

std::string translation_unit(const Source& source) {
  std::string text = "#line 1 \"";
  for (const char c : absolute(source.path).string())
    text += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  text += "\"\n" + source.text + "\n\n";
  if (source.class_name.empty()) return text;
  // Macros such as `#define int long long` end here.
  for (const char* name : {"char", "const", "int", "static", "std", "string", "vector", "c_str"})
    text += fmt::format("#undef {}\n", name);
  return text + "#line 1 \"the judge's call\"\n#include <string>\n#include <vector>" +
         fmt::format(call, source.class_name);
}

Command build(const Source& source, const std::string& name, const Words& flags) {
  struct statvfs disk{};
  if (statvfs(source.folder.c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0) {
    throw std::runtime_error(
        fmt::format("the temporary folder {} is mounted noexec; set TMPDIR to another",
                    printable(source.folder.parent_path().string())));
  }
  const auto compile = [&](const Words& own) {
    const char* const chosen = std::getenv("CXX");
    Words words = split_at_spaces(chosen != nullptr ? chosen : "");
    if (words.empty()) words = {"g++"};
    for (const Words& part : {own, flags, {"-fno-lto"}}) words.append_range(part);
    source.run_tool(words);
  };
  const std::string program = source.folder / name;
  const std::string object = program + ".o";
  // Contestants guard their local input files with this macro, which most judges define.
  compile({"-c", "-o", object, "-DONLINE_JUDGE", "-iquote", absolute(source.path).parent_path(),
           source.place("grundy-unit.cpp", translation_unit(source))});
  // A global such as `bool open[9][9]` would stand in for the C library's function. So all names
  // become private but `main`, mangled ones (_Z*), and ours and the compiler's (__*_*, *.*).
  source.run_tool(
      {"objcopy", "--wildcard", "-L!main", "-L!_Z*", "-L!__*_*", "-L!*.*", "-L*", object});
  source.place("protocol.hpp", protocol_source());
  Words link{"-w", "-o", program, object, source.place("grundy-server.cpp", server)};
  if (!source.class_name.empty()) link.insert(link.end(), {"-DHAS_CLASS", "-Wl,--wrap=main"});
  compile(link);
  return {.words = {program}, .launch = Launch::fork, .shares_seed = true};
}

/// A sanitizer's report, with only the stack frames that lie in the user's file.
Diagnosis gist_of(const std::string& report, const Source& source) {
  const std::string file = absolute(source.path).string() + ':';
  Diagnosis gist{.stack_overflow = report.contains("Sanitizer: stack-overflow")};
  std::istringstream lines(report);
  std::string last_frame;
  std::string first_complaint;
  for (std::string line; std::getline(lines, line) && !line.starts_with("SUMMARY: Address");) {
    const std::size_t at = line.find(file);
    const std::string place =
        at == std::string::npos
            ? ""
            : fmt::format("{}:{}", source.path.string(), std::atoi(&line[at + file.size()]));
    if (line.starts_with("    #")) {
      if (place.empty() || place == last_frame) continue;
      gist.report += "  at " + (last_frame = place) + '\n';
      if (gist.place.empty()) gist.place = place;
    } else if (!line.empty() && !line.starts_with("===") && !line.starts_with("AddressSanitizer") &&
               !line.starts_with("SUMMARY")) {
      gist.report += line.substr(0, line.find(" (pc 0x")) + '\n';
      last_frame.clear();
      if (first_complaint.empty()) first_complaint = place;
    }
  }
  // Undefined behaviour comes before the crash that it causes, but says nothing of a recursion.
  if (!first_complaint.empty() && !gist.stack_overflow) gist.place = first_complaint;
  if (gist.report.empty()) gist.report = "they report nothing\n";
  return gist;
}

}  // namespace

Command build_cpp(const Source& source) {
  // A static program forks several times faster.
  return build(
      source, "solution",
      split_at_spaces(source.cxxflags.empty() ? "-O2 -std=c++17 -static" : source.cxxflags));
}

Diagnosis diagnose_cpp(const Source& source, const Command& built, const std::string& input,
                       const Run& crash, Limits limits) {
  Words flags = split_at_spaces(source.cxxflags.empty() ? "-std=c++17" : source.cxxflags);
  std::erase(flags, "-static");
  flags.insert(flags.end(), {"-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"});
  Command checked = built;
  try {
    checked.words.front() = build(source, "sanitized", flags).words.front();
  } catch (const CompileError& error) {
    return {fmt::format("it does not build with the sanitizers:\n{}", error.what())};
  }
  checked.variables = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:color=never"};
  // Frames are larger here. A deep recursion that did fit gets the room to fit again.
  const bool was_deep =
      crash.stack_bytes > limits.memory_bytes / 16 && crash.stack_bytes < limits.memory_bytes / 2;
  checked.stack_bytes = (was_deep ? 4 : 1) * limits.memory_bytes;
  const Limits roomy{10 * std::max(limits.seconds, 1.0),
                     4 * std::max(limits.memory_bytes, std::size_t{1} << 28)};
  return gist_of(Runner(checked, roomy).run(input).errors, source);
}

}  // namespace grundy::judge
