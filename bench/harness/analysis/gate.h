/* How `ab --ref` comes to its decision. A brief run screens each changed variant on each workload.
 * Where that cannot rule out a slowdown, the pair is a suspect, and fresh runs judge it. */
#ifndef BENCH_HARNESS_ANALYSIS_GATE_H
#define BENCH_HARNESS_ANALYSIS_GATE_H

#include "bench/harness/analysis/decision.h"

/* A suspect that stays open is timed again for longer, but no more often than this. */
enum { GATE_MOST_RETIMINGS = 3 };

struct gate {
    struct decision *decision;
    const struct run *screening;
    bool has_oracle; /* as in struct problem */
    size_t suspects; /* after the screening */
};

/* Gives the decision a change for each variant on each workload. */
void gate_screen(struct gate *gate);

/* Narrows a copy of the screening's plan to the worst suspects that were retimed `retimed` times.
 * Returns false if there is none. Once the gate has failed, only likely slowdowns are chosen. */
bool gate_choose_suspects(const struct gate *gate, uint32_t retimed, struct plan *plan);

/* Judges the suspects by a run of that plan, without using earlier timings. */
void gate_confirm(struct gate *gate, const struct run *run);

#endif
