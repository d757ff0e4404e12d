#include "bench/check/judgement.h"

#include <stdlib.h>

#include "bench/support/interrupt.h"

static bool record_fault(struct judgement *judgement, struct error *error) {
    const bool ok = judgement->verification.mistake.fault == FAULT_UNFIT ||
                    verification_shrink(&judgement->verification, error);
    judgement->status = status_of_fault(judgement->verification.mistake.fault);
    return ok;
}

/* The sanitizer costs time and memory, and has limits of its own. So only a wrong answer or a
 * report counts against the code here, and all else is left to the plain build. */
bool judge_sanitized(const struct contender *contender, const struct user_file *file,
                     struct trial_choice choice, struct judgement *judgement, struct error *error) {
    struct verification *verification = &judgement->verification;
    struct mistake *mistake = &verification->mistake;
    judgement->contender = *contender;
    if (!verify(&judgement->contender, 1, choice, verification, error)) {
        judgement->unchecked = "AddressSanitizer cannot start here";
        return !contender->problem->file &&
               interrupt_check(error); /* such a file draws the trials too */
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
bool judge_plain(const struct contender *contender, struct trial_choice choice,
                 struct judgement *judgement, struct error *error) {
    if (judgement->status != STATUS_RIGHT)
        return true;
    judgement->contender = *contender;
    if (verify(&judgement->contender, 1, choice, &judgement->verification, error))
        return !judgement->verification.wrong || record_fault(judgement, error);
    judgement->status = contender->module->in_runtime ? STATUS_RIGHT : STATUS_CRASHES;
    return false;
}

const char *judgement_reservation(const struct judgement *judgement) {
    return judgement->unchecked ? text_format("memory was not checked: %s", judgement->unchecked)
                                : "";
}

bool judgement_print(FILE *stream, const struct judgement *judgement, struct error *error) {
    const struct contender *contender = &judgement->contender;
    if (judgement->status != STATUS_RIGHT)
        return contender->problem->methods->print_counterexample(stream, &judgement->verification,
                                                                 judgement->quoted, error);
    verification_print_pass(stream, contender, 1, &judgement->verification);
    if (judgement->unchecked)
        fprintf(stream, "%s: %s\n", contender->name, judgement_reservation(judgement));
    return true;
}
