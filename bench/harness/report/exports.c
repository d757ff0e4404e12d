#include "bench/harness/report/sections.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <unistd.h>

#include "bench/harness/analysis/cost.h"
#include "bench/harness/analysis/effect.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/csv.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

static void put_number(FILE *stream, double value) {
    csv_add_number(stream, "%.5g", value);
}

static void put_estimate(FILE *stream, struct estimate estimate) {
    put_number(stream, estimate.value);
    put_number(stream, estimate.low);
    put_number(stream, estimate.high);
}

static void put_workload(FILE *stream, const struct workload *workload) {
    csv_add_text(stream, workload->family);
    fprintf(stream, ",%" PRId64 ",%.15g", workload->size, workload->density);
}

static bool is_judged(struct comparison comparison) {
    return comparison.speedup.samples && comparison.results[0] != comparison.results[1];
}

/* The names of all choices that a variant declares, or that pair two. */
static struct names choices_of(const struct plan *plan) {
    struct names choices = {0};
    FOR_EACH (variant, plan->variants) {
        const struct names words = names_split(words_or(variant->choices, ""), " ");
        FOR_EACH (word, words)
            names_add(&choices, text_format("%.*s", (int)strcspn(*word, "="), *word));
    }
    FOR_EACH (factor, plan->factors)
        names_add(&choices, factor->words.name);
    return choices;
}

static void put_result(FILE *stream, const char *build, const struct names *choices,
                       const struct ranking *ranking, const struct result *result) {
    const struct comparison usual =
        comparison_paired(ranking, ranking_find_role(ranking, ROLE_BASELINE), result);
    const struct comparison chosen = comparison_to_base(ranking, result);
    csv_put_text(stream, ranking->workload->problem);
    csv_add_text(stream, result->variant->name);
    put_workload(stream, ranking->workload);
    csv_add_text(stream, roles[result->variant->role].name);
    put_number(stream, result->rank ? (double)result->rank : NAN);
    put_number(stream, (double)result->ns_per_call.samples);
    put_estimate(stream, result->ns_per_call);
    put_number(stream, ranking_throughput(ranking, result).value);
    put_estimate(stream, usual.speedup);
    put_number(stream, result->log_ns ? ranking->noise_floor : NAN);
    csv_add_text(stream, is_judged(usual) ? verdict_name(usual.verdict) : "");
    put_number(
        stream,
        comparison_paired(ranking, ranking_find_role(ranking, ROLE_TUNED), result).speedup.value);
    put_number(stream, result->process_seconds.value);
    csv_add_text(stream, words_or(result->stop, ""));
    csv_add_text(stream, build);
    csv_add_text(stream, is_judged(usual) ? words_reason(usual) : "");
    for (size_t end = 0; end < 2; end++)
        put_number(stream, result->rank ? (double)result->group[end] : NAN);
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
        put_number(stream, ranking_mean(ranking, result, TIMING_LAYOUT_NS + layout));
    csv_add_text(stream, ranking->base->variant->name);
    put_estimate(stream, chosen.speedup);
    csv_add_text(stream, is_judged(chosen) ? verdict_name(chosen.verdict) : "");
    csv_add_text(stream, is_judged(chosen) ? words_reason(chosen) : "");
    if (ranking->hooks->exports_unit_time) {
        put_number(stream, result->ns_per_call.value / ranking->workload->units);
        put_number(stream, ranking_mean(ranking, result, TIMING_PREPARE_NS));
    }
    put_number(stream, ranking_average(ranking, result, TIMING_PAGE_FAULTS));
    put_number(stream, ranking_average(ranking, result, TIMING_CPU_NS));
    FOR_EACH (choice, *choices)
        csv_add_text(stream, plan_level_of(ranking->plan, result->variant, *choice));
    fputc('\n', stream);
}

static void put_summary(FILE *stream, const char *build, const struct problem_study *problem) {
    const struct names choices = choices_of(problem->rankings.items->plan);
    FOR_EACH (ranking, problem->rankings)
        FOR_EACH (result, ranking->results)
            if (result->log_ns || result->process_seconds.samples || result->count || result->stop)
                put_result(stream, build, &choices, ranking, result);
}

