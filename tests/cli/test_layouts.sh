#!/bin/sh
# plain build only
# takes about 10 s
# The addresses that timed code really gets, and what a run says when it cannot have its way.
. tests/cli/lib.sh

cat >where.c <<'END'
#include <snakebench/problem.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static void draw(snakebench_task *task) { snakebench_input(task, 8); }
int64_t far(snakebench_task *task);
void __asan_init(void) __attribute__((weak));
static int64_t near(snakebench_task *task) {
    static int noted;
    if (getenv("PLACES") && !__asan_init && !noted++) {
        FILE *log = fopen(getenv("PLACES"), "a");
        fprintf(log, "%d %d %d\n", getpid(), (int)((uintptr_t)near % 4096), (int)((uintptr_t)far % 4096));
        fclose(log);
    }
    return task->size;
}
SNAKEBENCH_PROBLEM = {.sizes = {1}, .families = {{"any", draw}}, .variants = {{"near", near}, {"far", far}}};
END
printf '#include <snakebench/problem.h>\nint64_t far(snakebench_task *task) { return task->size; }\n' >far.c

# built NAME BUILD ROUNDS
built() { exits 0 snakebench bench --problem where.c --link far.c --profile quick --rounds "$3" --build "$2" --out "$1"; }
# placed NAME BUILD: a run of sixteen rounds, and in NAME.log the places of its unsanitized processes.
placed() { (export PLACES="$scratch/$1.log" && built "$1" "$2" 16); }
distinct() { awk "{ print $2 }" "$1.log" | sort -u | wc -l; }
says_nothing_of_code() { ! grep -qs code "$1/warnings.txt"; }

# The process that draws the inputs has the one place more.
# shellcheck disable=SC2016 # awk's fields
for build in 'gcc -O2' 'clang -O2 -ffunction-sections -Wl,--gc-sections'; do
    run=${build%% *}
    check "$build" placed "$run" "$build"
    check "gives each round a place" [ "$(distinct "$run" '$2')" -ge 16 ]
    check "each object moves by itself" [ "$(distinct "$run" '($3 - $2 + 4096) % 4096')" -ge 3 ]
    check "with no warning" says_nothing_of_code "$run"
done

check "flags that align functions" built aligned 'gcc -O2 -falign-functions=64' 1
check "are told of in the run" has err "fix the alignment of 2 of 2 variants"
exits 0 snakebench report aligned --out report
check "and in the report" has report/report.md "fix the alignment of 2 of 2 variants"
check "code that cannot be moved" built fixed 'gcc -O2 -falign-functions=4096' 1
check "is told of too" has fixed/warnings.txt "could not be moved"

tiny='--puzzle ladders --variant editorial --family random --size 20 --rounds 1 --only solve'
# shellcheck disable=SC2086
{
    check "a machine without a compiler" exits 0 env PATH=/nowhere "$SNAKEBENCH" bench $tiny --out bare
    check "times the one layout that it has, and says so" has bare/warnings.txt "could not be moved"
    echo '#include <errno.h>
    int sched_setaffinity(void) { errno = EPERM; return -1; }' | cc -shared -fPIC -x c - -o unpinned.so
    check "a run that may not pin itself" exits 0 env LD_PRELOAD="$scratch/unpinned.so" "$SNAKEBENCH" bench $tiny --out loose
    check "says so" has out "could not pin itself"
}
