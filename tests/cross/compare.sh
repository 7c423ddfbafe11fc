#!/usr/bin/env bash
# Every build must fight the very same battles. `scripts/test build cross` builds and runs this.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/../cli/harness.bash"
shopt -s nullglob
cd "$ROOT" || exit

SCENARIOS=({library/*,examples,bench/maps}/*.scenario)
HOUSES=({library/*,examples,examples/mechanisms}/*.house tests/rules/hurly-burly.house)
MECHANISMS=(examples/mechanisms/*.house)
OPPONENTS=(library/opponents/*.opponent)
RESULTS=$ROOT/build/cross

# Not every file suits every game. Those that do not load must at least fail alike.
list_matches() {
    local file scenario players
    for file in "${SCENARIOS[@]}"; do echo "3 $file aggressive cautious"; done
    for file in "${OPPONENTS[@]}"; do
        scenario=$(sed -n 's/^Scenario: //p' "$file")
        players="$file aggressive"
        if grep -q '^Side: Blue' "$file"; then players="aggressive $file"; fi
        echo "4 ${scenario:-melee} $players"
        [[ -n $scenario ]] || echo "4 rome-and-carthage $players"
    done
    for scenario in melee examples/rome-and-carthage.scenario; do
        for file in "${HOUSES[@]}"; do
            echo "4 $scenario aggressive cautious $file"
            echo "4 $scenario random aggressive $file"
        done
    done
    for scenario in examples/{duel,two-lines}.scenario; do
        for file in "${HOUSES[@]}"; do echo "1 $scenario aggressive random $file"; done
    done
    echo "2 beacon-line random aggressive library/house/ash-and-amber.house"
    echo "2 harvest-field random aggressive library/house/vale-and-crag.house"
    echo "2 barley-raid random aggressive library/house/marcher-lords.house"
    echo "2 seminary-road random aggressive library/house/trenches.house"
    echo "2 gallows-hill random aggressive library/house/towns-and-mires.house"
    for file in "${MECHANISMS[@]}"; do
        echo "4 melee aggressive cautious $file tests/rules/hurly-burly.house"
    done
    echo "4 melee aggressive random ${MECHANISMS[*]}"
    echo "4 melee aggressive random ${MECHANISMS[*]} ${MECHANISMS[0]}"
    echo "1 melee general-1 aggressive"
    echo "100 mount-badon babbage aggressive"
    echo "10 melee babbage aggressive measured-wheels early-saxons"
}

# start NAME COMMAND...
start() {
    { "${@:2}" <"$RESULTS/matches" || echo "It failed with status $?."; } >"$RESULTS/$1" 2>&1 &
}

agrees_with_release() { diff "$RESULTS/release" "$RESULTS/$1"; }

test_unoptimised_clang_agrees_with_the_release_build() { agrees_with_release clang; }
test_sanitized_gcc_agrees_with_the_release_build() { agrees_with_release sanitize; }
test_webassembly_agrees_with_the_release_build() { agrees_with_release wasm; }

test_every_match_was_answered() {
    expect_not_in "$RESULTS/release" 'It failed'
    expect_equal "$(wc -l <"$RESULTS/release")" "$(wc -l <"$RESULTS/matches")"
}

test_every_scenario_house_rule_and_opponent_of_the_library_was_fought() {
    grep ' playtest ' "$RESULTS/release" >fought
    local file
    for file in "${SCENARIOS[@]}" "${HOUSES[@]}" "${OPPONENTS[@]}"; do
        [[ $file == examples/* ]] || expect_in fought " $file "
    done
    expect_in fought 'rome-and-carthage.scenario aggressive cautious library/house/measured-wheels'
    expect_in fought 'two-lines.scenario aggressive random library/house/ranked-units'
    expect_in fought 'duel.scenario aggressive cautious'
    expect_in fought 'examples/huscarls.house'
    for file in "${MECHANISMS[@]}"; do expect_in fought " $file "; done
    expect_in fought "${MECHANISMS[*]}"
}

mkdir -p "$RESULTS"
list_matches >"$RESULTS/matches"
start release build/hashes
start clang build/clang/hashes
start sanitize build/sanitize/hashes
start wasm scripts/wasi build/wasm/hashes.wasm
wait
run_tests