/* An interaction is written as an effect with another factor, and no costs or layouts. */
static void put_effect(FILE *stream, const char *build, struct comparison effect,
                       const char *other_factor) {
    const struct ranking *ranking = effect.where;
    if (!effect.speedup.samples &&
        isnan(cost_at_level(ranking, effect.factor, 0, cost_counted(COUNT_PEAK_BYTES))))
        return;
    const struct factor *words = &effect.factor->words;
    csv_put_text(stream, ranking->workload->problem);
    put_workload(stream, ranking->workload);
    const char *const names[] = {words->name, words->levels[0], words->levels[1], other_factor};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        csv_add_text(stream, names[i]);
    fprintf(stream, ",%zu,%zu", effect.timed, effect.speedup.samples);
    put_estimate(stream, effect.speedup);
    put_number(stream, effect.timed ? ranking->noise_floor : NAN);
    csv_add_text(stream, effect.timed ? verdict_name(effect.verdict) : "");
    for (size_t i = 1; i <= COUNT_KINDS; i++) /* the peak of heap comes last */
        for (size_t level = 0; level < 2; level++)
            put_number(stream, *other_factor ? NAN
                                             : cost_at_level(ranking, effect.factor, level,
                                                             cost_counted(i % COUNT_KINDS)));
    csv_add_text(stream, build);
    csv_add_text(stream, effect.timed ? words_reason(effect) : "");
    const struct layout_effects layouts = effect_by_layout(&effect);
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
        put_number(stream, layouts.speedups[layout].value);
    const bool judged = layouts.speedups->samples >= ESTIMATE_LEAST_SAMPLES;
    csv_add_text(stream, !judged ? "" : layouts.changes_sign ? "yes" : "no");
    fputc('\n', stream);
}

/* A choice with more than two levels has several factors, so their names get the levels too. */
static const char *name_of_factor(const struct plan *plan, const struct plan_factor *factor) {
    const struct factor *words = &factor->words;
    FOR_EACH (other, plan->factors)
        if (strcmp(other->words.name, words->name) == 0 && !factors_are_alike(other, factor))
            return text_format("%s: %s to %s", words->name, words->levels[0], words->levels[1]);
    return words->name;
}

static void put_effects(FILE *stream, const char *build, const struct problem_study *problem) {
    FOR_EACH (ranking, problem->rankings) {
        FOR_EACH (factor, ranking->plan->factors)
            put_effect(stream, build, effect_of(ranking, factor), "");
        const struct interactions interactions = interactions_of(ranking);
        FOR_EACH (both, interactions)
            put_effect(stream, build, both->ratio, name_of_factor(ranking->plan, both->other));
    }
}

static void put_growth(FILE *stream, const char *build, const struct problem_study *problem) {
    FOR_EACH (ranking, problem->rankings) {
        const struct selection curve = selection_curve(problem, ranking);
        if (curve.count == 0 || curve.items[0] != ranking)
            continue;
        FOR_EACH (result, ranking->results) {
            const struct plan_variant *variant = result->variant;
            const struct growth growth = growth_of(curve, variant);
            if (!growth.exponent.samples)
                continue;
            csv_put_text(stream, problem->name);
            csv_add_text(stream, variant->name);
            csv_add_text(stream, ranking->workload->family);
            fprintf(stream, ",%.15g,%" PRId64 ",%" PRId64 ",%zu", ranking->workload->density,
                    growth.least_size, growth.greatest_size, growth.exponent.samples);
            put_estimate(stream, growth.exponent);
            csv_add_text(stream, build);
            fputc('\n', stream);
        }
    }
}

#define COST_COLUMNS(name) "," name "_per_cell_from," name "_per_cell_to"
#define LAYOUT_COLUMNS(name)                                                                       \
    "," name "_layout_0," name "_layout_16," name "_layout_32," name "_layout_48"

