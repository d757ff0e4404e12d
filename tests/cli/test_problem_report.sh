#!/bin/sh
# plain build only
# takes about 25 s
# The answer for a user's problem is in their words, fits 80 columns, and keeps their names as text.
. tests/cli/lib.sh
examples=$root/docs/examples/problems

# own_words FILE...: none speaks of the puzzles.
own_words() {
    ! cat "$@" | sed 's/snakebench//g' | grep -iE 'board|cell|snake|solve[rs]|puzzle|tuned|editorial'
}
# reported RUN: the same for what `study` printed and wrote.
reported() { find "plots/$1" -type f ! -name '*.csv' -exec cat {} + | own_words out err -; }
# on_screen ARGUMENTS: runs `study` in a terminal of 24 by 80, and keeps the answer in the file `out`.
on_screen() {
    script -qec "stty rows 24 cols 80; \"\$SNAKEBENCH\" study $1 2>err" /dev/null </dev/null | tr -d '\r' >out
}
# set_times RUN VARIANT=NANOSECONDS...: the run's calls took just so long, and any others 1 ns. A run
# that is resumed when it is finished then gives the answer for those times.
set_times() {
    timings=$1/timings.csv
    shift
    awk -F, -v OFS=, -v times="$*" '
        BEGIN { for (i = split(times, words, "[ =]"); i > 0; i -= 2) time[words[i - 1]] = words[i] }
        NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i }
        NR > 1 { $column["ns_per_solve"] = $column["ns_best"] = $column["ns_mean"] = $2 in time ? time[$2] : 1 }
        { print }' "$timings" >edited && mv edited "$timings"
}
fits() { [ "$(LC_ALL=C.UTF-8 wc -L <out)" -le 80 ]; }

# shellcheck disable=SC2016
sed -n '/^```c$/,/^```$/p' "$root/README.md" | sed '1d;$d' >line.c
check "the README's example" exits 0 snakebench study --problem line.c --profile quick --out line
set_times line loop=9000 control=9000 memchr=300
exits 0 snakebench study --resume --out line
check "names its winner" has out "memchr is fastest on every workload."
check "with bytes a second" grep -q '^Throughput on the inputs "zeros", in [MG]B a second' out
check "and its speed-up" grep -q '^  times as fast as loop ' out
check "the empty call is a sentence" grep -qi 'an empty call takes' out
check "and no row" sh -c '! grep -E "empty-call|control" out plots/line/report.md plots/line/*.svg'
check "it has two figures" [ "$(echo plots/line/*.svg)" = 'plots/line/problem-ranking.svg plots/line/problem-size.svg' ]
check "and its own words" reported line
check "summary.csv ends with its columns" grep -q ',ns_per_unit,ns_prepare,page_faults_per_solve,ns_cpu$' plots/line/summary.csv
check "another baseline" exits 0 snakebench report line --baseline memchr --out other
check "heads the column" has other/report.md "| times as fast as memchr |"
# shellcheck disable=SC2016
check "and leaves speedup against the first" awk -F, '$2 == "loop" && $13 != 1 { exit 1 }' other/summary.csv
for command in 'compare line line' 'ab --problem line.c loop memchr --seconds 0.1' 'explain --problem line.c loop memchr'; do
    # shellcheck disable=SC2086
    check "$command" exits 0 snakebench $command
    check "is in its own words" own_words out err
