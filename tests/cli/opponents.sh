#!/usr/bin/env bash
# The opponents that are written for any scenario.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# expect_to_beat_random SCENARIO: both opponents score over 90%, taking each side in turn.
expect_to_beat_random() {
    local opponent side
    for opponent in aggressive cautious; do
        for side in "--red $opponent --blue random" "--red random --blue $opponent"; do
            # shellcheck disable=SC2086 # Each holds two options.
            sandtable playtest "$1" $side --battles 50 --seed 1 --json | grep -oP '"red_score":\K[0-9.]+'
        done | awk 'NR == 1 { red = $1 } END { exit (red + 1 - $1) / 2 <= 0.9 }' ||
            fail "$opponent scores 90% or less against random in $1"
    done
}

test_they_beat_random_in_melee() { expect_to_beat_random melee; }

test_they_go_for_places_that_only_the_victory_rules_name() {
    cat >mills.scenario <<'END'
Scenario: Two mills
Rules: ohw-ancient
Table: 48" by 30"
Turns: 12
Terrain:
  the mere: lake from (18, 10) to (30, 20)
  the upper mill: town from (1, 11) to (9, 19)
  the lower mill: town from (39, 11) to (47, 19)
Red:
  Army: 4 units, rolled
  On turn 1, 4 units arrive at the north edge.
Blue:
  Army: 4 units, rolled
  On turn 1, 4 units arrive at the south edge.
Victory:
  A side wins if at the end it holds the upper mill and the lower mill.
END
    expect_to_beat_random mills.scenario
}

test_a_rule_that_a_table_has_no_use_for_changes_nothing() {
    printf '%s\n' 'Opponent: Aggressive' 'Based on: aggressive' 'Orders:' \
        '0. Each unit that needs to leave charges the closest vital enemy in any town.' >more.opponent
    sandtable battle melee --red aggressive --seed 1 >plain
    sandtable battle melee --red more.opponent --seed 1 >added
    diff plain added
}

run_tests
