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

/* Variants share much code and so many faults. Only the first that is wrong is shown. */
static bool check_group(const struct variant_check *check, const struct contenders *group,
                        struct error *error) {
    struct judgement *judgements = arena_allocate(group->count, sizeof *judgements),
                     *shown = judgements;
    struct verifications all = {0};
    for (size_t index = 0; index < group->count; index++) {
        judgements[index].verification.contender = &group->items[index];
        PUSH(all, &judgements[index].verification);
    }
    bool ok = verify(&all, check->choice, error);
    for (size_t index = group->count; index-- > 0;)
        shown = judgements[index].verification.wrong ? &judgements[index] : shown;
    const struct verification *found = &shown->verification;
    ok = ok && (!found->wrong || judgement_record_fault(shown, error)) &&
         print(check, shown, group->count - 1, error);
    FOR_EACH (each, all)
        free((*each)->counterexample.input.bytes);
    return ok && (!found->wrong || failure(error, ERROR_FAILED, "%s %s on %s %s, n=%" PRId64,
                                           contender_title(found->wrong), found->mistake.what,
                                           group->items->problem->name, found->counterexample.kind,
                                           found->counterexample.input.size));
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

/* The user's variants among the contenders, a list for each build that is to be checked. */
struct builds {
    VECTOR_OF(struct contenders);
};

static struct builds builds_of(const struct contenders *contenders) {
    struct builds builds = {0};
    FOR_EACH (contender, *contenders) {
        if (roles[contender->role].unranked || tree_is_revision(contender->program->tree))
            continue;
        if (builds.count == 0 || builds.items[builds.count - 1].items->build != contender->build)
            PUSH(builds, (struct contenders){0});
        PUSH(builds.items[builds.count - 1], *contender);
    }
    return builds;
}

static bool check_memory(const struct variant_check *check, const struct contenders *plain,
                         struct judgement *judgements, struct error *error) {
    const struct toolchain toolchain = toolchain_sanitized(&check->toolchain);
    const struct program *program = check->suite->compile(check->suite, &toolchain, error);
    struct contender *sanitized = arena_allocate(plain->count, sizeof *sanitized);
    for (size_t index = 0; index < plain->count; index++) {
        sanitized[index] = plain->items[index];
        sanitized[index].program = program;
        sanitized[index].build = check->toolchain.name;
        judgements[index].unchecked = JUDGEMENT_NO_SANITIZER;
    }
    return program ? judge_sanitized(sanitized, plain->count, sanitized->problem->file,
                                     check->choice, judgements, error)
                   : error->kind == ERROR_INPUT;
}

static bool tell_verdict(const struct variant_check *check, const struct judgement *judgement,
                         struct roster *roster, struct error *error) {
    const struct verification *last = &judgement->verification;
    const struct contender *variant = last->contender;
    const struct problem *problem = variant->problem;
    if (judgement->status == STATUS_WRONG && variant->role == ROLE_BASELINE &&
        strcmp(variant->build, check->toolchain.name) == 0)
        return verification_refuse_first(problem, &last->counterexample, error);
    if (!print(check, judgement, 0, error))
        return false;
    fflush(NULL);
    PUSH(*roster, (struct roster_row){problem->name, variant->name, path_name(problem->file->path),
                                      judgement->status, cause_of(judgement)});
    return variant->role != ROLE_BASELINE || judgement->status == STATUS_RIGHT ||
           failure(error, ERROR_FAILED,
                   "%s defines what is right, so no other variant can be checked", variant->name);
}

/* Each has processes and a verdict of its own, so that one which fails takes no other with it. */
static bool judge_variants(const struct variant_check *check, const struct contenders *contenders,
                           struct roster *roster, struct error *error) {
    const struct problem *problem = contenders->items->problem;
    const struct builds builds = builds_of(contenders);
    if (builds.count == 0)
        return true;
    const size_t count = builds.items->count;
    struct judgement *judgements = arena_allocate(count, sizeof *judgements);
    bool ok = check_memory(check, builds.items, judgements, error);
    FOR_EACH (build, builds)
        ok = ok && judge_plain(build->items, count, check->choice, judgements, error);
    FOR_EACH (variant, problem->variants) {
        if (ok && !variant->runs_here)
            PUSH(*roster,
                 (struct roster_row){problem->name, variant->name, path_name(problem->file->path),
                                     STATUS_SKIPPED, "does not run on this machine"});
        for (size_t index = 0; index < count; index++)
            ok = ok && (builds.items->items[index].name != variant->name ||
                        tell_verdict(check, &judgements[index], roster, error));
    }
    for (size_t index = 0; index < count; index++)
        free(judgements[index].verification.counterexample.input.bytes);
    return ok;
}

/* The built-in variants of one problem in one build lie together. */
bool verify_variants(const struct variant_check *check, const struct contenders *contenders,
                     struct roster *roster, struct error *error) {
    if (contenders->count && contenders->items->problem->file)
        return judge_variants(check, contenders, roster, error);
    struct contenders group = {0};
    FOR_EACH (contender, *contenders) {
        if (roles[contender->role].unranked || roles[contender->role].solution ||
            tree_is_revision(contender->program->tree))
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
