#include "bench/harness/plan/ab_plan.h"

#include <math.h>

#include "bench/harness/contender/contender.h"
#include "bench/harness/plan/builds.h"
#include "bench/harness/plan/planner.h"

/* The `milliseconds` of these rows are placeholders, which spread_time overrides. */
static const struct profile_row pair_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100, 300}, .milliseconds = 1},
    {0},
};

static const struct profile_row revision_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100, 300, 600}, .milliseconds = 1},
    {0},
};

/* C++ gets less time, so that with its slow compilation a comparison still takes about 10 s. */
enum { SECONDS_PER_WORKLOAD = 5, CXX_SECONDS_PER_WORKLOAD = 3 };
enum { MOST_PAIR_SECONDS = 15, LEAST_PAIR_ROUNDS = 6, MOST_ROUNDS = 48 };

/* Without --seconds, a gate of very many variants gets shorter rounds, as if it had this time. */
enum { USUAL_GATE_SECONDS = 90 };

/* How long each kind of run of the gate is. */
struct length {
    uint32_t rounds;
    double round_seconds; /* of each contender on each workload, without --seconds */
    double share;         /* of the gate's time, at most */
};

static const struct length screening = {6, 0.008, 0.4}, confirmation = {16, 0.02, 0.1};

/* Each round starts and warms a runtime again, which the budget does not cover. So a runtime gets
 * at most this many rounds, or one for each second of the budget if that is more. */
enum { RUNTIME_ROUNDS = 10 };

/* Below this, a contender's share of a round would go to starting processes. */
static const double least_share_seconds = 0.02;

static double shares_of(const struct workload *workload) {
    return (double)(workload->planned[MEASURE_SOLVE].count * workload->builds.count);
}

static double count_shares(const struct plan *plan) {
    double shares = 0;
    FOR_EACH (workload, plan->workloads)
        shares += shares_of(workload);
    return shares;
}

static void spread_time(double seconds, struct plan *plan) {
    const double each = seconds / count_shares(plan) / plan->rounds;
    FOR_EACH_MUTABLE (workload, plan->workloads)
        workload->seconds = each * shares_of(workload);
}

static bool complete(struct request request, const struct profile_row *rows,
                     variant_chooser *choose, const void *context, struct plan *plan,
                     struct error *error) {
    request.profile = &(struct profile){.name = "ab", .process_runs = 1, .rows = rows};
    return plan_complete(&request, choose, context, plan, error) &&
           (plan->workloads.count ||
            failure(error, ERROR_INPUT, "these options leave no workload to time"));
}

/* The length of the run is fixed here, before any result is seen, so its intervals stay valid. */
static void share_time(double asked, struct plan *plan) {
    const double shares = count_shares(plan);
    double each = SECONDS_PER_WORKLOAD;
    bool has_runtime = false;
    FOR_EACH (solution, plan->solutions) {
        each = strcmp(solution->language, "C++") == 0 ? CXX_SECONDS_PER_WORKLOAD : each;
        has_runtime |= solution->runtime != NULL;
    }
    const double seconds = asked > 0 ? asked : fmin(each * shares / 2, MOST_PAIR_SECONDS);
    const double most_rounds =
        fmin(has_runtime ? fmax(seconds, RUNTIME_ROUNDS) : INFINITY, MOST_ROUNDS);
    plan->rounds = (uint32_t)fmin(fmax(seconds / shares / least_share_seconds, LEAST_PAIR_ROUNDS),
                                  most_rounds);
    plan->rounds -=
        plan->rounds > 2 * LAYOUT_COUNT && !has_runtime ? plan->rounds % LAYOUT_COUNT : 0;
    spread_time(seconds, plan);
}

static bool are_one_variant(const struct request *request, const char *const sides[2]) {
    return !request_names_solution(request, sides[0]) && strcmp(sides[0], sides[1]) == 0;
}

static bool choose_pair(const struct request *request, const struct problem *problem,
                        struct plan *plan, const void *context) {
    const char *const *sides = context;
    const struct solution *solution = plan->solutions.items;
    for (size_t side = 0; side < (are_one_variant(request, sides) ? 1U : 2U); side++) {
        const struct problem_variant *variant = problem_variant_named(problem, sides[side]);
        const bool is_solution = request_names_solution(request, sides[side]);
        if (is_solution ? solution->problem != problem : !variant)
            return false;
        if (is_solution)
            plan_add_solution(plan, solution++);
        else
            plan_add_variant(plan, problem, variant);
    }
    return true;
}

