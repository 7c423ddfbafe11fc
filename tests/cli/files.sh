#!/usr/bin/env bash
# How names find files, and what may be written over.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

last_turn() { sandtable battle "$@" --seed 1 --json | jq 'select(.event == "end").turn'; }

test_a_name_is_found_beside_the_file_that_uses_it() {
    mkdir games
    printf 'Scenario: Short\nBased on: melee\nTurns: 7\n' >games/short.scenario
    printf 'Scenario: Wrong\nBased on: melee\nTurns: 9\n' >short.scenario
    for name in short short.scenario Short; do
        printf 'Scenario: Mine\nBased on: %s\n' "$name" >games/mine.scenario
        expect_equal "$(last_turn games/mine.scenario)" 7
    done
    expect_equal "$(last_turn games/mine)" 7
}

test_a_file_can_be_based_on_the_library_file_of_its_own_name() {
    printf 'Scenario: Short\nBased on: melee\nTurns: 7\n' >melee.scenario
    expect_equal "$(last_turn melee.scenario)" 7
}

test_a_library_file_never_picks_up_the_users_files() {
    mkdir -p library/scenarios
    echo rubbish | tee melee.scenario ohw-dark-ages.rules >library/scenarios/melee.scenario
    expect_equal "$(last_turn mount-badon)" 15
}

test_a_library_file_can_be_copied_under_its_own_name() {
    sandtable show melee >melee.scenario
    cmp melee.scenario "$ROOT/library/scenarios/melee.scenario"
}

test_a_pipe_serves_as_a_file_even_for_both_sides() {
    sandtable show aggressive | sandtable battle melee --red /dev/stdin --blue /dev/stdin --seed 1 >piped
    sandtable battle melee --seed 1 | cmp - piped
    expect_equal "$(last_turn <(sandtable show melee))" 15
}

test_a_file_cannot_pull_in_what_is_not_ours() {
    mkdir private
    echo 'Password: the secret' | tee private/notes notes.txt >notes
    ln -s private/notes link.scenario
    mkfifo pipe.scenario
    for name in private/notes "$PWD/notes" notes notes.txt link pipe; do
        printf 'Scenario: Prying\nBased on: %s\n' "$name" >prying.scenario
        run check prying.scenario
        expect_status 1
        expect_stderr 'There is no scenario called'
        expect_not_in stderr 'the secret'
    done
}

test_a_record_reads_no_file_but_itself() {
    printf 'Scenario: Mine\nBased on: melee\n' >mine.scenario
    sandtable play mine.scenario --record whole.record >stdout
    sed '/^  {path="mine.scenario"/s/mine/other/' whole.record >prying.record
    run play prying.record
    expect_status 1
    expect_stderr 'The record has no copy of mine.scenario'
}

test_a_huge_file_is_refused_by_its_limit() {
    truncate -s 20G huge.scenario
    run check huge.scenario
    expect_status 1
    expect_stderr '1 MB'
}

test_control_characters_never_reach_the_terminal() {
    printf 'Scenario: A\033[2Jb\xc2\x9bc\nBased on: melee\n' >odd.scenario
    for command in show check battle 'battle --record -'; do
        # shellcheck disable=SC2086 # The words are split on purpose.
        run $command odd.scenario
        if LC_ALL=C grep -qP '\x1b|\xc2\x9b' stdout stderr; then fail "$command printed one"; fi
    done
    sandtable battle odd.scenario --record odd.record >stdout
    sandtable replay odd.record --verify >stdout
}

