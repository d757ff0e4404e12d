#include "bench/plan/planner.h"

#include "bench/measure/hardware.h"
#include "bench/plan/builds.h"
#include "bench/plan/factors.h"
#include "bench/plan/workloads.h"
#include "gen/family.h"
#include "solvers/registry.h"

typedef bool name_test(const struct puzzle *puzzle, const char *name, struct error *error);

static bool has_variant(const struct puzzle *puzzle, const char *name, struct error *error) {
    return variant_find(puzzle, name, error) != NULL;
}

static bool has_family(const struct puzzle *puzzle, const char *name, struct error *error) {
    return family_find(puzzle, name, error) != NULL;
}

static bool check_name(const char *name, const struct puzzle *only, name_test *has,
                       struct error *error) {
    error_set(error, ERROR_INPUT, "%s", "");
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        struct error cause;
        if (only && only != *puzzle)
            continue;
        if (has(*puzzle, name, &cause))
            return true;
        error_append(error, "%s%s", error->message[0] ? "\n" : "", cause.message);
    }
    return false;
}

bool plan_check_variants(const struct names *names, const struct puzzle *puzzle,
                         struct error *error) {
    FOR_EACH (name, *names)
        if (!check_name(*name, puzzle, has_variant, error))
            return false;
    return true;
}

static bool is_twin_of_chosen(const struct request *request, const struct puzzle *puzzle,
                              const char *name) {
    for (const struct variant *variant = puzzle->variants; variant->name; variant++)
        if (variant->twin && strcmp(variant->twin, name) == 0 &&
            names_have(&request->variants, variant->name))
            return true;
    return false;
}

void plan_add_variant(struct plan *plan, const struct puzzle *puzzle,
                      const struct variant *variant) {
    PUSH(plan->variants, (struct plan_variant){.problem = puzzle->name,
                                               .name = variant->name,
                                               .description = variant->description,
                                               .role = variant->role});
}

void plan_add_solution(struct plan *plan, const struct input *input) {
    PUSH(plan->variants, (struct plan_variant){.problem = input->puzzle->name,
                                               .name = input->name,
                                               .description = "Your solver",
                                               .role = ROLE_USER,
                                               .file = input->file,
                                               .language = input->solution->language,
                                               .runtime = input->solution->runtime});
}

static bool add_variants(const struct request *request, const struct inputs *inputs,
                         const struct puzzle *puzzle, struct plan *plan, const void *context) {
    (void)context;
    bool has_solver = false, has_chosen = false;
    FOR_EACH (input, *inputs)
        if (input_is_solution(input) && input->puzzle == puzzle) {
            has_solver = true;
            plan_add_solution(plan, input);
        }
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        const bool chosen = names_allow(&request->variants, variant->name);
        const bool needed = roles[variant->role].reference ||
                            plan_is_baseline(plan, variant->name) ||
                            is_twin_of_chosen(request, puzzle, variant->name) ||
                            (has_solver && variant->role == ROLE_TUNED);
        has_chosen |= chosen;
        if (variant_runs_here(variant) && (chosen || needed))
            plan_add_variant(plan, puzzle, variant);
    }
    return request->solvers.count ? has_solver : has_chosen;
}

/* A name that the plan lacks may be mistyped, and then gets the list of choices. */
static bool check_spelling(const struct names *names, const struct names *planned,
                           const struct puzzle *only, name_test *has, struct error *error) {
    FOR_EACH (name, *names)
        if (!names_have(planned, *name) && !check_name(*name, only, has, error))
            return false;
    return true;
}

static bool check_planned(const char *name, const struct names *planned, struct error *error) {
    return names_have(planned, name) ||
           failure(error, ERROR_INPUT,
                   "'%s' would not be measured: the other options leave out its puzzle", name);
}

