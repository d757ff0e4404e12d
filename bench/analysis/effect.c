#include "bench/analysis/effect.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/support/arena.h"

static double cost_per_cell(const struct standings *standings, const struct count *count,
                            enum cost cost) {
    const double costs[COST_COUNT] = {
        [COST_INSTRUCTIONS] = count->instructions_per_cell,
        [COST_L1_MISSES] = count->l1_misses_per_cell,
        [COST_LAST_LEVEL_MISSES] = count->last_level_misses_per_cell,
        [COST_BRANCH_MISSES] = count->branch_misses_per_cell,
        [COST_BYTES] = count->peak_bytes / standings_cells(standings),
    };
    return costs[cost];
}

/* A factorial variant is a corner of a cube, with a bit for each factor. */
enum { CORNERS = 1 << FACTOR_COUNT };

struct cube {
    const struct result *corners[CORNERS];
};

static struct cube cube_of(const struct standings *standings) {
    struct cube cube = {{NULL}};
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct result *result = &standings->results[v];
        if (result->variant->role != ROLE_FACTORIAL || (!result->log_ns && !result->count))
            continue;
        unsigned corner = 0;
        for (unsigned factor = 0; factor < FACTOR_COUNT; factor++) {
            const char *level = result->variant->levels[factor];
            if (level && strcmp(level, factor_names[factor].levels[1]) == 0)
                corner |= 1U << factor;
        }
        cube.corners[corner] = result;
    }
    return cube;
}

/* Twins with one layout say nothing about the queue, and would dilute its effect. */
static void drop_single_fields(struct cube *cube) {
    for (unsigned corner = 0; corner < CORNERS; corner++)
        if (cube->corners[corner] && cube->corners[corner]->variant->single_field)
            cube->corners[corner] = NULL;
}

static struct cube face_of(struct cube cube, enum factor factor, unsigned level) {
    for (unsigned corner = 0; corner < CORNERS; corner++)
        if ((corner >> factor & 1) != level)
            cube.corners[corner] = NULL;
    return cube;
}

/* Also leaves each round's mean log speed-up in `logs`. A round that lacks a pair is missing as a
 * whole, so that every round averages the same pairs. */
static struct effect effect_within(const struct standings *standings, struct cube cube,
                                   enum factor factor, double *logs) {
    struct effect effect = {.factor = factor};
    for (unsigned corner = 0; corner < CORNERS; corner++) {
        const struct result *pair[2] = {cube.corners[corner], cube.corners[corner | 1U << factor]};
        if (!pair[0] || !pair[1] || pair[0] == pair[1])
            continue;
        if (pair[0]->log_ns && pair[1]->log_ns) {
            effect.pairs++;
            for (uint32_t round = 0; round < standings->rounds; round++)
                logs[round] += pair[0]->log_ns[round] - pair[1]->log_ns[round];
        }
        if (pair[0]->count && pair[1]->count) {
            effect.counted_pairs++;
            for (enum cost cost = 0; cost < COST_COUNT; cost++)
                for (size_t level = 0; level < 2; level++)
                    effect.costs[cost][level] += cost_per_cell(standings, pair[level]->count, cost);
        }
    }
    for (uint32_t round = 0; round < standings->rounds; round++)
        logs[round] = effect.pairs ? logs[round] / (double)effect.pairs : NAN;
    for (enum cost cost = 0; cost < COST_COUNT; cost++)
        for (size_t level = 0; level < 2; level++)
            effect.costs[cost][level] /= effect.counted_pairs ? (double)effect.counted_pairs : NAN;
    effect.speedup = estimate_exp(estimate_median(logs, standings->rounds));
    effect.verdict = estimate_verdict(effect.speedup, standings->noise_floor);
    return effect;
}

struct effect effect_of(const struct standings *standings, enum factor factor) {
    struct cube cube = cube_of(standings);
    if (factor == FACTOR_QUEUE)
        drop_single_fields(&cube);
    return effect_within(standings, cube, factor,
                         arena_allocate(standings->rounds, sizeof(double)));
}

static int by_size(const void *left, const void *right) {
    const struct effect *a = left, *b = right;
    const double a_size = a->speedup.samples ? ratio_distance(a->speedup.value) : 0;
    const double b_size = b->speedup.samples ? ratio_distance(b->speedup.value) : 0;
    if (a_size != b_size)
        return a_size > b_size ? -1 : 1;
    return (int)a->factor - (int)b->factor;
}

struct effects effects_by_size(const struct standings *standings) {
    struct effects effects;
    for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
        effects.items[factor] = effect_of(standings, factor);
    qsort(effects.items, FACTOR_COUNT, sizeof(struct effect), by_size);
    return effects;
}

struct interaction interaction_of(const struct standings *standings, enum factor factor,
                                  enum factor other) {
    struct interaction interaction = {.factor = factor, .other = other};
    struct cube cube = cube_of(standings);
    if (factor == FACTOR_QUEUE || other == FACTOR_QUEUE)
        drop_single_fields(&cube);
    double *logs[2];
    for (unsigned level = 0; level < 2; level++) {
        logs[level] = arena_allocate(standings->rounds, sizeof(double));
        interaction.given[level] =
            effect_within(standings, face_of(cube, other, level), factor, logs[level]);
    }
    for (uint32_t round = 0; round < standings->rounds; round++)
        logs[1][round] -= logs[0][round];
    interaction.ratio = estimate_exp(estimate_median(logs[1], standings->rounds));
    interaction.verdict = estimate_verdict(interaction.ratio, standings->noise_floor);
    return interaction;
}
