#include "bench/harness/check/verify.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/support/clock.h"
#include "bench/harness/support/shuffle.h"

/* Enough calls in one process to expose state that is kept between them. */
enum { ATTEMPT_TRIALS = 256, ATTEMPT_BYTES = 1 << 20 };
/* Built-in variants get this many times more trials in each process, because they are many and each
 * new process costs the sanitizer hundreds of page faults. */
enum { BUILT_IN_MULTIPLE = 16 };
enum { MEMORY_PER_BYTE = 8 };

/* By host_clock: the time that a user's code gets for all trials, and how often a solution's
 * progress is checked. */
static const double budget_seconds = 15, glance_seconds = 0.5;

/* After this long without output, the user is told that the check is still running. */
static const double quiet_seconds = 10;

static bool ask(struct trial_host *trial_host, struct calls calls, double seconds_per_call,
                struct error *error) {
    const struct question question = {.calls = calls,
                                      .heap_offset = trial_host->heap_offset,
                                      .bytes = HOST_BASE_MEMORY +
                                               MEMORY_PER_BYTE * trial_host->buffer.used,
                                      .seconds = seconds_per_call,
                                      .for_each_call = true};
    struct host *host = &trial_host->host;
    if (host->program != trial_host->contender->program)
        host_stop(host);
    host->program = trial_host->contender->program;
    host->buffer = &trial_host->buffer;
    return host_ask(host, trial_host->contender, question, &trial_host->outcome, error);
}

bool trial_host_try(struct trial_host *host, const struct trial *trials, size_t count,
                    struct attempt_limits limits, struct error *error) {
    struct shared_buffer *buffer = &host->buffer;
    const struct outcome *outcome = &host->outcome;
    shared_buffer_clear(buffer);
    const size_t multiple = host->contender->program->from_user ? 1 : BUILT_IN_MULTIPLE;
    while (buffer->count < count && buffer->count < multiple * ATTEMPT_TRIALS &&
           buffer->used < multiple * ATTEMPT_BYTES)
        if (!shared_buffer_add(buffer, &trials[buffer->count].input, error))
            return false;
    if (!host->contender->program->runtime)
        return ask(host,
                   (struct calls){.measured = buffer->count,
                                  .end = buffer->count,
                                  .stop_after = limits.stop_after},
                   limits.seconds_per_call, error);

    /* A runtime cannot cut a question short, so its questions start small and double. */
    const double deadline = host_clock() + limits.stop_after;
    uint32_t first = 0;
    do {
        const uint32_t end = 2 * first + 1 < buffer->count ? 2 * first + 1 : buffer->count;
        if (!ask(host, (struct calls){.first = first, .measured = end, .end = end},
                 limits.seconds_per_call, error))
            return false;
        first = end;
    } while (!outcome->fault && first < buffer->count &&
             (limits.stop_after == 0 || host_clock() <= deadline));
    return true;
}

void trial_host_close(struct trial_host *host) {
    host_stop(&host->host);
    shared_buffer_close(&host->buffer);
}

static bool record_mistake(struct verification *verification, const struct outcome *mistake,
                           struct trial trial, struct error *error) {
    void *copy = malloc(trial.input.length);
    if (!copy)
        return failure(error, ERROR_FAILED, "cannot hold the inputs in memory: %s",
                       strerror(errno));
    trial.input.bytes = memcpy(copy, trial.input.bytes, trial.input.length);
    verification->wrong = verification->contender;
    verification->mistake = *mistake;
    verification->counterexample = trial;
    verification->first_size = trial.input.size;
    return true;
}

static bool is_hurried(const struct verification *verification) {
    return verification->contender->program->from_user && verification->seconds > budget_seconds;
}

/* One contender's view of a stage. It shares the bytes of the inputs. */
struct stage {
    VECTOR_OF(struct trial);
    size_t done;
};

/* Drops the remaining trials that are not required, and returns their number. */
static size_t hurry(struct stage *stage) {
    const size_t before = stage->count;
    stage->count = stage->done;
    for (size_t index = stage->done; index < before; index++)
        if (stage->items[index].required)
            stage->items[stage->count++] = stage->items[index];
    return before - stage->count;
}

/* A failure may depend on earlier calls, so the command that repeats it must make the same ones. An
 * attempt is therefore cut short only when the budget is spent. A solution has no such command, and
 * is interrupted more often, since its trials may have to be shuffled. */
static double stop_after_of(const struct verification *verification) {
    if (roles[verification->contender->role].solution)
        return glance_seconds;
    return verification->contender->program->from_user
               ? fmax(budget_seconds - verification->seconds, glance_seconds)
               : 0;
}

/* A solution's trials come kind by kind, small ones first. If it looks too slow to finish them, the
 * optional ones are shuffled, so that it still meets every kind. */
static bool run_stage(struct trial_host *host, struct stage *stage,
                      struct verification *verification, struct error *error) {
    const struct outcome *outcome = &host->outcome;
    bool may_shuffle = roles[verification->contender->role].solution;
    host->contender = verification->contender;
    for (;;) {
        verification->untried += is_hurried(verification) ? hurry(stage) : 0;
        if (stage->done == stage->count)
            return true;
        const double share = (double)stage->done / (double)stage->count, started = host_clock();
        if (may_shuffle && !stage->items[stage->done].required &&
            verification->seconds > budget_seconds * (0.1 + share / 2)) {
            struct random random = random_stream(0, 0);
            SHUFFLE(*stage, stage->done, &random);
            may_shuffle = false;
        }
        const bool was_used = host->host.running && host->contender->program->runtime;
        if (!trial_host_try(
                host, stage->items + stage->done, stage->count - stage->done,
                (struct attempt_limits){VERIFY_SECONDS_PER_CALL, stop_after_of(verification)},
                error))
            return false;
        verification->seconds += host_clock() - started;
        verification->passed += outcome->input;
        stage->done += outcome->input;
        /* Memory that earlier calls leaked is no fault of this one, which gets a fresh process. */
        if (outcome->fault && !(outcome->fault == FAULT_HUNGRY && (was_used || outcome->input > 0)))
            return record_mistake(verification, outcome, stage->items[stage->done], error);
    }
}

