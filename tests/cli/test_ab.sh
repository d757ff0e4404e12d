#!/bin/sh
# plain build only
# takes about 45 s
# `ab` and `--build`. The only slowdowns are naps, which are slow on any machine.
. tests/cli/lib.sh
small='--family random --size 20 --seconds 0.1'
# edited CODE: the example, which runs CODE first.
edited() { sed "s/^int snakesAndLadders.*/& $1;/" "$root/docs/examples/my_ladders.c"; }
edited '' >old.c
edited 'if (boardSize == 21) nanosleep(\&(struct timespec){0, 500000}, NULL)' >napping.c
edited 'if (boardSize > 20) abort()' >limited.c
edited 'if (boardSize == 4) return 0' >wrong.c

# shellcheck disable=SC2086
{
    check "a slower file fails" stops 1 "more than 10% slower" snakebench ab old.c napping.c $small --size 21
    check "it opens with a sentence" grep -q '^napping.c is .* as slow as old.c' out
    check "and names the worst workload" has out "Its worst workload is ladders random, n=21"
    check "a faster one passes" exits 0 snakebench ab napping.c editorial $small --size 21 --csv --out kept
    check "its CSV" [ "$(cut -d, -f1,2 out | tr '\n' ' ')" = "family,size random,20 random,21 all, " ]
    check "its run has a report" exits 0 snakebench report kept --out kept-report
    check "a wrong one is refuted" exits 1 snakebench ab old.c wrong.c $small
    check "with a counterexample" has out "The right answer is"
    check "one that stops fails" stops 1 "limited.c crashed (Aborted) on ladders random, n=30" snakebench ab old.c limited.c $small --size 30
    check "a variant against itself, on both puzzles" exits 0 snakebench ab tuned tuned $small --csv --threshold 10000
    check "names them" [ "$(grep -c '^random,20,.*,\(ladders\|rotations\),tuned$' out)" -eq 2 ]
}
check "one side alone" stops 2 "name OLD and NEW" snakebench ab old.c
check "a mistyped variant" stops 2 "unknown variant 'tunde'" snakebench ab old.c tunde
check "sides of two puzzles" exits 2 snakebench ab old.c rowdp
check "a missing file" stops 2 "cannot read gone.c" snakebench ab old.c gone.c

tiny='--puzzle ladders --variant tuned --family random --size 20 --rounds 1'
edited 'if (ANSWER) return 0' >flagged.c
printf '#!/bin/sh\necho "$*" >>"%s"\nexec clang "$@"\n' "$scratch/calls" >noting-clang && chmod +x noting-clang
edited 'if (!ANSWER) return 0' >misflagged.c
# Each build compiles every variant once, so there are only two.
gcc="gcc $shared_flags" clang="$scratch/noting-clang -O0 -DANSWER=0"
# shellcheck disable=SC2086
{
    check "two builds" exits 0 snakebench bench $tiny --build "$gcc" --build "$clang" --solver flagged.c --out builds
    check "each has a row for every contender" [ "$(grep -c -- ' -O0 -DANSWER=0"$' builds/timings.csv)" -eq 10 ]
    check "the variants were compiled" has calls solvers/ladders/tuned/tuned.c
    rm calls builds/timings.csv
    check "the run resumes" exits 0 snakebench bench --resume --out builds
    check "with the variants from the cache" lacks calls solvers/ladders/tuned/tuned.c
    check "its report" exits 0 snakebench report builds --out builds-report
    check "draws the builds" [ -s builds-report/build-sides.svg ]
    check "a solver that is wrong in one build" exits 1 snakebench bench $tiny --build "$gcc" --solver misflagged.c --out no
    check "is named with it" has out "misflagged ($gcc) is wrong"
    check "flags that fix the alignment" exits 0 snakebench bench $tiny --only solve --build "$gcc" --out aligned
    check "are warned of" has aligned/warnings.txt "fix the alignment"
    check "a missing compiler" stops 2 "no-such-cc could not be started" snakebench bench --build 'no-such-cc -O2' --out no
    check "a bad flag" stops 2 "-fbogus" snakebench bench --build 'gcc -fbogus' --out no
    check "no compiler" stops 2 "name the compiler first" snakebench bench --build=-O3 --out no
    check "none of these writes anything" [ ! -e no ]
    check "a baseline is timed, though not chosen" exits 0 snakebench bench $tiny --only solve --baseline roll-once --out based
    check "and heads the table" has out "times as fast as roll-once"
}
