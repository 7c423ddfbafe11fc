# The stage of scripts/test that installs and packages the release build, and uses the result.
# shellcheck shell=bash

needs_install() {
    need dpkg-dev command -v dpkg-shlibdeps
    need file command -v file
    need git command -v git
    need groff-base command -v groff
}

stage_install() { cases "installing and packaging" bash tests/install/install.sh; }
