#!/usr/bin/env bash
# The README and the manual.
# shellcheck source=tests/cli/harness.bash
source "$(dirname "$0")/harness.bash"

# As GitHub makes them, from a page's headings.
anchors() { sed -nE 's/^#+ //p' "$1" | tr -d '\140,:.()?"'"'" | tr '[:upper:] ' '[:lower:]-'; }

test_every_link_leads_somewhere() {
    for page in "$ROOT"/*.md "$ROOT"/docs/*.md; do
        while IFS='#' read -r path anchor; do
            target=${path:+${page%/*}/$path}
            [[ -e ${target:=$page} ]] || echo "$page: $path"
            [[ -z $anchor ]] || grep -qxF "$anchor" <(anchors "$target") || echo "$page: $path#$anchor"
        done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page" || true)
    done >broken 2>&1
    [[ ! -s broken ]] || fail "$(cat broken)"
}

test_the_readme_lists_every_page_and_the_manual_every_command() {
    for page in "$ROOT"/docs/*.md; do expect_in "$ROOT/README.md" "(docs/${page##*/})"; done
    for command in $(sandtable help | sed -nE 's/^  ([a-z]+) +[A-Z].*/\1/p'); do
        expect_in "$ROOT/docs/commands.md" "\`$command"
    done
}

run_tests