done
check "explain counts per unit" has out "Per byte, on "
check "runs side by side" exits 0 snakebench report line line --out sides
check "are too" own_words sides/report.* sides/*.svg
check "counts alone" exits 0 snakebench study --problem line.c --only counts --size 100 --out counts
check "are too" reported counts
check "two builds of one size" exits 0 snakebench study --problem line.c --rounds 1 --size 100 --only solve \
    --build 'cc -O1' --build 'cc -O2' --out builds
check "are too" reported builds

# The sizes lie close together, as those between them are verified too.
sed 's/\.sizes = .*/.sizes = {9998, 9999, 10000}, .least_size = 9998,/' "$examples/search.c" >search.c
exits 0 snakebench bench --problem search.c --profile quick --out search
set_times search branchy=90000 control=90000 branchless=30000 eytzinger=20000
on_screen '--resume --out search'
check "search.c fits 80 columns" fits
check "with every variant on every size" [ "$(grep -cE '^  [a-z]+( +[0-9.,]+){3}$' out)" -eq 3 ]
check "its prepare" grep -q 'allocations *prepare$' out
check "and both choices" [ "$(grep -c '^  \(layout\|branches\): ' out)" -eq 2 ]

cat >names.c <<'END'
#include <snakebench/problem.h>
#include <stdlib.h>
#define TEN "xxxxxxxxxx"
#define LONG TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN
#define ODD "../<b>\"é\",`>ran`'*|_x^2@"
static void draw(snakebench_task *t) { snakebench_input(t, 8); }
static int64_t spin(int n) { for (volatile int i = 0; i < n; i++) {} return 0; }
static int64_t level(snakebench_task *t) { return spin(300); }
static int64_t rising(snakebench_task *t) { return spin(t->size * 30); }
static int64_t quick(snakebench_task *t) { return spin(200); }
static int64_t wrong(snakebench_task *t) { return 1; }
static void set_up(snakebench_task *t) { spin(3000); }
static bool never(void) { return false; }
SNAKEBENCH_PROBLEM = {.name = "../" ODD " " LONG "/p/1", .unit = "-" ODD " " LONG, .description = "1. " ODD,
  .sizes = {2, 50}, .families = {{"=" ODD " " LONG, draw, ODD}, {"b", draw}},
  .variants = {{"=a " ODD LONG, level, "<b>=" ODD LONG " k=1", .description = "# " ODD}, {"- b", rising, "<b>=-1 k=1"},
    {"<b>c", quick, "<b>=`c` k=1", set_up}, {"wrong", wrong, "k=2"}, {"far", level, .runs_here = never}}};
END
check "odd names" stops 1 "1 of 4 variants failed" snakebench study --problem names.c --profile quick --out names
check "they stay text in the terminal" has out '=../<b>"é"'
check "a wrong variant has its cause" has out "- wrong: not timed, as it returned 1 instead of 0"
check "so has one that does not run" has out "- far: not timed, as it does not run on this machine."
check "a choice without pairs is named" has out "- k: no two timed variants differ in this choice alone."
check "one of three levels has two effects on each of two families" [ "$(grep -c '^  <b>: ' out)" -eq 4 ]
check "no name shapes a path" [ "$(find plots -path '*names*' -name '*.svg' | sort | xargs)" = \
    "$(printf 'plots/names/problem-%s.svg\n' choices ranking size-2 size | xargs)" ]
check "or runs a command" [ -z "$(find . -name 'ran*')" ]
check "they are text in HTML" has plots/names/report.html ' 1. ../&lt;b&gt;&quot;é&quot;,'
check "a family's description is given once" [ "$(grep -c ' inputs:.* \.\./&lt;b&gt;' plots/names/report.html)" -eq 1 ]
check "and no tag" sh -c "! sed 's/src=\"[^\"]*\"//' plots/names/report.html | grep -q '<b>'"
check "in a figure" has plots/names/problem-size.svg '&lt;b>c'
check "and in CSV" has plots/names/summary.csv "\"'=a ../<b>\"\"é\"\","
check "still in their own words" reported names
check "side by side" exits 0 snakebench report names names --out sides
check "all but the first fail" stops 1 "1 of 2 variants failed" \
    snakebench study --problem names.c --variant wrong --family b --size 2 --rounds 1 --only solve --out lone
check "which has no rival" has out "was timed."
check "and no figure" [ -z "$(find plots/lone -name '*.svg')" ]
