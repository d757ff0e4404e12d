#include "bench/analysis/study.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/support/arena.h"

static const double NOISY_FLOOR = 1.05, NOISY_SCATTER = 1.10;

static struct result *result_at(struct standings *all, struct row_key key) {
    return &all[key.workload].results[key.variant];
}

static void gather_timings(const struct run *run, struct standings *all) {
    for (size_t i = 0; i < run->timing_count; i++) {
        const struct timing *timing = &run->timings[i];
        struct result *result = result_at(all, timing->key);
        if (!result->log_ns) {
            struct standings *standings = &all[timing->key.workload];
            standings->timed[standings->timed_count++] = result;
            result->log_ns = arena_allocate(run->rounds, sizeof(double));
            for (uint32_t round = 0; round < run->rounds; round++)
                result->log_ns[round] = NAN;
        }
        result->log_ns[timing->key.number - 1] = log(timing->ns_per_solve);
    }
}

/* The rows are sorted, so those of one result lie together. */
static void gather_process_times(const struct run *run, struct standings *all) {
    const struct process_time *rows = run->process_times;
    double *seconds = arena_allocate(run->process_time_count, sizeof *seconds);
    for (size_t first = 0, end = 0; first < run->process_time_count; first = end) {
        struct result *result = result_at(all, rows[first].key);
        for (; end < run->process_time_count && result_at(all, rows[end].key) == result; end++)
            seconds[end] = rows[end].wall_seconds;
        result->process_seconds = estimate_median(seconds + first, end - first);
        all[rows[first].key.workload].process_count++;
    }
}

static struct standings *gather(const struct run *run) {
    const struct estimate none = estimate_median(NULL, 0);
    struct standings *all = arena_allocate(run->workload_count, sizeof *all);
    for (size_t w = 0; w < run->workload_count; w++) {
        all[w] = (struct standings){
            .workload = &run->workloads[w],
            .rounds = run->rounds,
            .results = arena_allocate(run->variant_count, sizeof(struct result)),
            .result_count = run->variant_count,
            .timed = arena_allocate(run->variant_count, sizeof(struct result *)),
        };
        for (size_t v = 0; v < run->variant_count; v++)
            all[w].results[v] = (struct result){.variant = &run->variants[v],
                                                .ns_per_solve = none,
                                                .speedup = none,
                                                .process_seconds = none};
    }
    gather_timings(run, all);
    gather_process_times(run, all);
    for (size_t i = 0; i < run->count_count; i++) {
        result_at(all, run->counts[i].key)->count = &run->counts[i];
        all[run->counts[i].key.workload].counted_count++;
    }
    for (size_t i = 0; i < run->stop_count; i++)
        result_at(all, run->stops[i].key)->stop = &run->stops[i];
    return all;
}

static int by_time(const void *left, const void *right) {
    const struct result *a = *(struct result *const *)left, *b = *(struct result *const *)right;
    if (a->ns_per_solve.value != b->ns_per_solve.value)
        return a->ns_per_solve.value < b->ns_per_solve.value ? -1 : 1;
    return (a > b) - (a < b);
}

static void rank(struct standings *standings) {
    const struct result *baseline = standings_find_role(standings, ROLE_BASELINE);
    for (size_t i = 0; i < standings->timed_count; i++) {
        struct result *result = standings->timed[i];
        result->ns_per_solve = estimate_exp(estimate_median(result->log_ns, standings->rounds));
        result->speedup = standings_speedup(standings, result, baseline);
    }
    qsort(standings->timed, standings->timed_count, sizeof(struct result *), by_time);
    for (size_t i = 0; i < standings->timed_count; i++) {
        const enum role role = standings->timed[i]->variant->role;
        if (role != ROLE_CONTROL && role != ROLE_YARDSTICK)
            standings->timed[i]->rank = ++standings->solver_count;
    }
}

