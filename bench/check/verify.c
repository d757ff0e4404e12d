#include "bench/check/verify.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/support/shuffle.h"

/* Enough calls in one process to expose state that is kept between them. */
enum { ATTEMPT_TRIALS = 256, ATTEMPT_BYTES = 1 << 20 };

/* By host_clock: a user's code gets this long for all the trials, and is looked at once a glance.
 */
static const double budget_seconds = 15, glance_seconds = 0.5;

static struct attempt attempt_from(const struct trials *trials, size_t first) {
    struct attempt attempt = {.trials = &trials->items[first],
                              .seconds_per_call = VERIFY_SECONDS_PER_CALL};
    for (size_t bytes = 0; first + attempt.trial_count < trials->count &&
                           attempt.trial_count < ATTEMPT_TRIALS && bytes < ATTEMPT_BYTES;)
        bytes += attempt.trials[attempt.trial_count++].input.length;
    return attempt;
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
                      struct mistake *mistake, struct error *error) {
    const bool from_user = runner->contenders->module->from_user;
    bool may_shuffle = roles[runner->contenders->role].solution;
    for (runner->passed = 0; runner->passed < trials->count && !mistake->fault;) {
        const double share = (double)runner->passed / (double)trials->count;
        if (may_shuffle && !trials->items[runner->passed].required &&
            host_clock() - started > budget_seconds * (0.1 + share / 2)) {
            struct random random = random_stream(0, 0);
            SHUFFLE(*trials, runner->passed, &random);
            may_shuffle = false;
        }
        struct attempt attempt = attempt_from(trials, runner->passed);
        attempt.enough_seconds = from_user ? glance_seconds : 0;
        const bool was_used = runner->host.running;
        if (!trial_runner_try(runner, attempt, mistake, error))
            return false;
        /* Memory that earlier calls leaked is no fault of this one, which gets a fresh process. */
        if (mistake->fault == FAULT_HUNGRY && (was_used || mistake->trial > 0))
            mistake->fault = FAULT_NONE;
        if (from_user && !mistake->fault && host_clock() - started > budget_seconds)
            hurry(trials, runner->passed);
    }
    return true;
}

bool verify(const struct contender *contenders, size_t count, struct trial_choice choice,
            struct verification *verification, struct error *error) {
    struct trials trials = {.choice = choice};
    struct trial_runner runner = {.contenders = contenders, .contender_count = count};
    *verification = (struct verification){0};
    /* With room to spare, so that no runtime has to be started again as the buffer grows. */
    bool ok = shared_buffer_reserve(&runner.buffer, 2 * (size_t)ATTEMPT_BYTES, error);
    const double started = host_clock();
    do {
        trials.count = 0;
        ok = ok && contenders->problem->methods->list_trials(contenders, &trials, error);
        ok = ok && run_stage(&runner, &trials, started, &verification->mistake, error);
        verification->passed += runner.passed;
        FOR_EACH (trial, trials)
            if (ok && verification->mistake.fault && trial == trials.items + runner.passed) {
                verification->wrong = &contenders[verification->mistake.contender];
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

bool verification_shrink(struct verification *verification, struct error *error) {
    const struct problem_methods *methods = verification->wrong->problem->methods;
    return !methods->shrink || methods->shrink(verification, error);
}

void verification_print_pass(FILE *stream, const struct contender *contenders, size_t count,
                             const struct verification *verification) {
    const struct problem *problem = contenders->problem;
    const size_t passed = verification->passed, untried = verification->untried;
    fprintf(stream, "%s%s%s: %s right on %s %ss%s%s\n", problem->name,
            *contenders->build ? ", " : "", contenders->build,
            count == 1 ? text_format("%s is", contenders->name)
                       : text_format("%zu variants are", count),
            untried ? text_format("%zu of %zu", passed, passed + untried)
                    : text_format("all %zu", passed),
            problem->terms.input,
            roles[contenders->role].solution
                ? text_format(" up to n=%" PRId64, problem->solution_size_limit)
                : "",
            untried ? "; it is too slow for the rest" : "");
}

bool verification_conclude(size_t wrong_count, struct error *error) {
    return wrong_count == 0 || failure(error, ERROR_FAILED, "%zu solver%s wrong", wrong_count,
                                       wrong_count == 1 ? " is" : "s are");
}

bool verification_refuse_first(const struct problem *problem, const char *where,
                               struct error *error) {
    return failure(
        error, ERROR_INPUT,
        "%s: the first variant, %s, does not repeat itself on %s. It defines what is right, so one "
        "input must always give one result; `agree` can allow for results that differ",
        problem->file->path, problem->variants.items->name, where);
}

const char *trial_title(const struct trial *trial) {
    return text_format("%s, n=%" PRId64 ", seed %" PRIu64, trial->kind, trial->input.size,
                       trial->input.seed);
}
