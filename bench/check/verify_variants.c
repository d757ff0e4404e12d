#include "bench/check/verify_variants.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/check/judgement.h"
#include "bench/support/path.h"

static bool check_group(const struct variant_check *check, const struct contenders *group,
                        struct error *error) {
    const struct verdict_streams streams = check->streams;
    const struct problem_methods *methods = group->items->problem->methods;
    struct verification verification;
    bool ok = verify(group->items, group->count, check->choice, &verification, error);
    if (ok && verification.wrong)
        ok = verification_shrink(&verification, error) &&
             methods->print_counterexample(streams.failures, &verification, NULL, error) &&
             failure(error, ERROR_FAILED, "%s %s on %s %s, n=%" PRId64,
                     contender_title(verification.wrong), verification.mistake.what,
                     group->items->problem->name, verification.counterexample.kind,
                     verification.counterexample.input.size);
    else if (ok)
        verification_print_pass(streams.passes, group->items, group->count, &verification);
    free(verification.counterexample.input.bytes);
    return ok;
}

/* A cause is stored, so it has a file's name without its folders. */
static const char *cause_of(const struct judgement *judgement) {
    if (judgement->status == STATUS_RIGHT)
        return judgement_reservation(judgement);
    const char *what = judgement->verification.mistake.what, *place = strstr(what, " at ");
    const char *build = judgement->contender.build;
    return text_format("%s on %s%s%s",
                       place ? text_format("%.*s at %s", (int)(place - what), what,
                                           path_name(place + strlen(" at ")))
                             : what,
                       trial_title(&judgement->verification.counterexample),
                       *build ? ", with " : "", build);
}

/* In every build, and with `sanitized` unless that is NULL. */
static bool judge_variant(const struct variant_check *check, const struct contenders *contenders,
                          const struct contender *first, const struct module *sanitized,
                          struct judgement *judgement, struct error *error) {
    struct contender checked = *first;
    checked.module = sanitized;
    checked.build = check->toolchain.name;
    bool ok = !sanitized ||
              judge_sanitized(&checked, first->problem->file, check->choice, judgement, error);
    FOR_EACH (contender, *contenders)
        if (contender->name == first->name && !contender->module->commit)
            ok = ok && judge_plain(contender, check->choice, judgement, error);
    const struct contender *last = &judgement->contender;
    if (ok && last->role == ROLE_BASELINE && judgement->status == STATUS_WRONG &&
        strcmp(last->build, check->toolchain.name) == 0)
        return verification_refuse_first(
            last->problem, trial_title(&judgement->verification.counterexample), error);
    return ok && judgement_print(judgement->status == STATUS_RIGHT ? check->streams.passes
                                                                   : check->streams.failures,
                                 judgement, error);
}

/* Each has trials and a verdict of its own, so that one which fails takes no other with it. */
static bool judge_variants(const struct variant_check *check, const struct contenders *contenders,
                           struct roster *roster, struct error *error) {
    const struct problem *problem = contenders->items->problem;
    struct sanitizer sanitizer;
    if (!sanitizer_open(&sanitizer, &check->toolchain, strcmp(problem->file->language, "C") != 0,
                        error))
        return false;
    const struct module *sanitized =
        sanitizer.lack ? NULL
                       : check->suite->compile(check->suite, &sanitizer.toolchain, NULL, error);
    if (!sanitized && !sanitizer.lack && error->kind != ERROR_INPUT)
        return false;
    FOR_EACH (variant, problem->variants) {
        struct judgement judgement = {
            .unchecked = sanitized        ? NULL
                         : sanitizer.lack ? sanitizer.lack
                                          : "it does not compile with AddressSanitizer"};
        struct roster_row row = {problem->name, variant->name, path_name(problem->file->path),
                                 STATUS_SKIPPED, "does not run on this machine"};
        const struct contender *first = NULL;
        FOR_EACH (contender, *contenders)
            first = !first && contender->name == variant->name && problem_lists(variant) ? contender
                                                                                         : first;
        const bool ok =
            !first || judge_variant(check, contenders, first, sanitized, &judgement, error);
        free(judgement.verification.counterexample.input.bytes);
        fflush(NULL);
        if (!ok)
            return false;
        row.status = first ? judgement.status : row.status;
        row.cause = first ? cause_of(&judgement) : row.cause;
        if (first || !variant->runs_here)
            PUSH(*roster, row);
        if (variant->role == ROLE_BASELINE && status_is_failure(row.status))
            return failure(error, ERROR_FAILED,
                           "%s defines what is right, so no other variant can be checked",
                           variant->name);
    }
    return true;
}

/* The built-in variants of one problem in one build lie together. */
bool verify_variants(const struct variant_check *check, const struct contenders *contenders,
                     struct roster *roster, struct error *error) {
    if (contenders->count && contenders->items->problem->file)
        return judge_variants(check, contenders, roster, error);
    struct contenders group = {0};
    FOR_EACH (contender, *contenders) {
        if (roles[contender->role].unranked || roles[contender->role].solution ||
            contender->module->commit)
            continue;
        if (group.count && (group.items->problem != contender->problem ||
                            group.items->build != contender->build)) {
            if (!check_group(check, &group, error))
                return false;
            group.count = 0;
        }
        PUSH(group, *contender);
    }
    return group.count == 0 || check_group(check, &group, error);
}
