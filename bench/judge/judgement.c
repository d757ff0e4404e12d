#include "bench/judge/judgement.h"

#include <stdlib.h>

#include "bench/check/sanitizer_report.h"
#include "bench/judge/c_solution.h"
#include "bench/judge/solution.h"
#include "bench/support/interrupt.h"

bool judge_tools_prepare(struct judge_tools *tools, const struct user_file *solution,
                         struct error *error) {
    if (!solution->form->dialect)
        return true;
    struct sanitizer *sanitizer = &tools->sanitizers[solution->form->dialect->is_cxx];
    return sanitizer->host || sanitizer->lack ||
           sanitizer_open(sanitizer, tools->builds.items, solution->form->dialect->is_cxx, error);
}

static bool record_fault(struct judgement *judgement, struct error *error) {
    const bool ok = verification_shrink(&judgement->verification, error);
    judgement->status = status_of_fault(judgement->verification.mistake.fault);
    return ok;
}

/* The sanitizer costs time and memory, and has limits of its own. So only a wrong answer or a
 * report counts against a solution here, and all else is left to the plain build. */
static bool try_sanitized(const struct sanitizer *sanitizer, const struct user_file *solution,
                          struct judgement *judgement, struct error *error) {
    struct verification *verification = &judgement->verification;
    struct mistake *mistake = &verification->mistake;
    judgement->unchecked = sanitizer->lack;
    if (!sanitizer->host)
        return true;
    if (!solution_compile(solution, &sanitizer->toolchain, 0, &judgement->contender, error)) {
        judgement->unchecked = "it does not compile with AddressSanitizer";
        return error->kind == ERROR_INPUT;
    }
    struct module *module = arena_allocate(1, sizeof *module);
    *module = *judgement->contender.module;
    module->host = sanitizer->host;
    judgement->contender.module = module;
    if (!verify(&judgement->contender, 1, verification, error)) {
        judgement->unchecked = "AddressSanitizer cannot start here";
        return interrupt_check(error);
    }
    if (!verification->wrong) {
        if (verification->untried)
            judgement->unchecked =
                text_format("under AddressSanitizer it is too slow for %zu of the boards",
                            verification->untried);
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
    if (sanitizer_report_explain(mistake, solution, judgement->contender.module,
                                 &judgement->quoted))
        judgement->status = STATUS_MEMORY_ERROR;
    return true;
}

/* A host that does not even start has met the solution's own start-up code. */
static bool try_plain(const struct contender *contender, struct judgement *judgement,
                      struct error *error) {
    judgement->contender = *contender;
    if (verify(&judgement->contender, 1, &judgement->verification, error))
        return !judgement->verification.wrong || record_fault(judgement, error);
    judgement->status = STATUS_CRASHES;
    return false;
}

bool judge(const struct judge_tools *tools, const struct user_file *solution,
           struct judgement *judgement, struct error *error) {
    *judgement = (struct judgement){.status = STATUS_RIGHT};
    const size_t builds = solution->form->dialect ? tools->builds.count : 1;
    for (size_t build = 0; build < builds && judgement->status == STATUS_RIGHT; build++) {
        const struct toolchain *toolchain = &tools->builds.items[build];
        struct contender contender;
        if (!solution_compile(solution, toolchain, 0, &contender, error)) {
            judgement->status = error->kind == ERROR_INPUT ? solution->form->refusal : STATUS_RIGHT;
            return *toolchain->name && failure_within(error, "the build '%s'", toolchain->name);
        }
        if (build == 0 && solution->form->dialect &&
            !try_sanitized(&tools->sanitizers[solution->form->dialect->is_cxx], solution, judgement,
                           error))
            return false;
        if (judgement->status == STATUS_RIGHT && !try_plain(&contender, judgement, error))
            return false;
    }
    return true;
}
