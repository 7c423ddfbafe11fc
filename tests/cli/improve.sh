#!/usr/bin/env bash
# improve and ladder, on a table so small that the right answer is plain.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# Red wins only by walking onto the knoll, which Blue is too far off to reach.
knoll() {
    printf '%s\n' 'Scenario: Knoll' 'Rules: ohw-dark-ages' 'Table: 36" by 72"' 'Turns: 3' \
        'First player: Red' 'Terrain:' 'the knoll: hill from (2, 56) to (14, 66)' \
        'Red:' 'Infantry at (18, 68), facing south' 'Blue:' 'Infantry at (18, 4), facing north' \
        'Victory:' 'Red wins if at the end only its units are on the knoll.' \
        'Otherwise Blue wins.' >knoll.scenario
}

opponent() {
    local name=$1
    shift
    printf '%s\n' "Opponent: $name" 'Scenario: knoll' 'Orders:' "$@" >"$name.opponent"
}

summary() { tail -n 1 stdout | jq -c "$1"; }
red_score() { sandtable playtest knoll --red "$1" --battles 10 --json | jq .red_score; }

test_from_nothing_it_finds_the_way_to_win_whatever_the_threads() {
    knoll
    mkdir better
    run improve --scenario knoll --effort 1 --threads 1 --json --output better/one.opponent
    expect_equal "$(summary '[.improved, .before, .after, .interval[0] > 0.95]')" '[true,0,1,true]'
    expect_equal "$(red_score better/one.opponent)" 1
    expect_in better/one.opponent 'is worth 100.0 points'
    expect_equal "$(sandtable audit better/one.opponent --battles 6 --json | grep -c '"gap"')" 0
    sandtable improve --scenario knoll --effort 1 --threads 3 --output better/three.opponent >/dev/null
    cmp better/one.opponent better/three.opponent
}

test_kept_rules_stay_word_for_word_and_idle_ones_go() {
    knoll
    opponent mine '# A point of honour.' '5. Infantry must never retreat.' 'Why: they are proud' \
        '7. Each unit shoots the closest enemy.' '9999. Each unit holds.'
    run improve mine --keep 5 --effort 1 --json --output better.opponent
    expect_in better.opponent '. Infantry must never retreat.'
    expect_in better.opponent '# A point of honour.'
    expect_in better.opponent 'Why: they are proud. It is worth 0.0 points'
    expect_not_in better.opponent 'shoots'
    expect_equal "$(jq -r 'select(.was == 7) | .change' stdout)" removed
    expect_equal "$(red_score better)" 1
}

test_what_cannot_be_bettered_is_left_alone() {
    knoll
    opponent mine '1. Each unit occupies the knoll.' '2. Each unit holds.'
    cp mine.opponent was
    run improve mine --effort 1 --output mine.opponent --force
    expect_stdout 'nothing clearly better was found'
    cmp mine.opponent was
}

test_an_audit_offers_a_mend_that_does_what_it_says() {
    knoll
    opponent mine '5. Each Cavalry holds.'
    run audit mine --battles 100 --json --threads 3
    expect_equal "$(jq -c 'select(.kind == "gap") | .mend | [.gain, .rate]' stdout)" '[1,0]'
    jq -r 'select(.kind == "gap") | .mend.opponent' stdout >mended.opponent
    expect_in mended.opponent '5. Each Cavalry holds.'
    expect_equal "$(red_score mended)" 1
    sandtable audit mine --battles 100 --shard 1/1 | sandtable merge - --json | cmp - stdout
    run audit mine --battles 100 --no-mends
    expect_not_in stdout 'Mend:'
}

test_mistakes_are_refused_before_any_battle() {
    knoll
    opponent mine '1. Each unit holds.'
    run improve mine
    expect_status 2
    expect_stderr '--output'
    run improve mine --output mine.opponent
    expect_status 1
    expect_stderr '--force'
    run improve mine --keep 3 --output new.opponent
    expect_stderr 'no rule 3'
    run improve general --scenario knoll --output new.opponent
    expect_stderr 'no rules to improve'
    opponent lost '1. Each unit moves toward Camelot.'
    run improve lost --output new.opponent
    expect_stderr 'Camelot'
    run ladder knoll mine nobody
    expect_status 1
    expect_stderr 'nobody'
}

test_a_ladder_is_the_mean_of_playtests_with_the_strongest_first() {
    local name scores=()
    for name in babbage-first-draft aggressive; do
        scores+=("$(sandtable playtest melee --red aggressive --blue $name --battles 8 --seed 5 --json |
            jq .red_score)")
    done
    run ladder melee babbage-first-draft aggressive --battles 8 --seed 5 --json
    expect_equal "$(jq 'select(.side == "Red" and .opponent == "aggressive") | .score' stdout)" \
        "$(jq -n "(${scores[0]} + ${scores[1]}) / 2")"
    expect_equal "$(jq -sc 'group_by(.side) | map(length == 2 and .[0].score >= .[1].score)' stdout)" \
        '[true,true]'
}

run_tests
