#include "bench/measure/rehearsal.h"

#include <math.h>
#include <unistd.h>

#include "bench/contender/runtime.h"
#include "bench/measure/stage.h"
#include "bench/support/clock.h"

/* Solving this long tells a pace. */
static const double pacing_seconds = 0.05;

/* A JIT gets a long spell in a fresh process, and short ones for boards that take other branches.
 * While a spell leaves it with something to compile, another follows. */
static const double first_spell_seconds = 0.4, spell_seconds = 0.05;
enum { MOST_SPELLS = 6, NAP_MICROSECONDS = 2000, MOST_NAPS = 250 };

struct rehearsal {
    struct crew *crew;
    struct player *player;
    struct slice_shape shape;
    uint32_t done;  /* boards of this pass over the deck */
    double seconds; /* that they took */
};

/* The questions are like those of a slice, so that the same code is warmed, but grow from one. */
static bool solve_more(struct rehearsal *rehearsal, struct error *error) {
    struct player *player = rehearsal->player;
    const struct slice_shape shape = rehearsal->shape;
    const uint32_t first = rehearsal->done % shape.warm, left = shape.warm - first;
    const uint32_t count =
        slice_share(shape, player->contender, first < left ? first + 1 : left, *player->pace);
    const struct question question = {.operation = OPERATION_TIME,
                                      .first = first,
                                      .measured = first,
                                      .end = first + count,
                                      .batch = shape.batch};
    struct outcome outcome;
    if (!crew_ask(rehearsal->crew, player, question, &outcome, error))
        return false;
    rehearsal->done = question.end;
    rehearsal->seconds = (first ? rehearsal->seconds : 0) + outcome.reply.seconds;
    *player->pace = fmax(rehearsal->seconds / rehearsal->done, SLICE_LEAST_SECONDS);
    return true;
}

static bool learn_pace(struct rehearsal *rehearsal, struct error *error) {
    bool ok = true;
    while (ok && !rehearsal->player->stop && rehearsal->done < rehearsal->shape.warm &&
           rehearsal->seconds < pacing_seconds)
        ok = solve_more(rehearsal, error);
    return ok;
}

static double cpu_seconds(const struct host *host) {
    clockid_t clock = 0;
    struct timespec time = {0};
    if (clock_getcpuclockid(host->process.id, &clock) == 0)
        clock_gettime(clock, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* A host that works while nothing is asked of it is compiling. Lets it finish, and says if it was.
 */
static bool await_compiler(const struct host *host) {
    uint32_t naps = 0;
    for (; naps < MOST_NAPS; naps++) {
        const double before = cpu_seconds(host);
        usleep(NAP_MICROSECONDS);
        if (cpu_seconds(host) - before < 0.25 * (double)NAP_MICROSECONDS * 1e-6)
            break;
    }
    return naps > 0;
}

static bool warm_jit(struct rehearsal *rehearsal, const struct host *host, struct error *error) {
    struct player *player = rehearsal->player;
    double seconds = host->running ? spell_seconds : first_spell_seconds;
    struct outcome outcome; /* of a question without boards, so that no spell covers the start */
    bool ok = crew_ask(rehearsal->crew, player, (struct question){0}, &outcome, error);
    for (uint32_t spell = 0; ok && spell < MOST_SPELLS; spell++) {
        const double deadline = clock_seconds() + seconds;
        while (ok && !player->stop && clock_seconds() < deadline)
            ok = solve_more(rehearsal, error);
        if (!host->running || !await_compiler(host))
            break;
        seconds = spell_seconds;
    }
    return ok;
}

bool rehearse(struct step_context *context, struct crew *crew, struct slice_shape shape,
              struct error *error) {
    struct deck *deck = &context->stage->deck;
    bool ok = true;
    deck_clear(deck);
    for (size_t index = 0; ok && index < context->player_count; index++) {
        struct player *player = &context->players[index];
        const struct runtime *runtime = player->contender->module->runtime;
        const struct host *host = crew_host(crew, player->contender->module);
        const bool is_new = (runtime && !host->running) ||
                            (roles[player->contender->role].solution && *player->pace == 0);
        /* A call that outlasts a spell is compiled while it runs. */
        const bool needs_spells =
            runtime && runtime->has_jit && (is_new || *player->pace < spell_seconds);
        struct rehearsal rehearsal = {.crew = crew, .player = player, .shape = shape};
        if (is_new || needs_spells)
            ok = (deck->count > 0 || pool_deal(context->pool, 0, shape.warm, deck, error)) &&
                 (needs_spells ? warm_jit(&rehearsal, host, error) : learn_pace(&rehearsal, error));
    }
    return ok;
}
