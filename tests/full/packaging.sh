#!/usr/bin/env bash
# Installs the last commit in each supported way, and uses it with its checkout gone.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$PWD
cd "$work"

git clone -q "$root" checkout
checkout/scripts/build 2>/dev/null
cmake --install checkout/build --prefix "$work/prefix" >/dev/null
cpack --config checkout/build/CPackConfig.cmake -B . >/dev/null
dpkg-deb -x grundy_*.deb unpacked
rm -rf checkout

for prefix in prefix unpacked/usr; do
  "$prefix/bin/grundy" verify --count 300 --save checked.json >/dev/null
  "$prefix/bin/grundy" bench --filter lattice-8x8 --out timed.json
  "$prefix/bin/grundy" report checked.json timed.json --out report.html
  "$prefix/bin/grundy" judge escape "$prefix/share/doc/grundy/examples/escape.cpp" | grep ^AC
done

# One project builds both examples, so that FetchContent builds the libraries once.
mkdir both
cp prefix/share/doc/grundy/examples/custom_engine/* both
cp prefix/share/doc/grundy/examples/custom_game/main.cpp both/kayles.cpp
printf '%s\n' 'add_executable(kayles kayles.cpp)' 'target_link_libraries(kayles PRIVATE Grundy::grundy)' >>both/CMakeLists.txt
for way in "-DCMAKE_PREFIX_PATH=$work/prefix" "-DGRUNDY_GIT=file://$root"; do
  rm -rf user
  cmake -S both -B user -G Ninja -DCMAKE_BUILD_TYPE=Release "$way" >/dev/null
  cmake --build user -j "$(nproc)" >/dev/null
  user/custom_engine | grep mine
  user/kayles verify --count 300
  # No test program is built. A source file of the library may have such a name.
  [[ -z $(find user -name 'test_*' ! -name '*.cpp*' -print -quit) ]]
done
