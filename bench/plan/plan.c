#include "bench/plan/plan.h"

#include "bench/measure/machine.h"
#include "bench/measure/pool.h"
#include "bench/plan/workloads.h"
#include "bench/support/arena.h"
#include "solvers/oracle.h"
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
    for (size_t index = 0; index < names->count; index++)
        if (!check_name(names->items[index], puzzle, has_variant, error))
            return false;
    return true;
}

static bool is_always_timed(const struct variant *variant) {
    return variant->role == ROLE_BASELINE || variant->role == ROLE_CONTROL ||
           variant->role == ROLE_YARDSTICK;
}

static void add_variant(struct plan *plan, struct contender contender, struct run_variant row) {
    size_t count = plan->run.variant_count;
    row.puzzle = contender.puzzle->name;
    row.name = contender.name;
    APPEND(plan->contenders, count, contender);
    APPEND(plan->run.variants, plan->run.variant_count, row);
}

/* Returns whether the user's choice of solutions and variants includes this puzzle. */
static bool add_variants(const struct request *request, const struct inputs *inputs,
                         const struct puzzle *puzzle, struct plan *plan) {
    bool has_solver = false, has_chosen = false;
    for (size_t index = 0; index < inputs->solver_count; index++) {
        const struct user_solver *solver = &inputs->solvers[index];
        if (solver->contender.puzzle != puzzle)
            continue;
        has_solver = true;
        add_variant(plan, solver->contender,
                    (struct run_variant){
                        .description = "Your solver", .role = ROLE_USER, .file = solver->file});
    }
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        const bool chosen = names_allow(&request->variants, variant->name);
        has_chosen |= chosen;
        if (!variant_runs_here(variant) ||
            !(chosen || is_always_timed(variant) || (has_solver && variant->role == ROLE_TUNED)))
            continue;
        struct run_variant row = {.description = variant->description,
                                  .role = variant->role,
                                  .single_field = variant->single_field};
        memcpy(row.levels, variant->levels, sizeof row.levels);
        add_variant(plan, contender_of_variant(puzzle, variant), row);
    }
    return inputs->solver_count ? has_solver : has_chosen;
}

static bool left_out(const char *name, struct error *error) {
    return failure(error, ERROR_INPUT,
                   "'%s' would not be measured: the other options leave out its puzzle", name);
}

/* All that the user named must be in the plan. For a mistyped name, the registry lists the choices.
 */
static bool check_all_used(const struct request *request, const struct inputs *inputs,
                           const struct run *run, struct error *error) {
    const struct puzzle *puzzle =
        inputs->solver_count == 1 ? inputs->solvers->contender.puzzle : request->puzzle;
    struct names variants = {0}, boards = {0};
    bool has_density = false;
    for (size_t index = 0; index < run->variant_count; index++)
        APPEND(variants.items, variants.count, run->variants[index].name);
    for (size_t index = 0; index < run->workload_count; index++) {
        const struct workload *workload = &run->workloads[index];
        APPEND(boards.items, boards.count, workload->family);
        has_density |= workload->sweep || workload->density != 0;
    }

    const struct names *named[] = {&request->variants, &request->families};
    const struct names *planned[] = {&variants, &boards};
    name_test *const tests[] = {has_variant, has_family};
    for (size_t kind = 0; kind < COUNT_OF(named); kind++)
        for (size_t index = 0; index < named[kind]->count; index++)
            if (!names_have(planned[kind], named[kind]->items[index]) &&
                !check_name(named[kind]->items[index], puzzle, tests[kind], error))
                return false;
    for (size_t kind = 0; kind < COUNT_OF(named); kind++)
        for (size_t index = 0; index < named[kind]->count; index++)
            if (!names_have(planned[kind], named[kind]->items[index]))
                return left_out(named[kind]->items[index], error);
    for (size_t index = 0; index < inputs->solver_count; index++)
        if (!names_have(&variants, inputs->solvers[index].contender.name))
            return left_out(inputs->solvers[index].contender.name, error);
    for (size_t index = 0; index < inputs->boards_count; index++)
        if (!names_have(&boards, inputs->boards[index].name))
            return left_out(inputs->boards[index].name, error);
    return has_density || !request->density_count ||
           failure(error, ERROR_INPUT, "--density: none of these families takes a density");
}

