#!/bin/sh
# plain build only
# The verdicts of `make check-instrument`, on made-up runs: noise must never earn a pass.
. tests/cli/lib.sh

# table FILE PROGRAM: a header, and what this awk program prints. Its value(i) is $bias, moved up and
# down in turn by $noise.
table() {
    mkdir -p "${1%/*}"
    awk -v OFS=, -v bias="$bias" -v noise="$noise" "
        function value(i) { return bias * (i % 2 ? 1 + noise : 1 / (1 + noise)) }
        BEGIN { print \"header\"; $2 }" >"$1"
}
effect='"ladders,random", size, "0.1,coords,2d,linear,,8,8"'

slices() {
    table runs/slices-1/timings.csv 'for (i = 1; i <= 20; i++) {
        print "ladders,editorial,random,20,0.1", 2 * i - 1, 400, 1000
        print "ladders,editorial,random,20,0.1", 2 * i, 400, 2000
        print "ladders,tuned,random,20,0.1", 2 * i - 1, 400, 100
        print "ladders,tuned,random,20,0.1", 2 * i, 400, 200 * value(i) }'
}
# two_runs CONTROL FIRST SECOND [LOW]: the speed-up of control, and an effect in each run, by size.
two_runs() {
    each='for (size = 1; size <= 40; size++) print'
    table runs/seed-1.report/summary.csv "$each \"ladders,control,random\", size, \"0.1,control,,8,,,,\", $1, ${4:-0.5}, 2"
    table runs/seed-1.report/effects.csv "$each $effect, $2"
    table runs/seed-2.report/effects.csv "$each $effect, $3"
}
controls() { two_runs 'value(size)' 2 2; }
effects() { two_runs 1 2 '2 * value(size)'; }
reversal() { two_runs 1 1.03 '(size == 7 ? 0.97 : 1.03)'; }
apart() { two_runs 1.005 2 2 '(size <= 5 ? 1.001 : 0.5)'; }
# trials NAME VERDICT: twenty runs of `ab`, of three seconds each.
trials() {
    table runs/rows "for (i = 1; i <= 20; i++) print \"all,\", 1, 1 / (1 + noise), 1 + noise, $2, 3, 0"
    tail -n +2 runs/rows >"runs/$1.csv"
}
alarms() { trials moved '(i <= bias ? "faster" : "same")'; }
finds() { trials one-percent '"same"' && trials two-percent '(i <= bias ? "slower" : "same")'; }
# plain_runs KEPT FRESH EMPTY: snakebench's times, where a plain program's are 1. `fresh` takes page faults.
plain_runs() {
    table runs/rows "for (i = 1; i <= 8; i++) {
        print \"trim,base,9\", i, 1, 1, 0
        print \"trim,kept,9\", i, $1, 1, 0
        print \"trim,fresh,9\", i, $2, 1, 0.9
        print \"empty,nothing,1\", i, $3, 1, 0 }"
    tail -n +2 runs/rows >runs/plain.csv
}
kept() { plain_runs 'value(i)' 1 1; }
fresh() { plain_runs 1 'value(i)' 1; }
empty() { plain_runs 1 1 bias; }
nothing() { table runs/slices-1/timings.csv ''; }

# judged CHECK RUNS BIAS NOISE
judged() {
    bias=$3 noise=$4
    rm -rf runs && $2 && sh "$root/tests/extra/instrument.sh" "$1" runs
}

check 'plain: a ratio within 25% passes' exits 0 judged plain kept 1.2 0.01
check 'plain: one beyond that fails' exits 1 judged plain kept 1.3 0.01
check 'plain: unless page faults are most of the time' exits 0 judged plain fresh 1.9 0.01
check 'plain: and then a factor over 2 does' exits 1 judged plain fresh 0.45 0.01
check 'plain: so does a dear empty call' exits 1 judged plain empty 2.1 0
check "slices: quiet timings that agree pass" exits 0 judged slices slices 1.01 0.005
check "slices: a bias fails" exits 1 judged slices slices 1.08 0.005
check "slices: in either direction" exits 1 judged slices slices 0.92 0.005
check "slices: noise does not hide it" exits 3 judged slices slices 1.08 0.3
check "slices: noise alone is no pass" exits 3 judged slices slices 1 0.3
check "slices: and is called inconclusive" has out 'The result is inconclusive'
for runs in controls effects; do
    check "seeds: $runs that agree pass" exits 0 judged seeds $runs 1.005 0.005
    check "seeds: biased $runs fail" exits 1 judged seeds $runs 1.08 0.005
    check "seeds: so do noisy $runs" exits 1 judged seeds $runs 1 0.3
done
check 'seeds: one reversed effect fails' exits 1 judged seeds reversal 1 0
check 'and is named' has out 'ladders,random,7,0.1,coords is over 2%'
check 'seeds: a control that is apart on one workload in eight fails' exits 1 judged seeds apart 1 0
check 'moved: one false alarm in twenty passes' exits 0 judged moved alarms 1 0.01
check 'moved: two fail' exits 1 judged moved alarms 2 0.01
check 'moved: none with wide intervals is no pass' exits 3 judged moved alarms 0 0.2
check 'small: eighteen finds in twenty pass' exits 0 judged small finds 18 0.01
check 'small: seventeen fail' exits 1 judged small finds 17 0.01
check 'no timings are no pass' exits 3 judged slices nothing 1 0
check 'nor are times of zero' exits 3 judged slices slices 0 0
