#!/bin/sh
# plain build only
# runs alone
# Runs claim cores across the whole machine, so any suite beside this one could take them.
. tests/cli/lib.sh

# start NAME: a run in the background, until it is timing.
start() {
    WITNESS_NAP=20000 WITNESS_LOG="$scratch/$1.log" "$SNAKEBENCH" bench --solver "$root/tests/solutions/witness.c" \
        --variant tuned --family random --size 20 --only solve --rounds 12 --out "$1" >"$1.out" 2>&1 &
    eventually is_pinned "$1"
}
core_of() { tail -n 2 "$1.log" | head -n 1 | cut -d ' ' -f 4; }
is_pinned() { [ -s "$1.log" ] && core_of "$1" | grep -qx '[0-9][0-9]*'; }
apart() { is_pinned first && is_pinned second && [ "$(core_of first)" != "$(core_of second)" ]; }

# The system itself is asked, so that a program that claims no core cannot earn a skip.
held=$(grep -c '@snakebench-core-' /proc/net/unix)
crowded=$([ $(($(nproc) - held)) -ge 2 ] || echo 'fewer than two cores are free')
start first
first=$!
kill -STOP $first
start second
[ "$(grep -c '@snakebench-core-' /proc/net/unix)" -le 2 ] || ! grep -q 'share one' first.out second.out ||
    crowded='another run holds a core'
kill $first $!
kill -CONT $first
wait
check_unless "$crowded" "two runs at once have a core each" apart
