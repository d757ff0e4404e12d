#!/bin/sh
# Runs that earlier releases stored still open, whole. The files under tests/runs/ never change.
. tests/cli/lib.sh

check "format 1 opens" exits 0 snakebench report "$root/tests/runs/format-1" --out one
check "and is not partial" lacks err partial
check "with its timings" grep -q '^ladders,untidy,random,20,0.1,user,[0-9],2,12508' one/summary.csv
check "its stop" grep -q '^ladders,untidy,random,200,.*crashed (Aborted)' one/summary.csv
check "its counts" grep -q '^| editorial |.* 107 | 0.732' one/report.md
check "and its process times" [ -s one/ladders-process.svg ]
check "it says that it saw one layout" has one/report.md "saw one layout"

# The figures also depend on gnuplot's version; the text and the tables do not.
check "the reference run opens" exits 0 snakebench report "$root/results/reference" --out reference
for file in report.md summary.csv effects.csv growth.csv; do
    check "the committed $file is current" cmp "reference/$file" "$root/plots/reference/$file"
done
