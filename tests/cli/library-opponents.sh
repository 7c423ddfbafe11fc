#!/usr/bin/env bash
# What a wargamer expects of `aggressive` and `cautious`, whatever the game.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# skirmish RED BLUE [LINE…]: two One-Hour units, 10" apart and face to face.
skirmish() {
    printf '%s\n' 'Scenario: Skirmish' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Turns: 2' \
        'Red:' "$1 at (18, 24), facing south" 'Blue:' "$2 at (18, 12), facing north" "${@:3}" \
        >skirmish.scenario
    printf '%s\n' 'Opponent: Idle' 'Orders:' '1. Each Skirmishers shoots the closest enemy.' \
        '2. Each unit holds.' >idle.opponent
}

test_a_garrison_keeps_its_cover() {
    for opponent in aggressive cautious; do
        run battle mission-station --red "$opponent" --seed 1 --json
        jq -es 'map(select(.event == "move" and .turn > 0 and .unit == "Red1"))
            | all(.to.x == .from.x and .to.y == .from.y)' stdout
    done
}

test_a_weak_shot_is_used() {
    skirmish Infantry Infantry
    printf '%s\n' 'House rules: Darts' 'Unit: Infantry' 'Shooting: d6-3' 'Range: 12"' >darts.house
    for opponent in aggressive cautious; do
        run battle skirmish.scenario --house darts.house --red "$opponent" --blue idle.opponent --seed 1
        expect_stdout 'Red1 (Infantry) shoots at Blue1'
    done
}

test_a_unit_that_must_live_answers_fire() {
    skirmish 'Cavalry called the King' Skirmishers 'Victory:' 'Blue wins if the King is eliminated.' \
        'Otherwise Red wins.'
    run battle skirmish.scenario --red aggressive --blue idle.opponent --seed 1
    expect_stdout 'Red1 (the King, Cavalry): charge'
    run battle skirmish.scenario --red cautious --blue idle.opponent --seed 1 --json
    jq -es 'map(select(.event == "move" and .turn == 1 and .unit == "Red1"))[0] | .to.y > .from.y' stdout
}

test_a_wizard_charges_no_block_and_a_war_machine_does_not_run() {
    run battle pitched-battle --house ranked-units --red three-classes --seed 1
    expect_equal "$(grep -c 'Red6 (Lamplighter): charge .* Blue[1-4]' stdout || true)" 0
    expect_not_in stdout 'Red8 (Stone Thrower): run'
    expect_stdout 'Red8 (Stone Thrower) shoots'
}

test_where_nerve_removes_a_unit_it_is_weak_before_it_is_dead() {
    printf '%s\n' 'Scenario: Two targets' 'Rules: kow-3' 'House rules: marcher-lords' 'Table: 48" by 48"' \
        'Turns: 1' 'Red:' 'Longbows at (24, 36), facing south' 'Blue:' \
        'Town Militia at (20, 22), facing north' 'Spear Levy at (30, 20), facing north' >two.scenario
    run battle two.scenario --seed 1
    expect_stdout 'Blue2 is the weakest enemy in range'
}

run_tests
