#include "bench/measure/crew.h"

#include <math.h>

#include "bench/contender/runtime.h"
#include "bench/measure/stage.h"

/* What a guest may take for one question: over a hundred times what `editorial` needs. */
static const double base_seconds = 2, seconds_per_cell = 2e-6, simulation_slowdown = 100;
static const double pace_margin = 2; /* a slow one is not asked for more than it can do */
enum { GUEST_BYTES_PER_CELL = 1024 };

/* An input's rows may each be a block of their own. */
enum { INPUT_BYTES_PER_ROW = 64, HEAP_SLACK = 1 << 20 };

struct host *crew_host(const struct crew *crew, const struct module *module) {
    for (size_t index = 0; index < crew->count; index++)
        if (crew->items[index].module == module)
            return crew->items[index].host;
    return NULL;
}

static struct host *hire(struct stage *stage, const struct module *module, struct host model) {
    struct host *host =
        module->runtime ? stage_resident(stage, module) : arena_allocate(1, sizeof *host);
    if (!host->running)
        *host = model;
    host->size = model.size;
    return host;
}

struct crew crew_gather(const struct step_context *context, struct host model, uint32_t inputs) {
    const uint64_t size = (uint64_t)context->workload->size;
    const uint64_t common =
        HEAP_SLACK + inputs * size * (size * sizeof(int32_t) + INPUT_BYTES_PER_ROW);
    struct crew crew = {0};
    model.size = context->workload->size;
    for (size_t index = 0; index < context->player_count; index++) {
        const struct contender *contender = context->players[index].contender;
        if (!crew_host(&crew, contender->module))
            PUSH(crew, (struct crew_member){contender->module,
                                            hire(context->stage, contender->module, model)});
        struct host *host = crew_host(&crew, contender->module);
        const uint64_t needed = common + contender->bytes_per_cell * size * size;
        host->heap_bytes = needed > host->heap_bytes ? needed : host->heap_bytes;
    }
    return crew;
}

void crew_dismiss(struct crew *crew) {
    for (size_t index = 0; index < crew->count; index++)
        if (!crew->items[index].module->runtime)
            host_stop(crew->items[index].host);
}

bool crew_ask(struct crew *crew, struct player *player, struct question question,
              struct outcome *outcome, struct error *error) {
    const struct contender *contender = player->contender;
    struct host *host = crew_host(crew, contender->module);
    const bool guest = roles[contender->role].solution;
    const uint64_t cells = (uint64_t)host->size * (uint64_t)host->size;
    const uint32_t boards = question.end - question.first;
    if (guest) {
        question.bytes = HOST_BASE_MEMORY + GUEST_BYTES_PER_CELL * cells;
        const struct runtime *runtime = contender->module->runtime;
        const double each =
            fmax(seconds_per_cell * (double)cells * (runtime ? runtime->slowdown : 1),
                 pace_margin * *player->pace);
        question.seconds =
            (base_seconds + each * boards) * (host->launcher ? simulation_slowdown : 1);
    }
    if (!host_ask(host, contender, question, outcome, error))
        return false;
    if (!outcome->fault)
        return true;
    if (outcome->fault == FAULT_ENDED && host->launcher) /* it has already run without one */
        return failure(error, ERROR_FAILED, "%s %s: %s", host->launcher[0], outcome->what,
                       outcome->said);

    host_stop(host);
    const char *cause = outcome->what;
    if (outcome->fault == FAULT_WRONG && guest)
        cause = text_format("%s instead of %d", cause, host->deck->answers[outcome->board]);
    if (outcome->fault == FAULT_SLOW && boards > 1)
        cause = text_format("%s on %u boards", cause, boards);
    const bool over_limit = outcome->fault == FAULT_SLOW || outcome->fault == FAULT_HUNGRY;
    if (guest) {
        player->stop = cause;
        player->wrong = !over_limit && host->size <= contender->puzzle->original_size_limit;
    }
    return (guest && !player->wrong) ||
           failure(error, ERROR_FAILED, "%s %s%s%s", contender_title(contender), cause,
                   *outcome->said ? ": " : "", outcome->said);
}
