#!/bin/sh
# plain build only
# takes about 40 s
# Users' own solvers and boards, with awkward code and awkward names.
. tests/cli/lib.sh
tiny='--variant tuned --family random --rounds 1'

printf '\357\273\277int one;\r\nint snakesAndLadders(int **b, int n, int *c) {\r\n  return oops;\r\n}' >broken.c
check "a compile error has the user's line" stops 2 "broken.c:3:" snakebench verify --solver broken.c
sed '$d' "$root/docs/examples/my_ladders.c" >brace.c
check "so has a missing brace" stops 2 "brace.c:2" snakebench verify --solver brace.c
echo 'int other(void) { return 0; } /* snakesAndLadders() */' >none.c
check "no function" stops 2 "must define one of" snakebench verify --solver none.c
check "wrong puzzle" stops 2 "minimumMoves" \
    snakebench verify --puzzle rotations --solver "$root/docs/examples/my_ladders.c"
check "the examples are right" exits 0 snakebench verify \
    --solver "$root/docs/examples/my_ladders.c" --solver "$root/docs/examples/my_rotations.cpp"
shorten_prelude

# shellcheck disable=SC2016 # the point is that nothing expands it
odd='=a b,"c" `touch $MARK` <i>$(touch $MARK)'
export MARK="$scratch/pwned"
cp "$root/tests/solutions/untidy.c" "$odd.c"
cp "$root/tests/solutions/untidy.cpp" editorial.cpp
# shellcheck disable=SC2086
check "untidy solvers are timed" exits 0 snakebench bench $tiny --size 20,100,200,210 \
    --solver "$odd.c" --solver editorial.cpp --out run
check "the table names the solver" has out "$odd"
check "only their puzzle is run" lacks run/timings.csv rotations
check "a taken name keeps its extension" [ "$(grep -c '^ladders,editorial.cpp,' run/timings.csv)" = 4 ]
check "it is timed where it is right" [ "$(grep -c "^ladders,\"'=a b" run/timings.csv)" = 2 ]
check "its crash is recorded" grep -q 'random,200,0.1,"crashed (Aborted)"' run/stops.csv
check "larger sizes are not tried" grep -q 'random,210,0.1,"was not tried' run/stops.csv
check "report" exits 0 snakebench report run --out report
check "the report says where it stopped" has report/report.md "crashed"
check "the name is text in HTML" has report/report.html "&lt;i&gt;"
check "the name is no markup" lacks report/report.html "<i>"

# limited CODE: the example, which runs CODE first on boards above the original limit.
limited() {
    sed "s/^int snakesAndLadders.*/& if (boardSize > 20) { $1; }/" "$root/docs/examples/my_ladders.c"
}
limited 'return 0' >wrong.c
limited 'for (;;) {}' >hanging.c
limited 'static int few[400]; for (long at = 0;; at++) ((volatile int *)few)[at] = -1' >overflowing.c
# shellcheck disable=SC2086
check "failures above the limit are contained" exits 0 snakebench bench $tiny --size 20,30 \
    --solver wrong.c --solver hanging.c --solver overflowing.c --out limits
check "a timed answer is checked" grep -q 'wrong,random,30,0.1,"answered 0 instead of' limits/stops.csv
check "a hang" grep -q 'hanging,random,30,0.1,"gave no answer' limits/stops.csv
check "an overflow" grep -q 'overflowing,random,30,0.1,"crashed' limits/stops.csv
check "none has a timing there" [ "$(grep -cE '(wrong|ing),random,30,' limits/timings.csv)" = 0 ]

# Wrong on one board alone, which `verify` does not have.
sed 's/^int snakesAndLadders.*/& if (boardSize == 19 \&\& board[0][0] == 123 \&\& board[0][1] == 321) return 0;/' \
    "$root/docs/examples/my_ladders.c" >sly.c
snakebench gen ladders --family empty --size 19 | sed 's/-1,-1/123,321/' >trap.txt
# shellcheck disable=SC2086
check "a wrong timed answer fails the run" stops 1 "trap, n=19: sly answered 0" \
    snakebench bench $tiny --size 10 --only solve --solver sly.c --board trap.txt --out sly
check "and leaves it no timing" [ -z "$(grep -s sly sly/timings.csv)" ]
check "the others can be finished" exits 0 snakebench bench --resume --out sly

# 8 MiB on each 20x20 board: a pass over this file is too much, though every call is right.
sed 's/^int snakesAndLadders.*/& static char *volatile lost; if (boardSize == 20) memset(lost = malloc(8 << 20), 1, 8 << 20);/' \
    "$root/docs/examples/my_ladders.c" >leaky.c
for seed in $(seq 200); do snakebench gen ladders --family random --size 20 --seed "$seed"; done >pass.txt
# shellcheck disable=SC2086
check "a heavy leak is not a wrong answer" exits 0 snakebench bench $tiny --size 10 --board pass.txt --solver leaky.c --out leaks
check "but it is a stop" grep -qE 'leaky,pass,20,[^,]*,"(used more|gave no answer)' leaks/stops.csv

sed '$d' run/timings.csv >short && mv short run/timings.csv
rm "$odd.c"
check "resume needs only the run" exits 0 snakebench bench --resume --out run

{
    snakebench gen rotations --family dense --size 30
    snakebench gen rotations --family empty --size 12
    snakebench gen rotations --family blocked --size 30
} >"$odd.txt"
check "own boards" exits 0 snakebench bench --profile quick --variant tuned --rounds 1 \
    --board "$odd.txt" --out boards
check "a workload for each size" [ "$(grep -c "^rotations,\"'=a b.*\",\(12,0,1\|30,0,2\)," boards/workloads.csv)" = 2 ]
check "and no other" [ "$(wc -l <boards/workloads.csv)" -eq 3 ]
check "their report" exits 0 snakebench report boards --out boards-report
check "no name was run" [ ! -e "$MARK" ]
echo '[[0,0],[0,2]]' >bad.txt
check "a bad board file" stops 2 "row 2, column 2" snakebench bench --board bad.txt --out bad
