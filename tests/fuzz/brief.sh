#!/usr/bin/env bash
# The fuzzers' seeds, and a few random changes to them. It uses the engine as the tests built it,
# which saves a build but does not tell libFuzzer where an input went.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/../cli/harness.bash"
# shellcheck source=tests/fuzz/seeds.bash
source "$ROOT/tests/fuzz/seeds.bash"

# fuzz NAME RUNS [STEP]: with a step, only one seed in so many is kept.
fuzz() {
    mkdir seeds
    (cd seeds && "seed_$1")
    find seeds -type f | LC_ALL=C sort | awk -v step="${3:-1}" 'NR % step' | xargs -r -d '\n' rm
    "${SANDTABLE%/*}/fuzz_$1" -dict=words -seed=1 -runs="$2" -keep_seed=1 -entropic=0 seeds 2>stderr ||
        fail "$(grep -av '^#' stderr | tail -n 60)"
    expect_stderr "Done $2 runs"
}

test_files() { fuzz files 200 5; }
test_orders() { STRIDE=8 fuzz orders 500; }
test_records() { fuzz records 500; }

run_tests
