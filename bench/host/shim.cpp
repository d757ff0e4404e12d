// Builds against Google Benchmark 1.7 to 1.9. Its exit status and file reporters cannot be trusted,
// so results come back through a reporter of our own.
//
// Its stopwatch reads the CPU clock after it has started the wall clock. That is a system call, and
// on a virtual machine it takes as long as a small call. So each timing is followed by a few of
// nothing, and their median is taken off.
#include "bench/host/shim.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <ctime>
#include <vector>

namespace {

constexpr std::size_t empty_timings = 3;

struct Timing {
    double wall, cpu;
};

class Collector final : public benchmark::BenchmarkReporter {
  public:
    std::array<Timing, 1 + empty_timings> timings{};
    std::size_t count = 0;

    bool ReportContext(const Context &) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs)
            timings.at(count++) = {run.real_accumulated_time, run.cpu_accumulated_time};
    }
};

struct Task {
    void (*prepare)();
    void (*work)();
    std::uint32_t count;
};

Task current;

void nothing() {}

// The stopwatch must cost the same after a long warm-up as after an empty timing.
void get_ready(const Task &task) {
    task.prepare();
    for (int turn = 0; turn < 2; turn++) {
        benchmark::DoNotOptimize(std::clock());
        benchmark::DoNotOptimize(std::chrono::steady_clock::now());
    }
}

void run_once(benchmark::State &state) {
    const Task task = state.range(0) == 0 ? current : Task{nothing, nothing, 1};
    get_ready(task);
    while (state.KeepRunning()) {
        task.work();
        for (std::uint32_t done = 1; done < task.count; done++) {
            state.PauseTiming();
            get_ready(task);
            state.ResumeTiming();
            task.work();
        }
    }
}

// The library owns what is registered, which the analyser cannot see.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)
bool register_schedule() {
    char name[] = "snakebench";
    char *arguments[] = {name, nullptr};
    int count = 1;
    benchmark::Initialize(&count, arguments);
    auto *const schedule = benchmark::RegisterBenchmark("batch", run_once);
    schedule->DenseRange(0, empty_timings)->Iterations(1)->MeasureProcessCPUTime();
    // The stopwatch's own code takes its page faults here, and not in the first contender's time.
    current = {nothing, nothing, 2};
    Collector warm_up;
    benchmark::RunSpecifiedBenchmarks(&warm_up);
    return true;
}

std::int64_t times_blocked() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

} // namespace

bool shim_time(void (*prepare)(), void (*work)(), std::uint32_t count, double *seconds) {
    static const bool registered = register_schedule();
    current = {prepare, work, count};
    Collector collector;
    const std::int64_t blocked_before = times_blocked();
    benchmark::RunSpecifiedBenchmarks(&collector);
    // Work that sleeps, or waits for a thread, is charged for the wait.
    const bool blocked = times_blocked() != blocked_before;

    auto &timings = collector.timings;
    std::sort(timings.begin() + 1, timings.end(),
              [](Timing one, Timing other) { return one.wall < other.wall; });
    const Timing full = timings[0], empty = timings[1 + empty_timings / 2];
    const bool displaced = !blocked && full.wall - full.cpu > 4 * count * empty.wall;
    *seconds = displaced ? full.cpu - count * empty.cpu : full.wall - count * empty.wall;
    return registered && collector.count == timings.size();
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
