#include "bench/measure/pace.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "bench/measure/input_pool.h"
#include "bench/support/clock.h"

/* A first look is this long, on inputs that take no more than these to hold and to draw. */
static const double glance_seconds = 1e-3, drawing_seconds = 0.01;
enum { GLANCE_BYTES = 2 << 20 };

/* A user's code then runs for longer, as it may do something rarely. A plan of very many
 * contenders and workloads shares the second time among them. */
static const double pilot_seconds = 0.2, all_pilots_seconds = 20;

/* A slice stands out if it takes so many times the median. */
static const double standing_out = 1.5;

/* Such slices matter if they add this share of the time, at the same places in two processes. The
 * machine too makes slices stand out, so at different places they must add more. */
static const double repeated_share = 0.02, wandering_share = 0.1;

/* A first call is warm if it takes no more than so many times the second. */
static const double warm_start = 1.1;

/* Running this long tells a runtime's pace. */
static const double runtime_seconds = 0.05, runtime_question_seconds = 5e-3;

/* A JIT gets a long spell in a fresh process, and short ones for inputs that take other branches.
 * While a spell leaves it with something to compile, another follows. */
static const double first_spell_seconds = 0.4, spell_seconds = 0.05;
enum { MOST_SPELLS = 6, NAP_MICROSECONDS = 2000, MOST_NAPS = 250 };

struct pacing {
    struct step *step;
    struct contender_state *state;
    uint32_t first, end; /* the inputs */

    /* Of a runtime's pass over them. */
    uint32_t done;
    double seconds;
};

/* The slices that stand out are counted by their weight, so that a few huge ones are not lost
 * among the many small ones that the machine causes. */
double pace_period(const double *slices, size_t count, double least_share) {
    double sorted[EXCHANGE_MOST_SLICES], all = 0, added = 0, squares = 0;
    const double median =
        gsl_stats_median(memcpy(sorted, slices, count * sizeof *slices), 1, count);
    for (const double *slice = slices; slice < slices + count; slice++) {
        const double excess = *slice > standing_out * median ? *slice - median : 0;
        all += *slice;
        added += excess;
        squares += excess * excess;
    }
    return added > least_share * all ? (double)count * squares / (added * added) : 0;
}

/* It gets all cores, as it is not known yet whether it needs them. */
static bool run_for(struct pacing *pacing, struct calls calls, struct outcome *outcome,
                    struct error *error) {
    struct contender_state *state = pacing->state;
    calls.first = calls.measured = pacing->first;
    calls.end = calls.measured_calls < pacing->end - pacing->first
                    ? pacing->first + calls.measured_calls
                    : pacing->end;
    const bool ok =
        step_ask(pacing->step, state, step_model(pacing->step, state->contender),
                 (struct question){.operation = OPERATION_TIME, .calls = calls}, outcome, error);
    pacing->step->pool->parallel |= outcome->reply.parallel;
    return ok;
}

/* The first calls of a process are cold, so they count only if there are no others. */
static bool glance(struct pacing *pacing, struct error *error) {
    struct pace *pace = pacing->state->pace;
    struct outcome outcome;
    const struct usage *usage = &outcome.reply.usage;
    if (!run_for(pacing, (struct calls){.measured_calls = 2, .slice = 1}, &outcome, error))
        return false;
    if (pacing->state->stop)
        return true;
    const double *slices = pacing->step->hosts->buffer.exchange->slices;
    pace->starts_warm = slices[0] <= warm_start * slices[1];
    pace->seconds =
        fmax(slices[1] + (usage->gross_seconds - usage->seconds) / 2, PACE_LEAST_SECONDS);
    if (pace->seconds > 10 * glance_seconds)
        return true;

    const uint32_t batch = sequence_batch(pacing->step->pool->workload->bytes, slices[1]);
    const struct calls calls = {.batch = batch,
                                .warm_calls = 2,
                                .measured_calls = EXCHANGE_MOST_SLICES * batch,
                                .slice = EXCHANGE_MOST_SLICES * batch,
                                .stop_after = glance_seconds + 4 * pace->seconds};
    if (!run_for(pacing, calls, &outcome, error))
        return false;
    if (!pacing->state->stop && usage->calls > 0)
        pace->seconds = usage->gross_seconds / (double)usage->calls;
    return true;
}

