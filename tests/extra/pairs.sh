#!/bin/sh
# Prints the table of docs/pairs.md: how often each method calls a program different from itself,
# and how often it finds a planted 3%. One of the RUNS takes about half a minute.
# Usage: [RUNS=20] sh tests/extra/pairs.sh
set -eu
runs=${RUNS:-20}
snakebench=$(readlink -f build/snakebench)
scratch=$(mktemp -d)
loops=
stop_loops() {
    for loop in $loops; do kill "$loop"; done
    loops=
}
trap 'stop_loops; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM
cd "$scratch"

# Each step waits for the one before it, so the time follows the count wherever the code lies.
cat >work.h <<'END'
static void work(long steps) {
    unsigned long value = 1;
    while (steps--) {
        value = value * 6364136223846793005UL + 1;
        __asm__ volatile("" : "+r"(value));
    }
}
END
printf '#include "work.h"\nint main(void) { work(150000L * PERCENT); }\n' >command.c
cat >bench.cpp <<'END'
#include "work.h"
#include <benchmark/benchmark.h>
static void chain(benchmark::State &state) { for (auto _ : state) work(100 * PERCENT); }
BENCHMARK(chain);
BENCHMARK_MAIN();
END
for percent in 100 103; do
    cc -O2 -DPERCENT=$percent command.c -o command$percent
    # shellcheck disable=SC2046
    c++ -O2 -DPERCENT=$percent bench.cpp -o bench$percent $(pkg-config --cflags --libs benchmark) -pthread
done

# All loops follow one clock, so they come and go together, for 0.3 to 1.7 s at a time.
cat >busy.c <<'END'
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}
int main(void) {
    srand48(1);
    double end = now();
    for (int busy = 1;; busy = !busy)
        for (end += 0.3 + 1.4 * drand48(); now() < end;)
            if (!busy)
                usleep(5000);
}
END
cc -O2 busy.c -o busy

# Each method gets about so long for both sides, and prints its name and its verdict on the second.
seconds=1.6
hyperfine -N --runs 10 --style none --export-csv pace.csv ./command100 2>/dev/null
hyperfine_runs=$(awk -F, -v seconds=$seconds 'NR == 2 { print int(seconds / 2 / $2) + 2 }' pace.csv)

ours() {
    status=0
    "$snakebench" ab "--$1" "./${2}100" "--$1" "./$2$percent" --seconds $seconds --seed "$run" --csv >ours.csv 2>log ||
        status=$?
    if [ $status -gt 1 ] || ! grep -q '^all,' ours.csv; then cat log >&2 && exit 1; fi
    echo "$1 $(sed -n 's/^all,.*,//p' ours.csv)"
}

# Its summary gives a ratio with a deviation, and no verdict. Its authors' script makes Welch's test.
plain_hyperfine() {
    hyperfine -N --warmup 1 --runs "$hyperfine_runs" --style none --export-csv plain.csv ./command100 "./command$percent" 2>/dev/null
    awk -F, -v runs="$hyperfine_runs" 'NR > 1 { mean[NR - 1] = $2; sd[NR - 1] = $3 }
        function verdict(differs) { return !differs ? "same" : mean[2] > mean[1] ? "slower" : "faster" }
        END {
            ratio = mean[2] > mean[1] ? mean[2] / mean[1] : mean[1] / mean[2]
            print "summary", verdict(ratio - 1 > ratio * sqrt((sd[1] / mean[1]) ^ 2 + (sd[2] / mean[2]) ^ 2))
            one = sd[1] ^ 2 / runs; other = sd[2] ^ 2 / runs
            freedom = (one + other) ^ 2 / (one ^ 2 + other ^ 2) * (runs - 1)
            critical = 1.96 + 2.37 / freedom + 2.82 / freedom ^ 2 # the series of the t quantile
            print "welch", verdict((mean[2] - mean[1]) ^ 2 > critical ^ 2 * (one + other))
        }' plain.csv
}

# With 10 repetitions on each side, p is below 0.05 if U is 23 or less.
repetitions() {
    for side in 100 "$percent"; do
        "./bench$side" --benchmark_repetitions=10 --benchmark_min_time=0.055 --benchmark_format=csv 2>/dev/null | grep '^"chain",'
    done | awk -F, '{ time[NR] = $3 }
        END {
            if (NR != 20) exit 1
            for (old = 1; old <= 10; old++) for (new = 11; new <= 20; new++) u += (time[new] < time[old]) + (time[new] == time[old]) / 2
            print "utest", (u <= 23 ? "slower" : u >= 77 ? "faster" : "same")
        }'
}

for load in idle busy; do
    for _ in $([ $load = idle ] || seq "$(nproc)"); do
        ./busy &
        loops="$loops $!"
    done
    for run in $(seq "$runs"); do
        echo "$load, run $run of $runs" >&2
        for percent in 100 103; do
            {
                ours command command
                plain_hyperfine
                ours gbench bench
                repetitions
            } >verdicts
            sed "s/^/$load $percent /" verdicts >>all
        done
    done
    stop_loops
done

awk -v runs="$runs" '
    { count[$3, $1, $2] += $2 == 100 ? $4 == "slower" || $4 == "faster" : $4 == "slower" }
    function row(key, name) {
        printf "| %s | %d | %d | %d | %d |\n", name, count[key, "idle", 100], count[key, "busy", 100], count[key, "idle", 103], count[key, "busy", 103]
    }
    END {
        printf "| Of %d runs | Called different from itself, idle | The same, busy | 3%% found, idle | The same, busy |\n", runs
        print "|---|--:|--:|--:|--:|"
        row("command", "`ab --command`")
        row("summary", "hyperfine, if its ratio lies further from 1 than its ±")
        row("welch", "hyperfine, with Welch\047s test")
        row("gbench", "`ab --gbench`")
        row("utest", "Google Benchmark, 10 repetitions and a U test")
    }' all
