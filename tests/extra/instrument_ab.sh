#!/bin/sh
# Part of instrument.sh: the checks that count the verdicts of `ab` on a planted difference. Noise
# would make false alarms rare, so such a count stands only if the intervals are narrow enough to show
# the smallest effect of an address that we plant or have met, which is 5%.
# shellcheck disable=SC2154 # instrument.sh sets `work`

# trial CHECK 'OLD' 'NEW' OPTION...: `ab` on two copies of planted.c, with these definitions. Adds
# its row for all workloads, and its seconds, to $work/CHECK.csv.
trial() {
    table=$work/$1.csv
    shift
    for side in old new; do
        for definition in $1; do echo "#define ${definition%=*} ${definition#*=}"; done >"$work/$side.c"
        cat tests/solutions/planted.c >>"$work/$side.c"
        shift
    done
    started=$(date +%s.%N)
    build/snakebench ab "$work/old.c" "$work/new.c" --family random --size 20 --csv "$@" >"$work/out" 2>"$work/log" ||
        { cat "$work/log" >&2 && false; }
    echo "$(tail -n 1 "$work/out"),$(date +%s.%N),$started" >>"$table"
}

# tally CHECK TITLE CONDITION: prints the verdicts of its trials, and judges them by this awk text.
tally() {
    awk -F, -v title="$2" "
        { runs++; different += \$6 ~ /^(faster|slower)\$/; slower += \$6 == \"slower\"; mean += log(\$3) }
        { half = 100 * (sqrt(\$5 / \$4) - 1); widths += half; if (\$7 - \$8 > longest) longest = \$7 - \$8 }
        END {
            printf \"%s: called different in %d of %d runs, slower in %d; %+.2f%% ±%.2f%% on average; %.1f s at most.\\n\",
                title, different, runs, slower, 100 * (exp(-mean / runs) - 1), widths / runs, longest
            exit $3
        }" "$work/$1.csv" || note $?
}
few_alarms='20 * different > runs ? 1 : widths / runs > 3 ? 3 : 0'

measure_moved() {
    for seed in $(seq "${RUNS:-4}"); do
        for bytes in 16 32 64 96 192; do trial moved '' MOVED=$bytes --seed "$bytes$seed" --seconds 1; done
    done
}
judge_moved() { tally moved 'The same code, moved by 16 to 192 bytes' "$few_alarms"; }

measure_address() {
    for seed in $(seq "${RUNS:-4}"); do
        for bit in 6 7 8 9 10 11; do
            trial address "PERCENT=10 BIT=$bit" "PERCENT=10 BIT=$bit MOVED=$((1 << bit))" --seed "$bit$seed" --seconds 1
        done
    done
}
judge_address() { tally address 'Code that a bit of its address slows by 10%, moved so that the bit flips' "$few_alarms"; }

measure_small() {
    for seed in $(seq 10); do
        trial two-percent '' PERCENT=2 --seed "$seed" --seconds 1
        trial one-percent '' PERCENT=1 --seed "$seed" --seconds 1
    done
}
judge_small() {
    tally two-percent '2% slower' '10 * slower < 9 * runs'
    tally one-percent '1% slower (no claim)' 0
}
