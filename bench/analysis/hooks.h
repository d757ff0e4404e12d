/* What a built-in problem may add to the analysis and the report. Every member may be NULL. */
#ifndef BENCH_ANALYSIS_HOOKS_H
#define BENCH_ANALYSIS_HOOKS_H

#include "bench/analysis/estimate.h"
#include "bench/results/run.h"

struct chapter;
struct comparison;
struct comparisons;
struct excerpt;
struct page;
struct ranking;
struct statements;
struct study;

/* Where a problem may put sections of its own: in its chapter, or behind its terminal ranking. */
enum slot { SLOT_OPENING, SLOT_AFTER_RANKINGS, SLOT_AFTER_WORKLOADS, SLOT_CLOSING, SLOT_TERMINAL };

struct report_hooks {
    struct {
        const char *problem, *routine, *box; /* in place of these words */
        const char *unit;                    /* in full, where a rate is given */
        const char *baseline;                /* its name, for a run that lacks it */
    } words;

    struct {
        const char *input_bytes;      /* follows "the input alone" */
        const char *size_figure;      /* how to read throughput against size */
        const char *timing, *effects; /* for those parts of the method */
    } remarks;

    /* A further figure for each workload, in their table. */
    struct {
        const char *heading, *meaning;
        double (*value)(const struct ranking *ranking);
    } column;

    /* Whether it is one of the fixed set that the answer is a mean over. */
    bool (*is_standard)(const struct workload *workload);

    /* Of the inputs in a workload's file, however it was saved; 0 if it cannot be read. */
    uint64_t (*hash_inputs)(const struct run *run, const struct workload *workload);

    /* If a choice loses on some workloads for one cause, takes those out of its gains, and
     * completes "slower ...". Else gives "". */
    const char *(*explain_losses)(struct comparisons *gains);

    const char *(*describe_problem)(const char *name); /* NULL if it is not known */

    const char *(*describe_yardstick)(const struct comparison *fastest_over_yardstick);
    const char *(*describe_backends)(const struct run *run);
    void (*add_limits)(const struct study *study, struct statements *limits);

    /* The lines of source that make a level what it is. */
    bool (*quote)(const struct plan_factor *factor, size_t level, struct excerpt *excerpt,
                  struct error *error);

    void (*put_sections)(const struct chapter *chapter, enum slot slot);

    /* The verdict on the user's solutions. False, and writes nothing, if the run has none. */
    bool (*put_solutions)(const struct page *page, const struct study *study);
};

/* Never NULL, but empty for a problem from a user's file. The built-in problems define this. */
const struct report_hooks *report_hooks_of(const struct plan_problem *problem);

#endif
