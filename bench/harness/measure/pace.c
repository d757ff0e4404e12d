#include "bench/harness/measure/pace.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "bench/harness/measure/input_pool.h"
#include "bench/harness/support/clock.h"

/* The length of a first, rough timing, and limits on the time and memory to draw its inputs. */
static const double glance_seconds = 1e-3, drawing_seconds = 0.01;
enum { GLANCE_BYTES = 2 << 20 };

/* A user's code also gets a longer pilot run, since it may be slow only now and then. The pilots of
 * a very large plan share `all_pilots_seconds`. */
static const double pilot_seconds = 0.2, all_pilots_seconds = 20;

/* A slice stands out if it takes so many times the median. */
static const double standing_out = 1.5;

/* Such slices matter if they add `repeated_share` of the time at the same places in two processes.
 * Noise makes slices stand out too, so at different places they must add `wandering_share`. */
static const double repeated_share = 0.02, wandering_share = 0.1;

/* Up to this many page faults are not worth a longer warm-up. */
enum { FEW_PAGE_FAULTS = 16 };

/* A first call is warm if it takes no more than so many times the second. */
static const double warm_start = 1.1;

/* A runtime runs this long to show its pace, in questions of about the second length. */
static const double runtime_seconds = 0.05, runtime_question_seconds = 5e-3;

/* A JIT compiler is warmed up in spells: a long one in a fresh process, and short ones for new
 * inputs. As long as it is still compiling after a spell, another follows. */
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

/* The contender runs on all cores, since it is not yet known whether it uses threads. */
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

/* The first calls of a process are cold, so they count only if they are long. */
static bool glance(struct pacing *pacing, struct error *error) {
    struct pace *pace = pacing->state->pace;
    struct outcome outcome;
    const struct usage *usage = &outcome.reply.usage;
    if (!run_for(pacing, (struct calls){.measured_calls = 2, .slice = 1}, &outcome, error))
        return false;
    if (pacing->state->stop)
        return true;
    const double *slices = pacing->step->hosts->buffer.exchange->slices;
    const double first_two = usage->gross_seconds;
    pace->start_seconds = outcome.reply.set_up_seconds;
    pace->starts_warm = slices[0] <= warm_start * slices[1];
    pace->seconds = slices[1] + (first_two - usage->seconds) / 2;
    if (slices[1] > 10 * glance_seconds)
        return true;

    const uint32_t batch = sequence_batch(pacing->step->pool->workload->bytes, slices[1]);
    const struct calls calls = {.batch = batch,
                                .warm_calls = 2,
                                .measured_calls = EXCHANGE_MOST_SLICES * batch,
                                .slice = EXCHANGE_MOST_SLICES * batch,
                                .stop_after = glance_seconds + 2 * slices[1]};
    if (!run_for(pacing, calls, &outcome, error))
        return false;
    if (pacing->state->stop)
        return true;
    pace->seconds = usage->gross_seconds / (double)usage->calls;
    pace->start_seconds +=
        first_two > 10 * glance_seconds ? fmax(first_two - 2 * pace->seconds, 0) : 0;
    return true;
}

double pace_pilot_seconds(const struct plan *plan) {
    double pilots = 0;
    FOR_EACH (workload, plan->workloads)
        FOR_EACH (index, workload->planned[MEASURE_SOLVE]) {
            const struct plan_variant *variant = &plan->variants.items[*index];
            pilots += variant->is_users ? (double)workload->builds.count : 0;
        }
    return fmin(pilot_seconds, all_pilots_seconds / pilots);
}

/* A long run of one contender, in equal slices. */
struct pilot {
    struct calls calls;
    struct usage usage;
    const double *slices; /* the whole ones that count, until the next question */
    size_t count;
    bool learns; /* its first pass over the inputs took far longer than the later ones */
};

/* Skips the slices at the start that are slow for a passing reason: page faults on memory that the
 * contender keeps, or its first pass over the inputs. The warm-up must cover those page faults. */
