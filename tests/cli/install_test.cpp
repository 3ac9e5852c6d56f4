#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

TEST_F(Cli, TheInstalledDocsHaveNoDeadLink) {
  // Naming the component leaves the manifest of a real installation alone.
  ASSERT_EQ(sh("cmake --install " + shell_word(BINARY_DIR) + R"sh( --component Unspecified \
      --prefix "$PWD/p" >/dev/null &&
    cd p/share/doc/grundy && for page in README.md docs/*.md; do
      for link in $(grep -oP '\]\(\K[^)#: ]+(?=[)#])' $page); do
        test -e $(dirname $page)/$link && echo live || echo "$page: $link"
      done
    done | sort -u)sh"),
            0)
      << err;
  EXPECT_EQ(out, "live\n");
}

}  // namespace
}  // namespace grundy::test
