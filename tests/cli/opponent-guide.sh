#!/usr/bin/env bash
# Follows docs/writing-an-opponent.md word for word. After a change to the engine, this rewrites
# the results that the guide shows:
#
#   REWRITE=1 bash tests/cli/opponent-guide.sh
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

GUIDE=$ROOT/docs/writing-an-opponent.md

# Prints the guide with the results that come of following it. An `sh` block is run, a `text` block
# is the first lines of what that printed, and a block after "end of the file:" is added to the file.
follow_guide() {
    local line fence='' before='' shown=0
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            fence=${line#'```'} shown=0
            [[ $fence && $before == *'end of the file: '* ]] && fence=addition
            before=''
        elif [[ $fence == sh ]]; then
            eval "$line" >printed </dev/null
            cat printed >>all-printed
        elif [[ $fence == text ]]; then
            shown=$((shown + 1))
            line=$(sed -n "${shown}p" printed)
        elif [[ $fence == addition ]]; then
            printf '%s\n' "$line" >>mine.opponent
        elif [[ ! $fence ]]; then
            before+="$line "
        fi
        printf '%s\n' "$line"
    done <"$GUIDE"
}

test_the_guide_gives_the_results_that_it_shows_and_a_better_opponent() {
    follow_guide >followed
    if [[ ${REWRITE:-} ]]; then cp followed "$GUIDE"; fi
    diff "$GUIDE" followed
    expect_in mine.opponent 'the plan is Sally'
    grep -oP '^Red \(My general\) scores \K[0-9.]+' all-printed >scores
    expect_equal "$(wc -l <scores)" 3
    sed -n '1,2p' scores | sort --check --unique --numeric-sort
    sed -n '2,3p' scores | sort --check --unique --numeric-sort --reverse
}

# Plays Red's first turn, and prints the rule that its one unit followed.
rule_followed() {
    sandtable battle alone.scenario --red secret.opponent --seed "$1" | tee -a narrated |
        grep -om1 'Rule [0-9]'
}

test_a_plan_is_rolled_for_and_never_named() {
    printf '%s\n' 'Scenario: Alone' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Turns: 1' \
        'Red:' 'Infantry at (4, 4), facing north' \
        'Blue:' 'Infantry at (30, 30), facing south' >alone.scenario
    printf '%s\n' 'Opponent: Secretive' 'Plans:' 'On a roll of 1 or 2, the plan is Tortoise.' \
        'Otherwise the plan is Hare.' 'Orders:' '1. If the plan is Tortoise, each unit holds.' \
        '2. If the plan is Hare, each unit charges the closest enemy.' >secret.opponent
    for seed in {1..36}; do rule_followed "$seed" || true; done >rules
    # 12 are expected, with a standard deviation of 2.8.
    local held
    held=$(grep -c 'Rule 1' rules)
    ((held >= 4 && held <= 20)) || fail "the plan of 1 or 2 came up $held times in 36"
    expect_equal "$(grep -c 'Rule 2' rules)" $((36 - held))
    expect_not_in narrated Tortoise
    expect_not_in narrated Hare

    sandtable battle alone.scenario --red secret.opponent --seed 1 --record game.record >/dev/null
    sandtable replay game.record --verify >replayed
    expect_not_in replayed Hare
}

run_tests