double pace_pilot_seconds(const struct plan *plan) {
    double pilots = 0;
    FOR_EACH (workload, plan->workloads)
        FOR_EACH (index, workload->planned[MEASURE_SOLVE]) {
            const struct plan_variant *variant = &plan->variants.items[*index];
            pilots += plan_is_users(plan, variant) ? (double)workload->builds.count : 0;
        }
    return fmin(pilot_seconds, all_pilots_seconds / pilots);
}

/* A second process runs only if slices stand out in the first. */
static bool find_period(struct pacing *pacing, double seconds, struct error *error) {
    struct pace *pace = pacing->state->pace;
    const uint32_t slice = (uint32_t)ceil(2 * seconds / pace->seconds / EXCHANGE_MOST_SLICES);
    const struct calls calls = {
        .batch = sequence_batch(pacing->step->pool->workload->bytes, pace->seconds),
        .warm_calls = 2,
        .measured_calls = slice * EXCHANGE_MOST_SLICES,
        .slice = slice,
        .stop_after = seconds};
    double best[EXCHANGE_MOST_SLICES], repeated = INFINITY, wandering = INFINITY;
    size_t count = EXCHANGE_MOST_SLICES;
    for (int32_t process = 0; process < 2 && repeated > 0; process++) {
        struct outcome outcome;
        const struct usage *usage = &outcome.reply.usage;
        if (!run_for(pacing, calls, &outcome, error))
            return false;
        const double *slices = pacing->step->hosts->buffer.exchange->slices;
        const size_t whole = pacing->state->stop ? 0 : (size_t)usage->calls / slice;
        if (whole == 0)
            return true;
        count = whole < count ? whole : count;
        for (size_t index = 0; index < count; index++)
            best[index] = process == 0 ? slices[index] : fmin(best[index], slices[index]);
        repeated = pace_period(best, count, repeated_share);
        wandering = fmin(wandering, pace_period(slices, whole, wandering_share));
        pace->seconds = fmax(pace->seconds, usage->gross_seconds / (double)usage->calls);
    }
    /* Slow calls that come more often than once in a slice make none stand out. */
    pace->period = slice * fmax(fmax(repeated, wandering), slice > 1);
    return true;
}

static bool pace_machine_code(struct pacing *pacing, struct error *error) {
    const struct contender_state *state = pacing->state;
    const struct plan *plan = pacing->step->plan;
    if (!glance(pacing, error))
        return false;
    if (state->stop || !plan_is_users(plan, &plan->variants.items[state->entry.variant]))
        return true;
    const double seconds = pacing->step->pilot_seconds;
    return 4 * state->pace->seconds > seconds || find_period(pacing, seconds, error);
}

