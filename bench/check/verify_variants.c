#include "bench/check/verify_variants.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/check/judgement.h"
#include "bench/support/path.h"

static bool print(const struct variant_check *check, const struct judgement *judgement,
                  struct error *error) {
    return judgement_print(judgement->status == STATUS_RIGHT ? check->streams.passes
                                                             : check->streams.failures,
                           judgement, error);
}

static bool check_group(const struct variant_check *check, const struct contenders *group,
                        struct error *error) {
    struct judgement judgement = {0};
    const struct verification *found = &judgement.verification;
    const bool ok = judge_plain(group->items, group->count, check->choice, &judgement, error) &&
                    print(check, &judgement, error);
    free(found->counterexample.input.bytes);
    return ok && (!found->wrong || failure(error, ERROR_FAILED, "%s %s on %s %s, n=%" PRId64,
                                           contender_title(found->wrong), found->mistake.what,
                                           group->items->problem->name, found->counterexample.kind,
                                           found->counterexample.input.size));
}

/* A cause is stored, so it has a file's name without its folders. */
static const char *cause_of(const struct judgement *judgement) {
    if (judgement->status == STATUS_RIGHT)
        return judgement_reservation(judgement);
    const char *what = judgement->verification.mistake.what, *place = strstr(what, " at ");
    const char *build = judgement->verification.wrong->build;
    return text_format("%s on %s%s%s",
                       place ? text_format("%.*s at %s", (int)(place - what), what,
                                           path_name(place + strlen(" at ")))
                             : what,
                       trial_title(&judgement->verification.counterexample),
                       *build ? ", with " : "", build);
}

/* In every build, after the sanitized one if that has a module. */
static bool judge_variant(const struct variant_check *check, const struct contenders *contenders,
                          const struct contender *sanitized, struct judgement *judgement,
                          struct error *error) {
    const struct problem *problem = sanitized->problem;
    const struct verification *last = &judgement->verification;
    bool ok = !sanitized->module ||
              judge_sanitized(sanitized, problem->file, check->choice, judgement, error);
    FOR_EACH (contender, *contenders)
        if (contender->name == sanitized->name && !contender->module->commit)
            ok = ok && judge_plain(contender, 1, check->choice, judgement, error);
    if (ok && judgement->status == STATUS_WRONG && last->wrong->role == ROLE_BASELINE &&
        strcmp(last->wrong->build, check->toolchain.name) == 0)
        return verification_refuse_first(problem, &last->counterexample, error);
    return ok && print(check, judgement, error);
}

/* Each has trials and a verdict of its own, so that one which fails takes no other with it. */
static bool judge_variants(const struct variant_check *check, const struct contenders *contenders,
                           struct roster *roster, struct error *error) {
    const struct problem *problem = contenders->items->problem;
    const char *file = path_name(problem->file->path);
    struct sanitizer sanitizer;
    if (!sanitizer_open(&sanitizer, &check->toolchain, strcmp(problem->file->language, "C") != 0,
                        error))
        return false;
    const struct module *module =
        sanitizer.lack ? NULL
                       : check->suite->compile(check->suite, &sanitizer.toolchain, NULL, error);
    if (!module && !sanitizer.lack) {
        if (error->kind != ERROR_INPUT)
            return false;
        sanitizer.lack = "it does not compile with AddressSanitizer";
    }
    FOR_EACH (variant, problem->variants) {
        if (!variant->runs_here)
            PUSH(*roster, (struct roster_row){problem->name, variant->name, file, STATUS_SKIPPED,
                                              "does not run on this machine"});
        bool is_contender = false;
        FOR_EACH (contender, *contenders)
            is_contender |= contender->name == variant->name;
        if (!is_contender || !problem_lists(variant))
            continue;
        struct judgement judgement = {.unchecked = sanitizer.lack};
        struct contender sanitized = contender_of_variant(problem, variant, module);
        sanitized.build = check->toolchain.name;
        const bool ok = judge_variant(check, contenders, &sanitized, &judgement, error);
        free(judgement.verification.counterexample.input.bytes);
        fflush(NULL);
        if (!ok)
            return false;
        PUSH(*roster, (struct roster_row){problem->name, variant->name, file, judgement.status,
                                          cause_of(&judgement)});
        if (variant->role == ROLE_BASELINE && judgement.status != STATUS_RIGHT)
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
