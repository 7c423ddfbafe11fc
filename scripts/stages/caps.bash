# The release build, short of memory and time. Needs the `build` stage.
# shellcheck shell=bash

stage_caps() { cases "bad input under caps" bash tests/caps.sh; }