/* One workload's control can land on its twin by luck, so no floor is below the puzzle's. */
static void measure_noise(struct puzzle_study *puzzle) {
    double *floors = arena_allocate(puzzle->workload_count, sizeof *floors), *distances = NULL;
    size_t distance_count = 0;
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *standings = puzzle->workloads[w];
        const struct result *control = standings_find_role(standings, ROLE_CONTROL);
        const struct result *baseline = standings_find_role(standings, ROLE_BASELINE);
        floors[w] = ratio_distance(standings_speedup(standings, control, baseline).value);
        for (uint32_t round = 0; control && baseline && round < standings->rounds; round++)
            APPEND(distances, distance_count,
                   fabs(control->log_ns[round] - baseline->log_ns[round]));
    }
    puzzle->noise_floor = estimate_median(floors, puzzle->workload_count).value;
    puzzle->scatter = exp(estimate_median(distances, distance_count).value);
    for (size_t w = 0; w < puzzle->workload_count; w++)
        puzzle->workloads[w]->noise_floor = fmax(1, fmax(floors[w], puzzle->noise_floor));
}

static bool comes_before(const struct workload *a, const struct workload *b) {
    return a->size != b->size ? a->size < b->size : a->density < b->density;
}

/* Puts the workload among those of its family, or last if it is the first of them. */
static void insert(struct puzzle_study *puzzle, struct standings *standings) {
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

struct study study_of(const struct run *run) {
    struct study study = {.run = run};
    struct standings *all = gather(run);
    for (size_t w = 0; w < run->workload_count; w++) {
        const char *name = run->workloads[w].puzzle;
        size_t p = 0;
        while (p < study.puzzle_count && strcmp(study.puzzles[p].name, name) != 0)
            p++;
        if (p == study.puzzle_count)
            APPEND(study.puzzles, study.puzzle_count,
                   (struct puzzle_study){.name = name,
                                         .workloads = arena_allocate(run->workload_count,
                                                                     sizeof(struct standings *))});
        rank(&all[w]);
        insert(&study.puzzles[p], &all[w]);
    }
    for (size_t p = 0; p < study.puzzle_count; p++)
        measure_noise(&study.puzzles[p]);
    return study;
}

struct estimate standings_speedup(const struct standings *standings, const struct result *result,
                                  const struct result *base) {
    double logs[RUN_MAX_ROUNDS];
    const uint32_t rounds =
        result && base && result->log_ns && base->log_ns ? standings->rounds : 0;
    for (uint32_t round = 0; round < rounds; round++)
        logs[round] = base->log_ns[round] - result->log_ns[round];
    return estimate_exp(estimate_median(rounds ? logs : NULL, rounds));
}

const struct result *standings_result(const struct standings *standings,
                                      const struct run_variant *variant) {
    return &standings->results[variant - standings->results[0].variant];
}

const struct result *standings_find_role(const struct standings *standings, enum role role) {
    for (size_t i = 0; i < standings->timed_count; i++)
        if (standings->timed[i]->variant->role == role)
            return standings->timed[i];
    return NULL;
}

const struct result *standings_find_rank(const struct standings *standings, size_t rank) {
    for (size_t i = 0; i < standings->timed_count; i++)
        if (standings->timed[i]->rank == rank)
            return standings->timed[i];
    return NULL;
}

double standings_cells(const struct standings *standings) {
    return (double)standings->workload->size * standings->workload->size;
}

struct estimate standings_throughput(const struct standings *standings,
                                     const struct result *result) {
    const double scale = standings_cells(standings) * 1e9;
    const struct estimate ns = result->ns_per_solve;
    return (struct estimate){scale / ns.value, scale / ns.high, scale / ns.low, ns.samples};
}

bool standings_share_family(const struct standings *a, const struct standings *b) {
    return strcmp(a->workload->family, b->workload->family) == 0 &&
           !a->workload->file == !b->workload->file;
}

bool puzzle_is_noisy(const struct puzzle_study *puzzle) {
    return puzzle->noise_floor > NOISY_FLOOR || puzzle->scatter > NOISY_SCATTER;
}

bool puzzle_has_user(const struct puzzle_study *puzzle, const struct run_variant *variant) {
    return variant->role == ROLE_USER && strcmp(variant->puzzle, puzzle->name) == 0;
}

const struct result **results_by_process_time(const struct standings *standings) {
    const struct result **sorted =
        arena_allocate(standings->process_count, sizeof(struct result *));
    size_t count = 0;
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct result *result = &standings->results[v];
        if (!result->process_seconds.samples)
            continue;
        size_t place = count++;
        for (;
             place > 0 && sorted[place - 1]->process_seconds.value > result->process_seconds.value;
             place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = result;
    }
    return sorted;
}
