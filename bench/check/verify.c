#include "bench/check/verify.h"

#include <inttypes.h>
#include <math.h>

#include "bench/support/shuffle.h"

/* Enough calls in one process to expose state that is kept between them. */
enum { ATTEMPT_TRIALS = 256, ATTEMPT_BYTES = 1 << 20 };

enum { MEMORY_PER_BYTE = 8 };

/* By host_clock: the time that a user's code gets for all trials, and between two looks at it. */
static const double budget_seconds = 15, glance_seconds = 0.5;

bool trial_runner_try(struct trial_runner *runner, const struct trial *trials, size_t count,
                      double seconds_per_call, struct error *error) {
    struct shared_buffer *buffer = &runner->buffer;
    const struct module *module = runner->host.module = runner->contenders->module;
    struct outcome *outcome = &runner->outcome;
    runner->host.buffer = buffer;
    shared_buffer_clear(buffer);
    while (buffer->count < count && buffer->count < ATTEMPT_TRIALS && buffer->used < ATTEMPT_BYTES)
        if (!shared_buffer_add(buffer, &trials[buffer->count].input, error))
            return false;
    const double deadline = module->from_user ? host_clock() + glance_seconds : INFINITY;
    struct question question = {.bytes = HOST_BASE_MEMORY + MEMORY_PER_BYTE * buffer->used,
                                .seconds = seconds_per_call,
                                .for_each_call = true};
    outcome->fault = FAULT_NONE;
    /* A question cannot be cut short, so those to a user's code start small and double. */
    while (!outcome->fault && question.end < buffer->count && host_clock() <= deadline) {
        const uint32_t doubled = 2 * question.end + 1;
        question.first = question.end;
        question.end = question.measured =
            module->from_user && doubled < buffer->count ? doubled : buffer->count;
        for (size_t index = 0; !outcome->fault && index < runner->count; index++) {
            runner->asked = &runner->contenders[index];
            if (!host_ask(&runner->host, runner->asked, question, outcome, error))
                return false;
        }
    }
    runner->passed += outcome->fault ? outcome->input : question.end;
    if (!module->in_runtime && question.end == buffer->count)
        host_stop(&runner->host);
    return true;
}

void trial_runner_close(struct trial_runner *runner) {
    host_stop(&runner->host);
    shared_buffer_close(&runner->buffer);
}

/* Drops what is not required from the rest of a stage. */
static void hurry(struct trials *trials, size_t done) {
    size_t kept = done;
    for (size_t index = done; index < trials->count; index++)
        if (trials->items[index].required)
            trials->items[kept++] = trials->items[index];
        else
            free(trials->items[index].input.bytes);
    trials->left_out += trials->count - kept;
    trials->count = kept;
    trials->hurried = true;
}

/* A solution's trials come kind by kind, small ones first. Once it may not get through them all,
 * those behind the required ones are shuffled, so that it meets every kind. */
static bool run_stage(struct trial_runner *runner, struct trials *trials, double started,
                      struct error *error) {
    struct outcome *mistake = &runner->outcome;
    bool may_shuffle = roles[runner->contenders->role].solution;
    for (runner->passed = 0; runner->passed < trials->count && !mistake->fault;) {
        const double share = (double)runner->passed / (double)trials->count;
        if (may_shuffle && !trials->items[runner->passed].required &&
            host_clock() - started > budget_seconds * (0.1 + share / 2)) {
            struct random random = random_stream(0, 0);
            SHUFFLE(*trials, runner->passed, &random);
            may_shuffle = false;
        }
        const bool was_used = runner->host.running;
        if (!trial_runner_try(runner, trials->items + runner->passed,
                              trials->count - runner->passed, VERIFY_SECONDS_PER_CALL, error))
            return false;
        /* Memory that earlier calls leaked is no fault of this one, which gets a fresh process. */
        if (mistake->fault == FAULT_HUNGRY && (was_used || mistake->input > 0))
            mistake->fault = FAULT_NONE;
        if (runner->contenders->module->from_user && !mistake->fault &&
            host_clock() - started > budget_seconds)
            hurry(trials, runner->passed);
    }
    return true;
}

bool verify(const struct contender *contenders, size_t count, struct trial_choice choice,
            struct verification *verification, struct error *error) {
    struct trials trials = {.choice = choice};
    struct trial_runner runner = {.contenders = contenders, .count = count};
    *verification = (struct verification){.contenders = contenders, .count = count};
    /* With room to spare, so that no runtime has to be started again as the buffer grows. */
    bool ok = shared_buffer_reserve(&runner.buffer, 2 * (size_t)ATTEMPT_BYTES, error);
    const double started = host_clock();
    do {
        trials.count = 0;
        ok = ok && contenders->problem->methods->list_trials(contenders, &trials, error);
        ok = ok && run_stage(&runner, &trials, started, error);
        verification->passed += runner.passed;
        FOR_EACH (trial, trials)
            if (ok && runner.outcome.fault && trial == trials.items + runner.passed) {
                verification->wrong = runner.asked;
                verification->mistake = runner.outcome;
                verification->counterexample = *trial;
                verification->first_size = trial->input.size;
            } else {
                free(trial->input.bytes);
            }
    } while (ok && trials.count > 0 && !verification->wrong);
    trial_runner_close(&runner);
    verification->untried = trials.left_out;
    return ok;
}

void mistake_print_details(FILE *stream, const struct outcome *mistake, const char *quoted) {
    if (quoted && *quoted)
        fprintf(stream, "\n    %s\n", quoted);
    const struct names said = names_split(mistake->said, "\n");
    FOR_EACH (line, said)
        fprintf(stream, "%s%s\n", line == said.items ? "\n" : "", *line);
}

bool verification_refuse_first(const struct problem *problem, const struct trial *trial,
                               struct error *error) {
    return failure(
        error, ERROR_INPUT,
        "%s: the first variant, %s, does not repeat itself on %s. It defines what is right, so one "
        "input must always give one result; `agree` can allow for results that differ",
        problem->file->path, problem->variants.items->name, trial_title(trial));
}

const char *trial_title(const struct trial *trial) {
    return text_format("%s, n=%" PRId64 ", seed %" PRIu64, trial->kind, trial->input.size,
                       trial->input.seed);
}
