#!/usr/bin/env bash
# Blinds: an army that nobody knows until it is seen.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

MIST=$ROOT/examples/solo/mist.scenario

# Prints `Red3 Infantry` or `Red1 Blind` for each blind of the JSON on its input, in order of number.
identities() { jq -r 'select(.kind == "revealed" or .kind == "dummy") | "\(.unit) \(.type)"' | sort; }

test_the_blinds_are_the_army_and_three_dummies() {
    for seed in 1 2; do
        run battle "$MIST" --seed "$seed" --json
        jq -es 'map(select(.event == "table"))[0].units | length == 8 and all(.type == "Blind")' stdout
        expect_equal "$(identities <stdout | cut -d' ' -f2 | sort | xargs)" \
            'Blind Blind Blind Cavalry Infantry Infantry Infantry Warband'
    done
}

test_a_record_says_nothing_of_a_blind_that_has_not_been_seen() {
    for seed in 1 2; do
        run play "$MIST" --red aggressive --blue human --seed "$seed" --record "$seed.record" <<<quit
        sandtable replay "$seed.record" --json | jq -c 'select(.side == "Red" and .turn > 0)' >"$seed.events"
        expect_in "$seed.events" Blind
        expect_not_in "$seed.events" Cavalry
    done
    cmp 1.events 2.events
}

test_a_blind_is_revealed_by_an_enemy_within_its_distance() {
    printf '%s\n' 'Scenario: Picket' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Red:' 'Army: 1 Cavalry' \
        'Blinds: 2, revealed within 12" of an enemy' '1 unit at (6, 30), facing south' \
        '1 unit at (30, 30), facing south' 'Blue:' 'Warband at (6, 6), facing north' >picket.scenario
    # The fronts are 21.5" apart.
    run play picket.scenario --red human --blue human --seed 1 <<<$'end\nBlue1 advance 9"\nend\nRed1 advance 0.4"\nquit'
    expect_not_in stdout proves
    run play picket.scenario --red human --blue human --seed 1 <<<$'end\nBlue1 advance 9"\nend\nRed1 advance 0.6"\nquit'
    expect_stdout 'Red1 proves to be'
}

test_a_blind_is_the_same_whoever_reveals_it_and_when() {
    for seed in 1 2 3; do
        sandtable battle "$MIST" --seed "$seed" --json | identities >"$seed.seen"
        sandtable battle "$MIST" --seed "$seed" --red cautious --blue random --json | identities | cmp - "$seed.seen"
    done
    if cmp -s 1.seen 2.seen; then fail 'two seeds dealt the blinds alike'; fi
}

test_a_dummy_is_no_loss_and_holds_nothing() {
    printf '%s\n' 'Scenario: Bluff' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Turns: 1' 'Terrain:' \
        'the hill: hill from (0, 24) to (12, 36)' 'Red:' 'Army: 1 Cavalry' \
        'Blinds: 2, revealed within 1" of an enemy' '1 unit at (6, 30), facing south' \
        '1 unit at (30, 30), facing south' 'Blue:' 'Warband at (30, 3), facing north' 'Victory:' \
        'Blue wins if it has more kills.' 'Red wins if it holds the hill.' >bluff.scenario
    printf '%s\n' 'Opponent: Idle' 'Orders:' '1. Each Blind holds.' '2. Each unit holds.' >idle.opponent
    run playtest bluff.scenario --red idle.opponent --blue idle.opponent --battles 400 --seed 1 --json
    jq -e '.blue_wins == 0 and .red_units_lost == 0 and .red_wins > 160 and .red_wins < 240' stdout
}

test_a_rolled_army_hides_on_both_sides_from_a_general_too() {
    printf '%s\n' 'Scenario: Fog' 'Based on: melee' 'Red:' 'Blinds: 8, revealed within 6" of an enemy' 'Blue:' \
        'Blinds: 7, revealed within 9" of an enemy' >fog.scenario
    run battle fog.scenario --red general-1 --seed 1 --record fog.record
    expect_stdout 'eight blinds, which hide'
    sandtable replay fog.record --verify
    sandtable report fog.record --output fog.md
    expect_in fog.md 'a dummy'
}

test_blinds_that_never_come_on_are_refused() {
    grep -v 'All units deploy' "$MIST" >nowhere.scenario
    run check nowhere.scenario
    expect_stderr "Nothing says how Red's units come on"
}

test_too_few_blinds_are_refused() {
    sed 's/Blinds: 8/Blinds: 4/' "$MIST" >few.scenario
    run check few.scenario
    expect_stderr 'There are 5 units to hide'
}

run_tests
