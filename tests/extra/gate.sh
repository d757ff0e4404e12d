#!/bin/sh
# Holds `ab --ref` to what docs/ab.md claims, on real timings, in a scratch clone.
# Usage: [RUNS=10] [ARGS=options] sh tests/extra/gate.sh [family large everywhere flags reordered unchanged]
set -eu
runs=${RUNS:-10}
built=$(dirname "$(dirname "$(readlink -f build/snakebench)")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone -q . "$scratch/clone"
cd "$scratch/clone"
# The program finds its sources by relative links, so this copy has those of the clone.
mkdir -p build/copy
cp -a "$built/bin" "$built/lib" "$built/share" build/copy
tuned=solvers/ladders/tuned/tuned.c

# plant SHARE CONDITION: where that holds, `tuned` spins for this share of its time. On small boards
# one call spins for many, or reading the clock would be a slowdown of its own.
plant() {
    sed -i 's/^int32_t ladders_tuned(/static int32_t unplanted(/' $tuned
    cat >>$tuned <<END
#include <time.h>
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}
static inline bool is_empty(const struct board *board) {
    int32_t cell = 0;
    while (cell < 200 && cell < board->size * board->size && board->cells[cell] == -1)
        cell++;
    return cell == 200;
}
int32_t ladders_tuned(const struct board *board) {
    static int32_t calls;
    const int32_t period = 1 + 20000 / (board->size * board->size);
    if (++calls < period || (calls = 0) || !($2))
        return unplanted(board);
    const double before = now(), start = now();
    const int32_t answer = unplanted(board);
    for (const double end = now(); now() < end + $1 * period * (end - start - (start - before));) {
    }
    return answer;
}
END
}

# The same instructions at other addresses.
reorder() {
    sed -i "/^int32_t ladders_jump_list(/,/^}/{H;d;};\$G" $tuned
}

# try NAME OUTCOME OPTION...: counts the runs with that outcome, each with a seed of its own.
try() {
    name=$1 outcome=$2
    shift 2
    git diff --quiet solvers mk && [ "$name" != unchanged ] && echo "$name: nothing was planted" && exit 1
    count=0 matched=0 open=0 started=$(date +%s) first=
    for run in $(seq "$runs"); do
        status=0
        # shellcheck disable=SC2086
        build/copy/bin/snakebench ab --ref HEAD --seed $((100 * run)) "$@" ${ARGS:-} >log 2>&1 || status=$?
        first=${first:-$(($(date +%s) - started))}
        case $outcome.$status in
        caught.1) grep -q 'slower than HEAD on ladders tuned$' log ;;
        passed.0) true ;;
        *) false ;;
        esac && count=$((count + 1)) && matched=$run
        [ "$matched" -eq "$run" ] || tail -n 10 log
        if grep -q "left open\|nothing could be judged" log; then open=$((open + 1)); fi
    done
    echo "$name: $outcome in $count of $runs, $open with workloads left open;" \
        "$(($(date +%s) - started)) s in all, $first s for the first"
    # A false alarm is allowed in one run of 20.
    [ "$count" -eq "$runs" ] || [ "$outcome.$((runs - count <= (runs + 19) / 20))" = passed.1 ] || missed=1
    git checkout -q solvers mk
}

missed=0
[ $# -gt 0 ] || set -- unchanged family large everywhere flags reordered
for name; do
    case $name in
    family) plant 0.5 'is_empty(board)' && try "$name" caught ;;
    large) plant 0.5 'board->size >= 500' && try "$name" caught ;;
    everywhere) plant 0.1 true && try "$name" caught --threshold 5 ;;
    reordered) reorder && try "$name" passed ;;
    flags) sed -i 's/^CFLAGS ?= -O2/CFLAGS ?= -O0/' mk/build.mk && try "$name" caught --puzzle ladders --variant tuned ;;
    unchanged) echo >>README.md && try "$name" passed ;;
    *) echo "$name: the cases are unchanged, family, large, everywhere, flags and reordered" >&2 && exit 2 ;;
    esac
done
exit $missed
