#include "verify/junit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "solvers/text/printable.hpp"

namespace grundy {

std::string junit_xml(const std::vector<TestCase>& cases) {
  const auto having = [&](std::string TestCase::* field) {
    return std::ranges::count_if(cases,
                                 [&](const TestCase& test) { return !(test.*field).empty(); });
  };
  double seconds = 0;
  for (const TestCase& test : cases) seconds += test.seconds;
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<testsuite name=\"grundy\" tests=\"{}\" failures=\"{}\" skipped=\"{}\" time=\"{:.6f}\">\n",
      cases.size(), having(&TestCase::failure), having(&TestCase::skipped), seconds);
  for (const TestCase& test : cases) {
    xml += fmt::format(R"(  <testcase classname="{}" name="{}" time="{:.6f}">)",
                       markup_text(test.suite), markup_text(test.name), test.seconds);
    if (!test.failure.empty()) {
      xml += fmt::format(R"(<failure message="{}">{}</failure>)",
                         markup_text(test.failure.substr(0, test.failure.find('\n'))),
                         markup_text(test.failure));
    }
    if (!test.skipped.empty())
      xml += fmt::format(R"(<skipped message="{}"/>)", markup_text(test.skipped));
    xml += "</testcase>\n";
  }
  return xml + "</testsuite>\n";
}

}  // namespace grundy
