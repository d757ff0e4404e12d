#!/bin/sh
# plain build only
# takes about 25 s
# Answers that differ, files, metrics and set-ups. No check depends on how long anything took.
# shellcheck disable=SC2016 # the backquotes are part of the messages
. tests/cli/lib.sh
examples=$root/docs/examples/problems
brief='--profile quick --rounds 1'

check "hashes are not held to each other" exits 0 snakebench verify --problem "$examples/hashes.c" --link '-lxxhash -lz' --size 8
check "and are not called right" has out "xxh3 repeats itself and passes the sanitizer on all 3 inputs"
sed '/answers_differ/s/true/false/' "$examples/hashes.c" >same.c
check "without the word, they are wrong" exits 1 snakebench verify --problem same.c --link '-lxxhash -lz' --size 8 --variant xxh3
check "and are told the ways out" has out "set .answers_differ = true"

cat >own.c <<'END'
#include <snakebench/problem.h>
#include <stdio.h>
#include <stdlib.h>
#include "setting.h"
static void load(snakebench_task *task) {
    if (*(char *)task->input == '!') { puts("a bad header"); fputs("giving up\n", stderr); exit(3); }
}
static int64_t twice(snakebench_task *task) { return 2 * task->size; }
static int64_t hungry(snakebench_task *task) {
    for (int time = 0; time < 3; time++) { void *volatile block = malloc(9); free(block); }
    return -TIMES * task->size;
}
static int64_t counting(snakebench_task *task) { static int calls; return task->size + calls++; }
static bool measure(snakebench_task *task) { snakebench_metric(task, "=a, b", (double)task->result); return true; }
static bool refuse(snakebench_task *task) { return task->size != 5; }
SNAKEBENCH_PROBLEM = {.unit = "byte", .answers_differ = true, .load = load,
    .variants = {{"twice", twice, .check = measure}, {"hungry", hungry, .check = measure},
                 {"refused", twice, .check = refuse}, {"counting", counting}}};
END
echo '#define TIMES 1' >setting.h
mkdir -p files/below
printf 12345 >'files/a b,c' && printf 123 >files/=sum && printf 1234567 >files/below/日本語 && : >files/none
# shellcheck disable=SC2086
check "a study of files, with two variants that fail" exits 1 snakebench study --problem own.c --input files $brief --out run
check "an empty file is named" has err "Left out, as it is empty: files/none"
check "one fails its own check" has out 'refused is wrong on a b,c: it failed its `check`'
check "one does not repeat itself" has out "counting is wrong on =sum: it did not repeat itself"
check "neither gets a time" [ "$(grep -c 'refused\|counting' run/timings.csv)" -eq 0 ]
check "the answer starts with the total" has out "first all 3 files below/日本語 a b,c =sum"
check "the metric stands beside it, and a file counts by its size" has out "twice 11.07 14 10 6"
check "metrics.csv has the usual key" [ "$(head -n 1 run/metrics.csv)" = puzzle,variant,family,size,density,metric,value,build ]
check "and keeps names as text" grep -qxF "own,hungry,'=sum,3,0,\"'=a, b\",-3," run/metrics.csv
check "allocations are counted" grep -qx 'own,hungry,"a b,c",5,0,,3,' run/memory.csv
check "the report has the figure" grep -q '=a, b against throughput' plots/run/problem-metric-1.svg
check "and says what was checked" has plots/run/report.md "Checked by its own check: twice, hungry"
check "the run holds no absolute path" lacks run/run.json "$scratch"

rm run/timings.csv && printf 54321 >'files/a b,c'
check "other contents cannot be resumed" stops 2 "files/a b,c has changed" snakebench bench --resume --out run
printf 12345 >'files/a b,c'
check "the same can" exits 1 snakebench bench --resume --out run
check "without a second row of metrics" [ "$(grep -c '^own,twice' run/metrics.csv)" -eq 3 ]

check "no files" stops 2 "with --input" snakebench verify --problem own.c
check "a missing file" stops 2 "cannot read gone: No such file" snakebench verify --problem own.c --input gone
check "only empty ones" stops 2 "no file with anything in it" snakebench verify --problem own.c --input files/none
truncate -s 1T huge
check "one that is too large" stops 2 "huge has 1048576 MiB" snakebench verify --problem own.c --input huge
rm huge && echo '!' >bad
check "a load that fails" stops 2 '`load` fails on bad: it exited with status 3' snakebench verify --problem own.c --input bad
check "is heard" has err "a bad header giving up"
check "a problem without one" stops 2 'needs a `load`' snakebench list --problem same.c --link '-lxxhash -lz' --input bad
check "the compressors pass their checks" exits 0 snakebench verify --problem "$examples/compress.c" --link '-lz -llz4' --input "$root/README.md"

mkdir gated && cp own.c setting.h gated && cd gated && commit_all . && echo '#define TIMES 2' >setting.h
check "the gate lets such answers change" exits 0 snakebench ab --problem own.c --input ../files/=sum --ref HEAD --variant hungry --threshold 100000
check "and names the metric" has ../out "The metric =a, b has changed for own hungry: from -3 to -6 on =sum"
cd "$scratch" || exit 1

# shellcheck disable=SC2086
check "a table that is built once" exits 0 snakebench bench --problem "$examples/lookup.c" --size 1000 $brief --out lookup
check "shows its set-up" grep -q 'allocations *set-up *holds' out
check "and the heap that it holds" grep -q '^lookup,probing,half-miss,1000,0,80[0-9][0-9],0,$' lookup/memory.csv
sed 's/^    free(task->fixture);/& free(task->fixture);/' "$examples/lookup.c" >torn.c
check "tear_down runs, under the sanitizer too" exits 1 snakebench verify --problem torn.c --size 9
check "and is blamed" has out "probing fails on half-miss, n=9"
sed 's/^static void place_keys.*/& exit(3);/' "$examples/lookup.c" >unbuilt.c
check "a set_up that fails" exits 1 snakebench verify --problem unbuilt.c --size 9 --variant probing
check "is named" has out 'exited with status 3 in its `set_up`'
sed 's/^static void chain_keys.*/& exit(3);/' "$examples/lookup.c" >unbuilt.c
check "in the first variant too" stops 1 'exited with status 3 in its `set_up`' snakebench verify --problem unbuilt.c --size 9
sed 's/return task->size != 5;/exit(4);/' own.c >unchecked.c
check "a check that fails to return" exits 1 snakebench verify --problem unchecked.c --input files/=sum --variant refused
check "is named as well" has out 'exited with status 4 in its `check`'
check "two such tables in ab" exits 0 snakebench ab --problem "$examples/lookup.c" chained probing --size 1000 --seconds 0.2 --threshold 100000
check "show their set-ups" grep -q 'time of a call .*set-up' out
sed 's/snakebench_random(task) | 1/(uintptr_t)\&at | 1/' "$examples/lookup.c" >unsteady.c
check "draw_common must repeat itself" stops 2 '`draw_common` does not repeat itself' snakebench verify --problem unsteady.c --size 9
