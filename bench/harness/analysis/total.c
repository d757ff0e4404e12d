#include "bench/harness/analysis/total.h"

#include <math.h>

/* NULL if a file lacks this round. */
static const struct row *sum_round(struct selection files, size_t variant, uint32_t round) {
    struct row *sum = arena_allocate(1, sizeof *sum);
    FOR_EACH (file, files) {
        const struct row *const *timings = (*file)->results.items[variant].timings;
        if (!timings || !timings[round])
            return NULL;
        for (size_t column = 0; column < ROW_MOST_VALUES; column++)
            sum->values[column] += timings[round]->values[column];
    }
    return sum;
}

/* A file counts by its size in a metric, as it does in the throughput that stands beside it. */
static struct result sum_result(struct selection files, int64_t size, size_t variant) {
    const struct result *first = &files.items[0]->results.items[variant];
    const uint32_t rounds = files.items[0]->plan->rounds;
    const struct row **timings = arena_allocate(rounds, sizeof(struct row *));
    struct result sum = {.variant = first->variant, .process_seconds = estimate_median(NULL, 0)};
    for (uint32_t round = 0; round < rounds; round++)
        if ((timings[round] = sum_round(files, variant, round)))
            sum.timings = timings;
    FOR_EACH (file, files)
        sum.stop = sum.stop ? sum.stop : (*file)->results.items[variant].stop;
    FOR_EACH (metric, first->metrics) {
        struct row mean = {.text = metric->text};
        FOR_EACH (file, files)
            mean.values[METRIC_VALUE] +=
                result_metric(&(*file)->results.items[variant], metric->text) *
                (double)(*file)->workload->size / (double)size;
        PUSH(sum.metrics, mean);
    }
    return sum;
}

struct ranking *total_of(struct selection workloads) {
    if (workloads.count < 2 || !workloads.items[0]->workload->path)
        return NULL;
    const struct ranking *first = workloads.items[0];
    struct workload *all = arena_allocate(1, sizeof *all);
    *all = (struct workload){.problem = first->workload->problem,
                             .family = text_format("all %zu files", workloads.count),
                             .by_name = true,
                             .every = first->workload->every};
    FOR_EACH (file, workloads) {
        all->size += (*file)->workload->size;
        all->units += (*file)->workload->units;
    }
    struct ranking *total = arena_allocate(1, sizeof *total);
    *total = (struct ranking){.plan = first->plan,
                              .build = first->build,
                              .machine = first->machine,
                              .terms = first->terms,
                              .hooks = first->hooks,
                              .workload = all};
    for (size_t variant = 0; variant < first->results.count; variant++)
        PUSH(total->results, sum_result(workloads, all->size, variant));
    FOR_EACH_MUTABLE (result, total->results)
        if ((result->log_ns = ranking_logs(total, result, TIMING_NS)))
            PUSH(total->timed, result);
    return total->timed.count ? total : NULL;
}
