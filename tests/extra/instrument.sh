#!/bin/sh
# Usage: instrument.sh [slices|alignment|seeds [FOLDER]]   Checks the instrument on real timings, so it
# needs an idle machine, and is no part of `make test`. With FOLDER it judges the runs in there.
# Each check must show agreement to a stated precision. The status is 1 for a sure miss, and 3 if the
# timings are too noisy to tell.
set -eu
export LC_ALL=C
checks=${1:-slices alignment seeds}
stored=${2:-}
work=${stored:-$(mktemp -d)}
[ -n "$stored" ] || trap 'rm -rf "$work"' EXIT
status=0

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
    printf %s "$samples" | sort | awk -v within="$within" -f "$(dirname "$0")/agreement.awk" ||
        status=$((status == 1 ? 1 : $?))
}

measure_slices() {
    for puzzle in ladders rotations; do
        for size in 20 100 300; do
            measure "slices-$puzzle-$size" --puzzle $puzzle --family random --size $size --slice 10 \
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

# The builds take turns, so that all meet the same spells.
measure_alignment() {
    for seed in 1 2 3 4 5 6; do
        for bytes in 0 16 48; do
            make -s -j"$(nproc)" CFLAGS="-O2 -fpatchable-function-entry=$bytes,$bytes"
            measure "moved-$bytes-$seed" --puzzle ladders --family random --size 20 --seed $seed
        done
    done
    make -s -j"$(nproc)"
}

# shellcheck disable=SC2016
judge_alignment() {
    echo 'Each effect, with the code moved:'
    agree 3 '
        FNR == 1 { run = FILENAME; sub(/.*moved-/, "", run); split(run, part, /[-.]/) }
        FNR > 1 && $8 == "" { effect[$5, part[2], part[1]] = log($11); pairs[$5, part[2]] }
        function compare(pair, from, to) {
            split(pair, part, SUBSEP)
            print part[1] ", from " from " bytes to " to, effect[pair, to] - effect[pair, from]
        }
        END { for (pair in pairs) { compare(pair, 0, 16); compare(pair, 0, 48); compare(pair, 16, 48) } }
    ' "$work"/moved-*.report/effects.csv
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
        END { exit reversed }' "$@" || status=1
}

for check in $checks; do
    case $check in
    slices) [ -n "$stored" ] || measure_slices; judge_slices ;;
    alignment) [ -n "$stored" ] || measure_alignment; judge_alignment ;;
    seeds) [ -n "$stored" ] || measure_seeds; judge_seeds ;;
    *) echo "unknown check '$check'; the checks are: slices alignment seeds" >&2 && exit 2 ;;
    esac
done
[ $status -ne 3 ] || echo 'The result is inconclusive: these timings are too noisy to show agreement.'
exit $status
