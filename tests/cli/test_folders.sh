#!/bin/sh
# plain build only
# takes about 10 s
# No folder is a dead end, and none is left behind.
. tests/cli/lib.sh
tiny() { snakebench bench --puzzle ladders --variant tuned --family random --size 6 --rounds 1 --only solve "$@"; }

cat >stand_ins.c <<'END'
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int rename(const char *from, const char *to) {
    errno = ENOSPC;
    return getenv("FULL") && strstr(to, "run.json") ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
time_t time(time_t *now) { return now ? *now = 0 : 0; }
END
cc -shared -fPIC stand_ins.c -o stand_ins.so
frozen() { (export LD_PRELOAD="$scratch/stand_ins.so" && "$@"); }
full() { (export FULL=1 && frozen "$@"); }

echo '[[-1,-1],[-1,3]]' >board.txt
check "a disk that fills before run.json is whole" stops 1 "No space left" full tiny --board board.txt --out run
check "leaves a folder that a fresh run takes" exits 0 tiny --out run
mkdir other && touch other/notes
check "a folder without a run" stops 2 "holds no run" tiny --out other
check "is not sent to --resume" lacks err resume
check "an --out that cannot be written" stops 1 "cannot write to /proc/runs/one" tiny --out /proc/runs/one
check "is found before any verification" lacks err "right on"

frozen tiny >/dev/null 2>&1 &
check "two runs of one second" exits 0 frozen tiny
wait
check "get a folder each" exits 0 ls results/19700101-000000/run.json results/19700101-000000-2/run.json
sed -i '1s/$/,notes/; 2,$s/$/,/' run/timings.csv
check "a column of the user's own is no fault" exits 0 snakebench compare run run
sed -i '1s/board_cells_per_second/speed/' run/timings.csv
check "a renamed one is" stops 2 "line 1: no column is named 'board_cells_per_second', and 'speed'" snakebench compare run run

mkdir -p temporary/snakebench-1.0.0
export TMPDIR="$scratch/temporary"
folders() { [ "$(find temporary -maxdepth 2 -name .scratch | wc -l)" -eq "$1" ]; }
"$SNAKEBENCH" bench --puzzle ladders --variant tuned --size 3000 --rounds 3 --only solve --out long >/dev/null 2>&1 &
eventually test -e long/run.json
snakebench verify --puzzle ladders --variant tuned >/dev/null
check "a live run keeps its scratch folder" folders 1
kill -9 $! && wait
reclaimed() { snakebench verify --puzzle ladders --variant tuned >/dev/null && [ "$(ls temporary)" = snakebench-1.0.0 ]; }
check "the next run removes that of a killed one, and nothing else" eventually reclaimed
