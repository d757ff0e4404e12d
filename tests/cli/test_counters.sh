#!/bin/sh
# plain build only
# takes about 10 s
# The pass that reads the CPU's counters, on software events; the simulated caches; the heap meter.
. tests/cli/lib.sh

cc -shared -fPIC -D_GNU_SOURCE "$root/tests/extra/software_events.c" -o events.so -ldl
with_events() { LD_PRELOAD=$scratch/events.so "$SNAKEBENCH" "$@"; }

# Each call holds six blocks of 100,000 bytes.
{
    echo '#define snakesAndLadders search'
    cat "$root/docs/examples/my_ladders.c"
    cat <<'END'
#undef snakesAndLadders
#include <malloc.h>
int snakesAndLadders(int **board, int size, int *sizes) {
    const int answer = search(board, size, sizes);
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
} >blocks.c
set -- bench --solver blocks.c --variant tuned --family random --size 10 --only counts

# value FILE COLUMN TEST: the awk test holds for this column, as v, in the row of blocks.c.
value() {
    awk -F, "NR == 1 { for (i = 1; i <= NF; i++) at[\$i] = i }
        \$2 == \"blocks\" { v = \$at[\"$2\"]; good = $3 } END { exit !good }" "$1"
}

check 'a machine without counters' exits 0 env NO_EVENTS=1 LD_PRELOAD="$scratch/events.so" "$SNAKEBENCH" "$@" --out none
check 'has no table of them' test ! -e none/hardware.csv
check 'aligned_alloc and its kin are in the peak' value none/counts.csv peak_bytes 'v >= 600000 && v < 610000'
exits 0 snakebench report none --out none-report
check 'its report says why' has none-report/report.md 'the machine offers none'
check 'and labels what is simulated' has none-report/report.md 'simulated L1 misses'
kib=
for cache in /sys/devices/system/cpu/cpu0/cache/index*; do
    [ "$(cat "$cache/type" 2>/dev/null)" != Data ] || kib=$(tr -d K <"$cache/size")
done
unknown=$([ -n "$kib" ] || echo 'this system does not describe its caches')
check_unless "$unknown" "cachegrind's first level is the machine's" has none/run.json "--D1=$((${kib:-0} * 1024)),"

check 'a machine with counters' exits 0 with_events "$@" --out some
# The system itself is asked, so that a program that fails to count cannot earn a skip.
cc -x c - -o probe <<'END'
#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(void) {
    struct perf_event_attr event = {.type = PERF_TYPE_SOFTWARE, .size = sizeof event, .exclude_kernel = 1,
                                    .exclude_hv = 1, .config = PERF_COUNT_SW_PAGE_FAULTS};
    return syscall(SYS_perf_event_open, &event, 0, -1, -1, 0) < 0;
}
END
barred=$(./probe || [ $? -ne 1 ] || echo 'this system does not allow perf_event_open')
counted() { check_unless "$barred" "$@"; }
counted 'has each event that is offered' value some/hardware.csv cycles_per_cell 'v > 0'
counted 'cache misses among them' value some/hardware.csv cache_misses_per_cell 'v != ""'
counted 'and leaves out one that is not' value some/hardware.csv branch_misses_per_cell 'v == ""'
exits 0 snakebench report some --out some-report
counted 'the report prefers them' grep -q '^| variant | cycles | instructions | cache misses (of a level that the CPU chooses) | simulated L1 misses | simulated last-level misses | simulated branch misses |' some-report/report.md
sed -i '2,$s/^\(\([^,]*,\)\{5\}\).*/\1,,,,/' some/hardware.csv
exits 0 snakebench report some --out some-report
counted 'counters that never ran are not claimed' has some-report/report.md 'no hardware counters: they were never scheduled'
rm -f some/hardware.csv
counted 'the pass can be resumed' exits 0 with_events bench --resume --out some
counted 'and then has its rows' value some/hardware.csv cycles_per_cell 'v > 0'