/* A runtime cannot cut a question short, so the questions grow from one input. */
static bool run_more(struct pacing *pacing, struct error *error) {
    struct contender_state *state = pacing->state;
    const uint32_t inputs = pacing->end - pacing->first, done = pacing->done % inputs;
    const uint32_t count = inputs_within(runtime_question_seconds, state->pace->seconds, 1,
                                         done < inputs - done ? done + 1 : inputs - done);
    const uint32_t first = pacing->first + done;
    const struct question question = {
        .operation = OPERATION_TIME,
        .calls = {first, first, first + count,
                  sequence_batch(pacing->step->pool->workload->bytes, 0)}};
    struct outcome outcome;
    if (!step_ask(pacing->step, state, step_model(pacing->step, state->contender), question,
                  &outcome, error))
        return false;
    pacing->done = done + count;
    pacing->seconds = (done ? pacing->seconds : 0) + outcome.reply.usage.seconds;
    state->pace->seconds = fmax(pacing->seconds / pacing->done, PACE_LEAST_SECONDS);
    state->pace->starts_warm = true; /* its process stays */
    return true;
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

static const struct host *host_of(const struct pacing *pacing) {
    const struct step *step = pacing->step;
    return host_pool_find(step->hosts, step_model(step, pacing->state->contender),
                          step->planned.round);
}

static bool is_running(const struct pacing *pacing) {
    const struct host *host = host_of(pacing);
    return host->running && host->capacity == host->buffer->capacity;
}

static bool warm_jit(struct pacing *pacing, struct error *error) {
    struct contender_state *state = pacing->state;
    double seconds = is_running(pacing) ? spell_seconds : first_spell_seconds;
    struct outcome outcome; /* of a question without inputs, so that no spell covers the start */
    bool ok = step_ask(pacing->step, state, step_model(pacing->step, state->contender),
                       (struct question){0}, &outcome, error);
    for (uint32_t spell = 0; ok && spell < MOST_SPELLS; spell++) {
        const double deadline = clock_seconds() + seconds;
        while (ok && !state->stop && clock_seconds() < deadline)
            ok = run_more(pacing, error);
        if (!is_running(pacing) || !await_compiler(host_of(pacing)))
            break;
        seconds = spell_seconds;
    }
    return ok;
}

static bool pace_runtime(struct pacing *pacing, struct error *error) {
    if (pacing->state->contender->program->has_jit)
        return warm_jit(pacing, error);
    bool ok = true;
    while (ok && !pacing->state->stop && pacing->first + pacing->done < pacing->end &&
           pacing->seconds < runtime_seconds)
        ok = run_more(pacing, error);
    return ok;
}

/* A call that outlasts a spell is compiled while it runs. */
static bool needs_pacing(const struct pacing *pacing) {
    const struct program *program = pacing->state->contender->program;
    const double seconds = pacing->state->pace->seconds;
    return seconds == 0 || (program->runtime &&
                            (!is_running(pacing) || (program->has_jit && seconds < spell_seconds)));
}

static bool has_users_code(const struct step *step) {
    FOR_EACH (state, step->states)
        if (plan_is_users(step->plan, &step->plan->variants.items[state->entry.variant]))
            return true;
    return false;
}

/* Twice as many each time, until there are enough. A user's code gets many, as it may be slow on a
 * rare one. A runtime takes one batch. */
static bool add_inputs(const struct step *step, struct error *error) {
    struct shared_buffer *buffer = &step->hosts->buffer;
    const bool wants_many = has_users_code(step);
    const double bytes = step->pool->workload->bytes,
                 seconds = wants_many ? step->pilot_seconds / 4 : drawing_seconds;
    const uint32_t first = buffer->count,
                   most = step_has_runtime(step)
                              ? sequence_batch(bytes, 0)
                              : inputs_within(wants_many ? SEQUENCE_MOST_BYTES : GLANCE_BYTES,
                                              bytes, 1, EXCHANGE_MOST_SLICES);
    const double started = clock_seconds();
    for (uint32_t count = 0; count < most && (count == 0 || clock_seconds() - started < seconds);
         count = buffer->count - first)
        if (!pool_add(step->pool, count, count < most - count ? count + 1 : most - count, buffer,
                      error))
            return false;
    step->pool->draw_seconds = (clock_seconds() - started) / (buffer->count - first);
    return true;
}

bool pace_learn(struct step *step, struct error *error) {
    struct shared_buffer *buffer = &step->hosts->buffer;
    const uint32_t first = buffer->count;
    bool ok = true;
    FOR_EACH_MUTABLE (state, step->states) {
        struct pacing pacing = {.step = step, .state = state, .first = first};
        if (!ok || state->stop || !needs_pacing(&pacing))
            continue;
        ok = buffer->count > first || add_inputs(step, error);
        pacing.end = buffer->count;
        ok = ok && (state->contender->program->runtime ? pace_runtime : pace_machine_code)(&pacing,
                                                                                           error);
    }
    shared_buffer_keep(buffer, first);
    return ok;
}
