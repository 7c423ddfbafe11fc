#!/usr/bin/env bash
# The general, hints, reviews and deep audits, on tables so small that the right answer is plain.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# field TURNS LINE... writes field.scenario.
field() {
    printf '%s\n' 'Scenario: Field' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' "Turns: $1" \
        'First player: Red' "${@:2}" >field.scenario
    printf '%s\n' 'Opponent: Still' 'Orders:' '1. Each unit holds.' >still.opponent
}

# Red wins if and only if it moves onto the knoll in the one turn that there is.
knoll() {
    field 1 'Terrain:' 'the knoll: hill from (14, 22) to (22, 28)' \
        'Red:' 'Infantry at (18, 30), facing south' 'Blue:' 'Infantry at (18, 2), facing north' \
        'Victory:' 'Red wins if at the end it holds the knoll.' 'Otherwise Blue wins.'
}

expect_json() { jq -se "$1" stdout >/dev/null || fail "expected $1"; }

# Skirmishers that stay are ridden down, and the library's opponents stay to shoot.
test_the_general_finds_what_its_scripts_do_not() {
    field 3 'Red:' 'Skirmishers at (18, 10), facing south' 'Blue:' 'Warband at (18, 4), facing north' \
        'Warband at (11, 4), facing north' 'Victory:' 'Blue wins if it has wiped out the enemy.' \
        'Otherwise Red wins.'
    run playtest field --red aggressive --battles 10 --seed 1 --json
    expect_json '.[0].red_score < 0.5'
    run playtest field --red general-2 --battles 10 --seed 1 --json
    expect_json '.[0].red_score == 1'
}

# Only the Cavalry can get there in time, and only from the east end of the line.
test_the_general_chooses_its_arrivals_and_deploys() {
    field 2 'Terrain:' 'the knoll: hill from (30, 0) to (36, 6)' \
        'Red:' 'Army: 2 Infantry, 1 Cavalry' '1 unit deploys within 6" of the north edge.' \
        'On turn 2, 2 units arrive at the north edge.' 'Blue:' 'Infantry at (3, 2), facing north' \
        'Victory:' 'Red wins if at the end at least 1 of its units is within 3" of the knoll.' 'Otherwise Blue wins.'
    run battle field --red aggressive --blue still --seed 1 --json
    expect_json 'last.winner == "Blue"'
    run battle field --red general-quick --blue still --seed 1 --json
    expect_json 'last.winner == "Red"'
}

test_each_order_is_explained() {
    knoll
    run battle field --red general-1 --blue still --seed 1
    expect_stdout 'To hold the knoll; winning chances'
}

test_a_hint_can_be_typed_and_changes_nothing() {
    knoll
    run play field --red human --blue still --seed 1 --json <<<$'hint\nhint red1\nhint Blue1'
    expect_json 'map(select(.event == "hint")) | length == 2 and all(.unit == "Red1" and .chance > 0.9)'
    expect_json 'any(.event == "refused" and .order == "hint Blue1") and all(.event != "end")'
    local order
    order=$(jq -rs 'map(select(.event == "hint"))[0].order' stdout)
    run play field --red human --blue still --seed 1 --json <<<"$order"$'\nend'
    expect_json 'last.winner == "Red"'
}

test_a_review_lays_a_thrown_battle_to_skill() {
    knoll
    run play field --red human --blue still --seed 1 --record thrown.record <<<$'Red1 hold\nend'
    run review thrown.record --json
    expect_json 'last | .result == 0 and .luck == 0 and .red_skill < -0.8'
    expect_json 'any(.kind == "mistake" and .order == "Red1 hold" and .cost > 0.9)'
    expect_json 'any(.kind == "turning_point" and .turn == 1 and .side == "Red")'
    run review thrown.record
    expect_stdout 'Better: Red1 move to'
    expect_stdout 'Red stood still'
    expect_stdout 'Red1 (Infantry): advance 5" to (18, 25)'
    run review thrown.record --output review.html
    run report thrown.record --output report.html
    expect_equal "$(grep -l 'advance 5.*(18, 25)' review.html report.html | xargs grep -l 'stroke="#8a00b8"' | wc -l)" 2
}

# No doctrine would walk away from the enemy and the knoll, but the chance was always there.
test_a_move_that_playouts_miss_was_in_the_chances_before_it() {
    field 1 'Terrain:' 'the knoll: hill from (14, 22) to (22, 26)' \
        'Red:' 'Infantry at (18, 27), facing south' 'Blue:' 'Infantry at (18, 2), facing north' \
        'Victory:' 'Blue wins if at the end an enemy is within 4" of the knoll.' 'Otherwise Red wins.'
    run play field --red human --blue still --seed 1 --record away.record <<<$'Red1 move to (18, 33), facing south\nend'
    run review away.record --quick --json
    expect_json 'last | .result == 1 and .start > 0.85 and .luck == 0'
    expect_json 'map(select(.kind == "position") | .skill) | max > 0.05 and max < 0.11'
}

# Red's Warband strikes once, for D6+2 hits, and Blue's falls to 6: that is one chance in two.
test_a_review_lays_a_toss_up_to_luck() {
    printf '%s\n' 'House rules: Frail' 'Unit: Warband' 'Hits: 6' >frail.house
    field 1 'House rules: frail' 'Red:' 'Warband at (18, 12), facing south' \
        'Blue:' 'Warband at (18, 6), facing north' 'Victory:' \
        'Red wins if it has wiped out the enemy.' 'Otherwise Blue wins.'
    run battle field --blue still --seed 1 --record toss.record
    run review toss.record --json
    expect_json 'last | (.start - 0.5 | fabs) < 0.07 and (.luck | fabs) > 0.43'
}

test_a_review_adds_up_on_any_number_of_threads() {
    run battle duel --red general-easy --seed 1 --record duel.record
    run review duel.record --quick --json --threads 1
    expect_json 'last | (.even + .red_skill + .blue_skill + .luck - .result | fabs) < 1e-9'
    expect_equal "$(sandtable review duel.record --quick --json --threads 3)" "$(cat stdout)"
}

# Nobody stirs, and Red's one unit is lost on turn 245 of a possible 1,000.
test_a_long_review_joins_turns_and_loses_none() {
    field 1000 'Red:' 'Warband at (18, 12), facing south' 'Blue:' 'Cavalry at (6, 6), facing north' \
        'Special rules:' 'Red units still on the table are eliminated at the end of turn 245.' \
        'Victory:' 'Blue wins if it has wiped out the enemy.'
    run battle field --red still --blue still --seed 1 --record long.record
    run review long.record --quick --json
    expect_json 'map(select(.kind == "position" and .turn > 0)) | length < 245 and (map(.turns_joined) | add) == 245'
    expect_json 'last | .result == 0 and .playouts >= 24'
}

test_an_unfinished_battle_is_reviewed_and_other_files_are_not() {
    knoll
    run play field --red human --blue still --seed 1 --record begun.record </dev/null
    run review begun.record
    expect_stdout Unfinished
    run review field.scenario
    expect_status 1
}

test_a_deep_audit_shows_the_better_order() {
    knoll
    run audit still --scenario field --against still --battles 4 --deep --json
    expect_json 'any(.kind == "outplayed" and .rule == 1 and .turn == 1 and (.message | test("knoll.*0% to 100%")))'
    run audit still --scenario field --against still --battles 4 --json
    expect_json 'all(.kind != "outplayed")'
}

run_tests