struct verifier {
    const struct verifications *all;
    struct trials trials;
    struct trial_host host;
    double drawing_seconds, last_word;
};

/* Replaces the current stage with the next, which is empty once every contender is wrong. */
static bool list_stage(struct verifier *verifier, struct error *error) {
    struct trials *trials = &verifier->trials;
    const struct contender *first = verifier->all->items[0]->contender;
    bool any_right = false, all_hurried = true;
    FOR_EACH (each, *verifier->all) {
        any_right |= !(*each)->wrong;
        all_hurried &= (*each)->wrong || is_hurried(*each);
    }
    FOR_EACH (trial, *trials)
        free(trial->input.bytes);
    trials->count = 0;
    const double started = host_clock();
    trials->deadline =
        all_hurried ? -INFINITY : started + budget_seconds - verifier->drawing_seconds;
    const bool ok = !any_right || first->problem->methods->list_trials(first, trials, error);
    verifier->drawing_seconds += host_clock() - started;
    return ok;
}

static bool try_stage(struct verifier *verifier, struct error *error) {
    static struct stage stage;
    FOR_EACH (each, *verifier->all) {
        stage.count = stage.done = 0;
        FOR_EACH (trial, verifier->trials)
            PUSH(stage, *trial);
        if (!(*each)->wrong && !run_stage(&verifier->host, &stage, *each, error))
            return false;
        if (verifier->all->count > 1 && clock_seconds() - verifier->last_word > quiet_seconds) {
            fprintf(stderr, "Still checking %s: %zu %ss so far\n",
                    (*each)->contender->problem->name, (*each)->passed,
                    (*each)->contender->problem->terms.input);
            verifier->last_word = clock_seconds();
        }
    }
    return true;
}

/* Collects the trials of a sequence from all stages, because they must run in one process. */
static bool gather_stage(struct verifier *verifier, struct error *error) {
    FOR_EACH (trial, verifier->trials)
        if (!shared_buffer_add(&verifier->host.buffer, &trial->input, error))
            return false;
    return true;
}

static bool try_sequence(struct verifier *verifier, struct error *error) {
    const struct trial_choice *choice = &verifier->trials.choice;
    struct trial_host *host = &verifier->host;
    const uint32_t count = host->buffer.count;
    const struct calls calls = {.measured = choice->sequence.inputs[0],
                                .end = count,
                                .batch = choice->sequence.batch,
                                .warm_calls = choice->sequence.calls[0],
                                .measured_calls = choice->sequence.calls[1]};
    if (count < choice->sequence.inputs[0] + choice->sequence.inputs[1])
        return failure(error, ERROR_INPUT, "--calls: so many inputs take too long to draw");
    host->heap_offset = choice->sequence.heap_offset;
    FOR_EACH (each, *verifier->all) {
        host->contender = (*each)->contender;
        if (!ask(host, calls, VERIFY_SECONDS_PER_CALL, error))
            return false;
        (*each)->passed = host->outcome.input;
        if (host->outcome.fault &&
            !record_mistake(
                *each, &host->outcome,
                (struct trial){.input = shared_buffer_input(&host->buffer, host->outcome.input),
                               .kind = choice->families.items[0]},
                error))
            return false;
    }
    return true;
}

bool verify(const struct verifications *all, struct trial_choice choice, struct error *error) {
    struct verifier verifier = {.all = all, .trials.choice = choice, .last_word = clock_seconds()};
    const bool is_sequence = choice.sequence.calls[1] > 0;
    FOR_EACH (each, *all)
        **each = (struct verification){.contender = (*each)->contender, .choice = choice};
    /* With room to spare, so that no runtime has to be started again as the buffer grows. */
    bool ok = shared_buffer_reserve(&verifier.host.buffer, 2 * (size_t)ATTEMPT_BYTES, error) &&
              list_stage(&verifier, error);
    while (ok && verifier.trials.count > 0)
        ok = (is_sequence ? gather_stage : try_stage)(&verifier, error) &&
             list_stage(&verifier, error);
    ok = ok && (!is_sequence || try_sequence(&verifier, error));
    FOR_EACH (trial, verifier.trials)
        free(trial->input.bytes);
    trial_host_close(&verifier.host);
    FOR_EACH (each, *all)
        (*each)->untried += verifier.trials.left_out;
    return ok;
}

void mistake_print_details(FILE *stream, const struct outcome *mistake, const char *quoted) {
    if (quoted && *quoted)
        fprintf(stream, "\n    %s\n", quoted);
    const struct names said = names_split(mistake->said, "\n");
    FOR_EACH (line, said)
        fprintf(stream, "%s%s\n", line == said.items ? "\n" : "", *line);
}

const char *trial_title(const struct trial *trial) {
    if (trial->by_name)
        return trial->kind;
    return text_format("%s, n=%" PRId64 ", seed %" PRIu64, trial->kind, trial->input.size,
                       trial->input.seed);
}
