# The page: its types, its build, and its tests in a browser. Needs the `build` stage.
# shellcheck shell=bash

needs_page() { need chromium command -v "${CHROMIUM:-chromium}"; }

# A browser test spends much of its time waiting, so two run at once.
in_two_halves() { parallel HALF={} node --test-reporter=tap tests/page/all.mjs ::: 0 1; }

stage_page() {
    check tsc quietly node_modules/.bin/tsc --project web
    check "the page" scripts/build-page || return
    cases "the page's types" node --test-reporter=tap tests/page/answer-types.mjs
    cases "the page, in Chromium" in_two_halves
}
