#include "bench/harness/plan/planner.h"

#include "bench/harness/model/layout.h"
#include "bench/harness/plan/builds.h"
#include "bench/harness/plan/user_files.h"
#include "bench/harness/plan/workloads.h"
#include "bench/harness/runner/events.h"
#include "bench/harness/support/path.h"

static bool is_twin_of_chosen(const struct request *request, const struct problem *problem,
                              const char *name) {
    FOR_EACH (variant, problem->variants)
        for (size_t index = 0; index < COUNT_OF(variant->twins); index++)
            if (variant->twins[index].name && strcmp(variant->twins[index].name, name) == 0 &&
                names_have(&request->variants, variant->name))
                return true;
    return false;
}

void plan_add_variant(struct plan *plan, const struct problem *problem,
                      const struct problem_variant *variant) {
    const char *choices = NULL;
    FOR_EACH (level, variant->levels)
        choices = text_format("%s%s%s=%s", choices ? choices : "", choices ? " " : "",
                              level->choice, level->name);
    PUSH(plan->variants, (struct plan_variant){.problem = problem->name,
                                               .name = variant->name,
                                               .description = variant->description,
                                               .role = variant->role,
                                               .check = variant->check,
                                               .is_users = variant->is_users,
                                               .choices = choices});
}

void plan_add_solution(struct plan *plan, const struct solution *solution) {
    PUSH(plan->variants, (struct plan_variant){.problem = solution->problem->name,
                                               .name = solution->name,
                                               .description = "Your solver",
                                               .role = ROLE_USER,
                                               .file = solution->file.copy,
                                               .language = solution->language,
                                               .runtime = solution->runtime,
                                               .is_users = true});
}

static bool add_variants(const struct request *request, const struct problem *problem,
                         struct plan *plan, const void *context) {
    (void)context;
    bool has_solution = false, has_chosen = false;
    FOR_EACH (solution, plan->solutions)
        if (solution->status == STATUS_RIGHT && solution->problem == problem) {
            has_solution = true;
            plan_add_solution(plan, solution);
        }
    FOR_EACH (variant, problem->variants) {
        const bool chosen = names_allow(&request->variants, variant->name);
        const bool needed = roles[variant->role].reference ||
                            plan_is_baseline(plan, variant->name) ||
                            is_twin_of_chosen(request, problem, variant->name) ||
                            (has_solution && variant->role == ROLE_TUNED);
        has_chosen |= chosen;
        if (variant->runs_here && (chosen || needed))
            plan_add_variant(plan, problem, variant);
    }
    return request->solutions.count ? has_solution : has_chosen;
}

static bool are_pair(const struct problem *problem, const struct factor *factor,
                     const struct problem_variant *from, const struct problem_variant *to) {
    bool alike = strcmp(problem_level(from, factor->name), factor->levels[0]) == 0 &&
                 strcmp(problem_level(to, factor->name), factor->levels[1]) == 0;
    FOR_EACH (other, problem->choices)
        alike = alike && (strcmp(*other, factor->name) == 0 ||
                          strcmp(problem_level(from, *other), problem_level(to, *other)) == 0);
    return alike;
}

/* A pair that is the same code twice would only dilute the effect. */
static void add_pair(const struct plan *plan, const struct factor *declared,
                     const struct problem_variant *from, const struct problem_variant *to,
                     struct plan_factor *factor) {
    const struct pair pair = {{plan_variant_index(plan, factor->problem, from->name),
                               plan_variant_index(plan, factor->problem, to->name)}};
    if (pair.variants[0] == plan->variants.count || pair.variants[1] == plan->variants.count)
        return;
    if (from->moot_choice && strcmp(from->moot_choice, declared->name) == 0)
        factor->words.moot = declared->moot;
    else
        PUSH(factor->pairs, pair);
}

/* Several twins may share a choice, and are then its pairs. */
static struct plan_factor *factor_named(struct plan *plan, const struct problem *problem,
                                        const struct factor *choice) {
    FOR_EACH_MUTABLE (factor, plan->factors)
        if (strcmp(factor->problem, problem->name) == 0 &&
            strcmp(factor->words.name, choice->name) == 0)
            return factor;
    PUSH(plan->factors, (struct plan_factor){.problem = problem->name, .words = *choice});
    return &plan->factors.items[plan->factors.count - 1];
}

/* Adds the problem's factors and its twins' choices, with their pairs among the plan's variants. */
static void add_factors(const struct problem *problem, struct plan *plan) {
    FOR_EACH (declared, problem->factors) {
        struct plan_factor factor = {.problem = problem->name, .words = *declared};
        factor.words.moot = NULL;
        FOR_EACH (from, problem->variants)
            FOR_EACH (to, problem->variants)
                if (are_pair(problem, declared, from, to))
                    add_pair(plan, declared, from, to, &factor);
        PUSH(plan->factors, factor);
    }
    FOR_EACH (variant, problem->variants)
        for (size_t index = 0; index < COUNT_OF(variant->twins); index++) {
            const struct twin twin = variant->twins[index];
            if (twin.name)
                add_pair(plan, twin.choice, problem_variant_named(problem, twin.name), variant,
                         factor_named(plan, problem, twin.choice));
        }
}

static struct names names_beyond(const struct names *names, const struct names *planned) {
    struct names left_out = {0};
    FOR_EACH (name, *names)
        if (!names_have(planned, *name))
            PUSH(left_out, *name);
    return left_out;
}

