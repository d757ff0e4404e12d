#!/bin/sh
# plain build only
# takes about 30 s
# A user's problem under every command. The only slowdowns are naps, which are slow on any machine.
. tests/cli/lib.sh
examples=$root/docs/examples/problems

# column FILE VARIANT SIZE NAME: a value of that variant's first row at this size.
column() {
    awk -F, "NR == 1 { for (i = 1; i <= NF; i++) at[\$i] = i }
        \$2 == \"$2\" && \$4 == $3 { print \$at[\"$4\"]; exit }" "$1"
}
holds() { awk "BEGIN { exit !($1) }"; }

check "hex.c" exits 0 snakebench study --problem "$examples/hex.c" --profile quick --out hex
check "has a row for each variant, size and round" [ "$(grep -c '^hex,\(table\|arithmetic\),random,' hex/timings.csv)" -eq 36 ]
check "tiny calls go in batches" holds "$(column hex/timings.csv table 30 iterations) >= 1024"
check "its report" [ -s plots/hex/report.html ]
check "run.json has no path" lacks hex/run.json '"/'
# Every size from the least to the greatest is verified, and this example is slow to draw.
sed 's/\.sizes = .*/.sizes = {1000}, .least_size = 1000,/' "$examples/search.c" >search.c
check "search.c" exits 0 snakebench study --problem search.c --rounds 1 --out search
check "times prepare apart" holds "$(column search/timings.csv eytzinger 1000 ns_prepare) > 0"
check "and only where there is one" [ -z "$(column search/timings.csv branchy 1000 ns_prepare)" ]
check "counts are per unit" holds "$(column search/counts.csv branchless 1000 instructions_per_cell) < 400"
check "crc32.c" exits 0 snakebench verify --problem "$examples/crc32.c" --link -lz
check "list" prints 'puzzle,variant,layout,branches,role,description
search,branchy,sorted,some,baseline,
search,branchless,sorted,none,other,
search,eytzinger,tree,none,other,' snakebench list --problem "$examples/search.c" --csv
check "explain" exits 0 snakebench explain --problem "$examples/hex.c" table arithmetic --asm
check "has the user's lines" has out "0123456789abcdef"

# In C++, with a header, a second source and a library, in folders with spaces.
mkdir -p 'my work/src' 'my work/include'
cd 'my work' || exit 1
echo 'extern "C" void nap(int microseconds); enum { NAP = 0 };' >include/nap.h
printf '#include <unistd.h>\nvoid nap(int microseconds) { if (microseconds) usleep(microseconds); }\n' >src/nap.c
cat >src/sort.cpp <<'END'
#include <cstdlib>
#include <snakebench/problem.h>
#include "nap.h"
static void draw(snakebench_task *task) {
    auto *keys = static_cast<int64_t *>(snakebench_input(task, task->size * sizeof(int64_t)));
    for (int64_t at = 0; at < task->size; at++)
        keys[at] = int64_t(snakebench_random(task) >> 1);
    keys[0] = INT64_MAX;
}
static int64_t sort(snakebench_task *task) {
    auto *keys = static_cast<int64_t *>(task->input);
    if (keys[0] != INT64_MAX) // so it has been sorted before
        std::abort();
    std::qsort(keys, task->size, sizeof *keys, [](const void *one, const void *other) {
        return *static_cast<const int64_t *>(one) < *static_cast<const int64_t *>(other) ? -1 : 1;
    });
    return keys[0];
}
static int64_t changed(snakebench_task *task) { nap(NAP); return sort(task); }
static int64_t napping(snakebench_task *task) { nap(task->size == 20 ? 30000 : 0); return sort(task); }
static void doze(snakebench_task *task) { nap(task->size == 20 ? 30000 : 0); }
SNAKEBENCH_PROBLEM = {.name = "sort", .unit = "key", .sizes = {20}, .families = {{"shuffled", draw}},
    .variants = {{"plain", sort}, {"control", changed}, {"napping", napping}, {"prepared", sort, "", doze}}};
END
set -- --problem src/sort.cpp --include include --link 'src/nap.c -lm'
check "C++ that sorts in place" exits 0 snakebench bench "$@" --rounds 1 --only solve --baseline napping --out ../sort
check "a slow call is charged" holds "$(column ../sort/timings.csv napping 20 ns_per_solve) >= 3e7"
check "a slow prepare is not" holds "$(column ../sort/timings.csv prepared 20 ns_prepare) >= 3e7 &&
    $(column ../sort/timings.csv prepared 20 ns_per_solve) < 1e7"
check "the user keeps the name control" has ../sort/timings.csv ",(control),"
check "ab" stops 1 "more than 10% slower" snakebench ab "$@" plain napping --seconds 0.1
check "two builds" exits 0 snakebench bench "$@" --variant control --rounds 1 --only solve --build 'gcc -O1' --build 'clang -O1' --out ../builds
check "each has its rows" [ "$(grep -c ',control,.* -O1"$' ../builds/timings.csv)" -eq 2 ]

sed -i 's/NAP = 0/NAP = 300/' include/nap.h
check "a run is not resumed with a changed header" stops 2 "another plan" \
    snakebench bench "$@" --rounds 1 --only solve --baseline napping --resume --out ../sort

cd "$scratch" && rm -rf 'my work' builds/timings.csv
check "it is resumed without its sources" exits 0 snakebench bench --resume --out builds
check "whole" [ "$(grep -c ',control,.* -O1"$' builds/timings.csv)" -eq 2 ]
check "and reported" exits 0 snakebench report sort
check "and compared" exits 0 snakebench compare hex hex