test_only_what_can_be_made_again_is_replaced() {
    sandtable battle melee --seed 1 --record battle.record >stdout
    sandtable battle melee --seed 2 --record battle.record >stdout
    sandtable report battle.record --output page.html --quick
    sandtable report battle.record --output page.html --quick

    echo 'My notes' | tee notes.html >notes.record
    echo end | sandtable play melee --record unfinished.record >stdout
    ends 20 | sandtable play melee --record played.record >stdout
    cksum ./*.record notes.html >before
    for file in notes.record unfinished.record played.record; do
        run battle melee --record "$file"
        expect_status 1
        expect_stderr --force
        run play melee --record "$file"
        expect_status 1
    done
    run report battle.record --output notes.html
    expect_status 1
    cksum ./*.record notes.html | cmp - before

    sandtable battle melee --record notes.record --force >stdout
    sandtable replay notes.record --verify
}

test_an_edited_report_is_kept_in_every_form() {
    sandtable battle duel --seed 1 --record one.record >stdout
    sandtable battle duel --seed 2 --record two.record >stdout
    for file in g.html g.svg g.png g.pdf; do
        sandtable report one.record --quick --output "$file"
        sandtable report two.record --quick --output "$file"
        cp "$file" "added-$file" && echo 'My thoughts' >>"added-$file"
        cp "$file" "changed-$file" && printf '~~' | dd of="changed-$file" bs=1 seek=900 conv=notrunc
        for edited in "added-$file" "changed-$file"; do
            cp "$edited" before
            run report two.record --quick --output "$edited"
            expect_status 1
            expect_stderr 'has been edited'
            cmp before "$edited"
        done
        sandtable report two.record --quick --output "added-$file" --force
    done
}

test_an_edited_sheet_or_study_is_kept() {
    for command in 'print scenario duel' 'playtest duel --battles 2'; do
        read -ra words <<<"$command"
        sandtable "${words[@]}" --output page.html --force >stdout
        sed -i 's/<body/& class="mine"/' page.html
        run "${words[@]}" --output page.html
        expect_status 1
        expect_in page.html 'class="mine"'
    done
}

test_a_note_on_a_battle_between_opponents_is_kept() {
    sandtable battle duel --seed 1 --record battle.record >stdout
    echo 'note Well fought' | sandtable play battle.record >stdout
    run battle duel --record battle.record
    expect_status 1
    expect_in battle.record 'Well fought'
}

test_a_new_file_and_its_name_are_synced_to_the_disk() {
    mkdir games
    for command in 'battle duel --record games/battle.record' 'play duel' \
        'report games/battle.record --quick'; do
        read -ra words <<<"$command"
        echo 'save games/saved.record' >orders
        ASAN_OPTIONS=detect_leaks=0 strace -y -o trace -e fsync,linkat,rename "$SANDTABLE" "${words[@]}" <orders >stdout
        tr -d '\n' <trace | grep -E 'fsync\([0-9]+<[^>]*/games/.*(linkat|rename).*fsync\([0-9]+<[^>]*/games>'
    done
}

test_a_save_keeps_a_link_and_permissions() {
    install -m 600 /dev/null real.record
    ln -s real.record link.record
    echo end | sandtable play melee --record link.record >stdout
    [[ -L link.record ]]
    expect_equal "$(stat -c %a real.record)" 600
    sandtable replay real.record --verify
}

test_a_link_cannot_lead_a_report_to_another_kind_of_file() {
    sandtable battle duel --seed 1 --record shared.record >stdout
    : >profile
    for target in profile /dev/null; do
        ln -sf "$target" shared.html
        run report shared.record --quick
        expect_status 1
        expect_stderr 'is a link to another kind of file'
    done
    [[ ! -s profile ]]
}

test_a_kill_in_mid_save_leaves_no_other_file() {
    mkdir games
    echo end | sandtable play melee --record games/game.record >stdout
    cp games/game.record before
    for call in write fsync linkat; do
        echo end | strace -o trace -e inject="$call:signal=KILL" "$SANDTABLE" play games/game.record \
            --json >stdout || true
        expect_in trace 'killed by SIGKILL'
        expect_equal "$(ls -A games)" game.record
        cmp before games/game.record
    done
}

test_a_report_in_another_form_is_refused() {
    sandtable battle melee --record battle.record >stdout
    run report battle.record --output battle.docx
    expect_status 2
    expect_stderr .html
    [[ ! -e battle.docx ]]
}

test_a_file_that_notepad_saved_with_txt_added_is_yours() {
    printf 'Scenario: Mine\nBased on: melee\nHouse rules: short\n' >melee.scenario.txt
    printf 'House rules: Short\nTurns: 1\n' >short.house.txt
    run battle melee --seed 1
    expect_status 0
    expect_stdout Mine
    run show melee.scenario --resolved
    expect_stdout 'Scenario: Mine'
}

test_a_rule_in_a_terminals_colours_counts_below_a_note() {
    local start='House rules: H\nFor: ohw-dark-ages\nNote: from my club\n'
    local rule='If the attacker is Cavalry, add 3 to the melee roll.'
    printf '%b\n' "$start\033[1;31m$rule\033[0m" >coloured.house
    run odds Cavalry Cavalry --rules ohw-dark-ages --house coloured.house
    # A die's 3.5, and 3.
    expect_stdout 6.5
}

test_a_scenario_that_is_cut_short_still_loads_when_resolved() {
    printf '%s\n' 'Scenario: Short' 'Based on: melee' 'Turns: 4' >short.scenario
    sandtable show short.scenario --resolved >whole.scenario
    run check whole.scenario
    expect_stdout 'is sound'
}

run_tests
