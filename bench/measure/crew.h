/* The hosts of a step's players, one for each module, and what becomes of a player that fails. */
#ifndef BENCH_MEASURE_CREW_H
#define BENCH_MEASURE_CREW_H

#include "bench/contender/host.h"
#include "bench/measure/step.h"

struct crew_member {
    const struct module *module;
    struct host *host;
};

struct crew {
    VECTOR_OF(struct crew_member);
};

/* Each host is like `model`, with the heap that its players need for `inputs` boards at once. A
 * runtime's is the stage's, and is not dismissed. */
struct crew crew_gather(const struct step_context *context, struct host model, uint32_t inputs);
void crew_dismiss(struct crew *crew);

struct host *crew_host(const struct crew *crew, const struct module *module);

/* Adds a guest's limits to the question. A guest that is too slow or too hungry, or fails above the
 * puzzle's original sizes, gets player->stop. Any other fault is an error; it gives a guest a stop
 * too, and player->wrong. */
bool crew_ask(struct crew *crew, struct player *player, struct question question,
              struct outcome *outcome, struct error *error);

#endif
