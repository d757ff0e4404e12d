#!/bin/sh
# plain build only
# takes about 15 s
# `explain`, on variants and on a user's files.
. tests/cli/lib.sh
shorten_prelude

# total: the instructions per cell in the row "in all".
total() { awk '/ in all$/ && $1 != "instr" { print $1 }' out; }

check 'one variant' exits 0 snakebench explain ladders level-linear-bitset-aos --size 50
check 'has the lines that it runs' grep -q 'frontier.h:[0-9]* *if (\*word & bit)' out
check 'and no others' lacks out '*byte'
# shellcheck disable=SC2016 # awk's own fields
check 'hottest first, and they add up' awk '
    /the rest/ { sum += $1; next }
    / in all$/ { whole = $1; next }
    $1 ~ /^[0-9.]+$/ { unordered += rows++ && $1 > last; last = $1; sum += $1 }
    END { exit !(rows > 5 && !unordered && sum > 0.99 * whole && sum < 1.01 * whole) }' out
explained=$(total)
exits 0 snakebench bench --puzzle ladders --variant level-linear-bitset-aos --family random --size 50 \
    --only counts --out run
# shellcheck disable=SC2016
check 'to about what bench counts' awk -F, -v explained="$explained" '
    NR == 1 { for (i = 1; i <= NF; i++) if ($i ~ /^instructions/) at = i }
    $2 == "level-linear-bitset-aos" { near = $at > 0.8 * explained && $at < 1.25 * explained }
    END { exit !near }' run/counts.csv

check 'two variants' exits 0 env COLUMNS=80 "$SNAKEBENCH" explain rotations level-linear-byte-aos \
    level-linear-bitset-aos --size 20 --asm
check 'open with their times' [ "$(head -c 20 out)" = 'Measured: a solve by' ]
check 'and the three largest differences' [ "$(grep -cE '^ +[123] +[0-9.]+ +level-' out)" -eq 3 ]
check 'stand side by side' grep -q '\*byte.* | .*word' out
check 'with both hot loops' [ "$(grep -c 'The hot loop of' out)" -eq 2 ]
check 'whose instructions have their lines' grep -Eq 'frontier.h:[0-9]+ +[0-9a-f]+  [a-z]+' out

mkdir 'my work'
sed 's/$/\r/' "$root/docs/examples/my_rotations.cpp" >'my work/a & b.cpp'
check 'a C++ file' exits 0 snakebench explain rotations 'my work/a & b.cpp' --size 20 --asm
check 'has its own lines' grep -q 'a & b.cpp:7 *return row < size' out
check 'and names the library' has out '<stl_deque.h> in Solution::minimumMoves'

cp "$root/docs/examples/my_ladders.c" old.c
sed '0,/^int snakesAndLadders.*/s//&\n    for (volatile int spin = 0; spin < 999; spin++) {}/' old.c >new.c
check 'two versions of a file' exits 0 snakebench explain ladders old.c new.c
check 'differ in the new line alone' [ "$(grep -c '\[[a-z]*.c:[0-9]*\]' out)" -eq 1 ]
check 'which ranks first' grep -qE '^ +1 +[0-9.]+ +new.c +new.c:[0-9]+ +for .volatile' out

mkdir headers
cp old.c headers/search.h
echo '#include "search.h"' >short.c
check 'a header from --include' exits 0 snakebench explain ladders short.c --include headers
check 'has its lines too' grep -q 'search.h:[0-9]* ' out
check 'another language' stops 2 'only C and C++' snakebench explain ladders mine.py

echo 'int snakesAndLadders(int **board, int size, int *sizes) { return 0; }' >wrong.c
check 'a wrong solver is not explained' stops 1 'wrong.c answered 0' snakebench explain ladders wrong.c
echo 'int snakesAndLadders(int **board, int size, int *sizes) { for (;;); }' >endless.c
check 'nor one that hangs' stops 1 'no answer within' snakebench explain ladders endless.c
check 'an unknown variant' stops 2 "'tunde'" snakebench explain ladders tunde
check 'a size that would take too long' stops 2 2000 snakebench explain ladders tuned --size 5000
