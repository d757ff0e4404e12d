#!/bin/sh
# sanitized build only
# takes about 30 s
# Each command once under ASan and UBSan, where its own suite runs on the plain build only. The suites
# that run on both have `list`, `gen`, `solve`, `report`, `compare` and `bench` on the variants.
. tests/cli/lib.sh
tiny='--variant tuned --family random --size 10 --rounds 1'
example=$root/docs/examples/my_ladders.c
# edited CODE: the example, which runs CODE first.
edited() { sed "s/^int snakesAndLadders.*/& $1;/" "$example"; }
edited 'if (boardSize == 4) return 0' >wrong.c

check "verify" exits 0 snakebench verify --puzzle ladders --variant tuned

# From here on the sanitized program has the plain build's files. Those variants are faster to verify,
# valgrind can run them, and ccache knows their sources.
mkdir -p mixed/bin && cp "$SNAKEBENCH" mixed/bin
for folder in include lib share; do ln -s "$root/build/plain/$folder" mixed; done
SNAKEBENCH=$scratch/mixed/bin/snakebench

check "verify --solver" exits 1 snakebench verify --solver wrong.c
check "shrinks a counterexample" has out "The right answer is"

mkdir class
echo '#define NEAR 1' >class/near.h
{ echo '#include "near.h"' && edited 'if (boardSize > 20) abort()'; } >class/limited.c
edited 'volatile int past = board[0][boardSize]' >class/overflowing.c
edited 'oops(' >class/broken.c
snakebench gen ladders --family random --size 21 >boards.txt
# shellcheck disable=SC2086
check "bench on a class and a file of boards" stops 1 "2 of 3 solutions failed" \
    snakebench bench $tiny --only solve --solver class --board boards.txt --out run
check "reads the report of a solution's sanitizer" has run/solvers.csv heap-buffer-overflow
check "and stores a stop" has run/stops.csv crashed
sed -i '$d' run/timings.csv
check "bench --resume" stops 1 "2 of 3 solutions failed" snakebench bench --resume --out run
check "report on it" exits 0 snakebench report run --out report

# shellcheck disable=SC2086
check "bench --build" exits 0 snakebench bench $tiny --puzzle ladders --only solve --build "gcc $shared_flags" --out built
check "has its build" has built/timings.csv "gcc $shared_flags"

brief='--family random --size 10 --threshold 10000'
# shellcheck disable=SC2086
check "ab" exits 0 snakebench ab editorial "$example" $brief --seconds 0.1
copy_checkout copy
commit_all copy/share/snakebench
echo 'int changed(void) { return 0; }' >>copy/share/snakebench/solvers/ladders/tuned/tuned.c
# shellcheck disable=SC2086
check "ab --ref" exits 0 env CFLAGS=-O0 copy/bin/snakebench ab --ref HEAD --puzzle ladders --variant tuned $brief

# valgrind cannot run a sanitized program. So it gets the plain one, while the process that starts it
# and reads its counts is the sanitized one.
mkdir tools
cat >tools/valgrind <<END
#!/bin/sh
for word; do
    shift
    if [ "\$word" -ef '$SNAKEBENCH' ]; then word='$plain'; fi
    set -- "\$@" "\$word"
done
exec '$(command -v valgrind)' "\$@"
END
chmod +x tools/valgrind
counting() { PATH="$scratch/tools:$PATH" "$SNAKEBENCH" "$@"; }
check "explain" exits 0 counting explain ladders editorial --size 20 --asm
check "has a hot loop" has out 'The hot loop of'
check "explain, side by side" exits 0 counting explain ladders editorial roll-once --size 20
# shellcheck disable=SC2086
check "bench's counts" exits 0 counting bench $tiny --puzzle ladders --only counts --out counted
check "are stored" has counted/counts.csv tuned
