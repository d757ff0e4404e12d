// Builds against Google Benchmark 1.7 to 1.9. Its exit status and file reporters cannot be trusted,
// so the result comes back through a reporter of our own.
//
// The benchmark uses manual time. The library's own stopwatch makes a system call inside the time
// that it takes, and on a virtual machine that lasts as long as hundreds of short calls.
#include "bench/harness/runner/shim.h"

#include <benchmark/benchmark.h>
#include <vector>

namespace {

class Collector final : public benchmark::BenchmarkReporter {
  public:
    double seconds = 0;
    bool has_reported = false;

    bool ReportContext(const Context &) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        has_reported = runs.size() == 1;
        seconds = has_reported ? runs.front().real_accumulated_time : 0;
    }
};

bool initialize() {
    static char name[] = "snakebench";
    char *arguments[] = {name, nullptr};
    int count = 1;
    benchmark::Initialize(&count, arguments);
    return true;
}

} // namespace

// The library owns what is registered, which the analyser cannot see.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)
bool shim_run(void (*warm_up)(), double (*slice)(), std::uint32_t count, double *seconds) {
    static const bool initialized = initialize();
    benchmark::ClearRegisteredBenchmarks();
    auto *const slices = benchmark::RegisterBenchmark("slices", [=](benchmark::State &state) {
        warm_up();
        while (state.KeepRunning())
            state.SetIterationTime(slice());
    });
    slices->Iterations(count)->UseManualTime();
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    *seconds = collector.seconds;
    return initialized && collector.has_reported;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
