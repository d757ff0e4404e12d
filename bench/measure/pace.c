#include "bench/measure/pace.h"

#include <math.h>
#include <unistd.h>

#include "bench/measure/input_pool.h"
#include "bench/support/clock.h"

/* Running this long tells a pace. */
static const double pacing_seconds = 0.05;

/* A JIT gets a long spell in a fresh process, and short ones for inputs that take other branches.
 * While a spell leaves it with something to compile, another follows. */
static const double first_spell_seconds = 0.4, spell_seconds = 0.05;
enum { MOST_SPELLS = 6, NAP_MICROSECONDS = 2000, MOST_NAPS = 250 };

struct pacing {
    struct round *round;
    struct contender_state *state;
    struct slice_shape shape;
    uint32_t done;  /* inputs of this pass over the buffer */
    double seconds; /* that they took */
};

/* The questions are like those of a slice, so that the same code is warmed, but grow from one. */
static bool run_more(struct pacing *pacing, struct error *error) {
    struct contender_state *state = pacing->state;
    const struct slice_shape shape = pacing->shape;
    const uint32_t first = pacing->done % shape.warm, left = shape.warm - first;
    const uint32_t count =
        slice_share(shape, state->contender, first < left ? first + 1 : left, *state->pace);
    const struct question question = {.operation = OPERATION_TIME,
                                      .first = first,
                                      .measured = first,
                                      .end = first + count,
                                      .batch = shape.batch};
    struct outcome outcome;
    if (!round_ask(pacing->round, state, question, &outcome, error))
        return false;
    pacing->done = question.end;
    pacing->seconds =
        (first ? pacing->seconds : 0) + outcome.reply.seconds + outcome.reply.prepare_seconds;
    *state->pace = fmax(pacing->seconds / pacing->done, SLICE_LEAST_SECONDS);
    return true;
}

static bool learn_pace(struct pacing *pacing, struct error *error) {
    bool ok = true;
    while (ok && !pacing->state->stop && pacing->done < pacing->shape.warm &&
           pacing->seconds < pacing_seconds)
        ok = run_more(pacing, error);
    return ok;
}

/* A host that works while nothing is asked of it is compiling. Lets it finish, and says if it was.
 */
static bool await_compiler(const struct host *host) {
    uint32_t naps = 0;
    for (; naps < MOST_NAPS; naps++) {
        const double before = clock_read(host->process.cpu_clock);
        usleep(NAP_MICROSECONDS);
        if (clock_read(host->process.cpu_clock) - before < 0.25 * (double)NAP_MICROSECONDS * 1e-6)
            break;
    }
    return naps > 0;
}

static bool warm_jit(struct pacing *pacing, const struct host *host, struct error *error) {
    struct contender_state *state = pacing->state;
    double seconds = host->running ? spell_seconds : first_spell_seconds;
    struct outcome outcome; /* of a question without inputs, so that no spell covers the start */
    bool ok = round_ask(pacing->round, state, (struct question){0}, &outcome, error);
    for (uint32_t spell = 0; ok && spell < MOST_SPELLS; spell++) {
        const double deadline = clock_seconds() + seconds;
        while (ok && !state->stop && clock_seconds() < deadline)
            ok = run_more(pacing, error);
        if (!host->running || !await_compiler(host))
            break;
        seconds = spell_seconds;
    }
    return ok;
}

bool pace_learn(struct round *round, struct slice_shape shape, struct error *error) {
    struct shared_buffer *buffer = &round->buffer;
    shared_buffer_clear(buffer);
    FOR_EACH_MUTABLE (state, round->states) {
        const struct module *module = state->contender->module;
        const struct host *host = round_host(round, module);
        const bool is_new =
            (module->in_runtime && !host->running) || (module->from_user && *state->pace == 0);
        /* A call that outlasts a spell is compiled while it runs. */
        const bool needs_spells = module->has_jit && (is_new || *state->pace < spell_seconds);
        struct pacing pacing = {.round = round, .state = state, .shape = shape};
        if ((!is_new && !needs_spells) || shape.warm == 0)
            continue;
        if ((buffer->count == 0 && !pool_add(round->pool, 0, shape.warm, buffer, error)) ||
            !(needs_spells ? warm_jit(&pacing, host, error) : learn_pace(&pacing, error)))
            return false;
    }
    return true;
}
