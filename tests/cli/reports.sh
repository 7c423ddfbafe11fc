#!/usr/bin/env bash
# Reports, sheets and studies' pages in each form, read back by other programs.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

start_a_duel() { ends 4 | sandtable play duel --seed 1 --record duel.record >stdout; }

# curve_length PDF COLOUR: in millimetres, of the first stroke whose colour starts so.
curve_length() {
    pdftocairo -svg -noshrink -nocenter -f 1 -l 1 "$1" - | grep -E "stroke(:|=\")rgb\\($2" | awk '
        NR == 1 {
            scale = 1
            if (match($0, /matrix\([0-9.]+/)) scale = substr($0, RSTART + 7, RLENGTH - 7)
            match($0, / d="[^"]*/)
            path = substr($0, RSTART + 4, RLENGTH - 4)
            gsub(/[MC]/, "", path)
            count = split(path, n, " ")
            x = n[1]; y = n[2]
            for (i = 1; i + 7 <= count; i += 6)
                for (step = 1; step <= 200; step++) {
                    t = step / 200; u = 1 - t
                    a = u^3 * n[i] + 3 * u^2 * t * n[i + 2] + 3 * u * t^2 * n[i + 4] + t^3 * n[i + 6]
                    b = u^3 * n[i + 1] + 3 * u^2 * t * n[i + 3] + 3 * u * t^2 * n[i + 5] + t^3 * n[i + 7]
                    total += sqrt((a - x)^2 + (b - y)^2); x = a; y = b
                }
            printf "%.1f", total * scale * 25.4 / 72
        }'
}

# The template's curve is red for its first 30 degrees. 80 * pi / 6 = 41.9, and 120 * pi / 6 = 62.8.
test_a_wheel_of_30_degrees_on_80mm_is_41_9mm_in_the_pdf() {
    local wheel=(print wheel --rules amw-classical --house measured-wheels --unit 'Heavy Infantry')
    sandtable "${wheel[@]}" --frontage 80mm --output wheel.pdf
    expect_equal "$(curve_length wheel.pdf '(79|80)')" 41.9
    pdftotext wheel.pdf
    expect_in wheel.txt '4 inches'
    sandtable "${wheel[@]}" --frontage 120mm --output wheel.pdf
    expect_equal "$(curve_length wheel.pdf '(79|80)')" 62.8

    # From the article: 30 degrees cost 4.2cm, and heavy units pay double for the next 15.
    sandtable "${wheel[@]}" --output wheel.svg
    expect_in wheel.svg '30° · 4.2cm'
    expect_in wheel.svg '45° · 8.4cm'
    expect_in wheel.svg 'width="210mm" height="279.4mm" viewBox="0 0 210 279.4"'
}

test_a_long_post_is_cut_and_each_part_closes_its_tags() {
    local post
    {
        printf 'Opponent: Long\nScenario: melee\nOrders:\n'
        for post in {1..200}; do
            echo "  $post. Each unit with at least $((post % 14 + 1)) hits charges the closest enemy."
        done
    } >long.opponent
    sandtable print opponent long.opponent --output long.bbcode
    test -f long-2.bbcode
    for post in long*.bbcode; do
        (($(wc -c <"$post") <= 10000))
        expect_equal "$(grep -c '^\[list\]' "$post")" "$(grep -c '^\[/list\]' "$post")"
    done
    expect_equal "$(cat long*.bbcode | grep -cE '^\[\*\]\[b\][0-9]+\.')" 200
}

test_a_table_for_a_forum_keeps_its_columns() {
    sandtable print rules ohw-dark-ages --output rules.bbcode
    expect_in rules.bbcode '[code]'
    grep -qE '^Cavalry  +5 .*  12"  +d6 ' rules.bbcode
}

test_a_page_fits_a4_and_letter_and_an_opponent_takes_one() {
    sandtable print opponent babbage
    pdfinfo babbage.pdf >facts
    grep -qE '^Pages: +1$' facts
    grep -qE '^Title: +Warlord Babbage' facts
    # A4 is 595.28 points wide, and Letter 792 tall.
    grep -qE '^Page size: +595\.2[0-9]* x 792 pts' facts
    pdftotext babbage.pdf
    expect_in babbage.txt '10. Otherwise, each unit faces the closest enemy.'
    expect_in babbage.txt 'quickest: Needs the fewest moves'
}

test_a_wide_template_comes_in_parts() {
    sandtable print wheel amw-classical --unit 'Heavy Infantry' --frontage 24cm --output wide.svg
    expect_in wide-2.svg 'Row 1 from the bottom, column 1'
    expect_in wide-3.svg '10cm'
    run print wheel amw-classical --frontage 20m --output wider.svg
    expect_status 1
    [[ ! -e wider.svg ]]
}

test_a_scenario_sheet_has_arrivals_and_victory() {
    sandtable print scenario mount-badon --output sheet.svg
    expect_in sheet.svg 'Turn 3: 2 units'
    expect_in sheet.svg 'On turn 6, 2 units arrive at the west edge.'
    expect_in sheet.svg 'only its units are on the hill'
    run print opponent mount-badon
    expect_status 1
    expect_stderr 'is a scenario'
}

test_a_quick_reference_marks_house_rules_and_drops_what_they_replace() {
    printf 'House rules: Fast\nUnit: Cavalry\n  Move: 15"\nAdd 1 to melee hits.\n' >fast.house
    sandtable print rules ohw-dark-ages --house fast.house --house measured-wheels --output rules.md
    expect_in rules.md '| Cavalry | 5 × 2.5" | 15 | 15" † |'
    expect_in rules.md '| Infantry | 5 × 2.5" | 15 | 6" |'
    expect_in rules.md 'Add 1 to melee hits. †'
    grep -q 'Halve hits if the target is Infantry.$' rules.md
    expect_not_in rules.md 'Angle in a charge'
}

