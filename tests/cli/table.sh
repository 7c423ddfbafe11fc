#!/usr/bin/env bash
# play beside a real table: real dice, overruling, notes, the map and help.
# shellcheck source=tests/cli/duel.bash
source "$(dirname "$0")/duel.bash"

# One of each game, as the scenario and its options.
GAMES=(
    mount-badon
    'rome-and-carthage --house measured-wheels'
    'pitched-battle --house ranked-units'
)

test_real_dice_are_asked_for_shown_and_recorded() {
    duel 'Red1 charge Blue1' end 9 6 1 -- --dice ask --json --record game.record
    expect_stderr 'Roll d6 for the melee of Blue1'
    jq -es 'map(select(.event == "attack") | [.dice, .hits]) == [[[6], 8], [[1], 3]]' stdout
    jq -es 'map(select(.event == "refused").order) == ["9"]' stdout
    sandtable replay game.record --verify
}

test_a_number_that_could_be_a_total_is_not_taken_for_faces() {
    printf 'House rules: Sums\nActivation: 2d6 orders a turn\n' >sums.house
    for typed in '11 7 56' '12 5 6'; do
        tr ' ' '\n' <<<"$typed" >orders
        run play legion-and-phalanx --house sums --blue human --seed 1 --dice ask <orders
        grep -q 'has 11 orders' stdout
        cat stdout stderr >>told
    done
    grep -q 'total of 11, such as .5 6.; or for those faces, .1 1.\.' told
    grep -q 'total of 12, such as .6 6.; or for those faces, .1 2.\.' told
    grep -q 'total of 7, such as .3 4.\.' told
}

test_any_count_or_state_can_be_set() {
    printf '%s\n' end 'remove 6 Blue1' 'set Blue1 models 19' 'set Blue1 models 21' \
        'set Blue score 4' 'set Blue1 score 4' units table |
        sandtable play beacon-line --blue human --seed 3 --record game.record >stdout 2>stderr || true
    grep -q '^Blue1 .* 19 models' stdout
    grep -q 'Score: Red [0-9]*, Blue 4\.' stdout
    expect_stderr 'That can be from 0 to 20.'
    expect_stderr 'or a side and its counter'
    sandtable replay game.record --verify
}

test_a_game_left_between_two_dice_asks_for_the_second() {
    duel 'Red1 charge Blue1' end 6 1 end 2 -- --dice ask --record whole.record
    duel -- --dice ask --record parts.record
    for line in 'Red1 charge Blue1' end 6 1 end 2; do
        echo "$line" | sandtable play parts.record >stdout
    done
    cmp whole.record parts.record
}

test_a_slip_is_mended_by_reroll_and_both_rolls_are_kept() {
    duel 'Red1 charge Blue1' end 6 reroll 5 1 reroll 2 -- --dice ask --record game.record
    sandtable replay game.record --verify --json >events
    jq -es 'map(select(.event == "attack").dice) == [[5], [2]]' events
    expect_equal "$(grep -c rerolled=yes game.record)" 2
}

# `roll` takes the seed's dice, so the battle must be the seed's if every roll was asked for.
test_every_roll_of_every_game_is_asked_for() {
    for game in "${GAMES[@]}"; do
        read -ra options <<<"$game --red aggressive --blue aggressive --seed 3"
        sandtable battle "${options[@]}" --json >seeded
        seq 3000 | sed 's/.*/roll/' >orders
        run play "${options[@]}" --dice ask --json --record - <orders
        grep -v '^{' stdout >real.record
        grep '^{' stdout | cmp - seeded
        expect_equal "$(grep -c '^order.* dice=' real.record)" "$(grep -c real_dice=yes real.record)"
        sandtable replay real.record --verify
    done
}

# last_seen UNIT FIELD: as the last table has it.
last_seen() {
    jq -s "map(select(.event == \"table\")) | last.units[] | select(.id == \"$1\").$2" stdout
}

test_the_table_overrules_the_engine_for_either_side() {
    duel 'place Blue1 at (5, 30), facing east' 'place Blue1 2" left' 'hits Blue1 7' 'hits Blue1 +2' \
        'Red1 move to (18, 30)' 'force Red1 move to (18, 30)' -- --json --record game.record
    jq -es 'map(select(.overruled and .event == "move").to | [.x, .y] | map(. / 25.4 | round))
            == [[5, 30], [5, 32], [18, 30]]' stdout
    jq -es 'map(select(.event == "refused").order) == ["Red1 move to (18, 30)"]' stdout
    echo end >orders
    run play game.record --json <orders
    expect_equal "$(last_seen Blue1 hits)" 9
    sandtable replay game.record --verify
}

test_overruling_is_undone_like_any_order() {
    duel 'Red1 charge Blue1' end -- --record straight.record
    duel 'remove Blue1' undo 'Red1 charge Blue1' 'hits Red1 3' 'place Blue1 3" north' undo undo end \
        -- --record undone.record
    cmp straight.record undone.record
}

