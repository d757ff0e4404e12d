#!/bin/sh
# plain build only
# takes about 45 s
# `ab --ref` on the puzzles. The only slowdowns are naps, which are slow on any machine.
. tests/cli/lib.sh

# A copy of the program, whose sources are a repository of their own.
copy_checkout copy
sources=copy/share/snakebench
export CFLAGS=-O0 # which compiles fastest
ladders=$sources/solvers/ladders
# begin FUNCTION FILE CODE: the function runs CODE first.
begin() { sed -i "s/^int32_t $1(.*/#include <unistd.h>\n& $3;/" "$ladders/$2"; }
begin ladders_editorial editorial.c 'if (board->size == 21) usleep(500)'
begin ladders_roll_once roll_once.c 'if (board->size > 3) return 1'
sed -i 's/"ring-queue"/"renamed"/' $ladders/variants.def
commit_all $sources
cp "$root/solvers/ladders/editorial.c" "$root/solvers/ladders/roll_once.c" $ladders
sed -i 's/"renamed"/"ring-queue"/' $ladders/variants.def
mv $ladders/factorial.c $ladders/a_moved_factorial.c
ref='--puzzle ladders --family random --size 21 --threshold 10000'
# shellcheck disable=SC2086
{
    check "against a revision" exits 0 copy/bin/snakebench ab --ref HEAD $ref --csv
    check "whose own code is timed" grep -q '^all,,.*,faster,ladders,editorial$' out
    check "a variant that is cured passes" has err "where the old side failed: ladders roll-once on random, n=21, where HEAD answered 1"
    check "one that is added is named" has err "Added, and right: ladders ring-queue"
    check "and one that is removed" has err "Removed: ladders renamed"
    check "a changed helper counts" grep -q '^random,21,.*,ladders,tuned$' out
    check "the same code is not timed, though its file has moved" grep -q '^all,,1,1,1,"no difference resolved",ladders,level-2d-byte-aos$' out
    begin ladders_roll_once roll_once.c 'while (*(const volatile int32_t *)\&board->size == 211) continue'
    check "a hang on a timed board" exits 1 copy/bin/snakebench ab --ref HEAD --variant roll-once --family random --size 211
    check "is named with it" grep -q 'ladders random, n=211: roll-once .*(seed' err
    begin ladders_roll_once roll_once.c 'if (board->size > 100) return 0'
    check "a wrong answer" stops 1 "roll-once answered 0 on ladders" copy/bin/snakebench ab --ref HEAD $ref --variant roll-once
    check "has its large board in a file" [ -s counterexample-ladders-roll-once.txt ]
    check "and not in the log" [ "$(wc -l <out)" -lt 20 ]
    check "an unknown revision" stops 2 "'--output=x' is no revision" copy/bin/snakebench ab --ref=--output=x $ref
    cp "$root/solvers/ladders/roll_once.c" $ladders
    begin ladders_roll_once roll_once.c 'if (NAP) usleep(NAP)'
    sed -i 's/^SOLVER_FLAGS :=/& -DNAP=0/' $sources/mk/build.mk && commit_all $sources
    sed -i 's/-DNAP=0/-DNAP=20/' $sources/mk/build.mk
    check "a change of the flags counts" stops 1 "slower than HEAD on ladders roll-once" \
        copy/bin/snakebench ab --ref HEAD --puzzle ladders --family random --variant roll-once --size 2 --threshold 300
}
