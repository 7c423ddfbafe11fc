#!/usr/bin/env bash
# playtest's tables, compare, shards and Ctrl-C.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

expect_json() { jq -se "$1" "${2:-stdout}" >/dev/null || fail "expected $1"; }

house() { printf '%s\n' 'House rules: Mine' "$@" >mine.house; }

# Two units, which is quick to fight.
clash() {
    printf '%s\n' 'Scenario: Clash' 'Rules: ohw-dark-ages' 'Table: 12" by 24"' 'Turns: 6' \
        'Red:' 'Cavalry at (6, 20), facing south' 'Blue:' 'Warband at (6, 4), facing north' >clash.scenario
}

test_a_playtests_tables_agree_with_its_battles_events() {
    for seed in 5 6 7; do sandtable battle melee --red babbage --seed $seed --json; done >events
    run playtest melee --red babbage --seed 5 --battles 3 --json
    charges=$(jq -s 'map(select(.event == "move" and .kind == "charge")) | length' events)
    expect_json ".[0] | (.units | map(.charges) | add) == $charges and (.units | map(.fielded) | add) == 36"
    rolls=$(jq -sc 'map(select(.event == "army" and .side == "Red") | .roll) | unique' events)
    expect_json ".[0].armies | map(select(.side == \"Red\") | .roll) == $rolls"
    run playtest melee --red babbage --seed 5 --battles 3 --csv
    expect_stdout battles,red_wins,blue_wins,draws,red_score,interval_low,interval_high
}

test_a_run_to_a_precision_is_the_same_on_any_number_of_threads() {
    clash
    sandtable playtest clash --precision 4% --seed 1 --threads 1 --json >one
    sandtable playtest clash --precision 0.04 --seed 1 --threads 3 --json >three
    cmp one three
    expect_json '.[0] | .interval[1] - .interval[0] <= 0.08 and .battles <= 800' one
}

test_a_comparison_is_the_difference_of_two_playtests() {
    clash
    house 'Add 2 to the melee roll if the attacker is Cavalry.'
    first=$(sandtable playtest clash --seed 3 --battles 64 --json | jq .red_score)
    second=$(sandtable playtest clash --seed 3 --battles 64 --house mine --json | jq .red_score)
    run compare clash --seed 3 --battles 64 --versus --house mine --json
    expect_json ".[0] | .difference == $second - $first and .interval[0] > 0"
    run compare clash --seed 3 --battles 64 --house mine --versus --without mine --json
    expect_json ".[0].difference == $first - $second"
}

test_a_house_rule_that_changes_nothing_measures_exactly_zero() {
    house 'Add 1 to the melee roll if the turn is more than 50.' 'Unit: Camels' 'Like: Cavalry' \
        'Unit: Infantry' 'Move: 6"'
    run compare melee --battles 12 --json --versus --house mine
    expect_json '.[0] | .difference == 0 and .interval == [0, 0] and (.house_rules | map(.rate)) == [0, 0, 0]'
    run compare melee --battles 2 --versus --house mine
    expect_stdout 'never applied'
}

test_each_house_rule_is_counted() {
    clash
    house 'Add 1 to the melee roll if the attacker is Warband.' 'Unit: Cavalry' 'Move: 4"'
    for seed in 1 2 3; do sandtable battle clash --house mine --seed $seed --json; done >events
    blows=$(jq -s 'map(select(.event == "attack" and .unit == "Blue1")) | length' events)
    run compare clash --battles 3 --seed 1 --versus --house mine --json --table rules
    expect_json ".[0].times == $blows and $blows > 0 and .[1].rate == 1"
}

test_a_sweep_gives_what_a_file_with_that_number_would() {
    clash
    house 'Unit: Cavalry' 'Move: 3"'
    expected=$(sandtable compare clash --battles 40 --seed 1 --json --versus --house mine | jq .difference)
    run compare clash --battles 40 --seed 1 --json --vary 'cavalry move: 3 to 12 by 9'
    expect_json "map([.value, .difference]) == [[3, $expected], [12, 0]] and $expected != 0"
    run compare melee --red babbage --battles 2 --vary 'Red turn 3: 2, 4'
    expect_stdout 'On turn N, 2 units arrive by the road'
    run compare melee --red babbage --battles 2 --vary 'less than 8: 4'
    expect_stdout 'If the turn is less than N'
    run compare melee --vary 'move: 1 to 2'
    expect_status 1
    expect_stderr 'more than one line'
    run compare melee --vary 'Cavalry move: fast'
    expect_status 1
}

test_shards_under_gnu_parallel_merge_to_exactly_one_run() {
    clash
    house 'Unit: Cavalry' 'Move: 3"'
    local study
    for study in 'playtest melee --battles 11' 'compare clash --battles 2 --versus --house mine' \
        'audit babbage-first-draft --battles 4'; do
        read -ra words <<<"$study"
        sandtable "${words[@]}" --seed 7 --json >whole
        sandtable "${words[@]}" --seed 7 >whole.txt
        HOME=$PWD parallel --quote "$SANDTABLE" "${words[@]}" --seed 7 --shard {}/3 ::: 3 1 2 >shards
        mkdir -p elsewhere
        (cd elsewhere && sandtable merge ../shards --json) | cmp - whole
        sandtable merge - <shards | cmp - whole.txt
    done
}

