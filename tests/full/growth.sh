#!/usr/bin/env bash
# Memory must not grow with the number of boards, and no faster than the area. Times are printed.
set -euo pipefail
input=$(mktemp)
trap 'rm -f "$input"' EXIT

# Leaves the peak memory, in KB, in `peak`.
measure() {
  build/grundy gen "$@" >"$input"
  read -r seconds peak < <(/usr/bin/time -f '%e %M' build/grundy solve "$1" "$input" 2>&1 >/dev/null)
  echo "$*: $seconds s, $peak KB"
}

measure minesweeper --family classic --count 1000000
few=$peak
measure minesweeper --family classic --count 10000000
((peak < few + 1024))

for game in minesweeper escape; do
  measure "$game" --family uniform --density 0.2 --size 2000x2000
  small=$peak
  measure "$game" --family uniform --density 0.2 --size 20000x20000
  ((peak < 100 * small))
done
