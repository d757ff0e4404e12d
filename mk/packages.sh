#!/bin/sh
# Usage: packages.sh GROUP...   Installs the Debian packages that the groups need and lack.
# It looks for the programs and headers themselves, so copies from other sources count.
set -eu
missing=
wanted=

program() { command -v "$1" >/dev/null 2>&1 || missing="$missing $2"; }
# shellcheck disable=SC2086 # CXX and CPPFLAGS are lists of words
header() { echo "#include <$1>" | ${CXX:-c++} ${CPPFLAGS:-} -E -x c++ - >/dev/null 2>&1 || missing="$missing $2"; }
# A run goes on without these, so they never stop a make target that cannot install them.
optional() { command -v "$1" >/dev/null 2>&1 || wanted="$wanted $2"; }
# Only linking tells: clang 19 names a folder that does not hold its runtimes.
clang_runtime() {
    program "$1" clang
    probe=$(mktemp)
    echo 'int main(void) { return 0; }' | "$1" -fsanitize=address -x c - -o "$probe" 2>/dev/null ||
        missing="$missing libclang-rt-dev"
    rm -f "$probe"
}

program_headers() {
    header benchmark/benchmark.h libbenchmark-dev
    header gsl/gsl_cdf.h libgsl-dev
    header csv.h libcsv-dev
    header jansson.h libjansson-dev
    header cmark-gfm.h libcmark-gfm-dev
    header cmark-gfm-core-extensions.h libcmark-gfm-extensions-dev
}

for group in "$@"; do
    case $group in
    build)
        compiler=${CXX:-c++}
        program "${compiler%% *}" g++
        program_headers
        ;;
    study)
        program cc gcc
        program c++ g++
        case ${CC:-}:${PROFILE:-} in clang:* | *:builds | *:full) program clang clang ;; esac
        program pkg-config pkg-config
        optional hyperfine hyperfine
        program gnuplot gnuplot-nox
        optional valgrind valgrind
        program_headers
        header uthash.h uthash-dev
        ;;
    instrument)
        header zlib.h zlib1g-dev
        header jemalloc/jemalloc.h libjemalloc-dev
        header lz4.h liblz4-dev
        header xxhash.h libxxhash-dev
        header openblas_config.h libopenblas-dev
        ;;
    test)
        header jemalloc/jemalloc.h libjemalloc-dev
        program mold mold
        optional ccache ccache
        program git git
        program hyperfine hyperfine
        program valgrind valgrind
        program pgrep procps
        program clang clang
        header zlib.h zlib1g-dev
        header lz4.h liblz4-dev
        header xxhash.h libxxhash-dev
        header cmocka.h libcmocka-dev
        case ${CC:-} in *" "*) ;; *clang*) clang_runtime "$CC" ;; esac
        ;;
    lint)
        program clang-format clang-format
        program clang-tidy clang-tidy
        program shellcheck shellcheck
        ;;
    languages)
        program python3 python3
        program javac default-jdk-headless
        program node nodejs
        program tsc node-typescript
        ;;
    lint-languages)
        program flake8 flake8
        program mypy mypy
        program checkstyle checkstyle
        program eslint eslint
        ;;
    npm) program npm npm ;;
    sortedcontainers)
        [ -d /usr/lib/python3/dist-packages/sortedcontainers ] || missing="$missing python3-sortedcontainers"
        ;;
    fuzz) clang_runtime clang ;;
    aarch64)
        program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
        program qemu-aarch64 qemu-user
        [ -e /usr/aarch64-linux-gnu/include/stdio.h ] || missing="$missing libc6-dev-arm64-cross"
        ;;
    esac
done
[ -n "$missing$wanted" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo='sudo '
for package in $wanted; do
    case "$missing " in *" $package "*) ;; *) extra="${extra:-} $package" ;; esac
done
install="${sudo}apt-get install -y --no-install-recommends$missing${extra:-}"
if [ "${NO_INSTALL:-0}" != 0 ] || ! command -v apt-get >/dev/null 2>&1; then
    printf 'Missing packages, by their Debian names:%s\nOn Debian: %s\n' "$missing${extra:-}" "$install" >&2
else
    update="${sudo}apt-get update"
    echo "$update && $install" >&2
    export DEBIAN_FRONTEND=noninteractive
    $update >&2 && $install >&2 && exit 0
fi
[ -z "$missing" ]
