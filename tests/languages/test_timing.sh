#!/bin/sh
# takes about 50 s
# `bench` and `ab`. No check needs anything to be fast.
. tests/languages/lib.sh
tiny='--profile quick --variant tuned --family random'
# rows RUN VARIANT CONDITION: it has timings, and all keep this condition of awk.
rows() { awk -F, "\$2 == \"$2\" { seen = 1; if (!($3)) bad = 1 } END { exit bad || !seen }" "$1/timings.csv"; }

mkdir class
cp "$examples/my_ladders.c" class/c.c
cp "$examples/my_ladders.py" class/python.py
cp "$examples/my_ladders.java" class/java.java
cp "$examples/my_ladders.js" class/javascript.js
sed 's/function(board)/function(board: number[][]): number/' "$examples/my_ladders.js" >class/typescript.ts
sed 's/return -1/return None/' "$examples/my_ladders.py" >class/broken.py
check "a mixed class, of which one is wrong" exits 1 snakebench bench --solver class --variant tuned \
    --family random --size 10,20 --rounds 2 --out mixed
for name in c python java javascript typescript; do
    check "$name is timed in every round" [ "$(grep -c "^ladders,$name,random," mixed/timings.csv)" -eq 4 ]
done
check "the wrong one has its cause" grep -q 'broken.*returned None' mixed/solvers.csv
for runtime in Python Java Node.js tsc; do
    check "the run has the version of $runtime" grep -qE "\"runtime\": \".*$runtime [0-9]+" mixed/run.json
done
sed '$d' mixed/timings.csv >short && mv short mixed/timings.csv
mv class moved
snakebench bench --resume --out mixed >out 2>err
check "resume needs only the run" [ "$(grep -c '^ladders,java,random,' mixed/timings.csv)" -eq 4 ]

# shellcheck disable=SC2086
check "counts" exits 0 snakebench bench $tiny --size 20 --only counts --solver moved/python.py --out counted
check "are taken of the variants" has counted/counts.csv editorial
check "but not of a runtime" lacks counted/counts.csv python

# It naps on the timed size alone, which no trial has.
sed '4a\        __import__("time").sleep(0.1 * (size == 21))' moved/python.py >slow.py
check "100 ms a call" exits 0 snakebench bench --solver slow.py --variant tuned --family random,local \
    --size 21 --rounds 2 --out slow
check "is no stop" [ ! -e slow/stops.csv ]
# A wait for the core is not charged, and one may overlap the start of a nap.
check "gets few boards, and is charged for its nap" rows slow slow "\$7 <= 4 && \$8 >= 5e7"
# A busy machine may shorten any one round, but the slow solution would shorten them all.
check "while the others keep theirs" awk -F, "\$2 == \"tuned\" && \$7 >= 10 { kept = 1 } END { exit !kept }" slow/timings.csv
cat - slow.py >displaced.py <<'END'
waits = count(0, 30_000_000)
sys.modules["__main__"].waited_nanoseconds = lambda: __import__("time").sleep(0.03) or next(waits)
END
check "losing the core whenever the host reads its waits" exits 0 snakebench bench --solver displaced.py \
    --variant tuned --family local --size 21 --rounds 1 --only solve --out displaced
check "takes nothing off" rows displaced displaced "\$8 >= 1e8"

sed '1i import time
4a\        until = time.process_time() + 0.01\n        while time.process_time() < until: pass' moved/python.py >slow.py
check "too slow for every trial" exits 0 snakebench verify --solver slow.py
check "it is told how many it met" grep -qE 'right on [0-9]+ of [0-9]+ boards' out
sed -i '5a\        if size == 20: return 0' slow.py
check "and these are of every size" wrong slow.py "n=20"

sed '6a\    if (size > 20) throw new Error("too large");' moved/javascript.js >limited.js
# shellcheck disable=SC2086
check "an exception above the original limit" exits 0 snakebench bench $tiny --size 20,21 --rounds 2 \
    --only solve --solver limited.js --out limited
check "is a stop" grep -q 'limited,random,21,.*threw Error at line 7' limited/stops.csv
check "that spares the other size" [ "$(grep -c '^ladders,limited,random,20,' limited/timings.csv)" -eq 2 ]

sed '4a\        __import__("time").sleep(0.03 * (size == 21))' moved/python.py >slower.py
check "ab across languages" exits 1 snakebench ab moved/javascript.js slower.py --family random --size 21 --seconds 1 --csv
check "finds the slower" grep -q '^all,.*,slower' out
