#!/bin/sh
# plain build only
# takes about 30 s
# A user's problem that is wrong or unsound is named as such, and no wrong variant gets a time.
. tests/cli/lib.sh

# problem FILE CODE FIELDS: copying bytes, with this code and these fields.
problem() {
    cat >"$1" <<END
#include <snakebench/problem.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static void draw(snakebench_task *t) {
    char *bytes = snakebench_input(t, t->size);
    for (int64_t at = 0; at < t->size; at++)
        bytes[at] = snakebench_random(t);
    snakebench_output(t, t->size);
}
static int64_t copy(snakebench_task *t) { memcpy(t->output, t->input, t->size); return 7; }
#define OUT ((char *)t->output)
#define RUN(name, code) static int64_t name(snakebench_task *t) { copy(t); code; return 7; }
$2
SNAKEBENCH_PROBLEM = {.name = "copy", .sizes = {200, 3000}, .families = {{"random", draw}},
                      .variants = {{"plain", copy}}, $3};
END
}

problem faults.c '
RUN(tail, if (t->size % 32 == 1 && t->size > 1) OUT[t->size - 1] ^= 1)
RUN(edge, if (t->size == 2047) return 8)
RUN(spoils, ((char *)t->input)[t->size / 2] += t->size > 8)
RUN(beyond, if (t->size > 4) OUT[t->size] = 0)
RUN(crashes, if (t->size == 3000) abort())
RUN(hangs, while (t->size == 9) pause())
RUN(remembers, static int calls; if (++calls == 100) return 0)
static int64_t lazy(snakebench_task *t) { memcpy(t->output, t->input, t->size & ~1); return 7; }
static bool never(void) { return false; }' \
    '.variants = {{"plain", copy}, {"tail", tail}, {"edge", edge}, {"spoils", spoils}, {"beyond", beyond},
    {"crashes", crashes}, {"hangs", hangs}, {"remembers", remembers}, {"lazy", lazy},
    {"elsewhere", crashes, .runs_here = never}, {"good one, too", copy}}'
check "faulty variants fail a study" stops 1 "8 of 10 variants failed" \
    snakebench study --problem faults.c --rounds 1 --profile quick --out run
check "a wrong byte, at the smallest size" grep -q '^tail is wrong on random, n=33, seed 1: it left byte 32 of the output as 0x.. instead of 0x' out
check "a wrong result beside a power of two" has out "edge is wrong on random, n=2047, seed 1: it returned 8 instead of 7"
check "a changed input" has out "spoils is wrong on random, n=9, seed 1: it left byte 4 of the input"
check "a byte left unwritten" has out "lazy is wrong on random, n=1,"
check "one byte beyond a buffer" grep -q '^beyond fails on random, n=5, seed 1: .*heap-buffer-overflow.* at faults.c:' out
check "a crash at a declared size" has out "crashes fails on random, n=3000, seed 1: it crashed (Aborted)"
check "a hang" has out "hangs fails on random, n=9, seed 1: it gave no answer"
check "state kept between calls" has out "earlier calls affect it"
check "one that does not run here is named" has err "does not run on this machine: elsewhere"
check "only the right ones get a time" [ "$(cut -d, -f2 run/timings.csv | sort -u | xargs -d '\n')" = '"good one control empty-call plain variant' ]
check "each has its status" [ "$(cut -d, -f4 run/solvers.csv | xargs -d '\n')" = \
    'status right wrong wrong wrong "memory error" crashes hangs wrong wrong skipped faults.c' ]
check "and the report is written all the same" has plots/run/report.html "heap-buffer-overflow"
repeat=$(sed -n 's/^To repeat it: \(.*--variant edge .*\)/\1/p' out)
check "the command repeats it" exits 1 sh -c "$repeat"
check "on that input" has out "edge is wrong on random, n=2047, seed 1"
check "a name with a comma can be chosen" exits 0 snakebench verify --problem faults.c --variant 'good one, too' --size 5
check "ab times no wrong variant" stops 1 "1 of 2 variants failed" snakebench ab --problem faults.c plain tail

# It passes the trials, and the warm-up, whose inputs are fewer than 600.
problem late.c 'static char seen[1 << 16];
RUN(late, static int met; if (t->size == 200 && !seen[*(uint16_t *)t->input]) { seen[*(uint16_t *)t->input] = 1; met++; }
    if (t->size == 200 && met > 600) OUT[3]++)' \
    '.sizes = {200}, .variants = {{"plain", copy}, {"late", late}, {"other", copy}}'
check "a timed call is checked too" stops 1 "late left byte 3 of the output" snakebench bench --problem late.c --rounds 2 --only solve --out late
check "with a command for that input" grep -q 'To repeat it: .*--variant late --family random --size 200 --seed 1000' err
check "it loses its times, and the others keep theirs" [ "$(grep -c ,late, late/timings.csv) $(grep -c ,other, late/timings.csv)" = '0 2' ]
problem once.c 'RUN(once, static int calls; if (t->size == 200 && ++calls == 600) OUT[3]++)' \
    '.sizes = {200}, .variants = {{"plain", copy}, {"once", once}}'
