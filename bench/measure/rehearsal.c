#include "bench/measure/rehearsal.h"

#include <math.h>

#include "bench/contender/runtime.h"
#include "bench/measure/stage.h"
#include "bench/support/clock.h"

/* To learn a pace; to compile a search in a fresh process; and to compile it again for boards that
 * take other branches. */
static const double pacing_seconds = 0.05, first_jit_seconds = 0.5, later_jit_seconds = 0.06;

static bool has_jit(const struct player *player) {
    const struct runtime *runtime = player->contender->module->runtime;
    return runtime && runtime->has_jit;
}

static double seconds_for(const struct player *player, const struct host *host) {
    const bool is_new = player->contender->module->runtime && !host->running;
    if (has_jit(player))
        return is_new                              ? first_jit_seconds
               : *player->pace < later_jit_seconds ? later_jit_seconds
                                                   : 0;
    return is_new || (roles[player->contender->role].guest && *player->pace == 0) ? pacing_seconds
                                                                                  : 0;
}

/* The questions are like those of a slice, so that the same code is warmed, but they start small.
 * Only a JIT meets the boards more than once, and its pace is that of its last time through. */
static bool rehearse_player(struct crew *crew, struct player *player, struct slice_shape shape,
                            double seconds, struct error *error) {
    struct question question = {.operation = OPERATION_TIME, .batch = shape.batch};
    struct outcome outcome;
    if (!crew_ask(crew, player, question, &outcome, error)) /* no boards: it starts the host */
        return false;
    const double deadline = clock_seconds() + seconds;
    double spent = 0;
    for (uint32_t count = 1; !player->stop;) {
        question.first = question.measured = question.end % shape.warm;
        question.end = question.first + count < shape.warm ? question.first + count : shape.warm;
        if (!crew_ask(crew, player, question, &outcome, error))
            return false;
        spent = (question.first ? spent : 0) + outcome.reply.seconds;
        *player->pace = fmax(spent / question.end, SLICE_LEAST_SECONDS);
        if (has_jit(player) ? clock_seconds() > deadline
                            : spent > seconds || question.end == shape.warm)
            break;
        count = slice_share(shape, player->contender,
                            2 * count < shape.warm ? 2 * count : shape.warm, *player->pace);
    }
    return true;
}

bool rehearse(struct step_context *context, struct crew *crew, struct slice_shape shape,
              struct error *error) {
    struct deck *deck = &context->stage->deck;
    bool ok = true;
    deck_clear(deck);
    for (size_t index = 0; ok && index < context->player_count; index++) {
        struct player *player = &context->players[index];
        const double seconds = seconds_for(player, crew_host(crew, player->contender->module));
        if (seconds > 0)
            ok = (deck->count > 0 || pool_deal(context->pool, 0, shape.warm, deck, error)) &&
                 rehearse_player(crew, player, shape, seconds, error);
    }
    return ok;
}