test_a_quick_reference_numbers_the_steps_and_leaves_out_what_is_idle() {
    sandtable print rules ohw-dark-ages --output ohw.md
    expect_in ohw.md '(2) The hits are the roll. (3) The target takes the hits.'
    expect_not_in ohw.md 'Save'
    expect_not_in ohw.md 'orale'
    sandtable print rules amw-classical --output amw.md
    expect_in amw.md 'takes a morale test'
    expect_not_in amw.md 'losses become 0'
    sandtable print rules aos-2015 --output aos.md
    expect_in aos.md 'The target becomes inspired.'
    expect_in aos.md 'tests battleshock'
    expect_not_in aos.md 'If not:'
    expect_not_in aos.md 'lesser foes'
    sandtable print rules aos-2015 --house ranked-units --output ranked.md
    expect_in ranked.md 'lesser foes'
}

test_the_longest_quick_reference_is_one_page() {
    sandtable print rules amw-classical --output rules.svg
    [[ ! -e rules-2.svg ]]
    expect_in rules.svg 'Impassable ground'
}

test_notes_stand_in_their_turns_and_full_has_every_order() {
    { ends 4 && echo 'note The ford held.' && ends 30; } |
        sandtable play mount-badon --red babbage --blue human --seed 1 --record game.record >stdout
    sandtable report game.record
    expect_in game.html 'The ford held.</blockquote>'
    expect_in game.html 'winning chances'
    expect_not_in game.html 'Rule 10'
    sandtable report game.record --full --quick
    expect_in game.html 'Rule 10'
    expect_equal "$(grep -c '<h2><small>Turn' game.html)" 15
    local turn
    turn=$(sandtable replay game.record --json | jq 'select(.event == "note").turn')
    sed -n "/<small>Turn $turn</,/<\\/section>/p" game.html | grep -F 'The ford held.'
}

test_a_large_report_of_ours_is_replaced() {
    head -c 2M /dev/zero >large.html
    echo "<!-- Sandtable checksum $(sha256sum <large.html | cut -d ' ' -f 1) -->" >checksum
    cat checksum >>large.html
    sandtable print opponent babbage --output large.html
}

test_a_post_has_its_pictures_and_replaces_nothing_of_the_users() {
    start_a_duel
    echo 'A photograph' >'my duel-02.png'
    run report duel.record --quick --output 'my duel.md'
    expect_status 1
    [[ ! -e 'my duel.md' && ! -e 'my duel-01.png' ]]
    expect_in 'my duel-02.png' 'A photograph'

    rm 'my duel-02.png'
    sandtable report duel.record --quick --output 'my duel.md'
    expect_in 'my duel.md' '](my%20duel-01.png)'
    expect_equal "$(grep -c '^!\[' 'my duel.md')" "$(find . -name '*.png' | wc -l)"
    echo 'My own thoughts.' >>'my duel.md'
    run report duel.record --quick --output 'my duel.md'
    expect_status 1
    expect_in 'my duel.md' 'My own thoughts.'
}

test_our_own_picture_or_pdf_may_be_made_again() {
    start_a_duel
    sandtable report duel.record --turn 0 --output turn.png
    sandtable report duel.record --turn 1 --output turn.png
    expect_equal "$(head -c 4 turn.png | tail -c 3)" PNG
    sandtable print babbage --output sheet.pdf
    sandtable print cautious --output sheet.pdf
    printf '%%%%EOF\n' >>sheet.pdf
    run print babbage --output sheet.pdf
    expect_status 1
}

test_names_stay_text_in_every_form() {
    local name='=Ælf <b>&[b]*Ярл* 東'
    cat >odd.scenario <<END
Scenario: $name
Based on: melee
Turns: 2
Unit: $name
  Like: Warband
Names:
  Blue: $name
Blue:
  Army: 6 $name
END
    sandtable battle odd.scenario --seed 1 --record odd.record >stdout
    for form in html pdf md bbcode; do sandtable report odd.record --quick --output "odd.$form"; done
    sandtable report odd.record --output odd.svg
    sandtable print odd.scenario --output sheet.svg
    sandtable playtest odd.scenario --battles 5 --csv --table units --output study.html >odd.csv
    for file in odd.html odd.svg sheet.svg study.html; do
        expect_in "$file" '=Ælf &lt;b&gt;&amp;[b]*Ярл* 東'
        expect_not_in "$file" '<b>&'
    done
    expect_in odd.md '# \=Ælf &lt;b&gt;&amp;\[b\]\*Ярл\* 東'
    expect_not_in odd.md '*Ярл*'
    expect_in odd.bbcode "=Ælf <b>&[$(printf '\xe2\x80\x8b')b]*Ярл* 東"
    expect_not_in odd.bbcode '&[b]'
    pdftotext odd.pdf
    expect_in odd.txt '=Ælf <b>&[b]*Ярл*'
    expect_in odd.csv "\"'$name\""
}

test_studies_write_pages_with_maps_and_a_diagram_for_each_finding() {
    sandtable compare melee --battles 10 --versus --house measured-wheels --output page.html >stdout
    expect_stdout 'The change'
    expect_equal "$(grep -c 'A map of where the fighting' page.html)" 2
    sandtable audit babbage-first-draft --battles 12 --json --output page.html >findings
    expect_equal "$(grep -c '<small>Finding' page.html)" "$(wc -l <findings)"
    expect_equal "$(grep -c 'The example, on turn' page.html)" "$(jq -s 'map(.seed | values) | length' findings)"
    echo 'My notes' >notes.html
    run playtest melee --output notes.html
    expect_status 1
    [[ ! -s stdout ]]
}

run_tests
