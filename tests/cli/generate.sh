#!/usr/bin/env bash
# Generated scenarios. scripts/generated tries many more seeds, and every game.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

generate() { sandtable generate --rules ohw-horse-and-musket --seed 1 --threads 1 "$@"; }

expect_score() {
    sandtable playtest "$1" --battles 300 --seed 1 --json >figures
    jq -e ".red_score > $2 and .red_score < $3 and .draws < 150" figures >/dev/null ||
        fail "Red scored $(jq .red_score figures)"
}

# How many units of a type both armies have.
fielded() { { grep -oP "\d+(?= $2)" <(grep 'Army:' "$1") || true; } | jq -s 'add // 0'; }

test_a_seed_gives_one_fair_file_on_any_number_of_threads() {
    generate --kind rearguard >one.scenario
    generate --kind rearguard --threads 3 | cmp - one.scenario
    expect_in one.scenario 'in 400 battles, with aggressive leading Red'
    expect_score one.scenario 0.38 0.62
}

test_a_kind_from_the_manual_keeps_to_a_handicap_and_to_what_the_player_owns() {
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^```kind/,/^```$/{/^```/!s/$/\r/p}' "$(find "$ROOT/docs" -name generate.md)" >last-stand.kind
    generate --kind last-stand --red-score 75 --table "4' x 3'" --terrain 'a hill and 2 Woods' \
        --troops '7 Infantry, 2 Cavalry' >own.scenario
    expect_in own.scenario 'Table: 48" by 36"'
    expect_in own.scenario 'turns at bay'
    expect_equal "$(grep -cE ': (hill|town|road|lake|marsh|impassable)' own.scenario)" 1
    (($(grep -c ': woods' own.scenario) <= 2))
    (($(fielded own.scenario Infantry) <= 7 && $(fielded own.scenario Cavalry) <= 2))
    expect_equal "$(fielded own.scenario Artillery)" 0
    expect_score own.scenario 0.63 0.87
}

test_armies_by_points_come_from_the_players_house_file() {
    cp "$EXAMPLES/games/kow.house" .
    generate --rules kow-3 --house kow --points 450 --kind crossing >own.scenario
    sandtable check own.scenario
    expect_in own.scenario 'Terrain kind: river'
    grep 'Army:' own.scenario | while read -r army; do
        (($(fielded <(echo "$army") Levy) * 100 + $(fielded <(echo "$army") Lancers) * 210 <= 450))
    done
}

test_a_game_of_the_players_own_needs_nothing_but_its_rules() {
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^```rules border/,/^```$/{/^```/!p}' "$(find "$ROOT/docs" -name own-game.md)" >border.rules
    generate --rules border --kind pitched-battle --units 3 >own.scenario
    expect_in own.scenario 'more kills'
    expect_score own.scenario 0.38 0.62
}

refuses() {
    run generate --rules ohw-dark-ages "${@:2}"
    expect_status 1
    expect_stderr "$1"
}

test_what_cannot_be_done_is_refused_with_its_cause() {
    refuses 'The library has: ambush' --kind siege
    refuses 'Points:' --points 500
    refuses 'too few points' --rules kow-3 --points 50
    refuses 'not the size of a table' --table large
    refuses '2 castles' --terrain '1 hill, 2 castles'
    refuses 'not among the terrain' --kind crossing --terrain '2 hills'
    refuses 'Dragons' --troops '4 Dragons'
    refuses 'nobody' --red nobody
    printf '{a}: 3 to 5\n\nScenario: {b}\n' >bad.kind
    refuses 'bad.kind:3: No line above' --kind bad
    printf '{a}: one of {a}\n' >bad.kind
    refuses 'bad.kind:1:' --kind bad
    printf '{a}: hill, up a bit\n' >bad.kind
    refuses 'up a bit' --kind bad.kind
}

run_tests
