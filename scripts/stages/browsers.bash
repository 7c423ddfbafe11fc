# A short run of the page in Chromium, Firefox and WebKit. Needs the `build` stage.
# shellcheck shell=bash

needs_browsers() {
    need chromium command -v "${CHROMIUM:-chromium}"
    need firefox-esr command -v "${FIREFOX:-firefox-esr}"
    need webkit2gtk-driver command -v WebKitWebDriver
    need xvfb command -v xvfb-run
    need xauth command -v xauth
}

stage_browsers() {
    check "the page" scripts/build-page || return
    cases "the page, in three browsers" xvfb-run --auto-servernum \
        node --test-reporter=tap tests/page/engines.mjs
}