expect_merge_refused() {
    run merge "${@:2}"
    expect_status 1
    expect_stderr "$1"
    [[ ! -s stdout ]]
}

test_merge_refuses_shards_that_do_not_belong_together() {
    clash
    shard() { sandtable playtest clash --battles 9 --shard "$@"; }
    shard 1/2 >a
    shard 2/2 >b
    shard 2/3 >third
    shard 2/2 --seed 2 >reseeded
    sed 's/"tally":"\(.\{30\}\)/&1/' b >damaged
    sed -i 's/Turns: 6/Turns: 7/' clash.scenario
    shard 2/2 >edited
    { printf '\xEF\xBB\xBF' && jq . a b | sed 's/$/\r/'; } >retyped
    sandtable merge retyped | cmp - <(sandtable merge a b)
    iconv -t UTF-16 b >wide
    expect_merge_refused UTF-16 a wide
    expect_merge_refused 'missing: 2/2' a
    expect_merge_refused overlap a b a
    expect_merge_refused overlap a third
    expect_merge_refused 'different inputs' a reseeded
    expect_merge_refused 'different inputs' a edited
    expect_merge_refused damaged a damaged
    expect_merge_refused 'not a shard' a clash.scenario
}

# The signal is sent once the command has a handler for it, which is bit 2 of the mask.
test_ctrl_c_prints_the_result_of_the_battles_so_far() {
    clash
    "$SANDTABLE" playtest clash --battles 1000000000 --seed 1 --threads 2 --json >stopped 2>stderr &
    until ((0x$(ps -o caught= -p $! | tr -d ' ') & 2)); do sleep 0.02; done
    sleep 0.3
    kill -INT $!
    status=0
    wait $! || status=$?
    expect_status 130
    expect_stderr 'result so far'
    sandtable playtest clash --battles "$(jq .battles stopped)" --seed 1 --json | cmp - stopped
}

# To wait for the battle in hand would be to count it.
test_ctrl_c_does_not_wait_for_a_long_battle() {
    "$SANDTABLE" playtest pitched-battle --red general --blue general --threads 1 >stdout 2>stderr &
    until ((0x$(ps -o caught= -p $! | tr -d ' ') & 2)); do sleep 0.02; done
    sleep 0.1
    kill -INT $!
    status=0
    wait $! || status=$?
    expect_status 130
    expect_stderr 'Stopped after 0 battles'
}

test_a_study_says_first_that_the_armies_never_met() {
    cat >wide.scenario <<'END'
Scenario: Too wide
Rules: ohw-dark-ages
Table: 36" by 36"
Turns: 6
Terrain:
  the river: river through (0, 18), (36, 18), 2" wide
  the bridge: bridge at (18, 18), 6" by 4"
Red:
  Infantry at (18, 30), facing south
Blue:
  Infantry at (18, 6), facing north
END
    printf 'House rules: Wide\nBase: 7" by 7"\n' >wide.house
    printf 'Opponent: Still\nOrders:\n1. Each unit holds.\n' >still.opponent
    local why='The armies never met: no unit could cross the river, as all are too wide for the bridge.'
    run playtest wide --house wide --battles 4
    [[ $(head -1 stdout) == "$why"* ]]
    run playtest wide --house wide --battles 4 --json
    expect_equal "$(jq -r .notice stdout)" "$why"
    run compare wide --battles 4 --versus --house wide
    [[ $(head -1 stdout) == "With the change: $why"* ]]
    run audit aggressive --scenario wide --house wide --battles 6 --json
    expect_equal "$(jq -rs 'first.message' stdout)" "$why"
    run playtest wide --red still --blue still --battles 4
    expect_stdout 'The armies never met: the way was open'
    run playtest wide --battles 4
    expect_not_in stdout 'never met'
}

test_a_study_says_that_units_were_lost_for_want_of_room() {
    printf '%s\n' 'Scenario: Full' 'Rules: ohw-dark-ages' 'Table: 36" by 36"' 'Turns: 2' 'Terrain:' \
        'the town: town from (15, 15) to (21, 19)' 'Red:' 'Infantry at (18, 26), facing south' \
        'On turn 1, 1 Infantry arrives in the town.' 'Blue:' 'Warband at (18, 17), facing north' >full.scenario
    printf 'Opponent: Still\nOrders:\n1. Each unit holds.\n' >still.opponent
    local notice='Red lost units that never found room to come on, in 4 of 4 battles.'
    run playtest full --red aggressive --blue still --battles 4
    expect_stdout "$notice"
    run playtest full --red aggressive --blue still --battles 4 --json
    expect_equal "$(jq -r .notice stdout)" "$notice"
    run playtest melee --battles 20 --json
    expect_equal "$(jq -r .notice stdout)" null
}

test_wrong_options_are_bad_usage() {
    local line
    while read -r line; do
        read -ra words <<<"$line"
        run "${words[@]}"
        expect_status 2
    done <<'END'
playtest melee --shard 0/2
playtest melee --shard 3/2
playtest melee --shard 1/2 --precision 1%
playtest melee --precision 5
playtest melee --json --table rules
compare melee
compare melee --versus --red human
compare melee --versus --without measured-wheels
audit babbage --side green
END
}

run_tests