static bool check_all_used(const struct request *request, const struct plan *plan,
                           struct error *error) {
    struct names variants = {0}, families = {0};
    bool has_density = false;
    FOR_EACH (variant, plan->variants)
        PUSH(variants, variant->name);
    FOR_EACH (workload, plan->workloads) {
        PUSH(families, workload->family);
        has_density |= workload->sweep || workload->density != 0;
    }
    struct names left_out = names_beyond(&request->variants, &variants);
    const struct names other_families = names_beyond(&request->families, &families);
    const struct problem *only = request->solutions.count == 1 && !request->is_class
                                     ? plan->solutions.items->problem
                                     : request->problem;
    /* A name that the plan lacks may be mistyped, and then gets the list of choices. */
    if (!suite_check_names(request->suite, only, &left_out, &other_families, error))
        return false;
    names_append(&left_out, other_families);
    FOR_EACH (solution, plan->solutions)
        if (solution->status == STATUS_RIGHT && !names_have(&variants, solution->name))
            PUSH(left_out, solution->name);
    FOR_EACH (file, plan->input_files)
        if (!names_have(&families, file->name))
            PUSH(left_out, file->name);
    if (left_out.count)
        return failure(error, ERROR_INPUT,
                       "'%s' would not be measured: the other options leave out its %s",
                       left_out.items[0], request->suite->noun);
    return has_density || !request->densities.count ||
           failure(error, ERROR_INPUT, "--density: none of these families takes a density");
}

static void shorten_rounds(const struct profile *profile, struct plan *plan) {
    double seconds = 0;
    FOR_EACH (workload, plan->workloads)
        seconds += workload->seconds * profile->rounds / workload->every;
    FOR_EACH_MUTABLE (workload, plan->workloads)
        if (profile->most_seconds > 0 && seconds > profile->most_seconds)
            workload->seconds *= profile->most_seconds / seconds;
}

/* The words of --link reach the compiler too, so they are among the flags. No path is stored. */
static void add_link_words(struct plan *plan) {
    FOR_EACH (file, plan->files)
        FOR_EACH (word, file->link)
            FOR_EACH_MUTABLE (build, plan->builds)
                if (**word != '-' || !strchr(*word, '/'))
                    build->flags = text_format("%s %s", build->flags, path_name(*word));
}

static bool fill(const struct request *request, variant_chooser *choose, const void *context,
                 struct plan *plan, struct error *error) {
    const struct profile *profile = request->profile;
    plan->format = FORMAT_CURRENT;
    plan->profile = profile->name;
    plan->baseline = request->baseline;
    plan->seed = request->seed;
    plan->rounds = request->rounds ? request->rounds : profile->rounds;
    plan->limit = request->rounds ? (struct time_limit){0} : profile->limit;
    plan->process_runs = profile->process_runs;
    plan->layouts = LAYOUT_COUNT;
    plan->stretch = request->stretch ? request->stretch : 1;
    FOR_EACH (problem, request->suite->problems) {
        const size_t variants = plan->variants.count, workloads = plan->workloads.count;
        if (request_allows(request, problem) && choose(request, problem, plan, context) &&
            !workloads_add(request, problem, plan, error))
            return false;
        if (plan->workloads.count == workloads) {
            plan->variants.count = variants;
            continue;
        }
        PUSH(plan->problems,
             (struct plan_problem){problem->name, problem->description, problem->terms,
                                   problem->file ? problem->file->copy : NULL});
        add_factors(problem, plan);
    }
    shorten_rounds(profile, plan);
    user_files_list(request->suite, plan);
    add_link_words(plan);
    if (!events_missing())
        FOR_EACH_MUTABLE (workload, plan->workloads)
            workload->planned[MEASURE_HARDWARE] = workload->planned[MEASURE_COUNTS];
    return true;
}

/* If no solution of a class is usable, the user gets the roster, not an error about options. */
static bool is_void(const struct request *request, const struct plan *plan) {
    FOR_EACH (solution, plan->solutions)
        if (solution->status == STATUS_RIGHT)
            return false;
    return request->is_class;
}

bool plan_complete(const struct request *request, variant_chooser *choose, const void *context,
                   struct plan *plan, struct error *error) {
    struct toolchain toolchain;
    return plan_toolchain(plan, &toolchain, error) &&
           user_files_gather(request, &toolchain, plan, error) &&
           fill(request, choose, context, plan, error) &&
           (is_void(request, plan) || check_all_used(request, plan, error));
}

static bool has_baseline(const struct request *request, const struct plan *plan,
                         struct error *error) {
    FOR_EACH (solution, plan->solutions)
        if (status_is_failure(solution->status) && plan_is_baseline(plan, solution->name))
            return true; /* plan_revise replaces it */
    return !plan->baseline || is_void(request, plan) ||
           plan_check_name(plan, "--baseline", plan->baseline, error);
}

bool plan_make(const struct request *request, struct plan *plan, FILE *log, struct error *error) {
    *plan = (struct plan){0};
    if (!builds_add(request, plan, log, error))
        return false;
    if (request->only == MEASURE_PROCESS &&
        (request->solutions.count || !request->suite->problems.items->methods->arguments ||
         plan->builds.items->command))
        return failure(
            error, ERROR_INPUT,
            "whole-process times are for built-in variants only, in the program's own build");
    return plan_complete(request, add_variants, NULL, plan, error) &&
           has_baseline(request, plan, error);
}

bool plan_revise(const struct request *request, struct plan *plan, FILE *log, struct error *error) {
    struct error absent;
    *plan = (struct plan){
        .builds = plan->builds, .solutions = plan->solutions, .input_files = plan->input_files};
    if (!fill(request, add_variants, NULL, plan, error))
        return false;
    if (plan->baseline && plan->variants.count &&
        !plan_check_name(plan, "--baseline", plan->baseline, &absent)) {
        fprintf(log, "%s is not timed, so it cannot be the baseline.\n", plan->baseline);
        plan->baseline = NULL;
    }
    return true;
}
