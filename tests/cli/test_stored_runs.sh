#!/bin/sh
# Runs that earlier releases stored still open, whole. The files under tests/runs/ never change.
. tests/cli/lib.sh

check "format 1 opens" exits 0 snakebench report "$root/tests/runs/format-1" --out one
check "and is not partial" lacks err partial
check "with its timings" grep -q '^ladders,untidy,random,20,0.1,user,[0-9],2,12508' one/summary.csv
check "its stop" grep -q '^ladders,untidy,random,200,.*crashed (Aborted)' one/summary.csv
check "its counts" grep -q '^| editorial |.* 107 | 0.732' one/report.md
check "and its process times" grep -q '^| start-and-parse | [0-9.]* ms' one/report.md
check "it says that it saw one layout" has one/report.md "saw one layout"

check "format 1 with the factorial" exits 0 snakebench report "$root/tests/runs/format-1-factorial" --out cube
check "has its effects" grep -q '^ladders,random,20,0.1,coords,2d,linear,,8,6,2.3542,' cube/effects.csv
check "without the pairs that are the same code" grep -q '^ladders,random,20,0.1,queue,aos,soa,,4,6,' cube/effects.csv

check "format 2 opens" exits 0 snakebench report "$root/tests/runs/format-2" --out two
check "and is not partial" lacks err partial
check "with its timings and layouts" grep -q '^ladders,untidy,random,20,0.1,user,5,2,10813,.*,9979.5,9795.5,11763,11686,' two/summary.csv
check "its stop" grep -q '^ladders,untidy,random,200,.*crashed (Aborted)' two/summary.csv
check "its choice, with counts" grep -q '^ladders,random,200,0.1,goal,pop,push,,1,2,0.99373,.*,67.575,66.452,' two/effects.csv
check "and its process times" grep -q '^ladders,tuned,random,200,.*,0.0059113,' two/summary.csv
check "with builds, a baseline and a file of boards" exits 0 snakebench report "$root/tests/runs/format-2-builds" --out builds
check "it has them all" grep -q '^ladders,editorial,mine,6,0,baseline,2,2,631.13,.*,"clang -O3",.*,tuned,0.35064,' builds/summary.csv

check "format 3 opens" exits 0 snakebench report "$root/tests/runs/format-3" --out three
check "and is not partial" lacks err partial
check "with its timings, layouts and process times" grep -q '^ladders,tuned,random,20,0.1,tuned,1,6,719.03,.*,0.0022919,.*,710.71,714.9,724.96,724.3,' three/summary.csv
check "and its choice, with counts" grep -q '^ladders,random,20,0.1,goal,pop,push,,1,6,0.95841,.*,56.789,54.056,' three/effects.csv
check "format 3 with a user's problem" exits 0 snakebench report "$root/tests/runs/format-3-problem" --out problem
check "has its time per unit, and its prepare" grep -q '^search,eytzinger,random,1000,.*,3.9005,.*,13.665,1544.1,,,tree,$' problem/summary.csv
check "its choices" grep -q '^search,random,1000,0,branches,some,none,,1,6,5.275,' problem/effects.csv

check "format 4 opens" exits 0 snakebench report "$root/tests/runs/format-4" --out four
check "and is not partial" lacks err partial
# The rule is the one that docs/statistics.md gives.
# shellcheck disable=SC2016 # awk's fields
check "its summary follows from its timings" awk -F, '
    function near(one, other) { return (one / other - 1) ^ 2 < 1e-8 }
    FNR == 1 { next }
    NR == FNR { sum[$2, $3, $4] += $8; rounds[$2, $3, $4]++; next }
    { rows++; time = sum[$2, $3, $4] / rounds[$2, $3, $4] }
    !near($9, time) || !near($12, 1e9 * $4 * $4 / time) || !near($13, sum["editorial", $3, $4] / sum[$2, $3, $4]) { wrong++ }
    END { exit wrong || rows != 24 }' "$root/tests/runs/format-4/timings.csv" four/summary.csv
check "format 4 with threads" exits 0 snakebench report "$root/tests/runs/format-4-problem" --out threads
check "has their CPU time" has threads/report.md 'CPU time'

# The figures also depend on gnuplot's version; the text and the tables do not.
check "the reference run opens" exits 0 snakebench report "$root/results/reference" --out reference
check "each mark in the solvers quotes something" lacks reference/report.md "quotes nothing"
for file in report.md summary.csv effects.csv growth.csv; do
    check "the committed $file is current" cmp "reference/$file" "$root/plots/reference/$file"
done

for page in README.md docs/findings.md docs/tuning.md; do
    sh "$root/mk/tables.sh" "$root/$page" >page.md
    check "the tables of $page are the reference run's" cmp page.md "$root/$page"
    check "and it has some" has page.md '<!-- table '
done
check "the reference run and its report are under 5 MB" \
    [ "$(cat "$root"/results/reference/* "$root"/plots/reference/*.csv "$root"/plots/reference/*.md "$root"/plots/reference/*.svg | wc -c)" -lt 5000000 ]
