#!/bin/sh
# Shared by the command-line tests, which run in a scratch folder and speak TAP.
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
export root
unset MAKEFLAGS MAKELEVEL MFLAGS PROFILE SOLVER RUN OLD NEW REF ARGS COLUMNS
export XDG_CACHE_HOME="$scratch/cache"

# The flags with which suites have `--build` compile the variants, so that ccache does it once.
export shared_flags='-falign-functions=64 -O0 -DANSWER=0'

# Hundreds of commands compile the same sources of snakebench's own, so those go through ccache.
# Whatever a test has written as a user's code goes straight to the compiler.
cache_compiler() {
    cat >"$scratch/.compilers/${1##*/}" <<END && chmod +x "$scratch/.compilers/${1##*/}"
#!/bin/sh
case "\$*" in
*/adapters/problem.c\ * | */adapters/*variants.c\ * | *[\ /]solvers/*.c\ * | *[\ /]common/*.c\ *) exec ccache '$1' "\$@" ;;
esac
exec '$1' "\$@"
END
}
if command -v ccache >/dev/null; then
    mkdir -m 700 .compilers
    for compiler in cc gcc clang; do
        compiler=$(command -v $compiler) && cache_compiler "$compiler"
    done
    export PATH="$scratch/.compilers:$PATH" CCACHE_DIR="$root/build/ccache" CCACHE_MAXSIZE=200M CCACHE_NOHASHDIR=1
fi

snakebench() { "$SNAKEBENCH" "$@"; }
# The program without sanitizers, whichever is under test. It makes fixtures in a third of the time.
plain=$root/build/plain/bin/snakebench
export plain

# check NAME COMMAND...: passes if the command succeeds.
check() {
    check_name=$1
    shift
    if "$@"; then
        echo "ok - $check_name"
    else
        echo "not ok - $check_name"
        tail -n 20 "$scratch/out" "$scratch/err" 2>/dev/null | sed 's/^/# /'
    fi
}

# check_unless REASON NAME COMMAND...: a check, which is counted as skipped if REASON is not empty.
check_unless() {
    if [ -n "$1" ]; then
        echo "ok - # SKIP $2: $1"
    else
        shift
        check "$@"
    fi
}

# exits STATUS COMMAND...: runs the command, with its output in the files `out` and `err`.
exits() {
    exits_wanted=$1
    shift
    "$@" >"$scratch/out" 2>"$scratch/err"
    [ $? -eq "$exits_wanted" ]
}

# has FILE TEXT: the file holds this exact text, though a line may break at any of its spaces.
has() { grep -qF -- "$2" "$1" || tr -s '\n ' ' ' <"$1" | grep -qF -- "$2"; }
lacks() { [ -f "$1" ] && ! has "$1" "$2"; }

# prints TEXT COMMAND...: the command succeeds and prints just this.
prints() {
    prints_wanted=$1
    shift
    exits 0 "$@" && [ "$(cat "$scratch/out")" = "$prints_wanted" ]
}

# stops STATUS TEXT COMMAND...: the command exits with this status and says this on stderr.
stops() {
    stops_status=$1 stops_text=$2
    shift 2
    exits "$stops_status" "$@" && has "$scratch/err" "$stops_text"
}

# eventually COMMAND...: the command succeeds within a minute.
eventually() {
    for _ in $(seq 600); do
        "$@" && return 0
        sleep 0.1
    done
    return 1
}

# shorten_prelude: from now on a C++ solution gets only the headers that those of the tests use. The
# whole standard library takes seconds to compile.
shorten_prelude() {
    mkdir -p "$scratch/.prelude/bits"
    printf '#include <%s>\n' algorithm bit cstdint iostream queue set stdexcept string_view tuple utility vector \
        >"$scratch/.prelude/bits/stdc++.h"
    export CPLUS_INCLUDE_PATH="$scratch/.prelude"
}

# copy_program FOLDER: a copy with its own variants and sources, which runs as FOLDER/bin/snakebench.
copy_program() {
    mkdir "$1" && cp -rL "${SNAKEBENCH%/*}" "${SNAKEBENCH%/*}/../lib" "${SNAKEBENCH%/*}/../share" "$1"
}

# copy_checkout FOLDER: such a copy, whose sources have the Makefile that `ab --ref` builds them with.
# The files that are slowest to compile get the same flags on every side, so ccache has them.
copy_checkout() {
    copy_program "$1" && cp -r "$root/Makefile" "$root/mk" "$1/share/snakebench" &&
        cat >>"$1/share/snakebench/mk/build.mk" <<'END'
$(call objects,$(wildcard solvers/backends/*.c solvers/rotations/*.c solvers/ladders/*factorial.c)): SOLVER_FLAGS = -O0
END
}

# commit_all FOLDER: makes it a repository, and commits all that it holds.
commit_all() {
    git -C "$1" init -q && git -C "$1" add -A &&
        git -C "$1" -c user.name=test -c user.email=test@example.invalid commit -qm test
}
