#!/usr/bin/env bash
# Builds with conda-forge's newest compiler and libraries, and for aarch64, and cross-checks each
# build. "newest" or "aarch64" runs only that one. Both need micromamba, and the second Debian.
set -euo pipefail
cd "$(dirname "$0")/../.."
reference=${GRUNDY:-build/grundy}
command -v micromamba >/dev/null || { echo "This check needs micromamba in the PATH." >&2; exit 4; }

# Its engines must agree with one another, and its cases and answers with those of the usual build.
cross_check() {
  "$@" verify --count "${COUNT:-1000}"
  for job in minesweeper:9x13 escape:9x13 takeaway:9x13 cram:4x5 node-kayles:20x40; do
    game=${job%:*}
    cases=$("$reference" gen "$game" --size "${job#*:}" --count 200)
    [[ $("$@" gen "$game" --size "${job#*:}" --count 200) == "$cases" ]]
    values=$("$reference" solve "$game" --value <<<"$cases")
    [[ $("$@" solve "$game" --value <<<"$cases") == "$values" ]]
  done
}

newest() {
  local env=$PWD/build-newest/env
  [[ -d $env ]] || micromamba create -y -q -p "$env" --override-channels -c conda-forge \
    gxx_linux-64 cmake ninja tbb-devel fmt benchmark libhwy cli11 nlohmann_json tsl_robin_map
  "$env/bin/cmake" -G Ninja -B build-newest -DCMAKE_PREFIX_PATH="$env" \
    -DCMAKE_CXX_COMPILER="$env/bin/x86_64-conda-linux-gnu-g++" >/dev/null
  "$env/bin/cmake" --build build-newest --target grundy -j "$(nproc)" -- --quiet -k 0
  cross_check build-newest/grundy
}

# The arm64 libraries are unpacked here, so that the machine's own packages stay as they are.
unpack_arm64() (
  mkdir -p build-aarch64/apt/{lists/partial,cache}
  cd build-aarch64/apt
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::Cache="$PWD/cache"
    -o Dir::State::Lists="$PWD/lists" -o Dir::State::status=/dev/null)
  "${apt[@]}" update
  "${apt[@]}" download '^libtbb(-dev|[0-9]+|malloc[0-9]+|bind[-0-9]+)$' '^libfmt(-dev|[0-9]+)$' \
    '^libbenchmark(-dev|[0-9].*)$'
  for package in *.deb; do dpkg-deb -x "$package" unpacked; done
  mv unpacked ../root
)

# Debian has no cross compiler of GCC 16, so Clang compiles against that version's library.
aarch64() {
  local root=$PWD/build-aarch64/root env=$PWD/build-aarch64/env libc=/usr/aarch64-linux-gnu
  scripts/install-packages cross
  [[ -d $root ]] || unpack_arm64
  [[ -d $env ]] || micromamba create -y -q -p "$env" --platform linux-aarch64 --override-channels \
    -c conda-forge {libstdcxx,libgcc}{,-devel_linux-aarch64}=16
  local gcc=("$env"/lib/gcc/aarch64-conda-linux-gnu/16.*)
  cmake -G Ninja -B build-aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_COMPILER_TARGET=aarch64-linux-gnu \
    -DCMAKE_CXX_FLAGS="--gcc-install-dir=${gcc[0]} -idirafter $libc/include" \
    -DCMAKE_EXE_LINKER_FLAGS="-B$libc/lib -L$libc/lib" -DCMAKE_PREFIX_PATH="$root/usr" \
    -DGRUNDY_WERROR=ON >/dev/null
  cmake --build build-aarch64 --target grundy -j "$(nproc)" -- --quiet -k 0
  cross_check qemu-aarch64 -L "$libc" \
    -E LD_LIBRARY_PATH="$env/lib:$root/usr/lib/aarch64-linux-gnu" build-aarch64/grundy
}

case ${1:-both} in
  newest | aarch64) "$1" ;;
  both) newest; aarch64 ;;
  *) echo "usage: $0 [newest|aarch64]" >&2; exit 2 ;;
esac
