/* Runs made up in memory from a seeded model, so that tests know the true answers. */
#ifndef TESTS_SUPPORT_SYNTHETIC_H
#define TESTS_SUPPORT_SYNTHETIC_H

#include "bench/harness/store/run.h"

/* The places of the factors in the plan. A factorial variant's own place has a bit for each. */
enum { DEPTH, COORDS, VISITED, QUEUE, FACTORS };

/* The model: `editorial` takes 10 ns a cell, `tuned` 0.5 and `read` 0.1, a user's solver 20, and a
 * factorial variant 8, divided by the gain of each factor that it has at the second level. */
struct synthetic {
    uint64_t seed;
    uint32_t rounds;
    double gains[FACTORS]; /* 0 stands for 1 */
    /* The deviation of a log time. One timing in ten is also up to 10 times that late. */
    double noise;
    double drift;      /* the same for a whole round */
    bool single_field; /* of the linear variants, which then gain nothing from the queue */
    const char *user;  /* the name of a user's solver, or NULL */
};

/* It has the variants of the puzzle "maze", and no workloads. */
struct run synthetic_run(const struct synthetic *model);

/* Adds a workload with timings of every variant in every build, and returns its index. */
size_t synthetic_add_workload(struct run *run, const struct synthetic *model, const char *family,
                              int32_t size);

/* The family `random` at sizes 20, 100 and 300. */
struct run synthetic_quick_run(const struct synthetic *model);

/* Adds process times and counts. A variant runs 3 instructions for each ns of its first timing. */
void synthetic_add_process_and_counts(struct run *run, size_t workload);

/* Multiplies the times of the variants whose names hold this text: everywhere, or in one layout. */
void synthetic_scale(struct run *run, const char *name_part, double factor);
void synthetic_scale_layout(struct run *run, const char *name_part, size_t layout, double factor);

/* Multiplies one timing, in all its layouts. */
void synthetic_scale_row(struct row *row, double factor);

#endif
