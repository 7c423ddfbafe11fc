# What each fuzzer starts from. `seed_NAME` fills the current folder, and may write a dictionary to
# ../words. It needs `$ROOT`, and the command in `$SANDTABLE`.
# shellcheck shell=bash

# Every word and field in some files.
write_dictionary() {
    cat "$@" | grep -oE "[A-Za-z_]{2,}[=:]?" | sort -u | sed 's/.*/"&"/' >../words
}

# The library, the examples, and each example in the manual.
seed_files() {
    cp "$ROOT"/examples/*.{house,scenario,opponent} ./
    cp "$ROOT"/library/*/* "$ROOT"/examples/mechanisms/* "$ROOT"/tests/rules/*.house ./
    # Each rule test's house rule.
    awk '/^ *(Test:|With |> |Dice:|Then |Red:)/ { close(file); file = "" }
         /With this house rule:/ { file = "ruled" NR; print "House rules: Seed" >file; next }
         file { sub(/^    /, ""); print >file }' "$ROOT"/tests/rules/procedures.test
    awk '/^```/ { close(file); file = /^```(house|rules|scenario|opponent)/ ? "example" NR : ""
                  if (/^```house$/) print "House rules: Seed" >file; next }
         file { print >file }' "$ROOT"/docs/*.md
    awk -F ' => ' 'NF > 1 { print "Opponent: Seed\nScenario: melee\nOrders:\n" $1 >("worded" NR); close("worded" NR) }' \
        "$ROOT"/tests/language/wordings.txt
    awk -F ' => ' 'NF > 1 { file = "said" NR
        print (FILENAME ~ /house/ ? "House rules: Seed\nFor: ohw-dark-ages" : "Scenario: Seed\nBased on: melee") "\n\n" $1 >file
        close(file) }' "$ROOT"/tests/language/{house,scenario}-wordings.txt
    awk '/^  => / { print "Opponent: Seed\nScenario: melee\nOrders:\n1. " said "\n2." substr($0, 5) >("idiom" NR)
                    close("idiom" NR) } { said = $0 }' "$ROOT"/tests/language/idioms.txt
    sed 's/the Britons/<kbd>\&/; s/Mount Badon/<kbd>/; s/King/<kbd>/' mount-badon.scenario >marked
    write_dictionary ./* "$ROOT"/src/language/{opponents/idioms_*.c,syntax/vocabulary.c,syntax/lexicon.c}
}

# In each game, the orders of a battle: its start, all of it, and with real dice, asides and each of
# the rule tests' orders in their midst.
seed_orders() {
    local game=0 scenario house line number=0 letters=ABCDEFGHIJKLMNOPQRSTUVWXYZ
    while read -r scenario house; do
        "$SANDTABLE" battle "$scenario" ${house:+--house "$house"} --seed 1 --record - |
            sed -nE 's/^order side.* text="(([^"\\]|\\.)*)".*/\1/p' | sed 's/\\"/"/g' >../battle$game
        { echo "${letters:game:1}" && cat ../battle$game; } >whole$game
        head -n 12 whole$game >start$game
        sed '3a dice' whole$game | sed '4~3a \\n\n6 2\nundo\nredo\nreroll\n\nnote Held.' | sed -n 1,150p >dice$game
        sed '1!s/.*/?&\n&/; 5a ?Red1 Red2' start$game >asked$game
        game=$((game + 1))
    done < <(sed -nE 's/^    \{"([a-z-]+)", (NULL|"(.*)")\},$/\1 \3/p' "$ROOT/tests/fuzz/orders.c")
    while read -r line; do
        number=$((number + 1))
        printf '%s\n%s\n' "$(head -n $((number % 23 + 1)) whole$((number % game)))" "$line" >ruled$number
    done < <(sed -n 's/^ *> //p' "$ROOT"/tests/rules/*.test | sort -u | sed -n "1~${STRIDE:-1}p")
    write_dictionary ./*
}

# The kept games, and short battles with special rules, magic and volleys, whole and cut short.
seed_records() {
    local scenario
    cp "$ROOT"/tests/records/*.record ./
    for scenario in drove-road:6 last-boats:4 galatian-raid:3 standing-stones:2 duel:4 \
        barley-raid:3 legion-and-phalanx:3 gallows-hill:3 two-cairns:2; do
        printf 'Scenario: <kbd>\nBased on: %s\nNames:\n  Red: <kbd>\n' "${scenario%:*}" >../marked.scenario
        "$SANDTABLE" battle ../marked.scenario --seed 1 --record ../whole.record >/dev/null
        sed "/^state .* turn=${scenario#*:} /,\$d" ../whole.record >"${scenario%:*}"
    done
    cp ../whole.record ./
    write_dictionary <(grep -hv '^    "' ./*)
}
