#!/usr/bin/env bash
# The checks that are too slow for every run.
set -euo pipefail

build/grundy verify --exhaustive
build/tests/test_planted --gtest_also_run_disabled_tests --gtest_filter='*TwentySeeds*' --gtest_brief=1

# The climber must match the census, which it does not use.
for pair in 8x8:5643 9x9:1580741; do
  states=$(build/grundy worst minesweeper --size "${pair%:*}" --time 30 |
    build/grundy solve minesweeper --engine memo --json | grep -oP '"states":\K[0-9]+')
  echo "worst ${pair%:*}: $states states"
  ((states >= ${pair#*:}))
done
