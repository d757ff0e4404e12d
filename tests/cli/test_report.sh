#!/bin/sh
# sanitized build only
# takes about 10 s
# `report` and `compare` on a small real run. No check depends on how long anything took.
. tests/cli/lib.sh

check 'a small run ends with the ranked table' exits 0 "$plain" bench --profile quick \
    --only solve --puzzle ladders --variant tuned --size 10,20 --rounds 6 --out run
check 'the table has the yardstick' has out 'not a solver'

check 'report succeeds' exits 0 snakebench report run --out first
for file in report.md report.html summary.csv effects.csv ladders-ranking.svg ladders-size.svg; do
    check "it writes $file" test -s "first/$file"
done

check 'it draws a board of the family' grep -q 'random: [0-9]* moves' first/ladders-boards.svg
check 'and says what the puzzle is' has first/report.md 'Snakes and Ladders'

check 'figures in other formats' exits 0 snakebench report run --figures svg,png,pdf --out slides
for figure in first/*.svg; do
    name=slides/$(basename "$figure" .svg)
    check "$name is a PNG and a PDF" [ "$(head -c 4 "$name.png" | tail -c 3)$(head -c 4 "$name.pdf")" = 'PNG%PDF' ]
done
exits 0 snakebench report run --out slides
check 'those that are not drawn again are removed' diff -r first slides
check 'an unknown format' stops 2 "not 'gif'" snakebench report run --figures png,gif --out none

# shellcheck disable=SC2016 # the name must stay unexpanded
odd='<a `b` $(c) "d"'
cp -r run "$odd"
check 'odd folder names work' exits 0 env LC_ALL=C TZ=Asia/Tokyo "$SNAKEBENCH" report "$odd" \
    --out "$odd/report"
check 'the same run gives the same bytes elsewhere' diff -r first "$odd/report"

cp -r run partial
grep -v ',random,20,' run/timings.csv >partial/timings.csv
cp -r first again
cp first/ladders-size.svg again/ladders-kept.svg
check 'a partial run gets a report' exits 0 snakebench report partial --out again
check 'which says so' has again/report.md 'This run is partial'
check 'a stale figure is removed' test ! -e again/ladders-size.svg
check 'a file that is not the report'"'"'s stays' test -e again/ladders-kept.svg

# with_gnuplot SCRIPT: reports into `again` with a stand-in for gnuplot.
with_gnuplot() {
    mkdir -p tools
    printf '#!/bin/sh\n%s\n' "$1" >tools/gnuplot
    chmod +x tools/gnuplot
    env PATH="$PWD/tools:$PATH" "$SNAKEBENCH" report run --out again
}
cp -r again before
check 'a failure of gnuplot is reported with its cause' \
    stops 1 'no fonts' with_gnuplot 'echo no fonts >&2; exit 1'
check 'an old gnuplot is named as the cause' \
    stops 1 'need gnuplot 5.4 or later' with_gnuplot 'echo gnuplot 5.2; [ $# -eq 1 ]'
check 'a warning of gnuplot is a failure' \
    stops 1 'no column' with_gnuplot 'echo "<svg></svg>"; echo warning: no column >&2'
check 'an empty figure is a failure' stops 1 'no complete SVG' with_gnuplot 'exit 0'
check 'a missing gnuplot is named' \
    stops 1 gnuplot env PATH="$PWD/nowhere" "$SNAKEBENCH" report run --out again
check 'these leave the folder as it was' diff -r before again

# with_times FOLDER EDITORIAL TUNED: a copy of the run in which these took so many nanoseconds.
with_times() {
    cp -r run "$1"
    awk -F, -v OFS=, -v editorial="$2" -v tuned="$3" '
        NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i }
        NR > 1 { $column["ns_per_solve"] = $column["variant"] == "tuned" ? tuned : editorial }
        { print }' run/timings.csv >"$1/timings.csv"
}
with_times old 1000 100
with_times drifted 1500 150
with_times slower 1000 130
check 'compare lets drift pass' exits 0 snakebench compare old drifted
check 'and shows it as the raw speed-up' has out '0.667x'
check 'which is why it is left open' has out 'against the baseline, and +50.0% as measured'
check 'compare fails on a slowdown' stops 1 'ladders tuned' snakebench compare old slower
check 'but not below the threshold' exits 0 snakebench compare old slower --threshold 40

check 'a variant with a twin' exits 0 "$plain" bench --profile quick --only solve --size 20 \
    --rounds 1 --variant goal-on-push,ring-queue,merged-visited --out twins
exits 0 snakebench report twins --out twins-report
for choice in goal,pop,push capacity,whole,ring marks,apart,merged; do
    check "brings it along, for the effect $choice" [ "$(grep -c ",$choice,,1,1," twins-report/effects.csv)" -eq 2 ]
done

check 'compare can judge one variant' exits 0 snakebench compare old slower --variant editorial
check 'but not one that a run lacks' stops 2 "has no 'tunde'" snakebench compare old slower --variant tunde
check 'compare --csv' exits 1 snakebench compare old slower --csv
check 'has the change as a ratio' grep -q '^ladders,tuned,2,1.3,1.3,1.3,.*,SLOWER,,$' out

check 'another baseline, on a stored run' exits 0 snakebench report old --baseline tuned --out based
check 'is in the new columns' grep -q '^ladders,editorial,.*,tuned,0.1,0.1,0.1,slower,,' based/summary.csv
check 'an unknown baseline' stops 2 "has no 'tunde'" snakebench report old --baseline tunde

sed 's/"cpu": "[^"]*"/"cpu": "Other <CPU>"/' old/run.json >slower/run.json
check 'runs side by side' exits 0 snakebench report old slower --out both
check 'share a table' grep -q '^| tuned over editorial .* 10.0x .* 7.69x ' both/report.md
check 'and a figure, with their CPUs' has both/run-sides.svg 'slower (Other &lt;CPU>; '
check 'and say what differs' has both/report.md 'The machines differ'
check 'runs with nothing in common' stops 2 'in common' snakebench report old twins --out none

# boards RUN SEED [SED]: a run on a file named boards.txt.
boards() {
    snakebench gen ladders --family random --size 20 --seed "$2" | sed "${3:-}" >boards.txt
    exits 0 "$plain" bench --profile quick --only solve --variant tuned --board boards.txt --rounds 1 --out "$1"
}
boards one 1 && boards resaved 1 's/,/, /g' && boards other 2
check 'the same boards, saved another way, are compared' exits 0 snakebench compare one resaved
check 'other boards of that name are not' stops 2 'the same boards' snakebench compare one other
