#include "bench/measure/step.h"

struct row step_row(const struct step_context *context, const struct player *player) {
    return (struct row){.key = {context->step.workload, player->entry.variant, player->entry.build,
                                context->step.round}};
}

void step_shuffle(struct step_context *context, struct random *random) {
    for (size_t count = context->player_count; count > 1; count--) {
        struct player *chosen = &context->players[random_next(random) % count];
        const struct player last = context->players[count - 1];
        context->players[count - 1] = *chosen;
        *chosen = last;
    }
}

struct random step_random(const struct step_context *context) {
    return random_stream(context->plan->seed,
                         (uint64_t)context->step.workload << 32 | context->step.round);
}
