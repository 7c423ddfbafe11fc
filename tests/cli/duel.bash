# A battle of two units, for the tests of `play`.
# shellcheck shell=bash source=tests/cli/harness.bash
source "$(dirname "${BASH_SOURCE[0]}")/harness.bash"

write_duel() {
    cat >duel.scenario <<'END'
Scenario: Duel
Rules: ohw-dark-ages
Table: 36" by 36"
Turns: 3
First player: Red
Red:
  Warband at (18, 10), facing north
Blue:
  Warband at (18, 18), facing south
END
}

# Plays the duel as Red. Each argument up to `--` is a line of input, and the rest are options.
duel() {
    write_duel
    : >orders
    while (($# > 0)) && [[ $1 != -- ]]; do echo "$1" >>orders && shift; done
    run play duel.scenario --red human --seed 5 "${@:2}" <orders
}

final_hash() { jq -er 'select(.event == "end").hash' stdout; }
