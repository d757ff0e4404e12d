#!/bin/sh
# plain build only
# takes about 20 s
# Nothing is lost when a run is stopped, a tool fails or space runs out.
. tests/cli/lib.sh
export TMPDIR="$scratch"
plan='--profile quick --puzzle ladders --variant tuned --size 20 --rounds 8 --slice 10'

finished_without_loss() {
    exits 0 snakebench bench --resume --out "$1" && [ "$(wc -l <"$1/timings.csv")" -eq 33 ] &&
        [ "$(cut -d, -f1-6 "$1/timings.csv" | sort -u | wc -l)" -eq 33 ] &&
        ! grep -qvxFf "$1/timings.csv" kept
}
fake() { mkdir -p fakes && printf '#!/bin/sh\n%s\n' "case \$1 in --version) echo 1.0; exit;; esac; $2" >"fakes/$1" && chmod +x "fakes/$1"; }
with_fakes() { PATH="$scratch/fakes:$PATH" "$SNAKEBENCH" "$@"; }
has_ended() { ! ps -o stat= -p "$1" | grep -qv Z; }

for signal in INT KILL; do
    # shellcheck disable=SC2086
    "$SNAKEBENCH" bench $plan --out $signal >log 2>&1 &
    eventually [ -s $signal/timings.csv ]
    kill -STOP $!
    check "$signal: a second writer is refused" stops 1 "another run" snakebench bench --resume --out $signal
    kill -$signal $!
    kill -CONT $! 2>/dev/null
    wait $! 2>/dev/null
    check "$signal: the run fails" [ $? -ne 0 ]
    cp $signal/timings.csv kept
    check "$signal: report says partial" stops 0 partial snakebench report $signal --out "report-$signal"
    check "$signal: so does the page" grep -qi partial "report-$signal/report.html"
    check "$signal: resume finishes it" finished_without_loss $signal
done

# shellcheck disable=SC2086
check "resume takes the same options" exits 0 snakebench bench $plan --resume --out KILL
check "but no others" stops 2 "another plan" snakebench bench --size 30 --resume --out KILL
cp KILL/run.json plan.json
sed 's/"id": "./"id": "x/' plan.json >KILL/run.json
check "nor another build" stops 2 "different build" snakebench bench --resume --out KILL
sed 's/"cpu": "/"cpu": "other /' plan.json >KILL/run.json
check "nor another machine" stops 2 "different machine" snakebench bench --resume --out KILL

# A write to /dev/full fails as one to a full disk does.
awk -F, "NR == 1 || \$6 <= 6" INT/timings.csv >kept
cp kept INT/timings.csv
ln -s /dev/full INT/timings.csv.partial
check "a full disk" stops 1 "No space left" snakebench bench --resume --out INT
check "leaves the finished rounds" cmp kept INT/timings.csv
check "and can be resumed" finished_without_loss INT

# A crash may tear the last row anywhere. Its round is then taken again, whole.
awk -F, "NR == 1 || \$6 < 8" INT/timings.csv >kept
for cut in 1 2 9 50 70; do
    head -c -$cut INT/timings.csv >torn && cp torn INT/timings.csv
    check "a row torn $cut bytes from its end is read" exits 0 snakebench report INT --out torn-report
    [ $cut -eq 1 ] || check "and resumed" finished_without_loss INT
done

small='--puzzle ladders --variant tuned --family random --size 20'
fake hyperfine "sleep 600 & echo \$! >'$scratch/grandchild'; wait"
# shellcheck disable=SC2086
PATH="$scratch/fakes:$PATH" "$SNAKEBENCH" bench $small --only process --out stuck >log 2>&1 &
eventually [ -s grandchild ]
kill -KILL $!
check "not even a grandchild outlives kill -9" eventually has_ended "$(cat grandchild)"

# shellcheck disable=SC2086
{
    fake hyperfine 'echo out of order >&2; exit 3'
    check "hyperfine fails" stops 1 "out of order" with_fakes bench $small --only process --out a
    fake hyperfine 'exit 0'
    check "hyperfine exports nothing" stops 1 "hyperfine's export" with_fakes bench $small --only process --out b
    fake valgrind 'echo bad opcode >&2; exit 1'
    check "valgrind fails" stops 1 "bad opcode" with_fakes bench $small --only counts --out c
    check "none of them leaves a run" [ -z "$(find . -name a -o -name b -o -name c)" ]
    check "the real valgrind" exits 0 snakebench bench $small --only counts --out c
}
# `read` takes under one instruction a cell, so any set-up in its count would show.
check "counts are of the solve alone" awk -F, "\$2 == \"read\" { ok = \$6 == 0 && \$7 > 0.1 && \$7 < 2 } END { exit !ok }" c/counts.csv
check "peak bytes" awk -F, "\$2 == \"editorial\" { ok = \$6 >= 3204 && \$6 < 3300 } END { exit !ok }" c/counts.csv

limited() { prlimit --as=$((300 << 20)) "$SNAKEBENCH" "$@"; }
check "a plan past memory is refused" stops 2 "there are 300 MiB" limited bench --size 4000 --out big
check "a board past memory is a message" stops 1 "out of memory" limited gen ladders --family empty --size 20000
snakebench gen rotations --family empty --size 4000 >large
check "so is a search past memory" stops 1 "out of memory" limited solve rotations large --variant editorial
