#include "bench/harness/analysis/study.h"

#include <math.h>
#include <stdlib.h>

#include "bench/harness/analysis/comparison.h"
#include "bench/harness/analysis/total.h"

/* NULL for a row of another build or workload. */
static struct result *result_at(const struct study *study, const struct ranking *ranking,
                                const struct row *row) {
    const bool own = row->key.build == study->build &&
                     &study->plan->workloads.items[row->key.workload] == ranking->workload;
    return own ? &ranking->results.items[row->key.variant] : NULL;
}

/* Times agree with speed-ups only if all rest on the same rounds, and so on the same inputs. So a
 * round counts only if it has every variant. A workload with no such round is not timed. */
static void gather_timings(const struct study *study, struct ranking *ranking) {
    const uint32_t rounds = study->plan->rounds;
    size_t *in_round = arena_allocate(rounds, sizeof *in_round);
    struct indices variants = {0};
    FOR_EACH (row, study->run->tables[TABLE_TIMINGS])
        if (result_at(study, ranking, row)) {
            in_round[row->key.number - 1]++;
            if (!indices_have(&variants, row->key.variant))
                PUSH(variants, row->key.variant);
        }
    FOR_EACH (row, study->run->tables[TABLE_TIMINGS]) {
        struct result *result = result_at(study, ranking, row);
        if (!result || in_round[row->key.number - 1] < variants.count)
            continue;
        if (!result->timings) {
            PUSH(ranking->timed, result);
            result->timings = arena_allocate(rounds, sizeof(struct row *));
        }
        result->timings[row->key.number - 1] = row;
    }
    FOR_EACH_MUTABLE (result, ranking->results)
        result->log_ns = ranking_logs(ranking, result, TIMING_NS);
}

/* The rows are sorted, so those of one result lie together. */
static void gather_process_times(const struct study *study, struct ranking *ranking) {
    const struct rows *rows = &study->run->tables[TABLE_PROCESS];
    double *seconds = arena_allocate(rows->count, sizeof *seconds);
    for (size_t first = 0, end = 0; first < rows->count; first = end) {
        struct result *result = result_at(study, ranking, &rows->items[first]);
        for (; end < rows->count && result_at(study, ranking, &rows->items[end]) == result; end++)
            seconds[end] = rows->items[end].values[PROCESS_SECONDS];
        if (!result)
            continue;
        result->process_seconds = estimate_median(seconds + first, end - first);
        PUSH(ranking->processes, result);
    }
}

static struct ranking gather(const struct study *study, size_t workload) {
    const struct run *run = study->run;
    const struct plan *plan = study->plan;
    const struct plan_problem *problem =
        plan_problem(plan, plan->workloads.items[workload].problem);
    struct ranking ranking = {.plan = plan,
                              .build = study_build(study),
                              .machine = &run->manifest.machine,
                              .terms = &problem->terms,
                              .hooks = study->hooks,
                              .workload = &plan->workloads.items[workload],

                              .survey = run_survey(run, workload)};
    for (size_t variant = 0; variant < plan->variants.count; variant++) {
        const struct row_key key = {workload, variant, study->build, 0};
        const struct row *stop = run_stop(run, workload, (struct entry){variant, study->build});
        PUSH(ranking.results,
             (struct result){.variant = &plan->variants.items[variant],
                             .process_seconds = estimate_median(NULL, 0),
                             .count = rows_find(&run->tables[TABLE_COUNTS], key),
                             .hardware = rows_find(&run->tables[TABLE_HARDWARE], key),
                             .memory = rows_find(&run->tables[TABLE_MEMORY], key),
                             .stop = stop ? stop->text : NULL});
    }
    gather_timings(study, &ranking);
    gather_process_times(study, &ranking);
    FOR_EACH (row, run->tables[TABLE_METRICS]) {
        struct result *result = result_at(study, &ranking, row);
        if (result && result->log_ns)
            PUSH(result->metrics, *row);
    }
    return ranking;
}

/* The user's choice if the problem has it, else the usual baseline, else the first that there is.
 */
static const struct result *base_of(const struct ranking *ranking) {
    const struct result *base = ranking->results.items;
    int32_t best = 0;
    FOR_EACH (result, ranking->results) {
        const struct plan_variant *variant = result->variant;
        const int32_t claim = strcmp(variant->problem, ranking->workload->problem) != 0 ? 0
                              : plan_is_baseline(ranking->plan, variant->name)
                                  ? 3
                                  : 1 + (variant->role == ROLE_BASELINE);
        if (claim > best) {
            base = result;
            best = claim;
        }
    }
    return base;
}

/* Results that tie keep the plan's order. */
static int by_time(const void *left, const void *right, void *of_process) {
    const struct result *a = *(const struct result *const *)left,
                        *b = *(const struct result *const *)right;
    const double gap = *(const bool *)of_process
                           ? a->process_seconds.value - b->process_seconds.value
                           : a->ns_per_call.value - b->ns_per_call.value;
    return gap != 0 ? (gap > 0) - (gap < 0) : (a > b) - (a < b);
}

static void sort_results(const struct results *results, bool of_process) {
    if (results->count)
        qsort_r(results->items, results->count, sizeof(struct result *), by_time, &of_process);
}

