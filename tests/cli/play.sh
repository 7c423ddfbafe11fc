#!/usr/bin/env bash
# play: orders, undo and saves.
# shellcheck source=tests/cli/duel.bash
source "$(dirname "$0")/duel.bash"

test_the_player_takes_the_side_that_has_no_opponent() {
    run play melee
    expect_stdout 'Blue to give orders'
    expect_stdout 'by the road'
    run play melee --blue cautious
    expect_stdout 'Red to deploy'
    expect_stdout 'wholly within the hill'
}

test_the_example_that_is_offered_is_accepted() {
    for side in red blue; do
        run play mount-badon "--$side" human --seed 1
        grep -oP '(example:|first say) \x60\K[^\x60]+' stdout | tac >orders
        expect_equal "$(wc -l <orders)" 2
        run play mount-badon "--$side" human --seed 1 --json <orders
        expect_not_in stdout refused
    done
}

test_a_refused_order_changes_nothing_and_play_goes_on() {
    duel 'Red1 charge Blue1' end end end -- --json
    expected=$(final_hash)
    duel 'Red1 move to (3, 30)' 'Red1 dance' udno 'Red1 charge Blue1' end end end -- --json
    expect_status 0
    expect_equal "$(final_hash)" "$expected"
    jq -es 'map(select(.event == "refused").order) == ["Red1 move to (3, 30)", "Red1 dance", "udno"]' stdout
    expect_stdout "Did you mean \`undo\`?"
}

test_orders_may_be_saved_by_any_editor() {
    duel 'Red1 charge Blue1' end end end -- --json
    mv stdout clean
    printf '\xef\xbb\xbf# My plan\r\n\r\n\tred1\xc2\xa0CHARGE blue1  # at once\r\nEnd\rend\nend' >orders
    sandtable play duel.scenario --red human --seed 5 --json <orders | cmp - clean
}

test_undo_leaves_no_trace_and_cannot_change_the_dice() {
    duel 'Red1 charge Blue1' end end end -- --record straight.record
    duel 'Red1 move to (18, 2)' undo 'Red1 charge Blue1' end undo end end undo undo end end end \
        -- --record undone.record
    cmp straight.record undone.record
}

test_a_game_resumed_after_every_line_is_the_same_game() {
    duel 'Red1 charge Blue1' end end end -- --record whole.record
    duel -- --record parts.record
    expect_status 0
    for line in 'Red1 charge Blue1' end end undo end end undo end; do
        echo "$line" | sandtable play parts.record >stdout
    done
    cmp whole.record parts.record
}

test_a_saved_game_keeps_its_own_options() {
    duel end -- --record game.record
    sandtable play game.record --red human --blue aggressive --seed 5 --record game.record >stdout
    run play game.record --seed 6
    expect_status 2
    expect_stderr --seed
}

test_at_a_terminal_a_game_that_cannot_be_saved_goes_on() {
    write_duel
    printf 'Red1 charge Blue1\nend\nquit\nrescued.record\n' |
        script -qec "'$SANDTABLE' play duel --red human --record missing/game.record" /dev/null >stdout
    expect_equal "$(grep -c 'Cannot write' stdout)" 1
    expect_stdout 'not saved'
    expect_in rescued.record 'attack turn=1'
}

test_a_script_is_shown_nothing_that_does_not_fit_on_the_disk() {
    sandtable play melee --seed 1 --record game.record >stdout
    status=0
    (
        ulimit -S -f "$(($(wc -c <game.record) / 1024 + 20))"
        ends 20 | sandtable play game.record --json 2>stderr
    ) | cat >shown || status=$?
    expect_status 1
    expect_stderr 'not saved'
    sandtable replay game.record --verify --json >saved
    head -n "$(wc -l <shown)" saved | cmp - shown
    expect_in shown '"turn":2'
    expect_not_in saved '"event":"end"'
}

test_a_game_killed_at_any_moment_has_every_order_that_it_showed() {
    for lines in 1 25 40 60 90 120; do
        rm -f game.record
        coproc "$SANDTABLE" play melee --red babbage --seed "$lines" --record game.record --json
        local pid=$COPROC_PID
        ends 20 >&"${COPROC[1]}"
        head -n "$lines" <&"${COPROC[0]}" >shown
        kill -KILL "$pid" || true
        wait "$pid" || true
        sandtable replay game.record --verify --json >saved
        head -n "$(wc -l <shown)" saved | cmp - shown
    done
}

