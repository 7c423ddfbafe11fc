#!/usr/bin/env bash
# Decks of cards: in play, at a real table, in the report and on paper.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

play() {
    printf 'Scenario: Cards\nBased on: mount-badon\n' >cards.scenario
    sandtable play cards --house "$EXAMPLES/solo/chance.house" --blue human --seed 5 --record game.record --force
}

cards() { sandtable replay game.record --json | jq -r 'select(.event == "card") | .card' | paste -sd ' '; }

test_neither_undo_nor_other_orders_change_a_card() {
    ends 5 | play >/dev/null
    local first
    first=$(cards)
    { ends 2 && printf 'undo\nundo\nBlue1 advance 2\n' && ends 5; } | play >/dev/null 2>&1 || true
    ((${#first} > 40))
    expect_equal "$(cards)" "$first"
}

test_a_real_deck_is_asked_for_by_name_and_runs_out() {
    printf 'House rules: Omens\nDeck: Omens\n  Drawn: at the start of each round\n' >omens.house
    printf '  %s: Nothing happens.\n' '1 card, Bad Omen' '2 cards, Bad Bread' '2 cards, Calm' >>omens.house
    printf '%s\n' end bad 'bad omen' end end 'Bad Omen' CA |
        sandtable play mount-badon --house omens --red human --blue human --dice ask --record game.record >told 2>&1 || true
    expect_in told 'Draw a card for Red from Omens'
    expect_in told "Type the card's name: Bad Omen, Bad Bread, Calm."
    expect_in told "None of those is left until the deck runs out. Type the card's name: Bad Bread, Calm."
    expect_equal "$(cards)" 'Bad Omen Calm'
    sandtable replay game.record --verify >/dev/null
}

test_the_weather_is_told_as_the_games_and_reported() {
    sandtable battle hill-ninety --house weather --seed 5 --record game.record >told
    expect_in told 'The rain is now 1.'
    sandtable report game.record --quick --output report.md 2>/dev/null
    expect_in report.md 'drew the card “Rain”'
}

test_every_card_is_printed() {
    sandtable print cards "$EXAMPLES/solo/chance.house" --output cards.svg
    expect_equal "$(cat cards*.svg | grep -o '>Quiet</text>' | wc -l)" 6
    run print cards ohw-dark-ages
    expect_stderr 'has no deck'
}

run_tests