static void order(struct ranking *ranking) {
    ranking->base = base_of(ranking);
    FOR_EACH_MUTABLE (result, ranking->results) {
        const uint32_t rounds = result->log_ns ? ranking->plan->rounds : 0;
        result->ns_per_call = estimate_exp(estimate_mean(result->log_ns, rounds));
        result->speedup = comparison_to_base(ranking, result).speedup;
    }
    sort_results(&ranking->timed, false);
    sort_results(&ranking->processes, true);
    FOR_EACH (result, ranking->timed)
        if (!roles[(*result)->variant->role].unranked)
            PUSH(ranking->ranked, *result);
}

/* A group of ties runs from its fastest variant up to the first that is clearly slower. */
static void rank(const struct ranking *ranking) {
    const struct results *ranked = &ranking->ranked;
    for (size_t first = 0, end = 1; first < ranked->count; first = end++) {
        while (end < ranked->count &&
               comparison_paired(ranking, ranked->items[end], ranked->items[first]).verdict ==
                   VERDICT_UNRESOLVED)
            end++;
        for (size_t place = first; place < end; place++) {
            struct result *result =
                &ranking->results.items[ranked->items[place] - ranking->results.items];
            result->rank = place + 1;
            result->group[0] = first + 1;
            result->group[1] = end;
        }
    }
}

/* Variants that are the same code share a rank, since any difference between them is noise. */
static void rank_same_code_alike(const struct ranking *ranking) {
    FOR_EACH_MUTABLE (result, ranking->results)
        FOR_EACH (faster, ranking->ranked)
            if ((*faster)->rank < result->rank &&
                plan_is_same_code(ranking->plan, (*faster)->variant, result->variant)) {
                result->rank = (*faster)->rank;
                memcpy(result->group, (*faster)->group, sizeof result->group);
            }
}

/* The noise floor is the median distance between the control and the baseline over all workloads. A
 * workload's own distance raises its floor only if the interval of that distance excludes 1. */
static void measure_noise(struct ranking *rankings, size_t count) {
    double *distances = arena_allocate(count, sizeof *distances);
    for (size_t index = 0; index < count; index++) {
        struct ranking *ranking = &rankings[index];
        const struct estimate gap =
            comparison_paired(ranking, ranking_find_role(ranking, ROLE_BASELINE),
                              ranking_find_role(ranking, ROLE_CONTROL))
                .speedup;
        distances[index] = ratio_distance(gap.value);
        ranking->noise_floor = estimate_excludes_one(gap) ? distances[index] : 1;
    }
    const double typical = estimate_median(distances, count).value;
    for (size_t index = 0; index < count; index++)
        rankings[index].noise_floor = fmax(rankings[index].noise_floor, typical);
}

static bool comes_before(const struct workload *a, const struct workload *b) {
    return a->size != b->size ? a->size < b->size : a->density < b->density;
}

/* Puts the workload among those of its family, or last if it is the first of them. */
static void insert(struct problem_study *problem, struct ranking ranking) {
    PUSH(problem->rankings, ranking);
    struct ranking *place = problem->rankings.items, *last = place + problem->rankings.count - 1;
    while (!rankings_share_family(place, last))
        place++;
    while (rankings_share_family(place, last) && comes_before(place->workload, last->workload))
        place++;
    memmove(place + 1, place, (size_t)(last - place) * sizeof *place);
    *place = ranking;
}

static struct problem_study *study_of_problem(struct study *study, const char *name) {
    FOR_EACH_MUTABLE (problem, study->problems)
        if (strcmp(problem->name, name) == 0)
            return problem;
    PUSH(study->problems, (struct problem_study){.name = name});
    return &study->problems.items[study->problems.count - 1];
}

struct study study_of(const struct run *run, size_t build) {
    struct study study = {.run = run, .plan = &run->manifest.plan, .build = build};
    static const struct report_hooks none;
    study.terms = &study.plan->problems.items->terms;
    study.hooks = run->hooks ? run->hooks : &none;
    for (size_t workload = 0; workload < study.plan->workloads.count; workload++) {
        if (!indices_have(&study.plan->workloads.items[workload].builds, build))
            continue;
        struct ranking ranking = gather(&study, workload);
        order(&ranking);
        insert(study_of_problem(&study, ranking.workload->problem), ranking);
    }
    FOR_EACH_MUTABLE (problem, study.problems) {
        selection_choose(problem);
        measure_noise(problem->rankings.items, problem->rankings.count);
        struct ranking *total = total_of(problem->main);
        if (total) {
            order(total);
            measure_noise(total, 1);
            rank(total);
            problem->headline = total;
        }
        FOR_EACH (ranking, problem->rankings) {
            rank(ranking);
            rank_same_code_alike(ranking);
        }
    }
    return study;
}

struct studies studies_of(const struct run *run) {
    struct studies studies = {0};
    for (size_t build = 0; build < run->manifest.plan.builds.count; build++)
        PUSH(studies, study_of(run, build));
    return studies;
}

const struct plan_build *study_build(const struct study *study) {
    return &study->plan->builds.items[study->build];
}
