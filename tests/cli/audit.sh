#!/usr/bin/env bash
# audit: each kind of hole is planted in a small program, and Warlord Babbage's are those that his
# playtester found.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# Writes field.scenario. Its arguments are lines.
field() {
    printf '%s\n' 'Scenario: Field' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Turns: 8' \
        'First player: Red' "$@" >field.scenario
}

program() {
    local name=$1
    shift
    printf '%s\n' "Opponent: $name" 'Scenario: field' 'Orders:' "$@" >"$name.opponent"
}

open_field() {
    field 'Terrain:' 'the knoll: hill from (2, 26) to (8, 32)' 'the wood: woods from (26, 20) to (34, 28)' \
        'Red:' 'Infantry at (18, 30), facing south' 'Blue:' 'Infantry at (18, 4), facing north'
    program still '1. Each unit holds.'
}

# Prints each finding of planted.opponent as KIND:RULE, in order of name.
findings() {
    sandtable audit planted --battles 12 --json "$@" >stdout || echo 'The audit failed.'
    jq -r '"\(.kind):\(.rule)"' stdout | sort | xargs
}

expect_finding() { jq -se "any($1)" stdout >/dev/null || fail "expected a finding with $1"; }
expect_no_finding() { jq -se "any($1) | not" stdout >/dev/null || fail "not expected: $1"; }

test_a_sound_program_comes_out_clean() {
    field 'Red:' 'Infantry at (15, 30), facing south' 'Infantry at (21, 30), facing south' \
        'Blue:' 'Infantry at (15, 6), facing north' 'Warband at (21, 6), facing north'
    program planted '1. Each unit charges the closest enemy.' '2. Otherwise, each unit holds.'
    expect_equal "$(findings --against aggressive)" ''
    run audit planted --battles 12 --against aggressive
    expect_stdout 'no holes found'
}

test_a_unit_with_no_rule_is_a_gap() {
    open_field
    program planted '1. If the turn is less than 3, each unit holds.'
    expect_equal "$(findings --against still)" gap:null
    expect_finding '.turn == 3 and .rate == 1'
}

test_a_gap_is_found_in_a_game_of_phases() {
    printf '%s\n' 'Opponent: Planted' 'Scenario: duel' 'Orders:' \
        '1. If the turn is less than 2, each unit holds.' >planted.opponent
    findings --against aggressive >/dev/null
    expect_finding '.kind == "gap" and .turn == 2'
}

test_an_unused_rule_is_told_why() {
    open_field
    program planted '1. Each unit never enters the knoll.' '2. Each unit occupies the knoll.' \
        '3. If the turn is more than 20, each unit holds.' '4. Each Cavalry holds.' \
        '5. Each unit faces the closest enemy.' '6. Each Infantry charges the closest enemy.'
    findings --against still >/dev/null
    expect_finding '.kind == "unused" and .rule == 2 and (.message | test("rule 1 forbids"))'
    expect_finding '.kind == "unused" and .rule == 3 and (.message | test("never holds"))'
    expect_finding '.kind == "unused" and .rule == 4 and (.message | test("no unit"))'
    expect_finding '.kind == "unused" and .rule == 6 and (.message | test("rule 5 hides"))'
    expect_no_finding '.rule == 5'
}

test_two_rules_that_undo_each_other_are_a_shuttle() {
    field 'Positions:' 'West: from (3, 27) to (9, 33)' 'East: from (15, 27) to (21, 33)' \
        'Red:' 'Cavalry at (18, 30), facing south' 'Blue:' 'Infantry at (18, 4), facing north'
    program still '1. Each unit holds.'
    program planted '1. Each unit in East occupies West.' '2. Each unit occupies East.'
    expect_equal "$(findings --against still)" shuttle:1
    expect_finding '.turn == 2 and (.message | test("Rules 1 and 2"))'
}

test_following_an_enemy_back_and_forth_is_no_shuttle() {
    field 'Positions:' 'A1: from (3, 27) to (9, 33)' 'A2: from (15, 27) to (21, 33)' \
        'B1: from (3, 3) to (9, 9)' 'B2: from (15, 3) to (21, 9)' \
        'Red:' 'Cavalry at (18, 30), facing south' 'Blue:' 'Cavalry at (18, 6), facing north'
    program lure '1. Each unit in B2 occupies B1.' '2. Each unit occupies B2.'
    program planted '1. If an enemy is in B1, each unit occupies A1.' '2. Each unit occupies A2.'
    expect_equal "$(findings --against lure)" ''
}

