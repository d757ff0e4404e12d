#!/bin/sh
# plain build only
# takes about 15 s
# `ab --gbench`, alone and as a gate. What is judged has manual times, which no machine can disturb.
. tests/cli/lib.sh
said() { has "$scratch/out" "$1"; }
row() { grep -F -- "$1" "$scratch/out" | grep -Eq -- "$2"; }

# One program, which takes its kind from the name that it was started by, or from a file.
cat >bench.cpp <<'END'
#include <benchmark/benchmark.h>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <unistd.h>
using benchmark::State;
static bool is_new;
static auto *add(const char *name, double old_ms, double new_ms) {
    return benchmark::RegisterBenchmark(name, [=](State &state) {
        for (auto _ : state)
            state.SetIterationTime((is_new ? new_ms : old_ms) / 1000);
        state.counters["real_time"] = NAN;
        state.SetComplexityN(1);
    })->UseManualTime();
}
static void fault(const char *name, bool on_new, void (*act)(State &)) {
    benchmark::RegisterBenchmark(name, [=](State &state) {
        if (is_new == on_new)
            act(state);
        for (auto _ : state)
            state.SetIterationTime(0.001);
    })->UseManualTime();
}
static double thread_seconds() {
    timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}
static void burn(double seconds) {
    for (seconds += thread_seconds(); thread_seconds() < seconds;) {}
}
int main(int count, char **words) {
    is_new = strstr(words[0], "/new") || access("slow", F_OK) == 0;
    printf("process %d\nno line end", getpid());
    add("ok first", 1, 1)->Unit(is_new ? benchmark::kMillisecond : benchmark::kMicrosecond);
    add("ok sort<a*, b[2]>(x+y|z)? \"<i>\" {$^\\.} with a long name", 1, 2);
    add("ok twice", 1, 1);
    add("ok twice", 4, 1);
    add("ok two\nlines \xff", 1, 1);
    add("ok repeated", 3, 3)->Repetitions(2)->ReportAggregatesOnly()->Complexity(benchmark::o1);
    add("ok fixed", 5, 5)->Iterations(7)->Arg(8);
    add("ok threads", 2, 2)->Threads(2);
    add(is_new ? "ok added" : "ok removed", 1, 1);
    benchmark::RegisterBenchmark("real", [](State &state) { for (auto _ : state) usleep(2000); });
    fault("error", true, [](State &state) { state.SkipWithError("no such file"); });
    fault("mended", false, [](State &state) { state.SkipWithError("no such file"); });
    fault("crash", true, [](State &) { fputs("last words\n", stderr), abort(); });
    fault("hang", true, [](State &) { pause(); });
    fault("exit", true, [](State &) { exit(0); });
    benchmark::RegisterBenchmark("polls", [](State &state) {
        static std::atomic<bool> busy;
        static int started = (std::thread([] {
            for (;; std::this_thread::yield())
                if (busy)
                    burn(0.002), busy = false;
        }).detach(), 1);
        for (auto _ : state)
            for (busy = started; busy;)
                std::this_thread::yield();
    });
    for (int index = 0; index < 41; index++)
        add("many", 1, index == 7 ? 2 : 1)->Arg(index);
    benchmark::Initialize(&count, words);
    if (getenv("OWN_FILTER"))
        benchmark::RunSpecifiedBenchmarks(getenv("OWN_FILTER"));
    else
        benchmark::RunSpecifiedBenchmarks();
}
END
# shellcheck disable=SC2046
c++ bench.cpp -o old $(pkg-config --cflags --libs benchmark) -pthread && cp old new || exit 1
pair() { snakebench ab --gbench old --gbench new --seconds 0.01 --filter "$@"; }

check 'the average decides' exits 0 pair '^ok' --out run --markdown run.md
check 'the first name survives what the program prints, and units may differ' row 'ok first' '1.00 ms +1.00 ms'
check 'a name may hold anything' row 'ok sort<a*, b[2]>(x+y|z)? "<i>" {$^\.} with a long name' '0.500x .* slower'
check 'even a line end' row 'ok two' '1.00 ms +1.00 ms'
check 'namesakes are apart' row 'ok twice/manual_time-2' '4.00x .* faster'
check 'repetitions count by their mean' row 'ok repeated' '3.00 ms +3.00 ms'
check 'a fixed number of iterations is kept' grep -q 'ok fixed/8/iterations:7/manual_time",1,0,1,7,' run/timings.csv
check 'threads are told of' said 'Threads or processes were started'
check 'what only one side has is named' said 'Only in old, so not compared: ok removed'
check 'also in the summary' has run.md 'Only in new, so not compared: ok added'
check 'the stored run has a report' exits 0 snakebench report run --out plots
check 'with every benchmark' has plots/report.md 'ok twice/manual\_time-2'
check 'and its names as text' lacks plots/report.html '<i>'
check '--strict fails on any one' stops 1 'slower than old on benchmark ok sort<' pair 'sort|first' --strict --threshold 50
check 'as does a slow average' stops 1 'slower than old on average' pair 'sort|first'
exits 0 pair '^real' --threshold 100000 --out real
# shellcheck disable=SC2016
check 'a sleep counts' awk -F, 'NR > 1 && $8 < 2000000 { exit 1 } END { if (NR != 13) exit 1 }' real/timings.csv

