#!/bin/sh
# Usage: instrument.sh [CHECKS [FOLDER]]   Checks the instrument on real timings, so it needs
# an idle machine, and is no part of `make test`. With FOLDER it judges the runs in there,
# which KEEP=FOLDER has left.
# Each check must show agreement to a stated precision. The status is 1 for a sure miss, and 3 if the
# timings are too noisy to tell.
# shellcheck disable=SC2317 # each check is called by its name
set -eu
export LC_ALL=C
all='plain faults moved address small sharpness seeds slices budget'
checks=${1:-$all}
stored=${2:-}
work=${stored:-${KEEP:-$(mktemp -d)}}
mkdir -p "$work"
[ -n "$stored${KEEP:-}" ] || trap 'rm -rf "$work"' EXIT
status=0
# note STATUS: a sure miss outweighs an inconclusive check.
note() { status=$((status == 1 ? 1 : $1)); }

# shellcheck source=tests/extra/instrument_ab.sh
. "$(dirname "$0")/instrument_ab.sh"
# shellcheck source=tests/extra/instrument_faults.sh
. "$(dirname "$0")/instrument_faults.sh"
# shellcheck source=tests/extra/instrument_plain.sh
. "$(dirname "$0")/instrument_plain.sh"

# measure NAME OPTION...: a run in $work/NAME, with its report beside it in $work/NAME.report.
measure() {
    run=$work/$1
    shift
    build/snakebench bench --only solve "$@" --out "$run" >/dev/null 2>"$work/log" ||
        { cat "$work/log" >&2 && false; }
    build/snakebench report "$run" --out "$run.report" >/dev/null
}

# agree PERCENT PROGRAM FILE...: judges the samples that this awk program prints from these tables.
agree() {
    within=$1 program=$2
    shift 2
    samples=$(awk -F, -v OFS='\t' "function distance(x) { return x < 0 ? -x : x } $program" "$@")
    printf %s "$samples" | sort | awk -v within="$within" -f "$(dirname "$0")/agreement.awk" || note "$?"
}

measure_slices() {
    for puzzle in ladders rotations; do
        for size in 20 100 300; do
            measure "slices-$puzzle-$size" --puzzle "$puzzle" --family random --size "$size" --slice 10 \
                --rounds "${ROUNDS:-80}"
        done
    done
}

# Each long round is paired with the short one after it, as the machine's spells last for seconds.
# shellcheck disable=SC2016 # awk's fields
judge_slices() {
    echo 'Each time over that of editorial, in short slices against long ones:'
    agree 5 '
        FNR > 1 { time[$1 " n=" $4, $2, $6] = log($8) }
        END {
            for (key in time) {
                split(key, part, SUBSEP)
                workload = part[1]; variant = part[2]; round = part[3]
                if (variant != "editorial" && round % 2 && (workload, variant, round + 1) in time)
                    print workload " " variant, time[workload, variant, round + 1] - time[key] \
                        - time[workload, "editorial", round + 1] + time[workload, "editorial", round]
            }
        }' "$work"/slices-*/timings.csv
}

measure_seeds() {
    measure seed-1 --seed 1
    measure seed-2 --seed 2
}

# Distances have no sign, so that errors cannot cancel. The runs' own intervals and verdicts are not
# used, as wider ones would contradict each other less.
# shellcheck disable=SC2016
judge_seeds() {
    echo 'The distance between two copies of the same code, over the workloads:'
    agree 2 '$2 == "control" { print $1, distance(log($13)) }' "$work"/seed-?.report/summary.csv

    both='FNR == 1 || $8 != "" { next }
        { key = $1 FS $2 FS $3 FS $4 FS $5 }
        NR == FNR { first[key] = log($11); next }
        !(key in first) { next }
        { one = first[key]; other = log($11) }'
    set -- "$work"/seed-?.report/effects.csv
    echo 'The distance between the effects of two runs, over the workloads:'
    agree 5 "$both"'{ print $1 " " $5, distance(one - other) }' "$@"
    awk -F, "$both"'
        one * other < 0 && one ^ 2 > log(1.02) ^ 2 && other ^ 2 > log(1.02) ^ 2 {
            print key " is over 2% in each run, but in opposite directions"
            reversed = 1
        }
        END { exit reversed }' "$@" || note 1
    awk -F, '$2 == "control" { all++; apart += $14 > 1 || $15 < 1 }
        END {
            printf "The interval of control excludes 1 on %d of %d workloads.\n", apart, all
            exit 10 * apart > all
        }' "$work"/seed-?.report/summary.csv || note 1
}