test_a_unit_that_cannot_get_to_its_job_is_stuck() {
    open_field
    program planted '1. Each unit occupies the wood.' '2. Otherwise, each unit holds.'
    findings --against still >/dev/null
    expect_finding '.kind == "stuck" and .rule == 1'
    field 'Terrain:' 'the river: river through (0, 18), (36, 18), 3" wide' \
        'Red:' 'Cavalry at (18, 30), facing south' 'Blue:' 'Infantry at (18, 4), facing north'
    program planted '1. Each unit moves toward the closest enemy.'
    findings --against still >/dev/null
    expect_finding '.kind == "stuck" and .rule == 1'
}

contested_mound() {
    field 'Objective: the mound' 'Terrain:' 'the mound: hill from (15, 15) to (21, 21)' \
        'Red:' 'Infantry at (12, 18), facing south' 'Blue:' 'Warband at (18, 9), facing north'
    program taker '1. Each unit occupies the mound.' '2. Otherwise, each unit holds.'
}

BLOCK='1. If an enemy can reach an empty position on the mound next move, the quickest unit blocks that position.'

test_an_objective_left_open_is_unguarded_until_a_rule_blocks_it() {
    contested_mound
    program planted '1. Each unit holds.'
    expect_equal "$(findings --against taker)" unguarded:null
    program planted "$BLOCK" '2. Otherwise, each unit holds.'
    findings --against taker >/dev/null
    expect_no_finding '.kind == "unguarded" or .kind == "manoeuvre"'
}

test_a_block_that_needs_a_sidestep_is_a_manoeuvre_under_measured_wheels() {
    contested_mound
    program planted "$BLOCK" '2. Otherwise, each unit holds.'
    findings --against taker --house measured-wheels >/dev/null
    expect_finding '.kind == "manoeuvre" and .rule == 1 and .turn == 1'
}

test_riding_past_an_enemy_exposes_a_flank() {
    field 'Positions:' 'Camp: from (15, 1) to (21, 7)' \
        'Red:' 'Cavalry at (18, 30), facing south' \
        'Blue:' 'Warband at (26, 18), facing west' 'Warband at (10, 18), facing east'
    program still '1. Each unit holds.'
    program planted '1. Each unit occupies Camp.'
    expect_equal "$(findings --against still)" exposed:1
}

test_a_restraint_that_forbids_a_flank_charge_is_named() {
    field 'Terrain:' 'the knoll: hill from (3, 15) to (9, 21)' \
        'Red:' 'Infantry at (6, 18), facing south' 'Blue:' 'Infantry at (19, 18), facing north'
    program still '1. Each unit holds.'
    program planted '1. Each unit never charges Cavalry.' '2. A unit on the knoll never leaves the knoll.' \
        '3. Each unit holds.'
    expect_equal "$(findings --against still)" restrained:2
}

test_a_program_that_forgets_a_type_does_worse_with_some_armies() {
    printf '%s\n' 'Opponent: Planted' 'Scenario: melee' 'Side: Blue' 'Orders:' \
        '1. Each Infantry occupies the hill.' '2. Each unit holds.' >planted.opponent
    printf '%s\n' 'Opponent: Shy' 'Orders:' '1. Each unit moves toward the north edge.' >shy.opponent
    findings --against shy >/dev/null
    expect_finding '.kind == "army" and (.message | test("Early Saxons"))'
}

test_the_first_draft_has_the_holes_that_its_playtester_found() {
    run audit babbage-first-draft --battles 144 --no-mends --json
    expect_finding '.kind == "shuttle" and .rule == 2'
    expect_finding '.kind == "unguarded"'
    expect_finding '.kind == "gap"'
    expect_finding '.kind == "exposed" and (.message | test("Cavalry"))'
    expect_finding '.kind == "restrained" and .rule == 1'
    read -ra example < <(jq -r 'select(.kind == "gap") | .command' stdout)
    turn=$(jq 'select(.kind == "gap") | .turn' stdout)
    "${example[@]}" | sed -n "/^Turn $turn, Red/,/^\$/p" >told
    expect_in told 'No rule applies'
}

test_the_amendments_mend_him_until_units_have_to_wheel() {
    run audit babbage --battles 72 --json
    expect_no_finding '.kind == "gap" or .kind == "manoeuvre" or (.kind == "shuttle" and .rule == 6)'
    run audit babbage --battles 216 --no-mends --house measured-wheels --json
    expect_finding '.kind == "manoeuvre" and .rule == 5'
}

test_the_score_without_a_rule_is_that_of_the_program_less_that_line() {
    open_field
    program planted '1. If the turn is less than 6, each unit holds.' '2. Each unit charges the closest enemy.'
    program shorter '2. Each unit charges the closest enemy.'
    sandtable audit planted --against still --battles 30 --json --table rules >with
    sandtable audit shorter --against still --battles 30 --json --table rules >without
    expect_equal "$(jq -s '.[0].orders' with)" 5
    expect_equal "$(jq -s '.[0].score_without * 1000 | round' with)" "$(jq '.score * 1000 | round' without)"
}

run_tests
