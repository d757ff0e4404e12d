#!/bin/sh
# plain build only
# takes about 30 s
# `verify` passes what is right, and catches each planted mistake, with a small counterexample that is a real one.
. tests/cli/lib.sh

plant() { { echo "#define MISTAKE $2"; cat "$root/tests/solutions/$1_mistakes.c"; } >planted.c; }

# caught PUZZLE MISTAKE GREATEST_SIZE [TEXT]
caught() {
    plant "$1" "$2"
    exits 1 snakebench verify --solver planted.c && grep '^\[\[' out >board &&
        has out "The right answer is $(snakebench solve "$1" board --variant editorial), but planted ${4:-answered}" &&
        size=$(($(tr -cd '[' <board | wc -c) - 1)) && [ "$size" -le "$3" ] &&
        [ "$(grep -c "A best path" out)" -eq $((size <= 30)) ] # a larger one would fill the screen
}

check "verify" exits 0 snakebench verify --puzzle rotations --variant tuned
check "without a standard input too" exits 0 snakebench verify --variant tuned <&-
check "verify covers both puzzles" [ "$(grep -c 'tuned is right' out)" = 2 ]

for puzzle in ladders rotations; do
    plant $puzzle NONE
    check "$puzzle without a mistake passes" exits 0 snakebench verify --solver planted.c
done
for mistake in NO_ZIGZAG ROWS_FROM_TOP TOP_LEFT_GOAL CHAINED_JUMPS OPTIONAL_JUMPS ONE_VISITED_FLAG \
    MEMOISED_DFS; do
    check "$mistake" caught ladders $mistake 6
done
check DEPTH_CAP caught ladders DEPTH_CAP 20
for mistake in NO_DIAGONAL_TO_VERTICAL NO_DIAGONAL_TO_HORIZONTAL OWN_AXIS_ONLY VERTICAL_FINISH \
    TARGET_ASSUMED_FREE VISITED_WITHOUT_ORIENTATION; do
    check "$mistake" caught rotations $mistake 5
done
check SHORT_QUEUE caught rotations SHORT_QUEUE 100
check MOVES_IN_A_BYTE caught rotations MOVES_IN_A_BYTE 100

check "a crash" caught ladders CRASH 5 "crashed (Aborted)"
check "only the jump that matters is left" [ "$(grep -o '[[,][0-9]' board | wc -l)" -eq 1 ]
check "a call of exit" caught ladders EXIT 5 "exited with status 0"
check "a hang" caught ladders HANG 5 "gave no answer"
plant ladders RUNAWAY
check "a runaway allocation" exits 1 snakebench verify --solver planted.c
check "either limit stops it" grep -qE 'used more than 1024 MiB|gave no answer' out
check "a stale global" caught ladders STALE_GLOBAL 5
check "a stale global is explained" has out "right in a fresh process"

plant ladders CHAINED_JUMPS
check "bench does not time a wrong solver" exits 1 snakebench bench --solver planted.c --out run
check "and writes nothing" [ ! -e run ]
