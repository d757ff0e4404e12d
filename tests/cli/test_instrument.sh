#!/bin/sh
# plain build only
# takes about 20 s
# What a solver sees while it is timed: its boards, its alignment and its core. No check needs
# anything to be fast.
# shellcheck disable=SC2016 # awk's fields
. tests/cli/lib.sh
cp "$root/tests/solutions/witness.c" .
plan='--solver witness.c --variant tuned --family random --size 20 --only solve'
distinct() { cut -d ' ' -f "$1" "$2" | sort -u | wc -l; }
# sum RUN EXPRESSION: over the witness's timings.
sum() { awk -F, "\$2 == \"witness\" { sum += $2 } END { print sum }" "$1/timings.csv"; }

# witnessed NAME OPTION...: a run, and in NAME.log the calls of its timing processes alone. Those
# that find the pace come before them.
witnessed() {
    run=$1
    shift
    # shellcheck disable=SC2086
    snakebench bench $plan "$@" --out "$run" >/dev/null 2>&1 && rm "$run/timings.csv" &&
        WITNESS_LOG="$scratch/all.log" exits 0 snakebench bench --resume --out "$run" &&
        awk -v replays="$(sum "$run" '$15')" 'NR == FNR { all += !seen[$1]++; next }
            { met += !again[$1]++ } met > all - replays' all.log all.log >"$run.log" && rm all.log
}

check "a run" witnessed one --rounds 4
check "has four alignments" [ "$(awk '{ print $3 % 64 }' one.log | sort -u | wc -l)" -eq 4 ]
check "and one place for each round" [ "$(distinct 3 one.log)" -eq 4 ]
check "no board comes back in another round, not even to warm up on" [ "$(distinct 2,3 one.log)" -eq "$(distinct 2 one.log)" ]
check "no process has met a timed board before" [ "$(cut -d ' ' -f 1,2 one.log | sort | uniq -u | wc -l)" -ge "$(sum one '$7 * $15')" ]
check "the replays of a round make the same calls" \
    [ "$(awk '{ calls[$1] = calls[$1] $2 } END { for (each in calls) print calls[each] }' one.log | sort -u | wc -l)" -eq 4 ]
check "all on one core" [ "$(cut -d ' ' -f 4 one.log | sort -u | grep -c '^[0-9]*$')" -eq 1 ]
check "longer slices" witnessed long --rounds 1 --slice 10
check "have ten times the boards" [ $(($(sum long '$7') % 10)) -eq 0 ]
check "no variant's code stays put" [ -z "$(grep -s code one/warnings.txt)" ]

# Calls on so small a board are over too soon, so the warm-up passes over its boards again.
snakebench bench --solver witness.c --variant tuned --family empty --size 2 --only solve --rounds 1 --out slip >/dev/null 2>&1
rm slip/timings.csv
slipping() { WITNESS_SLIP="$scratch/slipped" "$SNAKEBENCH" bench --resume --out slip; }
check "a wrong answer in the first pass is not lost" stops 1 "answered 2 and then 1" slipping

# A nap takes at least as long as it says, so this bound holds on any machine.
export WITNESS_NAP=2000
check "a solver that is slow on one board in ten" witnessed napping --rounds 1
check "is charged for it" awk -F, "\$2 == \"witness\" { ok = \$8 > 100000 } END { exit !ok }" napping/timings.csv

# start NAME PROGRAM: resumes a copy of that run in the background, until its solver is at work.
start() {
    cp -r napping "$1" && rm "$1/timings.csv"
    WITNESS_LOG="$scratch/$1.log" "$2" bench --resume --out "$1" >"$1.out" 2>&1 &
    eventually [ -s "$1.log" ]
}
export WITNESS_NAP=20000

start paused "$SNAKEBENCH"
first=$!
everyone="$first $(pgrep -P $first)"
# shellcheck disable=SC2086
kill -STOP $everyone
copy_program copy
start rebuilt copy/bin/snakebench
rm -r copy
check "a run outlives its program's files" wait $!
sleep 2
# shellcheck disable=SC2086
kill -CONT $everyone
check "a paused run finishes" wait $first
check "and no one is said to hang" [ ! -e paused/stops.csv ]

sed '$d' one/timings.csv >short && mv short one/timings.csv
echo >>one/inputs/solver-1.c
check "resume refuses a changed input" stops 2 "solver-1.c has changed" snakebench bench --resume --out one
# shellcheck disable=SC2086
check "with the options too" stops 2 "solver-1.c has changed" snakebench bench $plan --rounds 3 --resume --out one

# More boards than one slice has.
for seed in $(seq 130); do snakebench gen ladders --family random --size 20 --seed "$seed"; done >many.txt
unset WITNESS_NAP
plan='--solver witness.c --variant tuned --board many.txt --only solve'
check "a file of boards" witnessed file --rounds 1
check "is timed in whole passes" [ $(($(sum file '$7') % 130)) -eq 0 ]
check "over all its boards" [ "$(distinct 2 file.log)" -eq 130 ]
