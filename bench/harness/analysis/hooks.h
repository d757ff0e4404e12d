/* What a built-in problem may add to the analysis and the report. Every member may be NULL. */
#ifndef BENCH_HARNESS_ANALYSIS_HOOKS_H
#define BENCH_HARNESS_ANALYSIS_HOOKS_H

#include "bench/harness/store/run.h"

struct comparisons;
struct page;
struct plotter;
struct problem_study;
struct sides;
struct statements;
struct study;

struct report_hooks {
    struct {
        const char *problem;  /* in place of that word */
        const char *unit;     /* in full, where a rate is given */
        const char *baseline; /* its name, for a run that lacks it */
    } words;

    struct {
        const char *timing, *effects; /* for those parts of the method */
        const char *size;             /* what n means; it ends the title of a table */
    } remarks;

    /* In a sentence, or "". */
    const char *(*describe_problem)(const char *name);

    /* Of the inputs in a workload's file, however it was saved; 0 if it cannot be read. */
    uint64_t (*hash_inputs)(const struct run *run, const struct workload *workload);

    /* If a choice loses on some workloads for one cause, takes those out of its gains, and
     * completes "slower ...". Else gives "". */
    const char *(*explain_losses)(struct comparisons *gains);

    const char *(*describe_backends)(const struct run *run);
    void (*add_limits)(const struct study *study, struct statements *limits);

    /* The verdict on the user's solutions. False, and writes nothing, if the run has none. */
    bool (*put_solutions)(const struct page *page, const struct study *study);

    /* All of the report between the main figures and how far it holds. */
    void (*put_chapters)(const struct page *page, const struct sides *builds,
                         struct plotter *plotter);

    /* In the terminal. */
    void (*print_after_ranking)(const struct page *page, const struct problem_study *problem);
};

/* Never NULL, but empty for a problem from a user's file. The built-in problems define this. */
const struct report_hooks *report_hooks_of(const struct plan_problem *problem);

#endif
