#include "bench/analysis/study.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/support/arena.h"

/* NULL for a row of another build. */
static struct result *result_at(const struct study *study, struct standings *all,
                                const struct row *row) {
    return row->key.build == study->build ? &all[row->key.workload].results[row->key.variant]
                                          : NULL;
}

static double *missing_rounds(uint32_t rounds) {
    double *logs = arena_allocate(rounds, sizeof *logs);
    for (uint32_t round = 0; round < rounds; round++)
        logs[round] = NAN;
    return logs;
}

static void gather_timings(const struct study *study, struct standings *all) {
    FOR_EACH (row, study->run->tables[TABLE_TIMINGS]) {
        struct result *result = result_at(study, all, row);
        struct standings *standings = &all[row->key.workload];
        if (!result)
            continue;
        if (!result->log_ns) {
            standings->timed[standings->timed_count++] = result;
            result->log_ns = missing_rounds(standings->rounds);
            for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
                result->layout_log_ns[layout] = missing_rounds(standings->rounds);
        }
        result->log_ns[row->key.number - 1] = log(row->values[TIMING_NS]);
        for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
            result->layout_log_ns[layout][row->key.number - 1] =
                log(row->values[TIMING_LAYOUT_NS + layout]);
    }
}

static void forget_timings(struct standings *standings) {
    while (standings->timed_count > 0) {
        struct result *result = standings->timed[--standings->timed_count];
        result->log_ns = NULL;
        for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
            result->layout_log_ns[layout] = NULL;
    }
}

/* Times agree with speed-ups only if all rest on the same rounds, and so on the same boards. A
 * workload that has no such round counts as not timed. */
static void drop_uneven_rounds(struct standings *standings) {
    bool any_even = false;
    for (uint32_t round = 0; round < standings->rounds; round++) {
        bool even = true;
        for (size_t i = 0; i < standings->timed_count; i++)
            even &= !isnan(standings->timed[i]->log_ns[round]);
        any_even |= even;
        for (size_t i = 0; !even && i < standings->timed_count; i++) {
            standings->timed[i]->log_ns[round] = NAN;
            for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
                standings->timed[i]->layout_log_ns[layout][round] = NAN;
        }
    }
    if (!any_even)
        forget_timings(standings);
}

/* The rows are sorted, so those of one result lie together. */
static void gather_process_times(const struct study *study, struct standings *all) {
    const struct rows *rows = &study->run->tables[TABLE_PROCESS];
    double *seconds = arena_allocate(rows->count, sizeof *seconds);
    for (size_t first = 0, end = 0; first < rows->count; first = end) {
        struct result *result = result_at(study, all, &rows->items[first]);
        for (; end < rows->count && result_at(study, all, &rows->items[end]) == result; end++)
            seconds[end] = rows->items[end].values[PROCESS_SECONDS];
        if (!result)
            continue;
        result->process_seconds = estimate_median(seconds + first, end - first);
        all[rows->items[first].key.workload].process_count++;
    }
}

static struct standings *gather(const struct study *study) {
    const struct plan *plan = study->plan;
    const struct estimate none = estimate_mean(NULL, 0);
    struct standings *all = arena_allocate(plan->workloads.count, sizeof *all);
    for (size_t w = 0; w < plan->workloads.count; w++) {
        all[w] = (struct standings){
            .plan = plan,
            .workload = &plan->workloads.items[w],
            .survey = run_survey(study->run, w),
            .rounds = plan->rounds,
            .results = arena_allocate(plan->variants.count, sizeof(struct result)),
            .result_count = plan->variants.count,
            .timed = arena_allocate(plan->variants.count, sizeof(struct result *)),
        };
        for (size_t v = 0; v < plan->variants.count; v++) {
            const struct row *stop = run_stop(study->run, w, (struct entry){v, study->build});
            all[w].results[v] =
                (struct result){.variant = &plan->variants.items[v],
                                .ns_per_solve = none,
                                .speedup = none,
                                .process_seconds = none,
                                .count = rows_find(&study->run->tables[TABLE_COUNTS],
                                                   (struct row_key){w, v, study->build, 0}),
                                .hardware = rows_find(&study->run->tables[TABLE_HARDWARE],
                                                      (struct row_key){w, v, study->build, 0}),
                                .stop = stop ? stop->text : NULL};
        }
    }
    gather_timings(study, all);
    gather_process_times(study, all);
    return all;
}

static int by_time(const void *left, const void *right) {
    const struct result *a = *(struct result *const *)left, *b = *(struct result *const *)right;
    if (a->ns_per_solve.value != b->ns_per_solve.value)
        return a->ns_per_solve.value < b->ns_per_solve.value ? -1 : 1;
    return (a > b) - (a < b);
}

