#!/bin/sh
# Shared by the tests of the languages that have a runtime.
. tests/cli/lib.sh
export examples="$root/docs/examples" untidy="$root/tests/languages/untidy"

right() { exits 0 snakebench verify --solver "$1" && has out "is right on"; }

# refused FILE TEXT: it cannot run, and this is said.
refused() { exits 2 snakebench verify --solver "$1" && has err "$2"; }

# wrong FILE TEXT: it gets a counterexample, which is left in `board`, and this is said.
wrong() { exits 1 snakebench verify --solver "$1" && grep '^\[\[' out >board && has out "$2"; }

# The counterexample has at most this side, and this many snakes and ladders.
shrunk_to() {
    [ "$(tr -cd '[' <board | wc -c)" -le $(($1 + 1)) ] &&
        [ "$(grep -o '[[,][0-9]' board | wc -l)" -le "$2" ]
}

# As some editors save it: a byte-order mark, and CRLF.
from_windows() { printf '\357\273\277' && sed 's/$/\r/' "$1"; }