check "so is each pass of the warm-up" stops 1 "once left byte 3 of the output" snakebench bench --problem once.c --rounds 1 --only solve --out once

problem static.c 'static snakebench_task *readied;
static void ready(snakebench_task *t) { readied = t; }
RUN(paired, if (readied != t) return -1)' '.sizes = {200}, .variants = {{"plain", copy}, {"paired", paired, 0, ready}}'
check "prepare comes right before its own call" exits 0 snakebench bench --problem static.c --rounds 1 --out static

problem loose.c 'RUN(near, return 8) RUN(far, return 9)
static bool close_enough(const snakebench_task *a, const snakebench_task *b) {
    return labs(a->result - b->result) <= 1 && !memcmp(a->output, b->output, a->size); }' \
    '.agree = close_enough, .variants = {{"plain", copy}, {"near", near}, {"far", far}}'
check "agree takes the place of the test" stops 1 "1 of 3 variants failed" snakebench verify --problem loose.c --size 5,200
# shellcheck disable=SC2016
check "and is named" has out 'far is wrong on random, n=5, seed 1: it failed `agree`, and returned 9'

# refused CAUSE CODE FIELDS
refused() {
    problem bad.c "$2" "$3"
    check "refused: $1" stops 2 "$1" snakebench bench --problem bad.c --out no
}
# shellcheck disable=SC2016
{
    refused '`draw` does not repeat itself' 'static void loose(snakebench_task *t) { draw(t); *(char *)t->input = rand(); }' '.families = {{"loose", loose}}'
    refused 'the first variant, moody, does not repeat itself' 'RUN(moody, return getpid())' '.variants = {{"moody", moody}, {"plain", copy}}'
    refused 'set its least_size' 'static void big(snakebench_task *t) { draw(t); ((char *)t->input)[3] = 0; }' '.families = {{"big", big}}'
    refused '`draw` fails on idle, n=200, seed 1: it must leave `units` above 0.' 'static void idle(snakebench_task *t) { draw(t); t->units = 0; }' '.families = {{"idle", idle}}'
    check "which is no crash" lacks err crashed
    refused 'declares no family' '' '.families = {{0}}'
    refused 'declares no size' '' '.sizes = {0}'
    refused 'declares no variant' '' '.variants = {{0}}'
    refused 'the size 200 is outside the limits, 500' '' '.least_size = 500'
    refused "more than one variant is named 'a'" '' '.variants = {{"a", copy}, {"a", copy}}'
    refused "the variant 'b' has no \`run\`" '' '.variants = {{"a", copy}, {"b"}}'
    refused "the choices of 'a': 'tree' is not NAME=LEVEL" '' '.variants = {{"a", copy, "layout=x tree"}}'
    refused "'layout' is given twice" '' '.variants = {{"a", copy, "layout=x layout=y"}}'
    refused 'must be UTF-8' '' '.variants = {{"a\nb", copy}}'
    refused 'does not run here' 'static bool never(void) { return false; }' '.variants = {{"a", copy, .runs_here = never}}'
    refused 'needs missing, which nothing defines' 'int64_t missing(snakebench_task *);' '.variants = {{"a", missing}}'
    refused 'bad.c:14' 'oops' ''
    refused 'an input takes 95367432 MiB' '' '.sizes = {200, 100000000000000}'
}
check "none of them leaves a run" [ ! -e no ]
problem first.c 'RUN(fragile, if (t->size == 6) OUT[-1] = 0)' '.variants = {{"fragile", fragile}, {"plain", copy}}'
check "a first variant that fails leaves nothing to check" stops 1 "fragile fails on random, n=6, seed 1" snakebench verify --problem first.c
echo 'int unused;' >empty.c
check "no problem at all" stops 2 "it needs SNAKEBENCH_PROBLEM" snakebench list --problem empty.c
check "a missing file" stops 2 "cannot read gone.c" snakebench list --problem gone.c
check "a missing file to link" stops 2 "--link: there is no file gone.c" snakebench list --problem first.c --link gone.c
latin=$(printf 'caf\351')
cp empty.c "$latin.c"
check "a file whose name cannot be stored" stops 2 "the name must be UTF-8" snakebench bench --problem first.c --link "$latin.c"
check "and such a word" stops 2 "--link must be UTF-8" snakebench bench --problem first.c --link "-L$latin"
check "--link alone" stops 2 "--link goes with --problem" snakebench list --link -lz
check "an option of the puzzles" stops 2 "takes the place of" snakebench bench --problem first.c --puzzle ladders
check "whole processes" stops 2 "built-in variants only" snakebench bench --problem first.c --only process
