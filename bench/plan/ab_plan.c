#include "bench/plan/ab_plan.h"

#include <math.h>

#include "bench/contender/host.h"
#include "bench/plan/builds.h"
#include "bench/plan/planner.h"
#include "bench/support/git.h"

/* The times are weights: share_time scales them. */
static const struct profile_row pair_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100, 300}, .milliseconds = 1},
    {0},
};

static const struct profile_row revision_rows[] = {
    {MEASURE_SOLVE, FAMILIES_FEATURED, {20, 100}, .milliseconds = 1},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {300}, .milliseconds = 2},
    {MEASURE_SOLVE, FAMILIES_OTHER, {20, 100, 300}, VARIANTS_FAST, .milliseconds = 2},
    {0},
};

static const struct profile pair_profile = {.name = "ab", .process_runs = 1, .rows = pair_rows};
static const struct profile revision_profile = {
    .name = "ab", .process_runs = 1, .rows = revision_rows};

/* C++ gets less, as it takes the rest of ten seconds to compile. */
enum { SECONDS_PER_WORKLOAD = 5, CXX_SECONDS_PER_WORKLOAD = 3 };
enum { MOST_PAIR_SECONDS = 15, MOST_REVISION_SECONDS = 90 };
enum { LEAST_PAIR_ROUNDS = 6, LEAST_REVISION_ROUNDS = 10, MOST_ROUNDS = 100 };

/* Each round starts and warms a runtime anew, outside the time that is shared here. So it gets no
 * more rounds than this, or than one a second. */
enum { RUNTIME_ROUNDS = 10 };

/* Below this, a contender's share of a round would go to starting processes. */
static const double least_share_seconds = 0.125;

/* The length of the run is fixed here, before any result is seen, so its intervals stay valid. */
static void share_time(const struct ab_request *ab, struct plan *plan) {
    double weight = 0, shares = 0, each = SECONDS_PER_WORKLOAD;
    bool has_runtime = false;
    FOR_EACH (file, plan->files) {
        each = strcmp(file->language, "C++") == 0 ? CXX_SECONDS_PER_WORKLOAD : each;
        has_runtime |= file->runtime != NULL;
    }
    FOR_EACH (workload, plan->workloads) {
        weight += workload->seconds;
        shares += (double)(workload->planned[MEASURE_SOLVE].count * workload->builds.count);
    }
    const double seconds =
        ab->seconds > 0
            ? ab->seconds
            : fmin(each * shares / 2, ab->revision ? MOST_REVISION_SECONDS : MOST_PAIR_SECONDS);
    const double most_rounds =
        fmin(has_runtime ? fmax(seconds, RUNTIME_ROUNDS) : INFINITY, MOST_ROUNDS);
    plan->rounds = (uint32_t)fmin(fmax(seconds / shares / least_share_seconds,
                                       ab->revision ? LEAST_REVISION_ROUNDS : LEAST_PAIR_ROUNDS),
                                  most_rounds);
    for (size_t index = 0; index < plan->workloads.count; index++)
        plan->workloads.items[index].seconds *= seconds / weight / plan->rounds;
}

static bool are_one_variant(const struct request *request, const struct ab_request *ab) {
    return !request_names_solution(request, ab->sides[0]) &&
           strcmp(ab->sides[0], ab->sides[1]) == 0;
}

static bool choose_pair(const struct request *request, const struct problem *problem,
                        struct plan *plan, const void *context) {
    const struct ab_request *ab = context;
    const struct user_file *file = plan->files.items;
    for (size_t side = 0; side < (are_one_variant(request, ab) ? 1U : 2U); side++) {
        const struct problem_variant *variant = problem_variant_named(problem, ab->sides[side]);
        if (request_names_solution(request, ab->sides[side]) ? file->problem != problem : !variant)
            return false;
        if (request_names_solution(request, ab->sides[side]))
            plan_add_solution(plan, file++);
        else
            plan_add_variant(plan, problem, variant);
    }
    return true;
}