# timed NAME PROGRAM OPTION...: a run on `random`, with the seconds of its rounds in NAME.seconds.
timed() {
    run=$work/$1 program=$2
    shift 2
    "$program" bench --only solve --family random --size 20,100,300 "$@" --out "$run" >/dev/null 2>&1
    echo "$(date -r "$run/timings.csv" +%s.%N) $(date -r "$run/run.json" +%s.%N)" | awk '{ print $1 - $2 }' >"$run.seconds"
    "$program" report "$run" --out "$run.report" >/dev/null
}

# The earlier release gets as many rounds as fill the same time.
measure_sharpness() {
    mkdir "$work/earlier"
    git archive "${EARLIER:-2d7fd5a}" | tar -x -C "$work/earlier"
    make -s -C "$work/earlier" -j"$(nproc)" >/dev/null
    timed pace "$work/earlier/build/snakebench" --rounds 6
    for seed in 1 2; do
        timed "now-$seed" build/snakebench --seed "$seed"
        timed "then-$seed" "$work/earlier/build/snakebench" --seed "$seed" --rounds \
            "$(cat "$work/now-$seed.seconds" "$work/pace.seconds" | xargs | awk '{ printf "%.0f", 6 * $1 / $2 }')"
    done
}

# shellcheck disable=SC2016
judge_sharpness() {
    echo "Each run has timed for about $(cut -d . -f 1 "$work/now-1.seconds") s."
    awk -F, '
        FNR == 1 { run = FILENAME; sub(/.report.summary.csv/, "", run); sub(/.*\//, "", run); next }
        $2 == "editorial" || $2 == "separate-blocks" || $14 == "" { next }
        { key = $1 FS $2 FS $4; age = run ~ /now/ ? "now" : "then"; sizes[$4] }
        { widths[age, $4] += log(log($15 / $14) / 2); counts[age, $4]++ }
        run == "now-1" { low[key] = $14; high[key] = $15 }
        run == "now-2" { pairs++; overlaps += $14 <= high[key] && low[key] <= $15 }
        END {
            for (size in sizes) {
                now = exp(widths["now", size] / counts["now", size])
                then = exp(widths["then", size] / counts["then", size])
                printf "n=%d: intervals of ±%.2f%% against ±%.2f%%, %.2f times narrower.\n", size, 100 * now, 100 * then, then / now
                missed += now > then
            }
            printf "Of %d intervals, %d overlap between two seeds.\n", pairs, overlaps
            exit missed || overlaps < 0.9 * pairs
        }' "$work"/now-?.report/summary.csv "$work"/then-?.report/summary.csv || note 1
}

# fresh NAME: times `make bench` in a new clone.
fresh() {
    git clone -q . "$work/$1"
    started=$(date +%s)
    make -s -C "$work/$1" bench >"$work/$1.log" 2>&1
    echo $(($(date +%s) - started)) >"$work/$1.seconds"
}

# A loop on each core leaves half of its speed. It ends with its file, or with this script.
measure_budget() {
    fresh full-speed
    touch "$work/slow"
    for core in $(seq 0 $(($(nproc) - 1))); do
        # shellcheck disable=SC2016
        taskset -c "$core" sh -c 'while [ -e "$1" ] && kill -0 "$2"; do :; done' loop "$work/slow" $$ &
    done
    fresh half-speed
    rm "$work/slow"
    wait
}

judge_budget() {
    for speed in full half; do
        echo "At $speed speed, make bench took $(cat "$work/$speed-speed.seconds") s in a fresh clone."
        [ "$(cat "$work/$speed-speed.seconds")" -le 300 ] || note 1
    done
    ! grep -A 2 'machine was too noisy' "$work/full-speed.log" || note 3
}

for check in $checks; do
    case " $all " in
    *" $check "*) ;;
    *) echo "unknown check '$check'; the checks are: $all" >&2 && exit 2 ;;
    esac
    [ -n "$stored" ] || "measure_$check"
    "judge_$check"
done
[ $status -ne 3 ] || echo 'The result is inconclusive: these timings are too noisy to show agreement.'
exit $status
