#include "bench/harness/store/basis.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "bench/harness/support/numbers.h"

/* A contender's excess is its mean time over its best time. The machine's noise adds some to all,
 * so each is compared with the excess of the steadier contenders, which is capped at this value. */
static const double most_machine_excess = 1.25;

/* A contender varies if, in most rounds, its excess is `usual_margin` times the machine's. For a
 * user's code it is enough that the whole 95% interval lies above `sure_margin`. */
static const double usual_margin = 1.2, sure_margin = 1.05;

static bool share_contender(const struct row *one, const struct row *other) {
    return one->key.variant == other->key.variant && one->key.build == other->key.build;
}

static double excess_of(const struct row *row) {
    return log(row->values[TIMING_MEAN_NS] / row->values[TIMING_BEST_NS]);
}

/* Estimates the machine's excess in each round, counted from 1, as the lower quartile over the
 * contenders that were replayed. With up to four contenders, that is the minimum. */
static void find_machine_excess(const struct rows *timings, double *by_round, uint32_t rounds) {
    static struct numbers excesses;
    for (uint32_t round = 1; round <= rounds; round++) {
        excesses.count = 0;
        FOR_EACH (row, *timings)
            if (row->key.number == round && row->values[TIMING_REPLAYS] > 1)
                PUSH(excesses, excess_of(row));
        by_round[round] = excesses.count ? fmin(gsl_stats_select(excesses.items, 1, excesses.count,
                                                                 (excesses.count - 1) / 4),
                                                log(most_machine_excess))
                                         : 0;
    }
}

static enum basis_kind kind_of(const struct plan *plan, const struct row *first, size_t count,
                               const double *machine_excess) {
    const struct plan_variant *variant = &plan->variants.items[first->key.variant];
    double excesses[PLAN_MAX_ROUNDS];
    size_t sleeping = 0;
    for (size_t index = 0; index < count; index++) {
        sleeping += first[index].values[TIMING_WAITS] > 0;
        excesses[index] = excess_of(&first[index]) - machine_excess[first[index].key.number];
    }
    if (variant->runtime)
        return BASIS_RUNTIME;
    if (2 * sleeping > count)
        return BASIS_SLEEPS;
    if (variant->role == ROLE_YARDSTICK)
        return BASIS_BEST;
    const double least = count < 2 ? 0
                                   : gsl_stats_mean(excesses, 1, count) -
                                         gsl_cdf_tdist_Qinv(0.025, (double)count - 1) *
                                             gsl_stats_sd(excesses, 1, count) / sqrt((double)count);
    return gsl_stats_median(excesses, 1, count) > log(usual_margin) ||
                   (variant->is_users && least > log(sure_margin))
               ? BASIS_VARIES
               : BASIS_BEST;
}

/* `more` holds rows that have not been added to the run yet. */
static struct basis basis_with(const struct run *run, size_t workload, const struct rows *more) {
    static struct rows timings;
    const struct plan *plan = &run->manifest.plan;
    timings.count = 0;
    FOR_EACH (row, run->tables[TABLE_TIMINGS])
        if (row->key.workload == workload && !isnan(row->values[TIMING_BEST_NS]))
            PUSH(timings, *row);
    FOR_EACH (row, *more)
        PUSH(timings, *row);
    FOR_EACH (row, timings)
        if (!isnan(row->values[TIMING_CPU_NS]))
            return (struct basis){BASIS_PARALLEL, NULL};

    rows_sort(&timings);
    double machine_excess[PLAN_MAX_ROUNDS + 1];
    find_machine_excess(&timings, machine_excess, plan->rounds);
    struct basis basis = {BASIS_BEST, NULL};
    for (size_t first = 0, end = 0; first < timings.count; first = end) {
        while (end < timings.count && share_contender(&timings.items[first], &timings.items[end]))
            end++;
        const enum basis_kind kind =
            kind_of(plan, &timings.items[first], end - first, machine_excess);
        if (kind != BASIS_BEST && (basis.kind == BASIS_BEST || kind < basis.kind))
            basis = (struct basis){kind, &plan->variants.items[timings.items[first].key.variant]};
    }
    return basis;
}

struct basis basis_of(const struct run *run, size_t workload) {
    return basis_with(run, workload, &(struct rows){0});
}

/* Copies `column` into the row's time, and returns whether the time changed. A yardstick always
 * gets its best time, because it does the same work in every replay. */
static bool take_time(const struct plan *plan, struct row *row, size_t column) {
    const struct plan_variant *variant = &plan->variants.items[row->key.variant];
    const double units = plan->workloads.items[row->key.workload].units;
    if (variant->role == ROLE_YARDSTICK)
        column = TIMING_BEST_NS;
    double *values = row->values;
    const bool changes = values[TIMING_NS] != values[column];
    values[TIMING_NS] = values[column];
    values[TIMING_RATE] = units * 1e9 / values[column];
    for (double *layout = &values[TIMING_LAYOUT_NS];
         layout < &values[TIMING_LAYOUT_NS + LAYOUT_COUNT]; layout++)
        *layout = isnan(*layout) ? NAN : values[column];
    return changes;
}

bool basis_append(struct run *run, size_t workload, struct rows *rows, bool *is_stale,
                  struct error *error) {
    const size_t column =
        basis_with(run, workload, rows).kind == BASIS_BEST ? TIMING_BEST_NS : TIMING_MEAN_NS;
    FOR_EACH_MUTABLE (row, run->tables[TABLE_TIMINGS])
        if (row->key.workload == workload)
            *is_stale |= take_time(&run->manifest.plan, row, column);
    FOR_EACH_MUTABLE (row, *rows)
        take_time(&run->manifest.plan, row, column);
    return run_append(run, TABLE_TIMINGS, rows, error);
}