/* The user's choice if the puzzle has it, else the usual baseline, else the first that there is. */
static const struct result *base_of(const struct standings *standings) {
    const struct result *base = standings->results;
    int32_t best = 0;
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct plan_variant *variant = standings->results[v].variant;
        const int32_t claim = strcmp(variant->problem, standings->workload->problem) != 0 ? 0
                              : plan_is_baseline(standings->plan, variant->name)
                                  ? 3
                                  : 1 + (variant->role == ROLE_BASELINE);
        if (claim > best) {
            base = &standings->results[v];
            best = claim;
        }
    }
    return base;
}

static void rank(struct standings *standings) {
    standings->base = base_of(standings);
    for (size_t i = 0; i < standings->timed_count; i++) {
        struct result *result = standings->timed[i];
        result->ns_per_solve = estimate_exp(estimate_mean(result->log_ns, standings->rounds));
        result->speedup = standings_speedup(standings, result, standings->base);
    }
    qsort(standings->timed, standings->timed_count, sizeof(struct result *), by_time);
    for (size_t i = 0; i < standings->timed_count; i++)
        if (!roles[standings->timed[i]->variant->role].unranked)
            standings->timed[i]->rank = ++standings->solver_count;
}

/* A group runs from its fastest solver down to just before the first that is resolved from it. */
static void form_groups(struct standings *standings) {
    for (size_t first = 1, last = 1; first <= standings->solver_count; first = ++last) {
        const struct result *leader = standings_find_rank(standings, first);
        while (last < standings->solver_count &&
               standings_verdict(standings,
                                 standings_speedup(standings, leader,
                                                   standings_find_rank(standings, last + 1))) ==
                   VERDICT_UNRESOLVED)
            last++;
        for (size_t i = 0; i < standings->timed_count; i++) {
            struct result *result = standings->timed[i];
            if (result->rank >= first && result->rank <= last) {
                result->group[0] = first;
                result->group[1] = last;
            }
        }
    }
}

/* The floor is the control's typical distance from its twin. A workload's own distance raises it
 * only where that is more than the noise which the intervals already show. */
static void measure_noise(struct problem_study *puzzle) {
    double *floors = arena_allocate(puzzle->workload_count, sizeof *floors);
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *standings = puzzle->workloads[w];
        const struct result *control = standings_find_role(standings, ROLE_CONTROL);
        const struct result *baseline = standings_find_role(standings, ROLE_BASELINE);
        const struct estimate gap = standings_speedup(standings, control, baseline);
        floors[w] = ratio_distance(gap.value);
        puzzle->workloads[w]->noise_floor = estimate_excludes_one(gap) ? floors[w] : 1;
    }
    puzzle->noise_floor = estimate_median(floors, puzzle->workload_count).value;
    for (size_t w = 0; w < puzzle->workload_count; w++)
        puzzle->workloads[w]->noise_floor =
            fmax(puzzle->workloads[w]->noise_floor, puzzle->noise_floor);
}

static bool comes_before(const struct workload *a, const struct workload *b) {
    return a->size != b->size ? a->size < b->size : a->density < b->density;
}

/* Puts the workload among those of its family, or last if it is the first of them. */
static void insert(struct problem_study *puzzle, struct standings *standings) {
    struct standings **list = puzzle->workloads;
    size_t place = 0;
    while (place < puzzle->workload_count && !standings_share_family(list[place], standings))
        place++;
    while (place < puzzle->workload_count && standings_share_family(list[place], standings) &&
           comes_before(list[place]->workload, standings->workload))
        place++;
    for (size_t i = puzzle->workload_count++; i > place; i--)
        list[i] = list[i - 1];
    list[place] = standings;
}

static struct problem_study *puzzle_named(struct study *study, const char *name) {
    for (size_t p = 0; p < study->problems.count; p++)
        if (strcmp(study->problems.items[p].name, name) == 0)
            return &study->problems.items[p];
    PUSH(study->problems,
         (struct problem_study){.name = name,
                                .workloads = arena_allocate(study->plan->workloads.count,
                                                            sizeof(struct standings *))});
    return &study->problems.items[study->problems.count - 1];
}

struct study study_of(const struct run *run, size_t build) {
    struct study study = {.run = run, .plan = &run->manifest.plan, .build = build};
    struct standings *all = gather(&study);
    for (size_t w = 0; w < study.plan->workloads.count; w++) {
        if (!indices_have(&all[w].workload->builds, build))
            continue;
        drop_uneven_rounds(&all[w]);
        rank(&all[w]);
        insert(puzzle_named(&study, all[w].workload->problem), &all[w]);
    }
    for (size_t p = 0; p < study.problems.count; p++)
        measure_noise(&study.problems.items[p]);
    for (size_t w = 0; w < study.plan->workloads.count; w++)
        form_groups(&all[w]);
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

bool puzzle_has_user(const struct problem_study *puzzle, const struct plan_variant *variant) {
    return roles[variant->role].solution && strcmp(variant->problem, puzzle->name) == 0;
}
