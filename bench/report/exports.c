#include "bench/report/exports.h"

#include <math.h>

#include "bench/analysis/effect.h"
#include "bench/analysis/growth.h"
#include "bench/results/csv.h"
#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

/* These write the comma before their fields. What was not measured is empty. */
static void put_text(FILE *stream, const char *text) {
    fputc(',', stream);
    csv_put_text(stream, text);
}

static void put_number(FILE *stream, double value) {
    fputc(',', stream);
    if (!isnan(value))
        fprintf(stream, "%.5g", value);
}

static void put_estimate(FILE *stream, struct estimate estimate) {
    put_number(stream, estimate.value);
    put_number(stream, estimate.low);
    put_number(stream, estimate.high);
}

static void put_workload(FILE *stream, const struct workload *workload) {
    put_text(stream, workload->family);
    fprintf(stream, ",%d,%g", workload->size, workload->density);
}

static void put_summary(FILE *stream, const struct puzzle_study *puzzle,
                        const struct standings *standings) {
    const struct result *tuned = standings_find_role(standings, ROLE_TUNED);
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct result *result = &standings->results[v];
        if (!result->log_ns && !result->process_seconds.samples && !result->count && !result->stop)
            continue;
        csv_put_text(stream, puzzle->name);
        put_text(stream, result->variant->name);
        put_workload(stream, standings->workload);
        put_text(stream, role_names[result->variant->role]);
        put_number(stream, result->rank ? (double)result->rank : NAN);
        put_number(stream, (double)result->ns_per_solve.samples);
        put_estimate(stream, result->ns_per_solve);
        put_number(stream, standings_throughput(standings, result).value);
        put_estimate(stream, result->speedup);
        const bool judged = result->log_ns && result->variant->role != ROLE_BASELINE;
        put_number(stream, result->log_ns ? standings->noise_floor : NAN);
        put_text(stream,
                 judged ? verdict_name(estimate_verdict(result->speedup, standings->noise_floor))
                        : "");
        put_number(stream, standings_speedup(standings, result, tuned).value);
        put_number(stream, result->process_seconds.value);
        put_text(stream, result->stop ? result->stop->cause : "");
        fputc('\n', stream);
    }
}

/* An interaction is written as an effect with another factor and no costs. */
static void put_effect(FILE *stream, const struct standings *standings, struct effect effect,
                       const char *other_factor) {
    if (!effect.speedup.samples && !effect.counted_pairs)
        return;
    const struct factor_names *names = &factor_names[effect.factor];
    csv_put_text(stream, standings->workload->puzzle);
    put_workload(stream, standings->workload);
    fprintf(stream, ",%s,%s,%s,%s,%zu,%zu", names->name, names->levels[0], names->levels[1],
            other_factor, effect.pairs, effect.speedup.samples);
    put_estimate(stream, effect.speedup);
    put_number(stream, effect.pairs ? standings->noise_floor : NAN);
    put_text(stream, effect.pairs ? verdict_name(effect.verdict) : "");
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        for (size_t level = 0; level < 2; level++)
            put_number(stream, effect.counted_pairs ? effect.costs[cost][level] : NAN);
    fputc('\n', stream);
}

static void put_effects(FILE *stream, const struct puzzle_study *puzzle,
                        const struct standings *standings) {
    (void)puzzle;
    for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
        put_effect(stream, standings, effect_of(standings, factor), "");
    for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
        for (enum factor other = factor + 1; other < FACTOR_COUNT; other++) {
            const struct interaction both = interaction_of(standings, factor, other);
            const struct effect row = {.factor = factor,
                                       .pairs = both.given[0].pairs + both.given[1].pairs,
                                       .speedup = both.ratio,
                                       .verdict = both.verdict};
            put_effect(stream, standings, row, factor_names[other].name);
        }
}

static void put_growth(FILE *stream, const struct puzzle_study *puzzle,
                       const struct standings *standings) {
    const struct selection curve = selection_curve(puzzle, standings);
    if (curve.count == 0 || curve.items[0] != standings)
        return;
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct run_variant *variant = standings->results[v].variant;
        const struct growth growth = growth_of(curve, variant);
        if (!growth.exponent.samples)
            continue;
        csv_put_text(stream, puzzle->name);
        put_text(stream, variant->name);
        put_text(stream, standings->workload->family);
        fprintf(stream, ",%g,%d,%d,%zu", standings->workload->density, growth.least_size,
                growth.greatest_size, growth.exponent.samples);
        put_estimate(stream, growth.exponent);
        fputc('\n', stream);
    }
}

#define COST_COLUMNS(name) "," name "_per_cell_from," name "_per_cell_to"

static const struct {
    const char *file, *header;
    void (*put_rows)(FILE *, const struct puzzle_study *, const struct standings *);
} exports[] = {
    {"summary.csv",
     "puzzle,variant,family,size,density,role,rank,rounds,ns_per_solve,ns_per_solve_low,"
     "ns_per_solve_high,board_cells_per_second,speedup,speedup_low,speedup_high,noise_floor,"
     "verdict,speedup_over_tuned,process_seconds,stopped",
     put_summary},
    // clang-format off
    {"effects.csv",
     "puzzle,family,size,density,factor,from,to,interaction_with,pairs,rounds,speedup,speedup_low,"
     "speedup_high,noise_floor,verdict" COST_COLUMNS("instructions")
     COST_COLUMNS("simulated_l1_misses") COST_COLUMNS("simulated_last_level_misses")
     COST_COLUMNS("simulated_branch_misses") COST_COLUMNS("peak_bytes"),
     put_effects},
    // clang-format on
    {"growth.csv",
     "puzzle,variant,family,density,least_size,greatest_size,rounds,exponent,exponent_low,"
     "exponent_high",
     put_growth},
};

bool exports_write(const struct study *study, const char *folder, struct error *error) {
    for (size_t i = 0; i < COUNT_OF(exports); i++) {
        struct file_writer writer;
        if (!file_begin(&writer, path_join(folder, exports[i].file), error))
            return false;
        fprintf(writer.stream, "%s\n", exports[i].header);
        for (size_t p = 0; p < study->puzzle_count; p++)
            for (size_t w = 0; w < study->puzzles[p].workload_count; w++)
                exports[i].put_rows(writer.stream, &study->puzzles[p],
                                    study->puzzles[p].workloads[w]);
        if (!file_commit(&writer, error))
            return false;
    }
    return true;
}
