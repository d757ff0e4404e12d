#!/bin/sh
# plain build only
# takes about 20 s
# Solutions in the shapes that people keep them in, and plain words for those that cannot work.
. tests/cli/lib.sh
shorten_prelude
tiny='--variant tuned --family random --size 10 --rounds 1'
example=$root/docs/examples/my_ladders.c

mkdir -p private/mine private/common elsewhere/sub
printf '#include "near.h"\n#include <sub/far.h>\n#include "../common/up.h"\nint all = NEAR + FAR + UP;\n' |
    cat - "$example" >private/mine/sol.c
echo '#define NEAR 1' >private/mine/near.h
echo '#define UP 1' >private/common/up.h
echo '#include "near.h"' >elsewhere/sub/far.h
echo '#define FAR 1' >elsewhere/sub/near.h
check "a missing header" stops 2 "sub/far.h" snakebench verify --solver private/mine/sol.c
check "--include needs a folder" stops 2 "--include: nowhere" \
    snakebench verify --solver private/mine/sol.c --include nowhere
# shellcheck disable=SC2086
check "headers beside it, above it and elsewhere" exits 0 \
    snakebench bench $tiny --solver private/mine/sol.c --include "$PWD/elsewhere" --out run
check "the run does not name the folders" [ -z "$(grep -rlE "private|elsewhere|${scratch##*/}" run)" ]
check "ab takes them too" exits 0 snakebench ab editorial private/mine/sol.c --include elsewhere \
    --family random --size 10 --seconds 0.1 --threshold 10000
rm -r private elsewhere run/timings.csv
check "the run resumes without them" exits 0 snakebench bench --resume --out run
check "to the end" has run/timings.csv ",sol,"
echo >>run/inputs/solver-1-header-1.h
check "but not with a changed copy" stops 2 "header-1.h has changed" snakebench bench --resume --out run

cp "$example" plain.h
check "C in a header" exits 0 snakebench verify --solver plain.h

# A header, a namespace and C++23 at once, as each compile takes seconds. test_outline.c has the rest.
{
    echo '#pragma once'
    echo 'namespace hw::three {'
    echo 'static_assert(string_view("ab").contains("b"));'
    cat "$root/tests/solutions/untidy.cpp"
    echo '}'
} >spaced.hpp
# shellcheck disable=SC2086
check "C++23 in a namespace in a header has counts" exits 0 snakebench bench $tiny --only counts --solver spaced.hpp --out spaced
check "the run names its language" has spaced/run.json '"language": "C++"'
check "its new is metered" grep -q '^ladders,spaced,random,10,0.1,[1-9][0-9]\{3,\},[1-9]' spaced/counts.csv

# It is all in one folder, so that they are compiled side by side.
mkdir odd
method='int snakesAndLadders(vector<vector<int>> &board) { return 0; }'
echo "int byteswap = 0, zero = byteswap; int snakesAndLadders(vector<vector<int>> board) { return byteswap; }" >odd/older.cpp
printf 'struct Solution { %s };\n' "$method" "$method" >odd/twice.cpp
echo 'int helper(void); int snakesAndLadders(int **b, int n, int *c) { return helper(); }' >odd/library.c
echo 'int snakesAndLadders(int **b) { return 0; }' >odd/short.c
exits 1 snakebench verify --csv --solver odd
check "a free function that only C++20 takes is run" has out 'older.cpp,wrong,"answered 0'
check "two classes" has out 'twice.cpp,refused,"has more than one Solution class'
check "a missing library" grep -q 'library.c,refused,"needs a library .* nothing defines helper"' out
check "another signature" has out 'short.c,refused,"has no snakesAndLadders'
check "none shows our adapter" [ -z "$(grep -E 'adapters|SNAKEBENCH|snakebench_|the call of' out err)" ]
check "alone, each is bad input" stops 2 "nothing defines helper" snakebench verify --solver odd/library.c

check "a missing temporary folder" stops 1 "the temporary folder $scratch/gone cannot be used" \
    env TMPDIR="$scratch/gone" "$SNAKEBENCH" verify --solver plain.h
# mounted OPTIONS: verifies with a temporary folder that is mounted so, where that is allowed.
mounted() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare -rm sh -c 'mount -t tmpfs -o "$1" none small && shift && TMPDIR=small exec "$@"' - "$@"
}
mkdir small
barred=$(mounted size=1m true 2>/dev/null || echo "this system allows no private mount")
check_unless "$barred" "a noexec one" stops 1 "small is mounted noexec" \
    mounted noexec "$SNAKEBENCH" verify --solver plain.h
check_unless "$barred" "a full one" stops 1 "small is full" mounted size=16k "$SNAKEBENCH" verify --solver odd
printf '#!/bin/sh\ncase "$*" in *solver-*) echo "error writing: No space left on device" >&2; exit 1 ;; esac\nexec gcc "$@"\n' >full-cc
chmod +x full-cc
check "a compiler that finds it full" stops 1 "is full" snakebench bench --build "$scratch/full-cc -O0" --solver "$example" --out no