core=$(taskset -pc $$ | sed 's/.*: *\([0-9]*\).*/\1/')
exits 0 taskset -c "$core" "$SNAKEBENCH" ab --gbench old --gbench new --seconds 0.01 --filter '^polls' --threshold 100000 --out polls
# shellcheck disable=SC2016
check "so does another thread's work" awk -F, 'NR > 1 && $8 < 1900000 { exit 1 } END { if (NR < 2) exit 1 }' polls/timings.csv
export OWN_FILTER='first|sort'
exits 0 pair . --threshold 100000
check 'a program may ignore the filter' row 'ok sort' '0.500x .* slower'
unset OWN_FILTER

check 'a benchmark that exits is not taken for removed' stops 1 'new exited with status 0 on benchmark exit' pair 'exit|first'
check 'an error fails' stops 1 'new reported the error "no such file" on benchmark error' pair 'error|first'
check 'and the others are timed' row 'ok first' '1.00 ms +1.00 ms'
check 'a crash fails' stops 1 'new crashed (Aborted) on benchmark crash' pair crash
check 'with its last lines' has err 'last words'
check 'and a hang' stops 1 'of --timeout on benchmark hang' pair hang --timeout 1
check "the old side's error is left open" exits 0 pair 'mended|first'
check 'as the last line says' said 'Not decided: 1 of 2'

check 'many are judged by their average too' exits 0 pair many
check 'the slow one is shown' row 'many/7/' '0.500x .* slower'
check 'after a screening' has err 'Timing suspects again'

check 'a filter must match' stops 2 'no benchmark that --filter matches' pair nothing
check 'and be valid' stops 2 'Could not compile' pair '('
check 'a program must be there' stops 2 'there is no program absent' snakebench ab --gbench absent --gbench new
check 'and be one of Google Benchmark' stops 2 'gave no results' snakebench ab --gbench /bin/true --gbench new

# It stands for version 1.8, and would take a tenth or a hundredth of a millisecond.
cat >later <<'END'
#!/bin/sh
case $0 in *er) count=1000 ;; *) count=100 ;; esac
for word; do
    case $word in
    --benchmark_out=*) file=${word#*=} ;;
    --benchmark_min_time=*x) word=${word#*=} && count=${word%x} ;;
    --benchmark_filter=*) filter=${word#*=} ;;
    esac
done
{
    echo '{"benchmarks": ['
    [ "$filter" = '^a$' ] || echo '{"run_name": "b", "run_type": "iteration", "skipped": true, "skip_message": "no GPU"}'
    [ "$filter" = '^b$' ] || echo '{"run_name": "a", "run_type": "iteration", "iterations": '$count', "real_time": 9, "time_unit": "us"}'
    echo ']}'
} >"$file"
END
chmod +x later && cp later latest
exits 0 snakebench ab --gbench later --gbench latest --seconds 0.001 --out counted
check 'a later version gets the same count on both sides' prints 100 sh -c 'sed 1d counted/timings.csv | cut -d, -f7 | uniq'
check 'what both skip is named' has counted/warnings.txt 'b was skipped (no GPU)'

mkdir project && cd project || exit 1
echo bench >.gitignore
commit_all .
cp ../old bench
gate() { snakebench ab --ref HEAD --gbench "${program:-bench}" --setup "cp $scratch/old bench" --filter "$@"; }
check 'a side that lacks the program names --setup' stops 2 '--setup' gate first --setup true
check 'the same trees are unchanged' exits 0 gate first
check 'and not timed' said 'Unchanged, byte for byte'
touch slow
check 'a harmless change passes' exits 0 gate first --out ../gated
check 'after it was timed' said 'Passed: no workload'
check 'its run has a report' exits 0 snakebench report ../gated --out ../plots
check 'a slowdown fails the gate' stops 1 'more than 10% slower than HEAD on benchmark ok sort' gate 'sort|first'
check 'and so does an error' stops 1 'the working tree reported the error' gate 'error|first'
check 'and what is left open' stops 1 '1 of 2 comparisons were left open' gate 'mended|first'
check 'a link into the working tree is refused' stops 2 'leads into the working tree' \
    gate first --setup "ln -s \"\$(dirname $scratch/x)/project/bench\" bench"
printf '#!/bin/sh\nexec %s "$@"\n' "$PWD/bench" >../wrapper && chmod +x ../wrapper
check 'as is a script that leads there' stops 2 'by its absolute path' gate first --setup "cp $scratch/wrapper bench"
program=$scratch/old
check 'and a program from outside' stops 2 'lies outside the repository' gate first
