// Builds against Google Benchmark 1.7 to 1.9. Their ways to report an error differ, and their exit
// status and file reporters cannot be trusted, so results and failures come back through here.
#include "bench/measure/shim.h"

#include <benchmark/benchmark.h>

#include <vector>

namespace {

class Collector final : public benchmark::BenchmarkReporter {
  public:
    shim_result result{};

    bool ReportContext(const Context &) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs)
            result = {static_cast<uint64_t>(run.iterations), run.real_accumulated_time};
    }
};

const shim_task *current_task;
bool failed;

void run_passes(benchmark::State &state) {
    const shim_task &task = *current_task;
    while (state.KeepRunningBatch(task.solves_per_pass)) {
        if (task.prepare) {
            state.PauseTiming();
            task.prepare(task.context);
            state.ResumeTiming();
        }
        if (!task.pass(task.context)) {
            failed = true;
            state.SkipWithError("wrong answer");
            break;
        }
    }
}

} // namespace

// The library owns what is registered, which the analyser cannot see.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)
bool shim_measure(const shim_task *task, shim_result *result) {
    char name[] = "snakebench";
    char *arguments[] = {name, nullptr};
    int count = 1;
    benchmark::Initialize(&count, arguments);

    current_task = task;
    failed = false;
    auto *const registered = benchmark::RegisterBenchmark("pool", run_passes);
    registered->MinTime(task->min_seconds)->UseRealTime();
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();
    *result = collector.result;
    return !failed && result->solves > 0 && result->seconds > 0;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
