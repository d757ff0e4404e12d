#!/bin/sh
# plain build only
# takes about 5 s
# Runs claim cores across the whole machine. Here the claims get other names, so that no run outside
# this suite holds one.
. tests/cli/lib.sh

cc -shared -fPIC -DSUITE="\"${scratch##*/}\"" -x c - -o private.so <<'END'
#include <string.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>
int bind(int socket, const struct sockaddr_un *address, unsigned length) {
    struct sockaddr_un own = *address;
    strcat(own.sun_path + 1, SUITE);
    return syscall(SYS_bind, socket, &own, length);
}
END

# start NAME OPTION...: a run in the background, until it is timing.
start() {
    LD_PRELOAD="$scratch/private.so" WITNESS_NAP=2000 WITNESS_LOG="$scratch/$1.log" "$SNAKEBENCH" bench --out "$@" \
        >"$1.out" 2>&1 &
    eventually is_pinned "$1"
}
core_of() { tail -n 2 "$1.log" | head -n 1 | cut -d ' ' -f 4; }
is_pinned() { [ -s "$1.log" ] && core_of "$1" | grep -qx '[0-9][0-9]*'; }
apart() { is_pinned first && is_pinned second && [ "$(core_of first)" != "$(core_of second)" ]; }

start first --solver "$root/tests/solutions/witness.c" --variant tuned --family random --size 20 --only solve --rounds 12
first=$!
kill -STOP $first
cp -r first second && rm -f second/timings.csv
start second --resume
kill $first $!
kill -CONT $first
wait
check_unless "$([ "$(nproc)" -ge 2 ] || echo 'this machine has one core')" "two runs at once have a core each" apart
