name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: gcc:16
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: lukka/get-cmake@latest
        with: { cmakeVersion: "~4.4.0" }
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  compare:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: gcc:16
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: lukka/get-cmake@latest
        with: { cmakeVersion: "~4.4.0" }
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Compare with the base
        shell: bash
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          status=0
          scripts/compare "$BASE" --markdown "$RUNNER_TEMP/comparison.md" || status=$?
          cat "$RUNNER_TEMP/comparison.md" >>"$GITHUB_STEP_SUMMARY"
          if ((status == 3)); then
            echo "::warning::Some benchmarks could not be judged: see the summary."
          else
            exit "$status"
          fi