static bool check_all_used(const struct request *request, const struct inputs *inputs,
                           const struct plan *plan, struct error *error) {
    struct names variants = {0}, boards = {0};
    bool has_density = false;
    FOR_EACH (variant, plan->variants)
        PUSH(variants, variant->name);
    FOR_EACH (workload, plan->workloads) {
        PUSH(boards, workload->family);
        has_density |= workload->sweep || workload->density != 0;
    }
    const struct puzzle *puzzle =
        request->solvers.count == 1 && !request->is_class ? inputs->items->puzzle : request->puzzle;
    bool ok = check_spelling(&request->variants, &variants, puzzle, has_variant, error) &&
              check_spelling(&request->families, &boards, puzzle, has_family, error);
    FOR_EACH (name, request->variants)
        ok = ok && check_planned(*name, &variants, error);
    FOR_EACH (name, request->families)
        ok = ok && check_planned(*name, &boards, error);
    FOR_EACH (input, *inputs)
        ok =
            ok && check_planned(input->name, input_is_solution(input) ? &variants : &boards, error);
    return ok && (has_density || !request->densities.count ||
                  failure(error, ERROR_INPUT, "--density: none of these families takes a density"));
}

static bool fill(const struct request *request, variant_chooser *choose, const void *context,
                 const struct inputs *inputs, struct plan *plan, struct error *error) {
    const struct profile *profile = request->profile;
    plan->profile = profile->name;
    plan->baseline = request->baseline;
    plan->seed = request->seed;
    plan->rounds = request->rounds ? request->rounds : profile->rounds;
    plan->process_runs = profile->process_runs;
    plan->layouts = LAYOUT_COUNT;
    plan->stretch = request->stretch ? request->stretch : 1;
    FOR_EACH (input, *inputs)
        PUSH(plan->inputs, input_plan(input));
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        const size_t variants = plan->variants.count, workloads = plan->workloads.count;
        if ((!request->puzzle || request->puzzle == *puzzle) &&
            choose(request, inputs, *puzzle, plan, context) &&
            !workloads_add(request, inputs, *puzzle, plan, error))
            return false;
        if (plan->workloads.count == workloads) {
            plan->variants.count = variants;
            continue;
        }
        PUSH(plan->problems, (struct plan_problem){
                                 (*puzzle)->name, "", {"board", "cell", "solve", "solver"}, NULL});
        factors_add(*puzzle, plan);
    }
    hardware_plan(plan);
    return true;
}

/* A class that has no usable file gets its table, and no complaint about what is left unmeasured.
 */
static bool is_void(const struct inputs *inputs) {
    FOR_EACH (input, *inputs)
        if (input_is_solution(input))
            return false;
    return inputs->submissions.is_class;
}

bool plan_complete(const struct request *request, variant_chooser *choose, const void *context,
                   struct inputs *inputs, struct plan *plan, struct error *error) {
    struct toolchain toolchain;
    return build_toolchain(plan->builds.items, &toolchain, error) &&
           inputs_gather(request, &toolchain, inputs, error) &&
           fill(request, choose, context, inputs, plan, error) &&
           (is_void(inputs) || check_all_used(request, inputs, plan, error));
}

static bool has_baseline(const struct plan *plan, const struct inputs *inputs,
                         struct error *error) {
    FOR_EACH (each, inputs->submissions)
        if (status_is_failure(each->row.status) && plan_is_baseline(plan, each->row.variant))
            return true; /* plan_revise replaces it */
    return !plan->baseline || is_void(inputs) ||
           plan_check_name(plan, "--baseline", plan->baseline, error);
}

bool plan_make(const struct request *request, struct inputs *inputs, struct plan *plan, FILE *log,
               struct error *error) {
    *plan = (struct plan){0};
    if (!builds_add(request, plan, log, error))
        return false;
    if (request->only == MEASURE_PROCESS && (request->solvers.count || plan->builds.items->command))
        return failure(
            error, ERROR_INPUT,
            "whole-process times are for built-in variants only, in the program's own build");
    return plan_complete(request, add_variants, NULL, inputs, plan, error) &&
           has_baseline(plan, inputs, error);
}

bool plan_revise(const struct request *request, struct inputs *inputs, struct plan *plan, FILE *log,
                 struct error *error) {
    struct error absent;
    inputs_drop_failed(inputs);
    *plan = (struct plan){.builds = plan->builds};
    if (!fill(request, add_variants, NULL, inputs, plan, error))
        return false;
    if (plan->baseline && plan->variants.count &&
        !plan_check_name(plan, "--baseline", plan->baseline, &absent)) {
        fprintf(log, "%s is not timed, so it cannot be the baseline.\n", plan->baseline);
        plan->baseline = NULL;
    }
    return true;
}