test_the_table_can_overrule_while_dice_are_asked_for() {
    duel 'Red1 charge Blue1' end 'hits Blue1 4' 'place Blue1 at (99, 99)' 6 'hits Red1 1' 1 \
        -- --dice ask --json --record game.record
    expect_equal "$(last_seen Blue1 hits)" $((4 + 6 + 2))
    expect_equal "$(last_seen Red1 hits)" $((1 + 1 + 2))
    expect_equal "$(grep -c refused stdout)" 1
    sandtable replay game.record --verify
}

test_every_game_takes_overruling_and_resumes_after_it() {
    for game in "${GAMES[@]}"; do
        read -ra options <<<"$game --red human --seed 2 --force"
        printf '%s\n' 'end turn' 'hits Red1 +1' 'place Red1 1" back' 'remove Red2' 'note So' 'end turn' >orders
        run play "${options[@]}" --record whole.record --json <orders
        expect_not_in stdout refused
        sandtable play "${options[@]}" --record parts.record >stdout
        while read -r line; do echo "$line" | sandtable play parts.record >stdout; done <orders
        cmp whole.record parts.record
        sandtable replay whole.record --verify
    done
}

test_the_players_own_scale_and_bases_are_what_he_reads_and_types() {
    printf 'House rules: Mine\nScale: 1" is 2cm\nBase: 80mm by 40mm\n' >mine.house
    duel 'Red1 move 19cm west' 'Red1 move to (20, 20)' end -- --house mine --record game.record
    expect_stdout 'Table: 72cm by 72cm'
    expect_stderr 'needs 19cm, has 18cm'
    run replay game.record --verify --json
    expect_equal "$(last_seen Red1 x) $(last_seen Red1 width)" '200 80'
}

test_going_back_to_a_turn_goes_to_its_first_phase() {
    options=(duel --red human --blue human --seed 1)
    ends 8 | sandtable play "${options[@]}" --record straight.record >stdout
    (ends 15 && echo 'back to turn 2') | sandtable play "${options[@]}" --record back.record >stdout
    tail -n 3 stdout | grep 'in the hero phase on turn 2'
    cmp straight.record back.record
}

test_each_blow_is_told_once_and_before_the_next_dice_are_asked_for() {
    options=(duel --red aggressive --blue aggressive --seed 3)
    seq 300 | sed 's/.*/roll/' | sandtable play "${options[@]}" --dice ask >stdout
    sandtable battle "${options[@]}" >told
    grep -v '^Roll ' stdout | cmp - told
    grep -A1 ' strikes ' stdout | grep '^Roll .* to hit'
}

test_a_note_is_kept_whole_and_stays_text() {
    duel 'note <b>Ælle</b> lost # 3 "men"' end -- --record game.record
    sandtable replay game.record --verify --json | jq -r 'select(.event == "note").text' >notes
    expect_equal "$(cat notes)" '<b>Ælle</b> lost # 3 "men"'
    sandtable report game.record --quick
    expect_in game.html '&lt;b&gt;Ælle'
}

# A cell is half an inch wide and an inch deep, after a line and five columns of frame.
test_the_map_has_each_unit_where_it_stands() {
    duel map
    sed -n '/┌/,/└/p' stdout >map
    expect_equal "$(wc -l <map)" 38
    sed -n "$((1 + 36 - 10))p" map | LC_ALL=C.UTF-8 grep -E '^.{36}█{4}R1↑█{3} '
    sed -n "$((1 + 36 - 18))p" map | LC_ALL=C.UTF-8 grep -E '^.{36}░{4}B1↓░{3} '
    duel 'map Blue9'
    expect_stderr 'No unit on the table is called Blue9'
}

test_every_scenario_has_a_map_with_its_units_and_a_briefing() {
    for scenario in $(sandtable list --json | jq -r 'select(.kind == "scenario").name'); do
        printf 'table\nmap\nhelp\n' | sandtable play "$scenario" --red human --blue human --seed 1 >stdout
        sed -n '/┌/,/└/p' stdout >map
        while read -r id; do expect_in map "$id"; done < <(sed -nE 's/^([RB])[a-z]+([0-9]+) \(.*  \(.*/\1\2/p' stdout)
        expect_stdout 'overrule the engine'
    done
}

test_the_player_is_told_what_can_be_ordered() {
    duel 'Red1 move to (18, 8)' orders
    expect_equal "$(grep -c 'Red1 (Warband) can charge Blue1' stdout)" 1
    expect_equal "$(grep -c 'Red1 can move' stdout)" 1
}

# A line that cannot be read is told what was expected, and one that can is only judged.
test_every_example_in_help_is_an_order_of_its_game() {
    for game in "${GAMES[@]}"; do
        read -ra options <<<"$game --seed 1"
        echo help | sandtable play "${options[@]}" >told
        sed -n '/whole move is one line/,/^  map/p' told |
            sed -nE '/^  map/d; s/^  (([^ ]| [^ ])+).*/\1/p' >orders
        expect_in orders 'force Blue1 charge Red1'
        run play "${options[@]}" <orders
        if grep -E 'understood|[Ee]xpected|Did you mean' stderr; then fail "in $game"; fi
    done
}

run_tests
