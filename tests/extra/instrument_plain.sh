#!/bin/sh
# Part of instrument.sh: the check that holds snakebench against plain_program.c.
# PROBLEMS='hashes lookup' keeps it to the problems of those names.
# shellcheck disable=SC2154,SC2016 # instrument.sh sets `work`; awk's fields

# against_plain RUN COMMAND...: runs a plain program eight times for each variant and size of the
# run. The command gets the problem, the variant and the size. Adds a line to $work/plain.csv for
# each time: those three, the try, both times, and the share of page faults in snakebench's time.
against_plain() {
    run=$work/$1
    shift
    fault=$(sed -n 's/.*"page_fault_ns": \([0-9.]*\).*/\1/p' "$run/run.json")
    awk -F, -v fault="$fault" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "page_faults_per_solve") faults = i }
        NR > 1 && $6 != "control" && $6 != "yardstick" && $9 != "" {
        print $1, $2, $4, $9, $faults * fault / $9, $6 != "baseline" }' "$run.report/summary.csv" |
        sort -s -k 1,1 -k 3,3n -k 6,6n >"$run.times"
    for try in 1 2 3 4 5 6 7 8; do
        while read -r problem variant size time share _; do
            echo "$problem,$variant,$size,$try,$time,$("$@" "$problem" "$variant" "$size"),$share"
        done <"$run.times" >>"$work/plain.csv"
    done
}

# The tries take four alignments in turn, as one alone can move a short loop by half.
plain_problem() { "$work/plain-at-$((try % 4 * 16))" "$2" "$3" ${input:+"$input"}; }
plain_solver() { PUZZLE=$1 VARIANT=$2 build/plain_solver chosen "$3"; }

measure_plain() {
    for file in tests/problems/*.c docs/examples/problems/*.c; do
        name=$(basename "$file" .c) libraries=-pthread sizes='' input=''
        case ${PROBLEMS:-$name} in *"$name"*) ;; *) continue ;; esac
        case $name in
        gemm) libraries=-lopenblas ;;
        crc32 | heap_shared) libraries=-lz ;;
        hashes) libraries='-lxxhash -lz' ;;
        compress) libraries='-lz -llz4' input=docs/method.md sizes=--input=$input ;;
        search) sizes=--size=1000,100000 ;; # its largest input takes a second to draw
        esac
        for bytes in 0 16 32 48; do
            # shellcheck disable=SC2086
            cc -O2 -Iinclude -DPADDING=$bytes bench/harness/runner/padding.S "$file" tests/extra/plain_program.c \
                $libraries -o "$work/plain-at-$bytes"
        done
        measure "plain-$name" --problem "$file" --link="$libraries" $sizes
        against_plain "plain-$name" plain_problem
    done
    [ -z "${PROBLEMS:-}" ] || return 0
    measure plain-puzzles --family random --size 100,300 --rounds 12 --variant \
        "$(build/snakebench list --csv | grep -oE '(level|dist)-(2d|linear)-(byte|bitset)-(aos|soa)' | sort -u | paste -sd ,)"
    against_plain plain-puzzles plain_solver
}

# Each try of a workload starts with its baseline.
judge_plain() {
    ratios='{ key = $1 FS $3 FS $4 }
        !(key in base) { base[key] = log($5 / $6); base_share[key] = $7; next }
        ($7 > 0.5 || base_share[key] > 0.5) == faulting { print $1 " " $2 " n=" $3, log($5 / $6) - base[key] }'
    echo "Each time over its baseline's, against the same ratio in a plain program:"
    agree 25 "BEGIN { faulting = 0 } $ratios" "$work/plain.csv"
    echo 'The same, where page faults are most of the time:'
    agree 100 "BEGIN { faulting = 1 } $ratios" "$work/plain.csv"
    awk -F, '$1 == "empty" { ours = $5; if (!least || $6 < least) least = $6 }
        END {
            if (!ours) exit
            printf "An empty call takes %.2f ns, against %.2f ns in a plain loop.\n", ours, least
            exit !(ours > 0 && ours <= 2 * least)
        }' "$work/plain.csv" || note 1
}
