#include "bench/harness/check/verify_variants.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/harness/check/judgement.h"
#include "bench/harness/support/path.h"

static bool print(const struct variant_check *check, const struct judgement *judgement,
                  size_t others, struct error *error) {
    return judgement_print(judgement->status == STATUS_RIGHT ? check->streams.passes
                                                             : check->streams.failures,
                           judgement, others, error);
}

/* Built-in variants share much code, and so many faults. Only the first that is wrong is shown. */
static bool tell_together(const struct variant_check *check, struct judgement *judgements,
                          size_t count, struct error *error) {
    struct judgement *shown = judgements;
    for (size_t index = count; index-- > 0;)
        shown = judgements[index].status != STATUS_RIGHT ? &judgements[index] : shown;
    const struct verification *found = &shown->verification;
    return judgement_explain(shown, NULL, error) && print(check, shown, count - 1, error) &&
           (shown->status == STATUS_RIGHT ||
            failure(error, ERROR_FAILED, "%s %s on %s %s, n=%" PRId64,
                    contender_title(found->wrong), found->mistake.what, found->wrong->problem->name,
                    found->counterexample.kind, found->counterexample.input.size));
}

/* A cause is stored, so it has a file's name without its folders. */
static const char *cause_of(const struct judgement *judgement) {
    if (judgement->status == STATUS_RIGHT)
        return judgement->verification.untried && !judgement->unchecked
                   ? text_format("it is too slow to be checked on %zu of the inputs",
                                 judgement->verification.untried)
                   : judgement_reservation(judgement);
    const char *what = judgement->verification.mistake.what, *place = strstr(what, " at ");
    const char *build = judgement->verification.wrong->build;
    return text_format("%s on %s%s%s",
                       place ? text_format("%.*s at %s", (int)(place - what), what,
                                           path_name(place + strlen(" at ")))
                             : what,
                       trial_title(&judgement->verification.counterexample),
                       *build ? ", with " : "", build);
}

static bool tell_one(const struct variant_check *check, struct judgement *judgement,
                     struct roster *roster, struct error *error) {
    const struct verification *last = &judgement->verification;
    const struct contender *variant = last->contender;
    const struct problem *problem = variant->problem;
    if (!judgement_explain(judgement, problem->file, error))
        return false;
    const struct problem_variant *declared = problem_variant_named(problem, variant->name);
    if (judgement->status == STATUS_WRONG && variant->role == ROLE_BASELINE && !declared->check &&
        !declared->has_own_check && strcmp(variant->build, check->toolchain.name) == 0) {
        problem->methods->refuse_baseline(problem, &last->counterexample, error);
        return false;
    }
    if (!print(check, judgement, 0, error))
        return false;
    fflush(NULL);
    PUSH(*roster, (struct roster_row){problem->name, variant->name, path_name(problem->file->path),
                                      judgement->status, cause_of(judgement)});
    return variant->role != ROLE_BASELINE || judgement->status == STATUS_RIGHT ||
           failure(error, ERROR_FAILED, "%s %s", variant->name,
                   declared->check ? "is the baseline of every ratio, so nothing can be timed"
                                   : "defines what is right, so no other variant can be checked");
}

/* A user's variants each get a verdict of their own, so that one which fails takes no other with
 * it. */
static bool tell_each(const struct variant_check *check, struct judgement *judgements, size_t count,
                      struct roster *roster, struct error *error) {
    const struct problem *problem = judgements->verification.contender->problem;
    bool ok = true;
    FOR_EACH (variant, problem->variants) {
        if (ok && !variant->runs_here)
            PUSH(*roster,
                 (struct roster_row){problem->name, variant->name, path_name(problem->file->path),
                                     STATUS_SKIPPED, "does not run on this machine"});
        for (size_t index = 0; index < count; index++)
            ok = ok && (judgements[index].verification.contender->name != variant->name ||
                        tell_one(check, &judgements[index], roster, error));
    }
    return ok;
}

/* `contenders` is ordered by build, and each build has the same variants. */
static struct candidates candidates_of(const struct problem *problem,
                                       const struct contenders *contenders) {
    struct contenders own = {0};
    FOR_EACH (contender, *contenders)
        if (contender->problem == problem && !roles[contender->role].unranked &&
            !roles[contender->role].solution && !tree_is_revision(contender->program->tree))
            PUSH(own, *contender);
    struct candidates candidates = {.file = problem->file};
    FOR_EACH (contender, own) {
        if (contender->name == own.items->name)
            PUSH(candidates.builds, contender);
        candidates.count += candidates.builds.count == 1;
    }
    return candidates;
}

bool verify_variants(const struct variant_check *check, const struct contenders *contenders,
                     struct roster *roster, struct error *error) {
    const struct toolchain sanitizer = toolchain_sanitized(&check->toolchain);
    const struct program *sanitized = NULL;
    bool ok = true;
    FOR_EACH (problem, check->suite->problems) {
        struct candidates candidates = candidates_of(problem, contenders);
        if (!ok || !candidates.builds.items)
            continue;
        sanitized = sanitized ? sanitized : check->suite->compile(check->suite, &sanitizer, error);
        candidates.sanitized = sanitized;
        struct judgement *judgements = arena_allocate(candidates.count, sizeof *judgements);
        ok = (sanitized || error->kind == ERROR_INPUT) &&
             judgements_make(&candidates, check->choice, judgements, error) &&
             (candidates.builds.items[0]->program->from_user
                  ? tell_each(check, judgements, candidates.count, roster, error)
                  : tell_together(check, judgements, candidates.count, error));
        for (size_t index = 0; index < candidates.count; index++)
            free(judgements[index].verification.counterexample.input.bytes);
    }
    return ok;
}
