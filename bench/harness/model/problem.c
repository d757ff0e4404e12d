#include "bench/harness/model/problem.h"

bool problem_lists(const struct problem_variant *variant) {
    return variant->runs_here && !roles[variant->role].unranked;
}

const struct problem_variant *problem_variant_named(const struct problem *problem,
                                                    const char *name) {
    FOR_EACH (variant, problem->variants)
        if (strcmp(variant->name, name) == 0)
            return variant;
    return NULL;
}

const struct problem_variant *problem_find_variant(const struct problem *problem, const char *name,
                                                   struct error *error) {
    const struct problem_variant *found = problem_variant_named(problem, name);
    if (found && problem_lists(found))
        return found;
    error_set(error, ERROR_INPUT,
              found && !found->runs_here
                  ? "'%s' does not run on this machine; the other variants of %s are:"
                  : "unknown variant '%s'; the variants of %s are:",
              name, problem->name);
    FOR_EACH (variant, problem->variants)
        if (problem_lists(variant))
            error_append(error, " %s", variant->name);
    return NULL;
}

const struct problem_family *problem_find_family(const struct problem *problem, const char *name,
                                                 struct error *error) {
    FOR_EACH (family, problem->families)
        if (strcmp(family->name, name) == 0)
            return family;
    error_set(error, ERROR_INPUT, "unknown family '%s'; the families of %s are:", name,
              problem->name);
    FOR_EACH (family, problem->families)
        error_append(error, " %s", family->name);
    return NULL;
}

const struct problem_family *problem_featured_family(const struct problem *problem) {
    struct error unknown;
    const struct problem_family *family = problem_find_family(problem, FEATURED_FAMILY, &unknown);
    return family ? family : problem->families.items;
}

struct workload problem_workload(const struct problem *problem, const struct problem_family *family,
                                 int64_t size) {
    return (struct workload){.problem = problem->name,
                             .family = family->name,
                             .description = *family->description ? family->description : NULL,
                             .size = family->path ? family->size : size,
                             .density = family->density,
                             .by_name = family->path != NULL,
                             .path = family->path,
                             .digest = family->digest};
}

struct trial_choice trial_choice_of(const char *family, const struct input *input) {
    struct trial_choice choice = {.seed = input->seed};
    PUSH(choice.families, family);
    PUSH(choice.sizes, (double)input->size);
    return choice;
}

const char *problem_level(const struct problem_variant *variant, const char *choice) {
    FOR_EACH (level, variant->levels)
        if (strcmp(level->choice, choice) == 0)
            return level->name;
    return "";
}
