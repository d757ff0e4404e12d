#!/bin/sh
# Part of instrument.sh: the check that a contender takes the page faults of an ordinary program.
# Their number depends on the kernel, and on what else needs the machine's memory.
# shellcheck disable=SC2154 # instrument.sh sets `work`

measure_faults() {
    for name in trim sparse kept_table; do
        measure "faults-$name" --problem "tests/problems/$name.c" --rounds 1
    done
    measure faults-jemalloc --problem tests/problems/trim.c --rounds 1 --link -ljemalloc
    (
        export GLIBC_TUNABLES=glibc.malloc.trim_threshold=100000000
        measure faults-tunables --problem tests/problems/trim.c --rounds 1
    )
    measure faults-solution --solver tests/solutions/witness.c --variant tuned --family random --size 20 \
        --rounds 1 --slice 10
}

# takes RUN VARIANT CONDITION: the page faults of its calls, as `x`, meet the condition.
takes() {
    awk -F, -v run="$1" -v variant="$2" "
        NR == 1 { for (i = 1; i <= NF; i++) column[\$i] = i }
        \$2 == variant { rows++; x = \$column[\"page_faults_per_solve\"]; met += $3 }
        END {
            printf \"%s, %s: %g page faults a call, where the aim is $3.\\n\", run, variant, x
            exit !rows || met < rows
        }" "$work/faults-$1/timings.csv" || note 1
}

judge_faults() {
    takes trim fresh 'x > 20'
    takes trim kept 'x < 0.1'
    takes tunables fresh 'x < 0.1'
    takes jemalloc fresh 'x < 1'
    takes sparse calloc 'x > 0 && x < 50'
    for variant in static constructor lazy; do
        takes kept_table $variant 'x < 0.1'
    done
    takes solution witness 'x < 0.02'
}
