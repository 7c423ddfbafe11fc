# What the scripts share: finding the checkout, installing what is missing, and building.
# Nothing here reads standard input or writes to standard output, which are the command's own.
# shellcheck shell=bash

ROOT=$(CDPATH='' cd -P "${BASH_SOURCE[0]%/*}/.." && pwd)
missing=''

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

# quietly COMMAND...: shows the end of its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    grep -v '^\[[0-9]*/[0-9]*\] ' <<<"$output" | tail -n 60 >&2
    return 1
}

# need PACKAGE PROBE...: notes the Debian package as missing if the probe fails. Probing, and not
# asking dpkg, accepts a tool however it was installed.
need() {
    "${@:2}" >/dev/null 2>&1 </dev/null || missing+=" $1"
}

need_for_the_command() {
    need gcc command -v cc
    need libc6-dev cc -E -include stdio.h -
    need cmake command -v cmake
    need ninja-build command -v ninja
    need pkg-config command -v pkg-config
    need libglib2.0-dev pkg-config glib-2.0
    need libedit-dev pkg-config libedit
    need libxml2-dev pkg-config libxml-2.0
    need libzip-dev pkg-config libzip
    need libjansson-dev pkg-config jansson
    need librsvg2-dev pkg-config librsvg-2.0 cairo-pdf
    # The lines of a PDF are broken by this font's widths.
    need fonts-liberation test -d /usr/share/fonts/truetype/liberation -o ! -f /etc/debian_version
    need libxxhash-dev pkg-config libxxhash
}

need_for_webassembly() {
    local clang=(clang --target=wasm32-wasi --sysroot=/usr)
    need clang command -v clang
    need lld command -v wasm-ld
    need wasi-libc "${clang[@]}" -E -include wasi/api.h -
    # The archiver that understands link-time optimisation's objects.
    need llvm test -x "$(clang -print-prog-name=llvm-ar 2>/dev/null)"
    need nodejs command -v node
    install_missing
    # This package is named after clang's version, which is known only now.
    need "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev-wasm32" \
        test -f "$("${clang[@]}" -print-libgcc-file-name)"
}

need_for_fuzzing() {
    need clang command -v clang
    install_missing
    need libclang-rt-dev test -f "$(clang -print-file-name="libclang_rt.fuzzer-$(uname -m).a" 2>/dev/null)"
}

install_missing() {
    [[ -n $missing ]] || return 0
    command -v apt-get >/dev/null ||
        die "Install these, then try again (the names are Debian's):$missing"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "As root, run this and try again: apt-get install$missing"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing with apt-get:$missing"
    # One unreachable source fails the update, and need not fail the installation.
    quietly "${apt[@]}" update || true
    # shellcheck disable=SC2086 # The names are split on purpose.
    quietly "${apt[@]}" install --yes --no-install-recommends $missing ||
        die "That failed. As root, run this and try again: apt-get install$missing"
    missing=''
}

# The page's libraries and tools, just as the lock file has them.
install_node_modules() (
    cd "$ROOT" || exit
    cmp -s package-lock.json node_modules/installed-lock.json && return
    say "Installing the page's packages with npm."
    quietly npm ci --no-audit --no-fund && cp package-lock.json node_modules/installed-lock.json
)

# alone COMMAND...: runs it at the top of the checkout, while no other script installs or builds.
alone() (
    cd "$ROOT" && mkdir -p build || exit
    need util-linux command -v flock
    install_missing
    { flock 9 && "$@"; } 9>build/lock
)

# build PRESET [TARGET...]
build() {
    local preset=$1 folder=build/$1
    [[ $preset != release ]] || folder=build
    # CMake refuses a cache from before the checkout was moved, or from another generator.
    if ! cmake --preset "$preset" >/dev/null 2>&1 </dev/null; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
        quietly cmake --preset "$preset" || return
    fi
    quietly ninja -C "$folder" "${@:2}"
}

# built_by FOLDER: a line that says how a build was made, and on what, to go with its figures.
built_by() {
    local cache=$1/CMakeCache.txt kind compiler flags
    kind=$(sed -n 's/^CMAKE_BUILD_TYPE:.*=//p' "$cache")
    compiler=$(sed -n 's/^CMAKE_C_COMPILER:[A-Z]*=//p' "$cache")
    flags=$(sed -n "s/^CMAKE_C_FLAGS_${kind^^}:[A-Z]*=//p" "$cache")
    echo "A ${kind,,} build, by $("$compiler" --version | grep -oE 'gcc|^cc|clang' | head -n 1)" \
        "$("$compiler" -dumpversion) with \`${flags%% *}\`, on $(nproc) cores of" \
        "$(sed -n 's/^model name[[:space:]]*: //p' /proc/cpuinfo | head -n 1)."
}

# show_figures NAME: copies its input. With RENEW set, it also puts it in docs/figures.md, between
# the marks `<!-- NAME -->` and `<!-- end -->`.
show_figures() {
    local figures
    figures=$(cat)
    printf '%s\n' "$figures"
    [[ -v RENEW ]] || return 0
    printf '%s\n\n' "$figures" | sed -i -e "/^<!-- $1 -->/r /dev/stdin" \
        -e "/^<!-- $1 -->/,/^<!-- end -->/{/^<!--/!d}" "$ROOT/docs/figures.md"
}
