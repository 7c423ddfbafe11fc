#!/usr/bin/env bash
# Whatever the rules declare is told, drawn and measured.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

MECHANISMS=$EXAMPLES/mechanisms

fight_with() {
    sandtable battle melee --house "$MECHANISMS/$1.house" --seed 3 --record game.record >told
}

expect_line() { grep -qE "$2" "$1" || fail "no line of $1 is like: $2"; }

write_a_game() {
    cat >nerve.house <<'END'
House rules: Nerve
Combat: clash
State: wavering

Procedure: clash
  1. The attacker rolls 8 dice. Each that reaches 4 is a strike.
  2. It rolls a die for each strike. Each that reaches 3 is a hit.
  3. The target takes the hits.

Procedure: nerve test
  1. The unit rolls 2d6 and adds its hits.
  2. If the total reaches 11, it becomes wavering.

Action: Rally
  Needs: the unit is wavering
  Opponents use it: if the unit is wavering
  1. It is no longer wavering.

At the end of the melee phase, each unit that took hits in it takes a nerve test.
END
}

test_a_state_is_told_and_its_rule_is_quoted_once() {
    fight_with shaken
    expect_line told '\) rolls [1-6] \+ [1-6] = (8|9|1[0-2]), and is shaken\.'
    expect_line told '\) rolls [1-6] \+ [1-6] = [2-7], and is not shaken\.$'
    expect_equal "$(grep -c 'When a unit takes 4 or more hits' told)" 1
    sandtable report game.record --quick
    expect_in game.html ' shaken.'
    expect_in game.html '>shaken</text>'
}

test_a_counter_is_told_and_listed() {
    fight_with ammunition
    expect_in told 'has 2 Javelins left.'
    expect_in told 'has 1 Javelin left.'
    sandtable print scenario melee --house "$MECHANISMS/ammunition.house" --output sheet.md
    expect_not_in sheet.md 'no Javelins'
}

test_a_forced_move_is_no_order() {
    fight_with recoil
    expect_line told '\) falls back 3", to '
    sandtable report game.record --quick --full
    expect_in game.html 'class="track forced"'
    expect_in game.html 'a forced move'
}

test_a_report_notices_a_panic() {
    fight_with panic-and-rally
    sandtable report game.record --quick --full
    expect_line game.html 'The loss of [^.]* cost |fall, and took '
}

test_alternating_goes_make_one_turn() {
    fight_with alternating
    expect_equal "$(grep -c '^Turn ' told)" 15
    sandtable report game.record --quick --full
    expect_equal "$(grep -c '<h2><small>Turn' game.html)" 15
    expect_equal "$(grep -o '<h3' game.html | wc -l)" "$(
        sandtable report game.record --quick --output short.html && grep -o '<h3' short.html | wc -l
    )"
}

test_a_procedure_shows_its_dice_by_name() {
    write_a_game
    sandtable battle melee --house nerve.house --seed 3 >told
    expect_line told 'scores [2-8] strikes on 4\+ \([1-6 |]+\), [2-8] hits on 3\+ \('
    expect_line told 'rolls [1-6] \+ [1-6] = [0-9]+ for the nerve test \(making [0-9]+\)'
}

# d6 + 2 is 4 or more five times in six, and 2d6 is more than 7 five times in twelve.
test_odds_give_outcomes() {
    local query=(odds --rules ohw-dark-ages --house "$MECHANISMS/shaken.house" Warband Cavalry)
    sandtable "${query[@]}" --json |
        jq -e '(.outcomes.shaken * 72 - 25 | fabs) < 1e-9 and (has("attacker_outcomes") | not)'
    run "${query[@]}"
    expect_in stdout 'The target is shaken  34.72%'
}

# From the rear, 2 × (d6 + 2) is always 5 or more, and is 15 or more only on a 6.
test_odds_from_the_rear_say_where_they_stop() {
    run odds --rules ohw-dark-ages --house "$MECHANISMS/recoil.house" Warband Cavalry --rear
    expect_in stdout 'the rear of Cavalry'
    expect_in stdout 'the odds stop there  83.33%'
    run odds --rules ohw-dark-ages Warband Cavalry --rear --flank
    expect_status 2
}