static bool run_pilot(struct pacing *pacing, struct pilot *pilot, struct error *error) {
    struct outcome outcome;
    if (!run_for(pacing, pilot->calls, &outcome, error))
        return false;
    const struct usage *usage = &outcome.reply.usage;
    const uint32_t slice = pilot->calls.slice, inputs = pacing->end - pacing->first;
    const int64_t settled = 2 * usage->faulting_calls < usage->calls ? usage->faulting_calls : 0;
    const int64_t learning = 2 * (int64_t)inputs < usage->calls ? inputs : 0;
    const size_t skipped = (size_t)((settled > learning ? settled : learning) + slice - 1) / slice,
                 whole = pacing->state->stop ? 0 : (size_t)usage->calls / slice;
    pacing->state->pace->settling_calls =
        usage->page_faults > FEW_PAGE_FAULTS ? 2 * (double)settled : 0;
    pilot->usage = *usage;
    pilot->slices = pacing->step->hosts->buffer.exchange->slices + skipped;
    pilot->count = whole > skipped ? whole - skipped : 0;
    pilot->learns = learning && pilot->count &&
                    gsl_stats_mean(pilot->slices - skipped, 1, skipped) >
                        standing_out * gsl_stats_mean(pilot->slices, 1, pilot->count);
    return true;
}

/* Repeats the pilot if it ended far too early, because the first estimate came from cold calls. */
static bool run_first_pilot(struct pacing *pacing, double seconds, struct pilot *pilot,
                            struct error *error) {
    struct pace *pace = pacing->state->pace;
    for (bool is_short = true; is_short;) {
        const uint32_t slice = (uint32_t)ceil(2 * seconds / pace->seconds / EXCHANGE_MOST_SLICES);
        pilot->calls = (struct calls){
            .batch = sequence_batch(pacing->step->pool->workload->bytes, pace->seconds),
            .warm_calls = 2,
            .measured_calls = slice * EXCHANGE_MOST_SLICES,
            .slice = slice,
            .stop_after = seconds};
        if (!run_pilot(pacing, pilot, error))
            return false;
        const double each = pilot->usage.gross_seconds / (double)pilot->usage.calls;
        is_short = pilot->count && 4 * each < pace->seconds &&
                   pilot->usage.calls == pilot->calls.measured_calls;
        pace->seconds = pilot->count && (is_short || each > pace->seconds) ? each : pace->seconds;
    }
    return true;
}

/* A second process runs only if slices stand out in the first. */
static bool find_period(struct pacing *pacing, double seconds, struct error *error) {
    struct pace *pace = pacing->state->pace;
    struct pilot pilot;
    if (!run_first_pilot(pacing, seconds, &pilot, error))
        return false;
    double period = pilot.count ? pace_period(pilot.slices, pilot.count, repeated_share) : 0;
    if (period > 0) {
        double best[EXCHANGE_MOST_SLICES];
        const struct pilot first = pilot;
        const double wandering = pace_period(first.slices, first.count, wandering_share);
        memcpy(best, first.slices, first.count * sizeof *best);
        if (!run_pilot(pacing, &pilot, error))
            return false;
        if (pilot.count == 0)
            return true;
        size_t count = 0;
        for (const double *own = first.slices;
             count < first.count && own < pilot.slices + pilot.count; count++, own++)
            best[count] = fmin(best[count], *own);
        period = fmax(count ? pace_period(best, count, repeated_share) : 0,
                      fmin(wandering, pace_period(pilot.slices, pilot.count, wandering_share)));
    }
    /* Slow calls that come more often than once in a slice make none stand out. */
    pace->is_uneven = period > 0 && !pilot.learns;
    pace->period = pilot.calls.slice * fmax(period, pilot.calls.slice > 1);
    return true;
}

static bool pace_machine_code(struct pacing *pacing, struct error *error) {
    const struct contender_state *state = pacing->state;
    const struct plan *plan = pacing->step->plan;
    if (!glance(pacing, error))
        return false;
    if (state->stop || !plan->variants.items[state->entry.variant].is_users)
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

/* Waits until the host is idle, and returns whether it was busy, which means it was compiling. */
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
        if (step->plan->variants.items[state->entry.variant].is_users)
            return true;
    return false;
}

/* The CPU time of this process and its hosts, which other work on the machine does not advance. */
static double work_clock(void) {
    return clock_read(CLOCK_PROCESS_CPUTIME_ID) + host_clock();
}

/* Draws inputs for pacing, in batches that double until one takes too long. A user's code gets many
 * inputs, as it may be slow on a rare one. A runtime gets one batch. */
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
    double least = INFINITY, taken = 0;
    for (uint32_t count = 0; count < most && taken - least < seconds / 2;
         count = buffer->count - first) {
        const double started = work_clock();
        const uint32_t more = count < most - count ? count + 1 : most - count;
        if (!pool_add(step->pool, count, more, buffer, error))
            return false;
        taken = work_clock() - started;
        least = fmin(least, taken);
        step->pool->draw_seconds = fmin(count ? step->pool->draw_seconds : INFINITY,
                                        pool_seconds_each(step->pool, taken, more));
    }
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
