#include "bench/check/judge.h"

#include "bench/check/autopsy.h"
#include "bench/contender/unit.h"
#include "bench/support/interrupt.h"

bool court_prepare(struct court *court, const struct solution *solution, struct error *error) {
    if (!solution->dialect)
        return true;
    struct sanitizer *sanitizer = &court->sanitizers[solution->dialect->is_cxx];
    return sanitizer->host || sanitizer->lack ||
           sanitizer_open(sanitizer, court->builds.items, solution->dialect->is_cxx, error);
}

static bool convict(struct judgement *judgement, struct error *error) {
    static const enum status statuses[] = {[FAULT_WRONG] = STATUS_WRONG,
                                           [FAULT_ENDED] = STATUS_CRASHES,
                                           [FAULT_SLOW] = STATUS_HANGS,
                                           [FAULT_HUNGRY] = STATUS_OUT_OF_MEMORY};
    const bool ok = verification_shrink(&judgement->verification, error);
    judgement->status = statuses[judgement->verification.mistake.fault];
    return ok;
}

/* The sanitizer costs time and memory, and has limits of its own. So only a wrong answer or a
 * report counts against a solution here, and all else is left to the plain build. */
static bool try_sanitized(const struct sanitizer *sanitizer, struct solution *solution,
                          const char *name, struct judgement *judgement, struct error *error) {
    struct verification *verification = &judgement->verification;
    struct mistake *mistake = &verification->mistake;
    judgement->unchecked = sanitizer->lack;
    if (!sanitizer->host)
        return true;
    if (!sanitizer_compile(sanitizer, solution, &judgement->contender, error)) {
        judgement->unchecked = "it does not compile with AddressSanitizer";
        return error->kind == ERROR_INPUT;
    }
    judgement->contender.name = name;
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
    if (mistake->fault != FAULT_WRONG && !autopsy_has_trace(mistake)) {
        judgement->unchecked = text_format("under AddressSanitizer it %s", mistake->what);
        board_free(&verification->counterexample.board);
        return true;
    }
    if (!convict(judgement, error))
        return false;
    if (autopsy_explain(mistake, solution, judgement->contender.module, &judgement->quoted))
        judgement->status = STATUS_MEMORY_ERROR;
    return true;
}

/* A host that does not even start has met the solution's own start-up code. */
static bool try_plain(const struct contender *contender, struct judgement *judgement,
                      struct error *error) {
    judgement->contender = *contender;
    if (verify(&judgement->contender, 1, &judgement->verification, error))
        return !judgement->verification.wrong || convict(judgement, error);
    judgement->status = STATUS_CRASHES;
    return false;
}

bool judge(const struct court *court, struct solution *solution, const char *name,
           struct judgement *judgement, struct error *error) {
    *judgement = (struct judgement){.status = STATUS_RIGHT};
    const size_t builds = solution->dialect ? court->builds.count : 1;
    for (size_t build = 0; build < builds && judgement->status == STATUS_RIGHT; build++) {
        const struct toolchain *toolchain = &court->builds.items[build];
        struct contender contender;
        if (!solution_compile(solution, toolchain, &contender, error)) {
            judgement->status = error->kind == ERROR_INPUT ? solution->refusal : STATUS_RIGHT;
            return *toolchain->name && failure_within(error, "the build '%s'", toolchain->name);
        }
        contender.name = name;
        if (build == 0 && solution->dialect &&
            !try_sanitized(&court->sanitizers[solution->dialect->is_cxx], solution, name, judgement,
                           error))
            return false;
        if (judgement->status == STATUS_RIGHT && !try_plain(&contender, judgement, error))
            return false;
    }
    return true;
}