test_odds_of_models_name_damage_rerolls_and_the_champion() {
    run odds --rules aos-2015 --house fantasy-troops '10 Raiders' '10 Guard'
    expect_in stdout 'Damage'
    expect_in stdout 'a roll to hit of 1 is rolled again'
    run odds --rules aos-2015 --house fantasy-troops '10 Spearmen' '10 Guard'
    expect_in stdout 'the champion has one more attack'
}

test_compare_counts_and_weighs_triggers_and_actions() {
    write_a_game
    sandtable compare melee --versus --house nerve.house --battles 4 --seed 1 --json --table rules |
        jq -se '[.[] | select(.times > 0 and .worth != null) | .text[:6]] == ["Action", "At the"]'
}

test_audit_blames_no_unit_that_a_rule_held() {
    printf 'House rules: Mud\nEach unit must roll 6+ to move.\n' >mud.house
    printf 'Opponent: Idle\nOrders:\n1. Each Cavalry holds.\n' >idle.opponent
    sandtable audit idle.opponent --house mud.house --battles 2 --json | jq -se 'any(.kind == "gap")'
    for house in mud.house "$MECHANISMS"/{command-points,alternating}.house; do
        sandtable audit aggressive --house "$house" --battles 6 --json |
            jq -se 'all(.kind | IN("gap", "stuck", "cut_off") | not)'
    done
}

test_procedures_are_listed_and_shown() {
    sandtable list --json | jq -r 'select(.procedure).name' >names
    expect_in names roll-for-hits
    while read -r name; do sandtable show "$name" | grep -c '^Procedure: '; done <names
    sandtable show ohw-dark-ages --resolved >resolved.rules
    expect_in resolved.rules '2. The hits are the roll.'
    sandtable check resolved.rules
}

test_an_action_says_who_used_it_and_a_card_who_drew_it() {
    printf 'House rules: Curses\nAction: Curse\n  Target: an enemy\n  Opponents use it: always\n  1. The target takes d3 hits.\n' >curse.house
    sandtable battle melee --house curse.house --house "$EXAMPLES/solo/chance.house" --seed 3 \
        --record game.record >told
    expect_line told '^Red1 \(Infantry\) uses Curse on Blue[0-9]'
    expect_line told '^Blue draws Quiet from Chance\. \(Nothing happens\.\)'
    sandtable replay game.record --verify
}

test_dice_are_told_as_those_of_the_unit_that_rolled() {
    printf 'House rules: Spite\nWhen a Red unit is struck, it rolls a d6, and the attacker takes 3 hits on 1+.\n' >spite.house
    sandtable battle melee --house spite.house --seed 2 >told
    expect_line told '^Red[0-9] \([A-Za-z]+\) rolls [1-6]\.'
    expect_line told '^Blue[0-9] \([A-Za-z]+\) takes 3 hits'
}

test_odds_count_what_a_charge_sets_off() {
    printf 'House rules: Impact\nWhen a unit charges, the target takes 10 hits.\n' >impact.house
    # Five of the 15 hits are left, which a d6 makes on a 5 or a 6.
    sandtable odds --rules ohw-dark-ages --house impact.house Cavalry Warband --charged --json |
        jq -e '.outcomes.eliminated * 3 | round == 1'
}

test_a_unit_that_fails_its_test_counts_as_destroyed_by_its_attacker() {
    sandtable battle barley-raid --seed 18 --record game.record >told
    sandtable report game.record --output report.md --quick
    expect_line report.md '\| [1-9] \|$'
}

test_a_report_credits_a_defender_and_gives_the_scores() {
    run battle legion-and-phalanx --seed 3 --record dba.record
    sandtable report dba.record --output dba.bbcode
    expect_not_in dba.bbcode '0 of 1 hit'
    expect_not_in dba.bbcode 'Hits dealt'
    expect_equal "$(grep -c 'lost on turn' dba.bbcode)" "$(awk '/^(Red|Blue)[0-9]+ /{ kills += $NF } END { print kills }' dba.bbcode)"
    run battle barley-raid --seed 3 --record kow.record
    sandtable report kow.record --output kow.bbcode
    expect_in kow.bbcode "The Marchers had $(grep -oP 'Red now has \K[0-9]+' stdout | tail -n 1) spoils."
}

run_tests
