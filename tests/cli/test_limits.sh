#!/bin/sh
# plain build only
# takes about 10 s
# A nap stands for time in which others have the core.
. tests/cli/lib.sh
# napping NAME CONDITION MICROSECONDS: the example, which naps whenever the condition holds.
napping() {
    echo '#include <unistd.h>' >"$1.c"
    sed "s/^int snakesAndLadders.*/& if ($2) usleep($3);/" "$root/docs/examples/my_ladders.c" >>"$1.c"
}
napping displaced 'boardSize == 2 \&\& board[0][1] == 1 \&\& board[1][1] == 1' 2200000
check "the limit of a call is on CPU time" exits 0 snakebench verify --solver displaced.c
check "also under the sanitizer" lacks out "not checked"

sed 's/^int snakesAndLadders.*/& if (boardSize > 9) return 0;/' "$root/docs/examples/my_ladders.c" >late.c
printf '#include <unistd.h>\n__attribute__((constructor)) static void start(void) { usleep(100000); }\n' >>late.c
check "a wrong solution that is slow to start" exits 1 snakebench verify --solver late.c
check "is shrunk all the way" grep -qE '^\[(\[-1(,-1){9}\],?){10}\]$' out