bool ab_plan_pair(const char *const sides[2], double seconds, struct request request,
                  struct plan *plan, struct error *error) {
    if (request.variants.count)
        return failure(error, ERROR_INPUT,
                       "--variant goes with --ref; here OLD and NEW say what is timed");
    for (size_t side = 0; side < 2; side++)
        PUSH(*(request_names_solution(&request, sides[side]) ? &request.solutions
                                                             : &request.variants),
             sides[side]);
    PUSH(plan->builds, build_of_program("", NULL));
    if (are_one_variant(&request, sides))
        PUSH(plan->builds, build_of_program("again", NULL));
    if (!suite_check_names(request.suite, request.problem, &request.variants, &(struct names){0},
                           error) ||
        !complete(request, pair_rows, choose_pair, sides, plan, error))
        return false;
    share_time(seconds, plan);
    return true;
}

static const struct variant_code *find_code(const struct variant_codes *codes, const char *problem,
                                            const char *name) {
    FOR_EACH (code, *codes)
        if (strcmp(code->problem, problem) == 0 && strcmp(code->name, name) == 0)
            return code;
    return NULL;
}

static bool has_chosen_family(const struct request *request, const struct problem *problem) {
    FOR_EACH (family, problem->families)
        if (names_allow(&request->families, family->name))
            return true;
    return false;
}

static void sort_variants(const struct request *request, const struct variant_codes sides[2],
                          struct revision *revision) {
    FOR_EACH (old, sides[0])
        if (!find_code(&sides[1], old->problem, old->name))
            PUSH(revision->removed, *old);
    FOR_EACH (problem, request->suite->problems)
        FOR_EACH (variant, problem->variants) {
            const struct variant_code *old = find_code(&sides[0], problem->name, variant->name),
                                      *new = find_code(&sides[1], problem->name, variant->name);
            if (!new || !problem_lists(variant) || !request_allows(request, problem) ||
                !has_chosen_family(request, problem) ||
                !names_allow(&request->variants, variant->name))
                continue;
            const bool same =
                revision->checkouts->are_same ||
                (old && old->digest && new->digest &&strcmp(old->digest, new->digest) == 0);
            PUSH(*(!old   ? &revision->added
                   : same ? &revision->unchanged
                          : &revision->changed),
                 *new);
        }
}

bool ab_find_changes(const struct request *request, struct revision *revision,
                     struct error *error) {
    const struct suite *suite = request->suite;
    if (!suite_check_names(suite, request->problem, &request->variants, &request->families, error))
        return false;
    struct variant_codes sides[2] = {{0}};
    for (size_t side = 0; side < 2; side++) {
        struct toolchain toolchain = toolchain_own();
        toolchain.tree = side ? &revision->checkouts->new : &revision->checkouts->old;
        const struct program *program = suite->compile(suite, &toolchain, error);
        if (!program || !suite->list_code(suite, program, &sides[side], error))
            return failure_within(error, "in %s", side ? "the working tree" : revision->name);
        revision->programs[side] = program;
    }
    sort_variants(request, sides, revision);
    return true;
}

static bool choose_listed(const struct request *request, const struct problem *problem,
                          struct plan *plan, const void *codes) {
    (void)request;
    const size_t before = plan->variants.count;
    FOR_EACH (variant, problem->variants)
        if (find_code(codes, problem->name, variant->name))
            plan_add_variant(plan, problem, variant);
    return plan->variants.count > before;
}

/* Keeps the chosen families of the problems that are timed. The planner would refuse the others. */
static struct names families_of(const struct request *request, const struct variant_codes *timed) {
    struct names families = {0};
    struct error unknown;
    FOR_EACH (name, request->families)
        FOR_EACH (code, *timed)
            if (problem_find_family(suite_find(request->suite, code->problem, &unknown), *name,
                                    &unknown))
                names_add(&families, *name);
    return families;
}

static void set_length(double seconds, struct length length, struct plan *plan) {
    plan->rounds = length.rounds;
    spread_time(seconds > 0 ? length.share * seconds
                            : fmin(length.share * USUAL_GATE_SECONDS,
                                   length.round_seconds * length.rounds * count_shares(plan)),
                plan);
}

bool ab_plan_screening(const struct revision *revision, double seconds, struct request request,
                       struct plan *plan, struct error *error) {
    struct variant_codes timed = revision->changed;
    if (timed.count == 0)
        timed = (struct variant_codes){.items = revision->unchanged.items, .count = 1};
    request.variants = (struct names){0};
    request.families = families_of(&request, &timed);
    for (size_t side = 0; side < 2; side++) {
        const struct program *program = revision->programs[side];
        struct plan_build build = build_of_program(side ? "" : revision->name, program->tree);
        build.flags = program->flags ? program->flags : build.flags;
        PUSH(plan->builds, build);
    }
    if (!complete(request, revision_rows, choose_listed, &timed, plan, error))
        return false;
    set_length(seconds, screening, plan);
    return true;
}

void ab_plan_confirmation(uint32_t retimed, double seconds, struct plan *plan) {
    const struct length length = {confirmation.rounds << retimed, confirmation.round_seconds,
                                  ldexp(confirmation.share, (int)retimed)};
    plan->seed++;
    set_length(seconds, length, plan);
}
