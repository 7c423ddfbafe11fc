#!/usr/bin/env bash
# Why each earlier rule passed a unit over, and what an opponent's sentences were understood as.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# Red1 is on the hill. Blue1 is within its charge, and Blue2 is too far for Red2.
opponent() {
    printf '%s\n' 'Scenario: Field' 'Rules: ohw-dark-ages' 'Table: 48" by 36"' 'Turns: 2' 'First player: Red' \
        'Terrain:' 'the hill: hill from (6, 18) to (14, 24)' \
        'Red:' 'Infantry at (10, 20), facing south' 'Cavalry at (40, 30), facing south' \
        'Blue:' 'Warband at (10, 13), facing north' 'Warband at (40, 8), facing north' >field.scenario
    printf '%s\n' 'Opponent: Ours' 'Scenario: field.scenario' 'Orders:' "$@" >ours.opponent
}

fight() {
    printf '%s\n' 'Opponent: Still' 'Orders:' '1. Each unit holds.' >still.opponent
    sandtable battle field.scenario --red ours.opponent --blue still.opponent --seed 1 --record field.record >/dev/null
}

test_each_earlier_rule_has_its_reason() {
    opponent '1. Infantry never leave the hill.' '2. Cavalry charge if able.' '3. From turn 2, retreat.' \
        '4. Units with 10 hits retreat.' '5. Infantry charge.' '6. If an enemy is on the hill, charge it.' \
        '7. Shoot enemy Cavalry.' '8. The weakest unit holds.' '9. Each unit faces the closest enemy.'
    fight
    run why field.record Red1 1
    expect_stdout 'Not rule 2: It is not for Infantry.'
    expect_stdout 'Not rule 3: It is turn 1.'
    expect_stdout 'Not rule 4: Red1 does not have at least 10 hits (it has 0).'
    expect_stdout 'Not rule 5: To attack Blue1 would break rule 1: Infantry never leave the hill.'
    expect_stdout 'Not rule 6: No enemy is on the hill.'
    run why field.record Red2 turn 1 --json
    jq -e '.event == "why" and .rule == 9 and ([.passed_over[].rule] == [2, 3, 4, 5, 6, 7, 8])' stdout >/dev/null ||
        fail 'expected rules 2 to 8'
    expect_stdout 'Red2 cannot charge Blue2'
    expect_stdout 'Red1 was chosen for it'
}

test_the_prompt_answers_and_keeps_a_plan_secret() {
    opponent '1. If the plan is Storm, charge.' '2. Each unit holds.' 'Plans:' 'The plan is Wait.' \
        'If we have lost 2 units, the plan becomes Storm.'
    printf '%s\n' 'why not Red2?' 'why Blue1' 'why Red1 turn 2' quit >typed
    run play field.scenario --red ours.opponent --seed 1 <typed
    expect_stdout 'Not rule 1: It depends on the secret plan.'
    cat stdout stderr >all
    expect_in all 'not led by an opponent'
    expect_in all 'has not played that turn'
    fight
    run why field.record Red2
    expect_stdout 'Not rule 1: The plan is not Storm.'
}

test_an_explanation_leaves_nothing_implicit() {
    opponent '1. Cavalry fall back if an enemy is within 6".'
    run check ours.opponent --explain --json
    expect_equal "$(jq -r '"\(.line) \(.means)"' stdout)" \
        '4 1. If an enemy is within 6" of the unit, each Cavalry retreats from the closest enemy.'
}

run_tests
