#include "bench/harness/plan/builds.h"

#include "bench/harness/support/path.h"

static struct plan_build build_of(const struct toolchain *toolchain) {
    return (struct plan_build){.name = toolchain->name,
                               .compiler = path_free_words(toolchain->compiler),
                               .flags = path_free_words(toolchain->flags),
                               .command = *toolchain->name ? toolchain->name : NULL};
}

struct plan_build build_of_program(const char *name, const struct tree *tree) {
    const struct toolchain own = toolchain_own();
    struct plan_build build = build_of(&own);
    build.name = name;
    build.commit = tree ? tree->commit : NULL;
    build.tree = tree;
    return build;
}

static bool add_build(const char *text, struct plan *plan, struct error *error) {
    struct toolchain toolchain;
    if (plan_build_index(plan, text) < plan->builds.count)
        return true;
    if (!plan_check_storable(text, "--build", error))
        return false;
    if (plan->builds.count == PLAN_MAX_BUILDS)
        return failure(error, ERROR_INPUT, "a run has %d builds at most", PLAN_MAX_BUILDS);
    if (!toolchain_parse(text, &toolchain, error))
        return false;
    PUSH(plan->builds, build_of(&toolchain));
    return true;
}

bool builds_add(const struct request *request, struct plan *plan, FILE *log, struct error *error) {
    const struct profile *profile = request->profile;
    FOR_EACH (text, request->builds)
        if (!add_build(*text, plan, error))
            return false;
    if (plan->builds.count > 0)
        return true;
    if (!profile->builds || profile->builds_size)
        PUSH(plan->builds, build_of_program("", NULL));
    if (profile->builds_size && (request_chooses_workloads(request) || request->input_files.count ||
                                 !request_measures(request, MEASURE_SOLVE)))
        return true;
    for (const char *const *text = profile->builds; text && *text; text++) {
        if (add_build(*text, plan, error))
            continue;
        if (!profile->builds_size || error->kind != ERROR_INPUT)
            return false;
        fprintf(log, "Left out: %s\n", error->message);
    }
    return true;
}

bool build_toolchain(const struct plan_build *build, struct toolchain *toolchain,
                     struct error *error) {
    *toolchain = toolchain_own();
    if (build->command && !toolchain_parse(build->command, toolchain, error))
        return false;
    if (build->commit && !build->tree)
        return failure(error, ERROR_INPUT, "a run of `ab --ref` cannot be resumed; start it again");
    toolchain->tree = build->tree;
    const char *compiler = path_free_words(toolchain->compiler);
    return strcmp(compiler, build->compiler) == 0 ||
           failure(error, ERROR_INPUT,
                   "'%s' was measured with a different compiler (%s, not %s); start a new run",
                   build->name, build->compiler, compiler);
}

bool plan_toolchain(const struct plan *plan, struct toolchain *toolchain, struct error *error) {
    return build_toolchain(plan->builds.items + (plan->builds.items->commit != NULL), toolchain,
                           error);
}