// clang-format off
static const struct {
    const char *file, *header;
    void (*put_rows)(FILE *, const char *, const struct problem_study *);
    const char *optional; /* further columns, if the report's hooks ask for them */
    const char *last;      /* and behind those, for every run */
} exports[] = {
    {"summary.csv",
     "puzzle,variant,family,size,density,role,rank,rounds,ns_per_solve,ns_per_solve_low,"
     "ns_per_solve_high,board_cells_per_second,speedup,speedup_low,speedup_high,noise_floor,"
     "verdict,speedup_over_tuned,process_seconds,stopped,build,reason,group_first_rank,"
     "group_last_rank" LAYOUT_COLUMNS("ns") ",baseline,speedup_over_baseline,"
     "speedup_over_baseline_low,speedup_over_baseline_high,verdict_over_baseline,reason_over_baseline",
     put_summary, ",ns_per_unit,ns_prepare", ",page_faults_per_solve,ns_cpu"},
    {"effects.csv",
     "puzzle,family,size,density,factor,from,to,interaction_with,pairs,rounds,speedup,speedup_low,"
     "speedup_high,noise_floor,verdict"
#define COUNTER(identifier, column, ...) COST_COLUMNS(column)
#include "bench/harness/store/counters.def"
#undef COUNTER
     COST_COLUMNS("peak_bytes") ",build,reason" LAYOUT_COLUMNS("speedup") ",changes_sign",
     put_effects, "", ""},
    {"growth.csv",
     "puzzle,variant,family,density,least_size,greatest_size,rounds,exponent,exponent_low,"
     "exponent_high,build",
     put_growth, "", ""},
};
// clang-format on

#define SIDES_FILE "sides.csv"
static const char SIDES_HEADER[] =
    "puzzle,factor,from,to,family,size,workloads,speedup,speedup_low,speedup_high,verdict,"
    "reason,run,cpu,build\n";

/* Removes an earlier report's sides.csv. A file with another header is the user's, and stays. */
static bool remove_sides(const char *folder, struct error *error) {
    const char *path = path_join(folder, SIDES_FILE);
    const bool ours =
        !file_is_special(path) && text_starts_with(file_text_or_empty(path), SIDES_HEADER);
    return !ours || unlink(path) == 0 ||
           failure(error, ERROR_FAILED, "cannot remove %s: %s", path, strerror(errno));
}

bool exports_write_sides(const struct sides *sides, const char *folder, struct error *error) {
    struct file_writer writer;
    if (!file_begin(&writer, path_join(folder, SIDES_FILE), error))
        return false;
    FILE *stream = writer.stream;
    fputs(SIDES_HEADER, stream);
    FOR_EACH (row, sides->rows)
        for (size_t side = 0; side < row->count; side++) {
            const struct study *study = &sides->studies.items[side];
            const struct comparison *own = &row->items[side];
            const struct factor *words = own->factor ? &own->factor->words : NULL;
            csv_put_text(stream, own->variant->problem);
            csv_add_text(stream, words ? words->name : "");
            for (size_t level = 0; level < 2; level++)
                csv_add_text(stream,
                             words ? words->levels[level] : own->results[level]->variant->name);
            csv_add_text(stream, words ? "" : own->where->workload->family);
            put_number(stream, words ? NAN : (double)own->where->workload->size);
            put_number(stream, words ? (double)own->timed : 1);
            put_estimate(stream, own->speedup);
            csv_add_text(stream, verdict_name(own->verdict));
            csv_add_text(stream, words_reason(*own));
            csv_add_text(stream, sides->names.count ? sides->names.items[side] : "");
            csv_add_text(stream, study->run->manifest.machine.cpu);
            csv_add_text(stream, study_build(study)->name);
            fputc('\n', stream);
        }
    return file_commit(&writer, error);
}

/* A choice that is named like another column gets a prefix. */
static void put_header(FILE *stream, const char *fixed, const struct names *choices) {
    const char *columns = text_format(",%s,", fixed);
    fputs(fixed, stream);
    FOR_EACH (choice, *choices)
        csv_add_text(stream, strcasestr(columns, text_format(",%s,", *choice))
                                 ? text_format("choice_%s", *choice)
                                 : *choice);
    fputc('\n', stream);
}

bool exports_write(const struct sides *builds, const char *folder, struct error *error) {
    for (size_t i = 0; i < COUNT_OF(exports); i++) {
        struct file_writer writer;
        if (!file_begin(&writer, path_join(folder, exports[i].file), error))
            return false;
        const struct study *first = builds->studies.items;
        const struct names choices =
            exports[i].put_rows == put_summary ? choices_of(first->plan) : (struct names){0};
        put_header(writer.stream,
                   text_format("%s%s%s", exports[i].header,
                               first->hooks->exports_unit_time ? exports[i].optional : "",
                               exports[i].last),
                   &choices);
        FOR_EACH (study, builds->studies)
            FOR_EACH (problem, study->problems)
                exports[i].put_rows(writer.stream, study_build(study)->name, problem);
        if (!file_commit(&writer, error))
            return false;
    }
    return builds->studies.count == 1 ? remove_sides(folder, error)
                                      : exports_write_sides(builds, folder, error);
}
