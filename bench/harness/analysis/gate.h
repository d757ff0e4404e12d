/* What `ab --ref` finds. A brief run screens every case, and fresh runs judge the suspects. */
#ifndef BENCH_HARNESS_ANALYSIS_GATE_H
#define BENCH_HARNESS_ANALYSIS_GATE_H

#include "bench/harness/analysis/comparison.h"
#include "bench/harness/store/run.h"

enum finding {
    FINDING_UNTIMED, /* the time ran out */
    FINDING_SUSPECT, /* the screening did not rule out a slowdown beyond the threshold */
    FINDING_NOISY,   /* nor did fresh rounds, and they did not show one */
    FINDING_REVISION_STOPS,
    FINDING_OK,
    FINDING_FASTER,
    FINDING_SLOWER,
    FINDING_KINDS
};

/* A changed variant on one workload. */
struct gate_case {
    size_t variant, workload;
    struct comparison *comparison; /* among the parts of `overall`; NULL if it was not timed */
    enum finding finding;
};

struct gate {
    const struct run *screening;
    double threshold_percent;
    struct comparison overall; /* as ab_compare gives it; fresh rounds replace a suspect's part */
    struct {
        VECTOR_OF(struct gate_case); /* the slowest first */
    } cases;
    size_t suspects; /* after the screening */
};

/* Of a run that `ab` planned. Its parts are the variants, and theirs the workloads. */
struct comparison ab_compare(const struct run *run);

struct gate gate_screen(const struct run *screening, double threshold_percent);

/* Narrows a copy of the screening's plan to the worst suspects of the variants that have not failed
 * yet. Once any has, mere doubts are not worth the time. False if none is left. */
bool gate_choose_suspects(const struct gate *gate, struct plan *plan);

/* Judges them by a run of that plan alone. */
void gate_confirm(struct gate *gate, const struct run *run);

/* How many of its cases have this finding. */
size_t gate_count(const struct gate *gate, size_t variant, enum finding finding);

#endif
