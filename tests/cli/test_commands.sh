#!/bin/sh
# list, gen, solve, help and bad usage.
. tests/cli/lib.sh

check "--version" exits 0 snakebench --version
check "--version names the program" grep -q '^snakebench [0-9]' out
for command in list gen solve verify bench study ab explain report compare; do
    exits 0 snakebench "$command" --help
    check "$command --help has an example" has out "Example:"
    grep -o -- '--[a-z-]*' out | sort -u >flags
    sed 's/\\-/-/g' "$root/docs/snakebench.1" | grep -o -- '--[a-z-]*' | sort -u >documented
    check "the man page has the options of $command" [ -z "$(comm -23 flags documented)" ]
done
check "no command" stops 2 "Usage" snakebench
check "unknown command" stops 2 "the commands are: list" snakebench slove
check "unknown option" stops 2 "unknown option '--bogus'" snakebench list --bogus
check "missing value" stops 2 "--size needs a value" snakebench gen ladders --size
check "missing option" stops 2 "--family is missing" snakebench gen ladders --size 5
check "mistyped variant" stops 2 "editorial" snakebench solve ladders --variant tunde
check "mistyped variant in bench" stops 2 "rowdp" snakebench bench --variant tunde
check "mistyped variant in verify" stops 2 "rowdp" snakebench verify --variant tunde
check "mistyped family" stops 2 "empty random local" snakebench gen ladders --family x --size 5
check "mistyped family in bench" stops 2 "winding" snakebench bench --family windy
check "size past the limit" stops 2 "32768" snakebench gen ladders --family empty --size 32769
check "bad density" stops 2 "'nan'" snakebench gen ladders --family random --size 5 --density nan
check "too dense" stops 2 "too high" snakebench gen rotations --family random --size 60 --density 0.5
check "a variant that would be dropped" stops 2 "'rowdp' would not be measured" \
    snakebench bench --variant rowdp,roll-once --family local
check "a density that would be dropped" stops 2 "takes a density" snakebench bench --family empty --density 0.3
check "bad usage writes nothing" [ ! -e results ]

exits 0 snakebench list --csv
check "list has its columns" grep -q '^puzzle,variant,depth,coords,visited,queue' out
check "list has levels" has out "rotations,dist-2d-bitset-soa,dist,2d,bitset,soa"
check "list leaves out read" lacks out ",read,"

check "gen" prints "[[-1,-1],[-1,-1]]" snakebench gen ladders --family empty --size 2
snakebench gen ladders --family empty --size 10 >boards
check "solve from stdin" prints 17 snakebench solve ladders <boards
snakebench gen ladders --family blocked --size 10 >>boards
check "an answer a line" prints "17
-1" snakebench solve ladders boards --variant editorial
echo '[[-1,-1],[-1]]' >>boards
check "a bad board is placed" stops 2 "boards: line 3: row 2, column 2" snakebench solve ladders boards
check "a bad file gives no answers" [ ! -s out ]
check "a missing file" stops 2 "cannot read nothing" snakebench solve ladders nothing
check "a folder" stops 2 "Is a directory" snakebench solve ladders .
echo '[[0,0,0],[1,0,0],[1,0,0]]' >small
check "--path" prints "3
right to (0,1) (0,2)
down to (1,1) (1,2)
down to (2,1) (2,2)

[.][.][.]
 # [.][.]
 # [.][.]" snakebench solve rotations small --path
into_full_disk() { snakebench "$@" >/dev/full; }
check "lost output is an error" stops 1 "No space" into_full_disk solve rotations small
