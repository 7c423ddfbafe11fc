#!/usr/bin/env bash
# House rules and scenarios in a wargamer's own words, each against the plain rule that it means.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

field() {
    printf '%s\n' 'Scenario: Field' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Terrain:' \
        '  the hill: hill from (0, 19) to (20, 36)' '  the wood: woods from (28, 14) to (36, 22)' '' "$@" >field.scenario
}

armies() {
    field 'Red:' 'Army: 2 Infantry, 1 Warband, 2 Skirmishers, 1 Cavalry' 'All units deploy within 9" of the north edge.' \
        'Blue:' 'Army: 1 Infantry, 2 Warband, 1 Skirmishers, 2 Cavalry' 'All units deploy within 9" of the south edge.'
}

house() { printf 'House rules: Ours\nFor: ohw-dark-ages\n\n%b\n' "$1" >ours.house; }

# How two battles end, to the last hit and millimetre.
battles() {
    for seed in 1 2; do
        sandtable battle field --red aggressive --blue aggressive --seed "$seed" --json "$@" |
            jq -c 'del(.. | .text?, .rule?, .rules?, .because?, .modifiers?, .houses?, .house_rules?, .hash?)'
    done | cksum
}

# same SAID PLAIN: it plays as the plain rule does, and so does its explanation, and it matters.
same() {
    house "$1"
    run check ours.house --explain --json
    expect_status 0
    local said explained
    said=$(battles --house ours.house)
    explained=$(jq -r .means stdout)
    [[ $said != "$unchanged" ]] || fail "changes nothing: $1"
    house "$explained"
    [[ $(battles --house ours.house) == "$said" ]] || fail "is not as explained: $1"
    house "$2"
    [[ $(battles --house ours.house) == "$said" ]] || fail "is not as meant: $1"
}

muster() {
    armies
    unchanged=$(battles)
}

refused() {
    house "$1"
    run check ours.house
    expect_status 1
    for words in "${@:2}"; do expect_stderr "$words"; done
}

test_settings_are_said_as_sentences() {
    muster
    same 'Cavalry move 15".' 'Unit: Cavalry\nMove: 15"'
    same 'Units are destroyed after 12 hits.' 'Units: all\nHits: 12'
    same 'Skirmishers may move and shoot.' 'Unit: Skirmishers\nMoves and shoots: yes'
    same 'Skirmishers have a range of 9".' 'Unit: Skirmishers\nRange: 9"'
    same 'The game lasts 4 turns.' 'Turns: 4'
    same 'Roll for initiative each turn.' 'First player: rolled each round'
    same 'Skirmishers may not enter hills.' 'Terrain kind: hill\nBars: Skirmishers'
    same 'Units may only pivot up to 45 degrees.' \
        'Turning: all\nModel: wheels\nPivot: the centre\nCost: free\nAngle in a move: 45\nAngle in a charge: 45\nTurns in a charge: 1'
    same 'Infantry have a 4+ save, Warbands roll 2d6 in melee' 'Unit: Infantry\nSave: 4+\nUnit: Warband\nMelee: 2d6+2'
}

test_modifiers_are_said_from_either_side() {
    muster
    same 'Units get +3 in melee when charging.' 'Add 3 to the melee roll if the attacker charged this turn.'
    same 'Warbands take half hits.' 'Halve hits if the target is Warband.'
    same 'Warbands inflict half hits.' 'Halve hits if the attacker is Warband.'
    same 'Warbands reroll 1s in melee.' 'Warband reroll melee rolls of 1.'
    same 'A unit with 10 or more hits subtracts 1 from its melee roll.' \
        'Subtract 1 from the melee roll if the attacker has at least 10 hits.'
    same 'Subtract 1 from the shooting roll if the range is more than 6".' \
        'Subtract 1 from the shooting roll if the distance is more than 6".'
    same 'Units move 3" less on hills.' 'Terrain kind: hill\nSlows: all by 3"'
    same 'Units within 6" of a friendly Infantry get +2.' \
        'Add 2 to the roll if the attacker is within 6" of a friendly Infantry.'
    same 'Add 1 to the roll for each friend within 3".' 'Add 1 to the roll for each friend within 3" of the attacker.'
    same 'Units get +1 for each friendly unit within 3".' 'Add 1 to the roll for each friend within 3" of the attacker.'
}

test_uphill_is_said_of_the_subject() {
    house 'Cavalry get +1 in melee when attacking uphill.\nWarbands get +1 in melee when uphill.'
    run check ours.house --explain
    expect_stdout 'is Cavalry and the target is uphill.'
    expect_stdout 'is Warband and the attacker is uphill.'
}

test_some_sentences_are_triggers() {
    muster
    same 'When a unit is destroyed, each friendly unit within 6" takes d3 hits.' \
        'When a unit is eliminated, each friend within 6" of it takes d3 hits.'
    same 'A unit that does not move may remove 1 hit.' \
        "At the end of its side's turn, each unit that has not moved removes 1 hit."
    same 'Warbands take 2 hits when they charge.' 'When a Warband charges, it takes 2 hits.'
}

