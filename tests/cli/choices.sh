#!/usr/bin/env bash
# Choices that the rules give a person in the midst of an order.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# With this seed Red's wizard casts on a 7, and then Blue has two units that can fight.
BRAWL=("$ROOT/tests/support/brawl.scenario" --red "$ROOT/tests/support/headlong.opponent" --blue human --seed 2)

# brawl LINES [OPTION…]: plays those lines, and leaves `game.record`.
brawl() { run play "${BRAWL[@]}" --record game.record --force "${@:2}" < <(printf '%b' "$1"); }

recorded() { sandtable replay "$1" --json 2>/dev/null; }
without_choices() { jq -c 'select(.event != "choice")' "$@"; }

test_a_choice_is_an_event_with_lines_to_type() {
    brawl 'quit\n' --json
    expect_equal "$(tail -n 1 stdout | jq -c '[.event, .side, .options, .default]')" \
        '["choice","Blue",["Blue3 unbind","decline"],"Blue3 unbind"]'
    expect_stdout 'cast Arcane Bolt at Blue3 (Night Hag). Will Blue3 (Night Hag) unbind? That needs a roll of 8'
    jq -es '.[-2] | .purpose == "cast" and .total == 7' stdout
}

test_an_answer_is_carried_out_and_recorded() {
    brawl 'decline\nBlue1 fight Red1\n' --json
    jq -es 'map(select(.purpose == "unbind")) == []' stdout
    jq -es 'map(select(.event == "attack" and (.unit | startswith("Blue"))))[0].unit == "Blue1"' stdout
    expect_in game.record 'answers=["decline"]'
    sandtable replay game.record --verify
    sed -i 's/answers=\["decline"\]/answers=["Blue1 unbind"]/' game.record
    run replay game.record --verify
    expect_stderr 'One of its answers was not on offer.'
}

test_answers_are_forgiving() {
    brawl 'decline\nBlue1 fight Red1\n'
    mv game.record exact.record
    for lines in '2\n3\n' 'No.\nblue1 FIGHTS red1\n' 'n\nthe Reavers\n' 'DECLINE\nBlue 1\n'; do
        brawl "$lines"
        cmp game.record exact.record
    done
}

test_what_is_no_answer_and_no_order_leaves_the_choice_open() {
    brawl 'pass\n4\nBlue2\nwhat now\nquit\n' --json
    expect_equal "$(jq -r .event stdout | tail -n 4 | xargs)" 'choice refused refused refused'
}

test_every_way_of_passing_takes_the_default() {
    brawl 'Blue3 unbind\nBlue2 fight Red3\nBlue3 inspire Blue1\n'
    recorded game.record >named
    for lines in 'pass\npass\nBlue3 inspire Blue1\n' 'Blue3 inspire Blue1\n'; do
        brawl "$lines"
        recorded game.record | cmp - named
    done
    brawl ''
    recorded game.record | cmp - <(head -n -1 named)
}

test_a_script_of_the_first_release_fights_the_same_battle() {
    brawl 'end turn\nend turn\nend turn\n' --json
    jq -es 'any(.event == "choice")' stdout
    without_choices stdout | jq -cf "$ROOT/tests/records/gist.jq" |
        cmp - "$ROOT/tests/records/1-sigmar-finished.jsonl"
}

test_no_event_is_printed_twice() {
    brawl 'pass\n1\nend turn\npass\nnote Fine.\nend turn\n' --json
    without_choices stdout | cmp - <(recorded game.record | jq -c .)
    brawl "$(printf 'roll\\npass\\n%.0s' {1..60})dice seed\n" --json --dice ask
    jq -c 'select(.event != "choice" and .event != "refused")' stdout |
        cmp - <(recorded game.record | jq -c .)
    brawl 'pass\n1\n'
    expect_equal "$(grep -c 'Red1 (Pikemen) strikes\|to cast Arcane Bolt on' stdout)" 2
}

test_the_table_is_shown_as_it_stands_at_the_choice() {
    brawl 'pass\nunits\nquit\n'
    # Red1 began at (14, 26), and has piled in during the order that waits.
    grep -E '^Red1 \(Pikemen\) +\(14, 23.8\)' stdout
}

test_a_game_is_resumed_at_its_choice() {
    brawl 'decline\nBlue1 fight Red1\n'
    mv game.record straight.record
    brawl 'decline\nquit\n'
    sandtable replay game.record --verify
    run play game.record <<<'Blue1 fight Red1'
    expect_stdout 'Which unit fights next?'
    cmp game.record straight.record
}

test_undo_takes_back_an_answer_but_not_a_default_that_nobody_chose() {
    brawl 'decline\n1\nundo\nquit\n' --json
    jq -es '.[-2].order == "Blue2 fight Red2" and .[-1].event == "choice"' stdout
    brawl 'end\nundo\nundo\n'
    expect_stdout "Took back \`end\`."
    expect_stderr 'There is no order to take back.'
}

test_two_people_each_choose() {
    run play "${BRAWL[0]}" --red human --blue human --seed 2 --json <<<$'end turn\npass\nquit'
    expect_equal "$(jq -r 'select(.event == "choice").side' stdout | xargs)" 'Red Blue'
}

test_a_trigger_asks_in_its_own_words() {
    run play "${BRAWL[0]}" --red human --house "$ROOT/tests/support/options.house" <<<quit
    expect_stdout 'At the start of the battle, a friend becomes chosen. Which unit?'
}

test_real_dice_say_which_rule_they_are_for() {
    printf 'House rules: Omens\nAt the start of the battle, each unit takes d3 hits.\n' >omens.house
    run play "${BRAWL[@]}" --house omens --dice ask
    expect_stdout 'Roll d3 for Red1 (Pikemen): At the start of the battle, each unit takes d3 hits.'
}

run_tests
