#include "bench/plan/match.h"

#include <math.h>

#include "bench/contender/host.h"
#include "bench/contender/runtime.h"
#include "bench/contender/variants.h"
#include "bench/plan/builds.h"
#include "bench/plan/planner.h"
#include "bench/support/path.h"
#include "solvers/registry.h"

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
static void share_time(const struct match *match, struct plan *plan) {
    double weight = 0, shares = 0, each = SECONDS_PER_WORKLOAD;
    bool has_runtime = false;
    FOR_EACH (input, plan->inputs) {
        const struct runtime *runtime = runtime_of(input->file);
        if (!runtime && strcmp(path_extension(input->file), ".c") != 0)
            each = CXX_SECONDS_PER_WORKLOAD;
        has_runtime |= runtime != NULL;
    }
    FOR_EACH (workload, plan->workloads) {
        weight += workload->seconds;
        shares += (double)(workload->planned[MEASURE_SOLVE].count * workload->builds.count);
    }
    const double seconds =
        match->seconds > 0
            ? match->seconds
            : fmin(each * shares / 2, match->revision ? MOST_REVISION_SECONDS : MOST_PAIR_SECONDS);
    const double most_rounds =
        fmin(has_runtime ? fmax(seconds, RUNTIME_ROUNDS) : INFINITY, MOST_ROUNDS);
    plan->rounds = (uint32_t)fmin(fmax(seconds / shares / least_share_seconds,
                                       match->revision ? LEAST_REVISION_ROUNDS : LEAST_PAIR_ROUNDS),
                                  most_rounds);
    for (size_t index = 0; index < plan->workloads.count; index++)
        plan->workloads.items[index].seconds *= seconds / weight / plan->rounds;
}

static bool are_one_variant(const struct match *match) {
    return !solution_is_named(match->sides[0]) && strcmp(match->sides[0], match->sides[1]) == 0;
}

static bool choose_pair(const struct request *request, const struct inputs *inputs,
                        const struct puzzle *puzzle, struct plan *plan, const void *context) {
    (void)request;
    const struct match *match = context;
    const struct input *input = inputs->items;
    for (size_t side = 0; side < (are_one_variant(match) ? 1U : 2U); side++) {
        const struct variant *variant = variant_named(puzzle, match->sides[side]);
        if (solution_is_named(match->sides[side]) ? input->puzzle != puzzle : !variant)
            return false;
        if (solution_is_named(match->sides[side]))
            plan_add_solution(plan, input++);
        else
            plan_add_variant(plan, puzzle, variant);
    }
    return true;
}

static bool plan_pair(const struct match *match, struct request *request, struct inputs *inputs,
                      struct plan *plan, struct error *error) {
    if (request->variants.count)
        return failure(error, ERROR_INPUT,
                       "--variant goes with --ref; here OLD and NEW say what is timed");
    for (size_t side = 0; side < 2; side++)
        PUSH(*(solution_is_named(match->sides[side]) ? &request->solvers : &request->variants),
             match->sides[side]);
    request->profile = &pair_profile;
    PUSH(plan->builds, build_of_program("", NULL));
    if (are_one_variant(match))
        PUSH(plan->builds, build_of_program("again", NULL));
    return plan_check_variants(&request->variants, request->puzzle, error) &&
           plan_complete(request, choose_pair, match, inputs, plan, error);
}

static const char *title_of(const struct puzzle *puzzle, const struct variant *variant) {
    return text_format("%s %s", puzzle->name, variant->name);
}

static bool is_wanted(const struct request *request, const struct puzzle *puzzle,
                      const struct variant *variant) {
    return variant_is_listed(variant) && names_allow(&request->variants, variant->name) &&
           (!request->puzzle || request->puzzle == puzzle);
}

/* Lists the wanted variants that the module lacks. */
static bool find_missing(const struct request *request, const struct module *module,
                         struct names *missing, struct error *error) {
    struct deck deck;
    if (!deck_open(&deck, 0, error))
        return false;
    struct host host = {.deck = &deck};
    bool ok = true;
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const struct variant *variant = (*puzzle)->variants; ok && variant->name; variant++) {
            const struct contender contender = contender_of_variant(*puzzle, variant, module);
            struct outcome outcome;
            if (is_wanted(request, *puzzle, variant) &&
                (ok = host_ask(&host, &contender, (struct question){0}, &outcome, error)) &&
                outcome.reply.unknown)
                PUSH(*missing, title_of(*puzzle, variant));
        }
    host_stop(&host);
    deck_close(&deck);
    return ok;
}

static bool choose_common(const struct request *request, const struct inputs *inputs,
                          const struct puzzle *puzzle, struct plan *plan, const void *missing) {
    (void)inputs;
    const size_t before = plan->variants.count;
    for (const struct variant *variant = puzzle->variants; variant->name; variant++)
        if (is_wanted(request, puzzle, variant) && !names_have(missing, title_of(puzzle, variant)))
            plan_add_variant(plan, puzzle, variant);
    return plan->variants.count > before;
}

static bool plan_revision(const char *revision, struct request *request, struct inputs *inputs,
                          struct plan *plan, FILE *log, struct error *error) {
    const struct toolchain toolchain = toolchain_own();
    if (!plan_name_is_valid(revision))
        return failure(error, ERROR_INPUT, "--ref must be UTF-8 without control characters");
    if (!plan_check_variants(&request->variants, request->puzzle, error))
        return false;
    const char *commit = variants_find_commit(revision, error);
    const struct module *module = commit ? variants_compile(&toolchain, commit, error) : NULL;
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
    return plan_complete(request, choose_common, &missing, inputs, plan, error);
}

bool match_plan(const struct match *match, struct request request, struct inputs *inputs,
                struct plan *plan, FILE *log, struct error *error) {
    *plan = (struct plan){0};
    if (!(match->revision ? plan_revision(match->revision, &request, inputs, plan, log, error)
                          : plan_pair(match, &request, inputs, plan, error)))
        return false;
    if (plan->workloads.count == 0)
        return failure(error, ERROR_INPUT, "these options leave no workload to time");
    share_time(match, plan);
    return true;
}
