#!/bin/sh
# takes about 20 s
# The real pipeline on a tiny plan, and the files that it stores.
. tests/cli/lib.sh

BENCHMARK_FILTER=nothing BENCHMARK_REPETITIONS=3 exits 0 snakebench bench --profile quick \
    --variant tuned,level-2d-byte-aos --size 20 --rounds 2 --out run
check "bench ends with a table" has out "level-2d-byte-aos"
check "a row for each puzzle, variant and round" [ "$(wc -l <run/timings.csv)" -eq $((2 * 5 * 2 + 1)) ]
check "the columns" grep -q '^puzzle,variant,family,size,density,round,iterations,ns_per_solve' run/timings.csv
check "a round has one of the four alignments" awk -F, "NR > 1 && ((\$10 \$11 \$12 \$13) / \$8 - 1) ^ 2 > 1e-6 { exit 1 }" run/timings.csv
check "a time is the best or the mean of its replays" \
    awk -F, "NR > 1 && (\$15 < 2 || \$16 > \$17 || \$8 != \$16 && \$8 != \$17) { exit 1 }" run/timings.csv
check "whole-process times and their floor" [ "$(grep -c ',start-and-parse,' run/process.csv)" = 14 ]
check "run.json has no path" lacks run/run.json '"/'
check "report" exits 0 snakebench report run --out report
check "it has figures" [ "$(find report -name '*.svg' -size +1k | wc -l)" -ge 4 ]

cp -r run before
check "a run is never overwritten" stops 2 "already exists" snakebench bench --out run
check "resuming a finished run" exits 0 snakebench bench --resume --out run
check "changes nothing" diff -r run before

# As a spreadsheet saves it: a BOM, CRLF, quotes, and rows and columns in another order.
{
    printf '\357\273\277'
    { head -n 1 before/timings.csv; tail -n +2 before/timings.csv | sort -r; } |
        awk -F, '{ for (i = NF; i > 0; i--) printf "\"%s\"%s", $i, (i > 1 ? "," : "\r\n") }'
    printf ',,,,,,,,\r\n'
} >run/timings.csv
exits 0 snakebench report run --out again
check "a re-saved CSV gives the same report" diff -r report again

damaged() {
    sed "$1" before/timings.csv >run/timings.csv
    stops 2 "timings.csv, line $2" snakebench report run --out damaged && [ ! -e damaged ]
}
check "a missing column" damaged '1s/ns_per_solve/time/' "1: no column is named 'ns_per_solve'"
check "a decimal comma" damaged '3s/,\([0-9]*\)\.\([0-9]\{3\}\),/,"\1,\2",/' "3: ns_per_solve is"
check "a cut-off row" damaged '21s/,$//' "21: 21 fields"
check "a doubled row" damaged '3p' "4: the same measurement is on line 3"
check "a row from another plan" damaged '5s/,20,/,21,/' "5: ladders random of size 21"
check "semicolons" damaged 's/,/;/g' "1: expected a header"
sed 's/"format_version": [0-9]*/"format_version": 99/' before/run.json >run/run.json
check "a later format" stops 2 "format version is 99" snakebench report run --out damaged

check "a density sweep" exits 0 snakebench bench --puzzle rotations --variant tuned --size 40 \
    --density 0,0.2,0.6 --rounds 1 --only solve --out sweep
check "open boards are all solvable" has sweep/workloads.csv "rotations,random,40,0,125,3116,1,400"
check "hopeless ones are noted and not timed" has sweep/workloads.csv "rotations,random,40,0.6,0,,0,400"
check "its report" exits 0 snakebench report sweep --out sweep-report
