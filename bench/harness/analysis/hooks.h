/* What a kind of problem adds to the analysis and the report. Every member may be left out. */
#ifndef BENCH_HARNESS_ANALYSIS_HOOKS_H
#define BENCH_HARNESS_ANALYSIS_HOOKS_H

#include "bench/harness/store/run.h"

struct comparisons;
struct page;
struct plotter;
struct problem_study;
struct ranking;
struct selection;
struct sides;
struct statements;
struct study;

struct report_hooks {
    struct {
        const char *unit;     /* in full, where a rate is given */
        const char *baseline; /* the baseline's name, for a run that lacks it */
        const char *figures;  /* if set, replaces the problem's name in figures' file names */
        const char *roles[ROLE_COUNT]; /* in brackets behind a variant's name in the answer */
    } words;
    struct {
        const char *timing, *effects; /* for those parts of the method */
        const char *rounds, *floor;   /* in place of what the method says of those */
        const char *size;             /* what n means; it ends the title of a table */
        const char *avx512;           /* below the counts, on a CPU that has it */
    } remarks;

    bool shows_references;  /* the report shows the control and the yardstick */
    bool shows_all_inputs;  /* the answer keeps the largest size, and each family has a figure */
    bool has_one_workload;  /* always, so the last line of `ab` need not name it */
    bool exports_unit_time; /* summary.csv has ns_per_unit and ns_prepare */

    /* Returns a sentence that describes the problem, or "". */
    const char *(*describe_problem)(const char *name);
    /* Completes "Throughput ...". */
    const char *(*describe_inputs)(const struct ranking *ranking);
    /* How the baseline is timed twice, as the start of a sentence. */
    const char *(*describe_control)(const struct study *study);
    const char *(*describe_backends)(const struct run *run);
    /* Hashes the inputs in a workload's file, however formatted. Returns 0 if it is unreadable. */
    uint64_t (*hash_inputs)(const struct run *run, const struct workload *workload);
    /* If a choice loses on some workloads for one known reason, removes those from `gains`, and
     * returns words to follow "slower". Otherwise returns "". */
    const char *(*explain_losses)(struct comparisons *gains);

    /* What a reader must know beside the answer, and what the run has left out. */
    void (*add_notices)(const struct study *study, struct statements *notices);
    void (*add_limits)(const struct study *study, struct statements *limits);

    /* In place of the usual answer. */
    void (*put_answer)(const struct page *page, const struct study *study);
    /* Below the answer's tables of these workloads. */
    void (*put_more_tables)(const struct page *page, const struct selection *columns);
    /* Below the table of a pair in `ab`, which has a row for each of these workloads. */
    void (*put_below_pair)(const struct page *page, const struct selection *rows);
    /* All of the report between the main figures and the method. */
    void (*put_chapters)(const struct page *page, const struct sides *builds,
                         struct plotter *plotter);
    /* In the terminal, for a run that has no report. */
    void (*put_details)(const struct page *page, const struct study *study,
                        const struct problem_study *problem);
    /* The verdict on the user's solutions, and their times on every workload. */
    void (*put_solutions)(const struct page *page, const struct study *study);
    void (*put_solution_times)(const struct page *page, const struct problem_study *problem);
};

#endif
