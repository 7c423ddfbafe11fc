# A short, seeded run of each fuzzer. Needs the `build` stage.
# shellcheck shell=bash

needs_fuzz() { need_for_fuzzing; }

stage_fuzz() {
    check "the fuzzers" alone build sanitize fuzz_files fuzz_orders fuzz_records &&
        SANDTABLE=$ROOT/build/sanitize/sandtable cases "a little fuzzing" bash tests/fuzz/brief.sh
}
