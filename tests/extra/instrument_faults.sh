#!/bin/sh
# Part of instrument.sh: the check that a contender takes the page faults of an ordinary program.
# Their number depends on the kernel, and on what else needs the machine's memory.
# shellcheck disable=SC2154 # instrument.sh sets `work`

# software_events.c makes the counter of cache misses count page faults. Each call takes 40 of them.
measure_counted_faults() (
    cat >"$work/forty.c" <<'END'
#include <snakebench/problem.h>
#include <sys/mman.h>
#include <unistd.h>
static void draw(snakebench_task *task) { snakebench_input(task, 100000); }
static int64_t touch(snakebench_task *task) {
    const size_t page = getpagesize();
    volatile char *pages = mmap(0, 40 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (size_t at = 0; at < 40; at++)
        pages[at * page] = 1;
    return munmap((void *)pages, 40 * page);
}
SNAKEBENCH_PROBLEM = {.sizes = {1}, .families = {{"zeros", draw}}, .variants = {{"touch", touch}}};
END
    cc -shared -fPIC -D_GNU_SOURCE tests/extra/software_events.c -o "$work/events.so" -ldl
    LD_PRELOAD=$work/events.so build/snakebench bench --problem "$work/forty.c" --only counts \
        --out "$work/faults-counted" >/dev/null 2>&1
)

measure_faults() {
    for name in trim sparse kept_table; do
        measure "faults-$name" --problem "tests/problems/$name.c" --rounds 1
    done
    measure faults-jemalloc --problem tests/problems/trim.c --rounds 1 --link -ljemalloc
    (
        export GLIBC_TUNABLES=glibc.malloc.trim_threshold=100000000
        measure faults-tunables --problem tests/problems/trim.c --rounds 1
    )
    measure faults-solution --solver tests/solutions/witness.c --variant tuned --family random --size 20 \
        --rounds 1 --slice 10
    measure_counted_faults
}

# takes RUN VARIANT CONDITION: the page faults of its calls, as `x`, meet the condition.
takes() {
    awk -F, -v run="$1" -v variant="$2" "
        NR == 1 { for (i = 1; i <= NF; i++) column[\$i] = i }
        \$2 == variant { rows++; x = \$column[\"page_faults_per_solve\"]; met += $3 }
        END {
            printf \"%s, %s: %g page faults a call, where the aim is $3.\\n\", run, variant, x
            exit !rows || met < rows
        }" "$work/faults-$1/timings.csv" || note 1
}

judge_faults() {
    takes trim fresh 'x > 20'
    takes trim kept 'x < 0.1'
    takes tunables fresh 'x < 0.1'
    takes jemalloc fresh 'x < 1'
    takes sparse calloc 'x > 0 && x < 50'
    for variant in static constructor lazy; do
        takes kept_table $variant 'x < 0.1'
    done
    takes solution witness 'x < 0.02'
    awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i }
        $2 == "touch" { x = $column["cache_misses_per_cell"] }
        END {
            printf "The counters see %g page faults in a call that takes 40.\n", x
            exit !(x >= 40 && x < 40.4)
        }' "$work/faults-counted/hardware.csv" || note 1
}
