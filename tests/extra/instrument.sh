#!/bin/sh
# Usage: instrument.sh [slices|alignment|seeds]   Checks the instrument on real timings, so it needs
# an idle machine, and is no part of `make test`. Each check prints its figures, and fails on a miss.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure NAME OPTION...: a run in $work/NAME, with its report beside it in $work/NAME.report.
measure() {
    run=$work/$1
    shift
    build/snakebench bench --only solve "$@" --out "$run" >/dev/null 2>"$work/log" ||
        { cat "$work/log" >&2 && false; }
    build/snakebench report "$run" --out "$run.report" >/dev/null
}

# Each long round is paired with the short one after it, as the machine's spells last for seconds.
slices() {
    for puzzle in ladders rotations; do
        for size in 20 100 300; do
            measure "slices-$puzzle-$size" --puzzle $puzzle --family random --size $size --slice 10 \
                --rounds "${ROUNDS:-80}"
        done
    done
    awk -F, '
        FNR > 1 { time[$1 " n=" $4, $2, $6] = log($8); names[$1 " n=" $4, $2]; if ($6 > last) last = $6 }
        END {
            for (key in names) {
                split(key, part, SUBSEP)
                sum = squares = count = 0
                for (round = 1; round < last; round += 2) {
                    change = time[key, round + 1] - time[part[1], "editorial", round + 1] \
                        - time[key, round] + time[part[1], "editorial", round]
                    sum += change; squares += change ^ 2; count++
                }
                mean = 100 * sum / count
                half = 200 * sqrt((squares - sum ^ 2 / count) / (count - 1) / count)
                beyond += mean ^ 2 > 25; missed += sqrt(mean ^ 2) - half > 5; all++
                if (mean ^ 2 > 16 || part[2] == "tuned")
                    printf "%s %s: %+.1f%% ±%.1f with short slices\n", part[1], part[2], mean, half | "sort"
            }
            close("sort")
            printf "Of %d ratios, %d differ by more than 5%%, and %d surely so.\n", all, beyond, missed
            exit missed > 0
        }' "$work"/slices-*/timings.csv
}

# The builds take turns, so that all meet the same spells.
alignment() {
    for seed in 1 2 3 4 5 6; do
        for bytes in 0 16 48; do
            make -s -j"$(nproc)" CFLAGS="-O2 -fpatchable-function-entry=$bytes,$bytes"
            measure "moved-$bytes-$seed" --puzzle ladders --family random --size 20 --seed $seed
        done
    done
    make -s -j"$(nproc)"
    awk -F, '
        FNR > 1 && $8 == "" { split(FILENAME, part, "moved-"); sum[$5, part[2] + 0] += log($11) / 6; factors[$5] }
        END {
            for (factor in factors) {
                a = exp(sum[factor, 0]); b = exp(sum[factor, 16]); c = exp(sum[factor, 48])
                most = a > b ? a : b; most = most > c ? most : c
                least = a < b ? a : b; least = least < c ? least : c
                printf "%s: %.3f, %.3f, %.3f: moves by %.1f%%\n", factor, a, b, c, 100 * (most / least - 1)
                missed += most / least > 1.03
            }
            exit missed > 0
        }' "$work"/moved-*.report/effects.csv
}

seeds() {
    measure seed-1 --seed 1
    measure seed-2 --seed 2
    awk -F, '
        FILENAME ~ /summary/ && $2 == "control" { controls++; apart += $14 > 1 || $15 < 1 }
        FILENAME ~ /effects/ && $8 == "" && $15 ~ /^(faster|slower)$/ {
            key = $1 FS $2 FS $3 FS $5
            if (key in verdict) { both++; reversed += verdict[key] != $15 }
            verdict[key] = $15
        }
        END {
            printf "The interval of identical code excludes 1 on %d of %d workloads.\n", apart, controls
            printf "Of %d effects that both runs resolve, %d are resolved the other way.\n", both, reversed
            exit reversed > 0 || apart > controls / 10
        }' "$work"/seed-?.report/summary.csv "$work"/seed-?.report/effects.csv
}

for check in ${1:-slices alignment seeds}; do
    case $check in
    slices) slices ;;
    alignment) alignment ;;
    seeds) seeds ;;
    *) echo "unknown check '$check'; the checks are: slices alignment seeds" >&2 && exit 2 ;;
    esac
done