test_a_plain_rule_is_left_as_it_is() {
    house 'Counter: Javelins\n\nWhen a unit shoots, each friend within 2" of it loses 1 Javelin.
When a unit charges, it rolls a d6. It falls back 3".
In the melee phase, each Cavalry falls back 3".\nWarband reroll melee rolls of 1.'
    run check ours.house --explain --json
    jq -se 'length == 5 and all(.said == .means)' stdout >/dev/null || fail 'expected no change'
}

test_shots_run_out() {
    field 'Red:' 'Skirmishers at (10, 10), facing south' 'Blue:' 'Infantry at (10, 2), facing north'
    printf '%s\n' 'Opponent: Still' 'Orders:' '1. Each unit shoots the closest enemy.' '2. Each unit holds.' >still.opponent
    house 'Skirmishers can only shoot 3 times per game.'
    run battle field --red still --blue still --seed 1 --house ours.house
    expect_equal "$(grep -c 'Red1.* shoots at' stdout)" 3
}

test_a_declared_statistic_is_said_in_the_same_ways() {
    house "Statistic: Courage\n  Usually: 7\n\nWarbands have a Courage of 9.\nCavalry get +1 Courage on hills."
    run check ours.house --explain
    expect_stdout 'Courage: 9'
    expect_stdout 'Add 1 to Courage if the unit is Cavalry and the unit is on a hill.'
}

test_two_meanings_are_both_offered() {
    refused 'Towns halve hits.' 'Ignore Cover if the target is in a town.' 'write "Halve hits if'
    refused 'Cavalry get +1 against Infantry if it is in woods.' 'the attacker is in woods' 'the target is in woods'
    refused 'Skirmishers are -1 to hit.' 'attacker is Skirmishers' 'target is Skirmishers'
    refused 'Hits are halved for Warbands.' 'attacker is Warband' 'target is Warband'
}

test_a_mistake_is_shown_where_it_was_typed() {
    refused 'Cavalry may not enter wods.' 'ours.house:4:23:' 'Did you mean "woods"?'
    refused 'Cavalery move 15".' 'ours.house:4:1:' 'Did you mean "Cavalry"?'
    refused 'Units within 6" of the general add 1 to the melee roll.' 'These rules have no general'
    refused 'Unit: Cavalry\n  Units move 3".' 'This would apply to the whole game'
    printf '%s\n' 'House rules: Ours' 'For: amw-classical' 'Units are destroyed at 12 hits.' >ours.house
    run check ours.house
    expect_stderr 'for each base'
}

test_no_sentence_vanishes_into_a_note_or_a_title() {
    house 'Note: From the club\nCavalry move 15".'
    run check ours.house --explain
    expect_stdout 'Move: 15"'
    refused 'Note: From the club. Cavalry move 15".' 'reads like a rule'
    printf '%s\n' 'Cavalry move 15"' 'House rules: Ours' >ours.house
    run check ours.house
    expect_status 1
}

test_an_explanation_says_what_is_replaced_and_what_stacks() {
    house 'Cavalry move 15".\nWarbands take half hits.'
    run check ours.house --explain --json
    jq -se '(.[0].replaces[0] | startswith("Move: 12\" for Cavalry")) and
        (.[1].stacks_with | any(contains("in woods")))' stdout >/dev/null || fail 'expected both'
    armies
    house 'Cavalry move briskly.'
    run check field --house ours.house
    expect_status 1
}

test_an_army_breaks_at_once() {
    armies
    echo 'An army that loses half its units loses the battle.' >>field.scenario
    run check field --explain
    expect_stdout 'a side loses as soon as it has lost half its units.'
}

test_a_number_in_a_sentence_can_be_varied() {
    house 'Cavalry move 15".'
    run compare melee --house ours.house --vary 'Cavalry move: 14 to 15' --battles 2 --seed 1
    expect_stdout 'ours.house, line 4'
}

test_a_scenario_is_said_in_sentences() {
    field 'Turns: 10' 'First player: Blue' 'Red:' 'Army: 3 Infantry, 1 Cavalry' 'All units deploy on the hill.' \
        'Blue:' 'Army: 3 Warband, 2 Cavalry' 'On turn 3, 2 Cavalry arrive at the west edge.' \
        'The rest deploy within 6" of the south edge.' 'Victory:' 'Blue wins as soon as Red has lost at least 3 units.' \
        'A side wins if it holds the hill at the end.'
    local plain
    plain=$(battles)
    field 'The battle lasts ten turns. Blue moves first.' 'Red has 3 Infantry and 1 Cavalry.' 'Red sets up on the hill.' \
        'Blue has 3 Warbands and 2 Cavalry.' 'On turn 3, two Blue Cavalry arrive from the west edge.' \
        'Blue deploys within 6" of the south edge.' 'Blue wins by destroying 3 Red units.' 'Whoever holds the hill wins.'
    expect_equal "$(battles)" "$plain"
    sandtable show field --resolved >resolved
    mv resolved field.scenario
    expect_equal "$(battles)" "$plain"
}

run_tests
