#!/bin/sh
# plain build only
# What docs/architecture.md says of who may include whom.
. tests/cli/lib.sh

# A line for each #include in the program: both files, without their extensions.
(cd "$root" && grep -rE '^#include "' bench gen solvers) |
    sed -E 's/\.[a-z]+:#include "/ /; s/\.[a-z]+".*//' >includes
none() { ! grep "$@"; }
check 'the includes are found' has includes 'bench/measure/timing bench/measure/pace'
grep ' bench/' includes >within
check 'no files of bench include each other in a circle' exits 0 tsort within
check 'solvers and families know nothing of bench' none -E '^(solvers|gen)/.* bench/' includes
grep -vE '^(solvers|gen|bench/(puzzle|judge|adapters))/' includes |
    grep -E ' (solvers|gen|bench/puzzle|bench/judge)/' >crossings
check 'one file chooses the puzzles, and no other knows them' none -vE \
    '^bench/cli/request bench/puzzle/suite$| (solvers/error|solvers/study_design|gen/random)$' crossings
