#include "bench/harness/check/judgement.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/harness/check/sanitizer_report.h"
#include "bench/harness/support/interrupt.h"

bool judgement_record_fault(struct judgement *judgement, struct error *error) {
    struct verification *verification = &judgement->verification;
    const struct problem_methods *methods = verification->wrong->problem->methods;
    const bool ok = verification->mistake.fault == FAULT_UNFIT || !methods->shrink ||
                    methods->shrink(verification, error);
    judgement->status = status_of_fault(verification->mistake.fault);
    return ok;
}

/* Verifies those that are right so far. */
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

/* Why the sanitizer cannot watch the program, or NULL. A report from the user's start-up code shows
 * that it can. */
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
static bool conclude_sanitized(struct judgement *judgement, const struct user_file *file,
                               struct error *error) {
    struct verification *verification = &judgement->verification;
    struct outcome *mistake = &verification->mistake;
    if (!verification->wrong) {
        if (verification->untried)
            judgement->unchecked =
                text_format("under AddressSanitizer it is too slow for %zu of the %ss",
                            verification->untried, verification->contender->problem->terms.input);
        return true;
    }
    if (mistake->fault != FAULT_WRONG && !sanitizer_report_has_trace(mistake)) {
        judgement->unchecked = text_format("under AddressSanitizer it %s", mistake->what);
        free(verification->counterexample.input.bytes);
        verification->counterexample.input.bytes = NULL;
        return true;
    }
    if (!judgement_record_fault(judgement, error))
        return false;
    if (sanitizer_report_explain(mistake, file, verification->contender->program,
                                 &judgement->quoted))
        judgement->status = STATUS_MEMORY_ERROR;
    return true;
}

bool judge_sanitized(const struct contender *contenders, size_t count, const struct user_file *file,
                     struct trial_choice choice, struct judgement *judgements,
                     struct error *error) {
    const char *lack = sanitizer_lack(contenders);
    bool ok = interrupt_check(error) &&
              (lack || verify_right(contenders, count, choice, judgements, error));
    for (size_t index = 0; ok && index < count; index++) {
        judgements[index].unchecked = lack;
        ok = lack || conclude_sanitized(&judgements[index], file, error);
    }
    return ok;
}

/* A host that does not even start has met the user's own start-up code, unless it is a runtime. */
bool judge_plain(const struct contender *contenders, size_t count, struct trial_choice choice,
                 struct judgement *judgements, struct error *error) {
    if (!verify_right(contenders, count, choice, judgements, error)) {
        judgements->status = contenders->program->runtime ? STATUS_RIGHT : STATUS_CRASHES;
        return false;
    }
    for (struct judgement *each = judgements; each < judgements + count; each++)
        if (each->status == STATUS_RIGHT && each->verification.wrong &&
            !judgement_record_fault(each, error))
            return false;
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
    fprintf(stream, "%s%s%s: %s right on %s %ss%s%s\n", problem->name, *first->build ? ", " : "",
            first->build,
            others == 0 ? text_format("%s is", first->name)
                        : text_format("%zu variants are", others + 1),
            untried ? text_format("%zu of %zu", passed, passed + untried)
                    : text_format("all %zu", passed),
            problem->terms.input,
            roles[first->role].solution
                ? text_format(" up to n=%" PRId64, problem->solution_size_limit)
                : "",
            untried ? "; it is too slow for the rest" : "");
    if (judgement->unchecked)
        fprintf(stream, "%s: %s\n", first->name, judgement_reservation(judgement));
    return true;
}