/* The pool is held by the job and by the worker, and a user's boards by this process too. */
static bool check_memory(const struct plan *plan, struct error *error) {
    const uint64_t usable = machine_usable_bytes();
    for (size_t index = 0; index < plan->run.workload_count; index++) {
        const struct workload *workload = &plan->run.workloads[index];
        uint64_t searching = oracle_bytes_per_cell(puzzle_find(workload->puzzle, error));
        for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++) {
            const struct variant_set *planned = &workload->planned[measurement];
            for (size_t each = 0; each < planned->count; each++) {
                const struct variant *variant = plan->contenders[planned->items[each]].variant;
                if (variant && variant->bytes_per_cell > searching)
                    searching = variant->bytes_per_cell;
            }
        }
        const uint64_t copies =
            workload->file ? 3 * (uint64_t)workload->boards : 2 * pool_size_for(workload->size);
        const uint64_t needed = (uint64_t)workload->size * (uint64_t)workload->size *
                                (copies * sizeof(int32_t) + searching);
        if (needed > usable)
            return failure(error, ERROR_INPUT,
                           "%s needs %zu MiB of memory, and there are %zu MiB; choose a smaller "
                           "size or fewer variants",
                           workload_title(workload), (size_t)(needed >> 20),
                           (size_t)(usable >> 20));
    }
    return true;
}

bool plan_make(const struct request *request, struct plan *plan, struct error *error) {
    const struct profile *profile = request->profile;
    *plan = (struct plan){.run = {.profile = profile->name,
                                  .seed = request->seed,
                                  .rounds = request->rounds ? request->rounds : profile->rounds,
                                  .process_runs = profile->process_runs,
                                  .min_seconds = profile->min_seconds}};
    struct run *run = &plan->run;
    struct inputs inputs;
    if (!inputs_gather(request, &inputs, plan, error))
        return false;
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        const size_t variants_before = run->variant_count, workloads_before = run->workload_count;
        if ((!request->puzzle || request->puzzle == *puzzle) &&
            add_variants(request, &inputs, *puzzle, plan) &&
            !workloads_add(request, &inputs, *puzzle, plan, error))
            return false;
        if (run->workload_count == workloads_before)
            run->variant_count = variants_before;
    }
    if (!check_all_used(request, &inputs, run, error))
        return false;
    if (request->only == MEASURE_PROCESS && inputs.solver_count)
        return failure(error, ERROR_INPUT, "whole-process times are for built-in variants only");
    return check_memory(plan, error);
}

static bool find_contender(const struct run *run, const struct run_variant *row,
                           struct contender *contender, struct error *error) {
    const struct puzzle *puzzle = puzzle_find(row->puzzle, error);
    if (!puzzle)
        return false;
    if (row->file) {
        const bool ok = contender_compile(run_input_path(run, row->file), puzzle, contender, error);
        contender->name = row->name;
        return ok;
    }
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        *contender = contender_of_variant(puzzle, variant);
        if (strcmp(variant->name, row->name) == 0)
            return true;
    }
    return failure(error, ERROR_INPUT, "this build has no variant '%s'", row->name);
}

bool plan_load(const char *folder, struct plan *plan, struct error *error) {
    *plan = (struct plan){0};
    const struct run *run = &plan->run;
    if (!run_load(folder, &plan->run, error))
        return false;
    plan->contenders = arena_allocate(run->variant_count, sizeof *plan->contenders);
    for (size_t index = 0; index < run->variant_count; index++)
        if (!find_contender(run, &run->variants[index], &plan->contenders[index], error))
            return false;
    return true;
}