static bool plan_pair(const struct ab_request *ab, struct request *request, struct plan *plan,
                      struct error *error) {
    if (request->variants.count)
        return failure(error, ERROR_INPUT,
                       "--variant goes with --ref; here OLD and NEW say what is timed");
    for (size_t side = 0; side < 2; side++)
        PUSH(*(request_names_solution(request, ab->sides[side]) ? &request->solutions
                                                                : &request->variants),
             ab->sides[side]);
    request->profile = &pair_profile;
    PUSH(plan->builds, build_of_program("", NULL));
    if (are_one_variant(request, ab))
        PUSH(plan->builds, build_of_program("again", NULL));
    return suite_check_variants(request->suite, request->problem, &request->variants, error) &&
           plan_complete(request, choose_pair, ab, plan, error);
}

static const char *title_of(const struct problem *problem, const struct problem_variant *variant) {
    return text_format("%s %s", problem->name, variant->name);
}

static bool is_wanted(const struct request *request, const struct problem *problem,
                      const struct problem_variant *variant) {
    return problem_lists(variant) && names_allow(&request->variants, variant->name) &&
           request_allows(request, problem);
}

/* Lists the wanted variants that the module lacks. */
static bool find_missing(const struct request *request, const struct module *module,
                         struct names *missing, struct error *error) {
    struct shared_buffer buffer = {0};
    struct host host = {.module = module, .buffer = &buffer};
    bool ok = shared_buffer_reserve(&buffer, 0, error);
    FOR_EACH (problem, request->suite->problems)
        FOR_EACH (variant, problem->variants) {
            const struct contender contender = contender_of_variant(problem, variant, module);
            struct outcome outcome;
            if (ok && is_wanted(request, problem, variant) &&
                (ok = host_ask(&host, &contender, (struct question){0}, &outcome, error)) &&
                outcome.reply.unknown)
                PUSH(*missing, title_of(problem, variant));
        }
    host_stop(&host);
    shared_buffer_close(&buffer);
    return ok;
}

static bool choose_common(const struct request *request, const struct problem *problem,
                          struct plan *plan, const void *missing) {
    const size_t before = plan->variants.count;
    FOR_EACH (variant, problem->variants)
        if (is_wanted(request, problem, variant) &&
            !names_have(missing, title_of(problem, variant)))
            plan_add_variant(plan, problem, variant);
    return plan->variants.count > before;
}

static bool plan_revision(const char *revision, struct request *request, struct plan *plan,
                          FILE *log, struct error *error) {
    const struct toolchain toolchain = toolchain_own();
    if (!plan_name_is_valid(revision))
        return failure(error, ERROR_INPUT, "--ref must be UTF-8 without control characters");
    if (!suite_check_variants(request->suite, request->problem, &request->variants, error))
        return false;
    const char *commit = git_find_commit(request->suite->sources, revision, error);
    const struct module *module =
        commit ? request->suite->compile(request->suite, &toolchain, commit, error) : NULL;
    struct names missing = {0};
    if (!module || !find_missing(request, module, &missing, error))
        return false;
    if (missing.count && request->variants.count)
        return failure(error, ERROR_INPUT, "%s has no variant %s", revision, missing.items[0]);
    FOR_EACH (title, missing)
        fprintf(log, "Left out, as %s lacks it: %s\n", revision, *title);
    request->profile = &revision_profile;
    PUSH(plan->builds, build_of_program(revision, commit));
    PUSH(plan->builds, build_of_program("", NULL));
    return plan_complete(request, choose_common, &missing, plan, error);
}

bool ab_plan(const struct ab_request *ab, struct request request, struct plan *plan, FILE *log,
             struct error *error) {
    *plan = (struct plan){0};
    if (!(ab->revision ? plan_revision(ab->revision, &request, plan, log, error)
                       : plan_pair(ab, &request, plan, error)))
        return false;
    if (plan->workloads.count == 0)
        return failure(error, ERROR_INPUT, "these options leave no workload to time");
    share_time(ab, plan);
    return true;
}
