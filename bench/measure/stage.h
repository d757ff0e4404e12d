/* What the workloads of one round share. A runtime takes too long to start and to warm up for each
 * layout to have a fresh one, so its host stays for the round, and with it the deck. */
#ifndef BENCH_MEASURE_STAGE_H
#define BENCH_MEASURE_STAGE_H

#include "bench/measure/crew.h"

/* It starts zeroed. */
struct stage {
    uint32_t round; /* 0 while it is closed */
    struct deck deck;
    struct crew residents;
};

/* Does nothing if it is open. The deck holds a turn of any of the plan's workloads. */
bool stage_open(struct stage *stage, const struct plan *plan, uint32_t round, struct error *error);
void stage_close(struct stage *stage);

/* The module's host, which is zeroed at first. */
struct host *stage_resident(struct stage *stage, const struct module *module);

#endif