test_a_game_open_twice_loses_neither() {
    duel -- --record game.record
    coproc "$SANDTABLE" play game.record --json 2>stderr
    local pid=$COPROC_PID
    read -r <&"${COPROC[0]}"
    echo 'note from the second' | sandtable play game.record >stdout
    printf 'note from the first\nquit\n' >&"${COPROC[1]}"
    wait "$pid"
    expect_in game.record 'from the second'
    expect_in game-1.record 'from the first'
    expect_stderr game-1.record
}

# Each save is held up just before it replaces the file, so that both have looked at it by then.
# The leak check cannot run under strace, as it traces the program too.
test_two_saves_at_the_same_instant_lose_neither() {
    duel -- --record game.record
    for who in one two; do
        echo "note from $who" | ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=linkat:delay_enter=500ms \
            "$SANDTABLE" play game.record >"$who" 2>&1 &
    done
    wait
    cat game*.record >all
    expect_in all 'from one'
    expect_in all 'from two'
}

test_piped_orders_in_another_encoding_fail() {
    for encoding in UTF-16 UTF-16LE UTF-16BE ISO-8859-1; do
        printf '# My plan\nnote Café\nend\n' | iconv -f UTF-8 -t "$encoding" >orders
        run play melee --seed 1 --json <orders
        expect_status 1
        expect_stdout 'as UTF-8'
    done
    printf '# Caf\xe9\nend # Caf\xe9\n' >orders
    run play melee --seed 1 --json <orders
    expect_status 0
    expect_not_in stdout refused
}

test_a_note_after_the_last_order_is_kept() {
    duel end end end 'note A near thing' end end 'note Never again' 'save copy.record' -- --record game.record
    expect_status 0
    expect_stderr 'are not used'
    expect_in game.record 'A near thing'
    expect_in game.record 'Never again'
    cmp game.record copy.record
    printf 'end\nnote On reflection\n' | sandtable play game.record >stdout
    expect_in game.record 'On reflection'
    sandtable replay game.record --verify
    sandtable report game.record
    expect_in game.html 'On reflection'
    expect_not_in game.html 'Not yet decided'
    sandtable review game.record --quick >stdout
    expect_not_in stdout Unfinished
    echo undo | sandtable play game.record >stdout
    expect_not_in game.record 'On reflection'
    expect_in game.record 'Never again'
}

test_a_finished_game_does_not_wait_for_the_end_of_its_input() {
    write_duel
    { yes end || true; } | timeout 60 "$SANDTABLE" play duel.scenario --red human >stdout
    mkfifo open
    exec 3<>open
    ends 3 >&3
    timeout 60 "$SANDTABLE" play duel.scenario --red human <open >stdout
}

test_a_script_whose_save_is_refused_fails() {
    echo mine >notes.txt
    duel end 'save notes.txt'
    expect_status 1
    expect_in notes.txt mine
}

# Babbage's replies, whatever they are, cannot reach the first two turns' orders.
test_the_first_game_can_be_followed_word_for_word() {
    local guide=$ROOT/docs/first-game.md
    sed -n '/^...sandtable$/,/^...$/p' "$guide" | grep -v '^\W' >orders
    while read -ra words; do
        run "${words[@]:1}" <orders
        expect_status 0
        cat stderr >>refusals
        ends 15 >orders
    done < <(grep '^scripts/run ' "$guide")
    expect_equal "$(grep -c 'is refused' refusals)" 1
    expect_in refusals 'Blue3 move to (27, 30)'
    expect_in refusals 'The battle is saved'
    expect_in my-game.html 'The Saxons come up the road.'
}

test_redo_gives_back_what_undo_and_back_took() {
    duel 'Red1 charge Blue1' 'note Well struck' end end -- --record straight.record
    duel 'Red1 charge Blue1' 'note Well struck' end undo undo redo redo end 'back to turn 1' \
        redo redo redo redo -- --record redone.record
    cmp straight.record redone.record
    duel 'Red1 charge Blue1' undo 'Red1 hold' redo
    expect_stderr 'nothing to redo'
}

test_at_a_terminal_a_game_is_always_saved() {
    echo 'An older game' >melee-1.record
    printf 'end\nquit\n' | script -qec "'$SANDTABLE' play melee" /dev/null >stdout
    expect_stdout 'sandtable play melee-2.record'
    expect_in melee-1.record 'An older game'
    sandtable replay melee-2.record --verify
}

run_tests
