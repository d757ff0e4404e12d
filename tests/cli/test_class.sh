#!/bin/sh
# plain build only
# takes about 25 s
# A folder of solutions, as a teacher gets it.
. tests/cli/lib.sh
tiny='--variant tuned --family random --rounds 1'
example=$root/docs/examples/my_ladders.c

# hand_in FILE [CODE]: the example, which runs CODE first.
hand_in() {
    mkdir -p "$(dirname "$1")" && sed "s/^int snakesAndLadders.*/& ${2:-};/" "$example" >"$1"
}
row() { grep -q "^$2" "$1"; }

hand_in class/ann/hw/sol.c
hand_in class/bob/hw/sol.c 'if (boardSize > 20) abort()'
hand_in class/cy/sol.c 'return 0'
hand_in class/di/sol.c 'oops()'
hand_in "class/$(printf '=caf\351\n').c"
hand_in class/.git/hidden.c 'return 0'
hand_in class/ann/venv/lib/site-packages/library.c 'return 0'
hand_in class/ann/build/CMakeFiles/probe.c 'return 0'
cp "$root/tests/solutions/rotations_mistakes.c" class/snake.c
sed -i '1i #define MISTAKE NONE' class/snake.c
echo 'Call snakesAndLadders(board).' >class/README.md
echo '#define HELPER 1' >class/ann/helper.h
printf '#include "hw/sol.c"\nint main(void) { return 0; }\n' >class/ann/driver.c
printf 'int snakesAndLadders(int **, int, int *);\nint main(void) { return snakesAndLadders(0, 0, 0); }\n' >class/bob/test.c
echo 'class Solution { int snakeAndLadder(); };' >class/slip.cpp
ln -s .. class/ann/loop
ln -s nowhere class/lost.c
mkfifo class/pipe.c

check "a class with failures exits 1" stops 1 "5 of 9 solutions failed" \
    snakebench verify --solver "$PWD/class" --csv
cp out table.csv
check "its table" [ "$(cut -d, -f1-4 table.csv | LC_ALL=C sort)" = \
    ',lost,lost.c,refused
,pipe,pipe.c,refused
,slip,slip.cpp,refused
ladders,'"'=caf?,'=caf?.c"',right
ladders,ann/hw/sol,ann/hw/sol.c,right
ladders,bob/hw/sol,bob/hw/sol.c,right
ladders,cy/sol,cy/sol.c,wrong
ladders,di/sol,di/sol.c,"does not compile"
ladders,driver,ann/driver.c,skipped
ladders,test,bob/test.c,skipped
puzzle,variant,file,status
rotations,snake,snake.c,right' ]
check "a cause has the counterexample" has table.csv '"answered 0 instead of 1 on [[-1,-1],[-1,-1]]"'
check "or the compiler's line" grep -q '"di/sol.c:[0-9:]* error: .*oops' table.csv
check "and no absolute path" lacks table.csv "$scratch"

# shellcheck disable=SC2086
check "bench goes on after them" stops 1 "5 of 9 solutions failed" \
    snakebench bench $tiny --size 20,30 --solver "$PWD/class" --baseline cy/sol --out class/run
check "it stores the same table" cmp table.csv class/run/solvers.csv
check "the right ones are timed" [ "$(grep -cE '^(ladders,(ann|bob)/hw/sol|rotations,snake),random,20,' class/run/timings.csv)" = 3 ]
check "and no other" lacks class/run/timings.csv cy/sol
check "a wrong baseline is given up" has err "cy/sol is not timed"
check "one size limit leaves the headline" grep -q '^ladders.*random.*n=30' out
check "the run has no absolute path" [ -z "$(grep -rlF "$scratch" class/run)" ]
check "its report" exits 0 snakebench report class/run --out report
cp class/run/timings.csv whole && sed -i '$d' class/run/timings.csv
# shellcheck disable=SC2086
check "the same command resumes, and its copies are no solutions" stops 1 "5 of 9 solutions failed" \
    snakebench bench $tiny --size 20,30 --solver "$PWD/class" --baseline cy/sol --out class/run --resume
check "to the end" [ "$(wc -l <class/run/timings.csv)" -eq "$(wc -l <whole)" ]

hand_in good/a.c
cp class/snake.c class/README.md class/bob/test.c good
check "what is skipped is no failure" exits 0 snakebench verify --solver good --puzzle ladders
check "the other puzzle is skipped" grep -q 'snake.c.*skipped *solves rotations' out

hand_in odd/a.c
printf '#include "tab\t.h"\n' | cat - odd/a.c >odd/b.c
touch "$(printf 'odd/tab\t.h')"
# shellcheck disable=SC2086
check "a header that cannot be stored costs one solution" stops 1 "1 of 2 solutions failed" \
    snakebench bench $tiny --size 10 --only solve --solver odd --out headers
check "which has the cause" row headers/solvers.csv 'ladders,b,b.c,refused,"the name of each header'
check "and the other is timed" row headers/timings.csv ladders,a,

hand_in bad/a.c 'oops()'
hand_in bad/b.c 'for (;;) {}'
check "all may fail" stops 1 "no solution is right" snakebench bench --solver bad --out none
check "and still get their table" row none/solvers.csv 'ladders,b,b.c,hangs,"gave no answer'
check "one file alone is bad input" exits 2 snakebench verify --csv --solver bad/a.c
check "with its row" row out 'ladders,a,a.c,"does not compile"'
mkdir empty
check "a folder without sources" stops 2 "empty has no source file" snakebench verify --solver empty
check "a mistyped name stops all" stops 2 "cannot read god" snakebench verify --solver good --solver god

# Wrong on one board alone, which `verify` does not have.
hand_in late/sly.c 'if (boardSize == 19 \&\& board[0][0] == 123 \&\& board[0][1] == 321) return 0'
hand_in late/fine.c
snakebench gen ladders --family empty --size 19 | sed 's/-1,-1/123,321/' >trap.txt
# A checkout of its own, so that the report lands here.
mkdir build && ln -s "$SNAKEBENCH" build/snakebench
# shellcheck disable=SC2086
check "one that is wrong only when timed" stops 1 "1 of 2 solutions failed" \
    env SOLVER=late RUN=late sh "$root/mk/study.sh" bench $tiny --size 10 --only solve --board trap.txt
check "loses its status" row results/late/solvers.csv 'ladders,sly,sly.c,wrong,"answered 0'
check "and its timings" lacks results/late/timings.csv sly
check "while the other is finished" [ "$(grep -c ',fine,' results/late/timings.csv)" = 2 ]
check "and make bench reports on it" [ -s plots/late/report.html ]
