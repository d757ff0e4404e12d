#include "bench/check/judgement.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/support/interrupt.h"

static bool record_fault(struct judgement *judgement, struct error *error) {
    struct verification *verification = &judgement->verification;
    const struct problem_methods *methods = verification->wrong->problem->methods;
    const bool ok = verification->mistake.fault == FAULT_UNFIT || !methods->shrink ||
                    methods->shrink(verification, error);
    judgement->status = status_of_fault(verification->mistake.fault);
    return ok;
}

/* The sanitizer costs time and memory, and has limits of its own. So only a wrong answer or a
 * report counts against the code here, and all else is left to the plain build. */
bool judge_sanitized(const struct contender *contender, const struct user_file *file,
                     struct trial_choice choice, struct judgement *judgement, struct error *error) {
    struct verification *verification = &judgement->verification;
    struct outcome *mistake = &verification->mistake;
    if (!verify(contender, 1, choice, verification, error)) {
        judgement->unchecked = "AddressSanitizer cannot start here";
        /* The file of a user's problem draws the trials too. */
        return !contender->problem->file && interrupt_check(error);
    }
    if (!verification->wrong) {
        if (verification->untried)
            judgement->unchecked =
                text_format("under AddressSanitizer it is too slow for %zu of the %ss",
                            verification->untried, contender->problem->terms.input);
        return true;
    }
    if (mistake->fault != FAULT_WRONG && !sanitizer_report_has_trace(mistake)) {
        judgement->unchecked = text_format("under AddressSanitizer it %s", mistake->what);
        free(verification->counterexample.input.bytes);
        verification->counterexample.input.bytes = NULL;
        return true;
    }
    if (!record_fault(judgement, error))
        return false;
    if (sanitizer_report_explain(mistake, file, contender->module, &judgement->quoted))
        judgement->status = STATUS_MEMORY_ERROR;
    return true;
}

/* A host that does not even start has met the user's own start-up code, unless it is a runtime. */
bool judge_plain(const struct contender *contenders, size_t count, struct trial_choice choice,
                 struct judgement *judgement, struct error *error) {
    if (judgement->status != STATUS_RIGHT)
        return true;
    if (verify(contenders, count, choice, &judgement->verification, error))
        return !judgement->verification.wrong || record_fault(judgement, error);
    judgement->status = contenders->module->in_runtime ? STATUS_RIGHT : STATUS_CRASHES;
    return false;
}

const char *judgement_reservation(const struct judgement *judgement) {
    return judgement->unchecked ? text_format("memory was not checked: %s", judgement->unchecked)
                                : "";
}

bool judgement_print(FILE *stream, const struct judgement *judgement, struct error *error) {
    const struct verification *verification = &judgement->verification;
    const struct contender *first = verification->contenders;
    const struct problem *problem = first->problem;
    const size_t passed = verification->passed, untried = verification->untried;
    if (judgement->status != STATUS_RIGHT)
        return problem->methods->print_counterexample(stream, verification, judgement->quoted,
                                                      error);
    fprintf(stream, "%s%s%s: %s right on %s %ss%s%s\n", problem->name, *first->build ? ", " : "",
            first->build,
            verification->count == 1 ? text_format("%s is", first->name)
                                     : text_format("%zu variants are", verification->count),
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
