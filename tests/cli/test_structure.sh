#!/bin/sh
# plain build only
# takes about 2 s
# The floors of docs/architecture.md. A folder may use only those that come after it here.
. tests/cli/lib.sh
floors='cli judge puzzles gen solvers user_problem external explain report analysis plan measure check
        contender runner store model support common'

# as_folders: cuts each path on its input down to the folder's name in that list.
as_folders() { sed -E 's,(^| )(bench/(harness/)?)?([a-z_]+)/[^ ]*,\1\4,g' | sort -u; }

# upward FILE: prints each line "USER USED" that goes against the order, or names another folder.
upward() {
    awk -v floors="$floors" 'BEGIN { for (i = split(floors, all); i > 0; i--) rank[all[i]] = i }
        !rank[$1] || rank[$1] > rank[$2]' "$1"
}

cd "$root" || exit 1
objects=$(find bench common gen solvers -name '*.c' ! -path '*/adapters/*' | sed 's/\.c$/.o/')
grep -rE '^#include "(bench|common|gen|solvers)/' bench common gen solvers | sed 's/:#include "/ /; s/".*//' >"$scratch/files"
cd build/plain || exit 1
# The runner is a library of its own, and other CPUs do not build every file.
objects=$(for object in $objects; do [ ! -f "$object" ] || echo "$object"; done)
# shellcheck disable=SC2086
nm -A -g $objects | sed 's/:/ /' | awk '$2 == "U" { used[$1 " " $3] } NF == 4 { owner[$4] = $1 }
    END { for (pair in used) { split(pair, part); if (owner[part[2]]) print part[1], owner[part[2]] } }' >"$scratch/links"
echo 'int main(void) { return 0; }' | cc -x c -c - -o "$scratch/main.o"
# shellcheck disable=SC2046
check 'the harness links by itself' exits 0 c++ "$scratch/main.o" $(echo "$objects" | grep -E '^(bench/harness|common)/') \
    -lgsl -lgslcblas -lcsv -ljansson -lcmark-gfm-extensions -lcmark-gfm -o "$scratch/harness"
cd "$scratch" || exit 1

as_folders <links >linked
as_folders <files >included
check "the linker's symbols are found" grep -qx 'report analysis' linked
check 'and so are the includes' grep -qx 'measure contender' included
check 'no symbol is taken from a higher floor' prints '' upward linked
check 'and no header' prints '' upward included
echo 'analysis puzzles' >planted
check 'which would be seen' prints 'analysis puzzles' upward planted
grep '^bench.* bench' files | sed -E 's/\.[a-z]+( |$)/\1/g' >within
check 'no files of bench include each other in a circle' exits 0 tsort within
