#!/bin/sh
# plain build only
# The pass that reads the CPU's counters, on software events; the simulated caches; the heap meter.
. tests/cli/lib.sh

cc -shared -fPIC -D_GNU_SOURCE "$root/tests/extra/software_events.c" -o events.so -ldl
with_events() { LD_PRELOAD=$scratch/events.so "$SNAKEBENCH" "$@"; }

# Each call takes 40 page faults, and holds six blocks of 100,000 bytes.
{
    echo '#define snakesAndLadders search'
    cat "$root/docs/examples/my_ladders.c"
    cat <<'END'
#undef snakesAndLadders
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
int snakesAndLadders(int **board, int size, int *sizes) {
    const int answer = search(board, size, sizes);
    const size_t page = getpagesize(), faults = size == 10 ? 40 : 0;
    volatile char *pages = mmap(0, 40 * page, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (size_t at = 0; at < faults; at++)
        pages[at * page] = 1;
    munmap((void *)pages, 40 * page);
    static char text[100000];
    void *aligned = 0;
    if (size != 10 || posix_memalign(&aligned, 64, 100000))
        return answer;
    void *volatile blocks[] = {aligned, aligned_alloc(32, 100000), memalign(64, 100000), valloc(100000),
                               reallocarray(0, 1000, 100), strdup(memset(text, 'x', 99999))};
    for (int index = 0; index < 6; index++)
        free(blocks[index]);
    return answer;
}
END
} >faults.c
set -- bench --solver faults.c --variant tuned --family random --size 10 --only counts

# value FILE COLUMN TEST: the awk test holds for this column, as v, in the row of faults.c.
value() {
    awk -F, "NR == 1 { for (i = 1; i <= NF; i++) at[\$i] = i }
        \$2 == \"faults\" { v = \$at[\"$2\"]; good = $3 } END { exit !good }" "$1"
}

check 'a machine without counters' exits 0 env NO_EVENTS=1 LD_PRELOAD="$scratch/events.so" "$SNAKEBENCH" "$@" --out none
check 'has no table of them' test ! -e none/hardware.csv
check 'aligned_alloc and its kin are in the peak' value none/counts.csv peak_bytes 'v >= 600000 && v < 610000'
exits 0 snakebench report none --out none-report
check 'its report says why' has none-report/report.md 'the machine offers none'
check 'and labels what is simulated' has none-report/report.md 'simulated L1 misses'
for cache in /sys/devices/system/cpu/cpu0/cache/index*; do
    [ "$(cat "$cache/type" 2>/dev/null)" = Data ] || continue
    check "cachegrind's first level is the machine's" has none/run.json "--D1=$(($(tr -d K <"$cache/size") * 1024)),"
done

check 'a machine with counters' exits 0 with_events "$@" --out some
if has some/run.json no_hardware; then
    echo "ok - # SKIP this system does not allow perf_event_open at all"
    exit
fi
check 'counts the solves, and nothing else' value some/hardware.csv cache_misses_per_cell 'v >= 0.4 && v < 0.404'
check 'has each event that is offered' value some/hardware.csv cycles_per_cell 'v > 0'
check 'and leaves out one that is not' value some/hardware.csv branch_misses_per_cell 'v == ""'
exits 0 snakebench report some --out some-report
check 'the report prefers them' grep -q '^| variant | cycles | instructions | cache misses | simulated L1 misses | simulated branch misses |' some-report/report.md
rm some/hardware.csv
check 'the pass can be resumed' exits 0 with_events bench --resume --out some
check 'and then has its rows' value some/hardware.csv cycles_per_cell 'v > 0'
