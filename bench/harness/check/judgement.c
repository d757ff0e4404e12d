#include "bench/harness/check/judgement.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/harness/check/sanitizer_report.h"
#include "bench/harness/support/interrupt.h"

/* Verifies the contenders that have not failed yet. */
static bool verify_right(const struct contender *contenders, size_t count,
                         struct trial_choice choice, struct judgement *judgements,
                         struct error *error) {
    struct verifications all = {0};
    for (size_t index = 0; index < count; index++) {
        if (judgements[index].status != STATUS_RIGHT)
            continue;
        judgements[index].verification.contender = &contenders[index];
        PUSH(all, &judgements[index].verification);
    }
    return all.count == 0 || verify(&all, choice, error);
}

/* Returns why the sanitizer cannot check the program, or NULL if it can. A report about the user's
 * start-up code shows that the sanitizer works. */
static const char *sanitizer_lack(const struct contender *contender) {
    struct shared_buffer buffer = {0};
    struct host host = {.program = contender->program, .buffer = &buffer};
    struct outcome outcome;
    struct error ignored;
    const bool started =
        shared_buffer_reserve(&buffer, 0, &ignored) &&
        host_ask(&host, contender, (struct question){.seconds = VERIFY_SECONDS_PER_CALL}, &outcome,
                 &ignored);
    host_stop(&host);
    shared_buffer_close(&buffer);
    if (started && outcome.fault == FAULT_UNFIT)
        return "AddressSanitizer cannot watch an allocator of its own";
    return started && (!outcome.fault || sanitizer_report_has_trace(&outcome))
               ? NULL
               : "AddressSanitizer cannot start with it here";
}

/* The sanitizer costs time and memory, and has limits of its own. So only a wrong answer or a
 * report counts against the code here, and all else is left to the plain build. */
static void conclude_sanitized(struct judgement *judgement) {
    struct verification *verification = &judgement->verification;
    const struct outcome *mistake = &verification->mistake;
    if (verification->wrong &&
        (mistake->fault == FAULT_WRONG || sanitizer_report_has_trace(mistake))) {
        judgement->status = status_of_fault(mistake->fault);
    } else if (verification->wrong) {
        judgement->unchecked = text_format("under AddressSanitizer it %s", mistake->what);
        free(verification->counterexample.input.bytes);
        verification->counterexample.input.bytes = NULL;
    } else if (verification->untried) {
        judgement->unchecked =
            text_format("under AddressSanitizer it is too slow for %zu of the %ss",
                        verification->untried, verification->contender->problem->terms.input);
    }
}

static bool judge_memory(const struct candidates *candidates, struct trial_choice choice,
                         struct judgement *judgements, struct error *error) {
    const size_t count = candidates->count;
    struct contender *sanitized = arena_allocate(count, sizeof *sanitized);
    for (size_t index = 0; index < count; index++) {
        sanitized[index] = candidates->builds.items[0][index];
        sanitized[index].program = candidates->sanitized;
    }
    const char *lack = candidates->sanitized ? sanitizer_lack(sanitized)
                                             : "it cannot be built with AddressSanitizer";
    if (!interrupt_check(error) ||
        !(lack || verify_right(sanitized, count, choice, judgements, error)))
        return false;
    for (size_t index = 0; index < count; index++) {
        judgements[index].unchecked = lack;
        if (!lack)
            conclude_sanitized(&judgements[index]);
    }
    return true;
}

/* If a host of machine code does not even start, the user's start-up code is to blame. */
bool judgements_make(const struct candidates *candidates, struct trial_choice choice,
                     struct judgement *judgements, struct error *error) {
    const bool in_runtime = candidates->builds.items[0]->program->runtime != NULL;
    if (!in_runtime && !judge_memory(candidates, choice, judgements, error))
        return false;
    FOR_EACH (build, candidates->builds) {
        if (!verify_right(*build, candidates->count, choice, judgements, error)) {
            judgements->status = in_runtime ? STATUS_RIGHT : STATUS_CRASHES;
            return false;
        }
        for (struct judgement *each = judgements; each < judgements + candidates->count; each++)
            if (each->verification.wrong)
                each->status = status_of_fault(each->verification.mistake.fault);
    }
    return true;
}

bool judgement_explain(struct judgement *judgement, const struct user_file *file,
                       struct error *error) {
    struct verification *verification = &judgement->verification;
    struct outcome *mistake = &verification->mistake;
    if (judgement->status == STATUS_RIGHT)
        return true;
    const struct contender *wrong = verification->wrong;
    if (mistake->fault != FAULT_UNFIT && wrong->problem->methods->shrink &&
        !wrong->problem->methods->shrink(verification, error))
        return false;
    judgement->status =
        wrong->program->sanitized &&
                sanitizer_report_explain(mistake, file, wrong->program, &judgement->quoted)
            ? STATUS_MEMORY_ERROR
            : status_of_fault(mistake->fault);
    return true;
}

const char *judgement_reservation(const struct judgement *judgement) {
    return judgement->unchecked ? text_format("memory was not checked: %s", judgement->unchecked)
                                : "";
}

bool judgement_print(FILE *stream, const struct judgement *judgement, size_t others,
                     struct error *error) {
    const struct verification *verification = &judgement->verification;
    const struct contender *first = verification->contender;
    const struct problem *problem = first->problem;
    const size_t passed = verification->passed, untried = verification->untried;
    if (judgement->status != STATUS_RIGHT)
        return problem->methods->print_counterexample(stream, verification, judgement->quoted,
                                                      error);
    const struct problem_variant *variant = problem_variant_named(problem, first->name);
    const char *passes = variant && variant->passes ? variant->passes : "is right";
    const bool is_only_watched =
        variant && variant->check && !variant->has_own_check && !judgement->unchecked;
    const char *input = problem->terms.input;
    const char *tried = untried ? text_format("%zu of %zu %ss", passed, passed + untried, input)
                        : passed == 1 ? text_format("the one %s", input)
                                      : text_format("all %zu %ss", passed, input);
    fprintf(
        stream, "%s%s%s: %s on %s%s%s%s\n", problem->name, *first->build ? ", " : "", first->build,
        others == 0 ? text_format("%s %s%s", first->name, passes,
                                  is_only_watched ? " and passes the sanitizer" : "")
                    : text_format("%zu variants are right", others + 1),
        tried,
        roles[first->role].solution ? text_format(" up to n=%" PRId64, problem->solution_size_limit)
                                    : "",
        variant && variant->grounds ? variant->grounds : "",
        untried ? "; it is too slow for the rest" : "");
    if (judgement->unchecked)
        fprintf(stream, "%s: %s\n", others ? problem->name : first->name,
                judgement_reservation(judgement));
    return true;
}
