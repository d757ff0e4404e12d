#include "tests/support/toy_problem.h"

#include <stdlib.h>

#include "bench/harness/contender/shared_buffer.h"
#include "bench/harness/store/schema.h"

static bool size_up(const struct problem *problem, struct workload *workload, struct error *error) {
    (void)problem;
    workload->units = 2 * (double)workload->size;
    workload->bytes = 4 * (double)workload->size;
    return workload->size != 13 || failure(error, ERROR_INPUT, "13 cannot be drawn");
}

static bool draw(const struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error) {
    struct input input = {.size = pool->workload->size, .length = (size_t)pool->workload->bytes};
    input.bytes = calloc(input.length, 1);
    bool ok = true;
    for (; ok && count > 0; count--) {
        input.answer = (int32_t)((*seed)++ & INT32_MAX);
        ok = shared_buffer_add(buffer, &input, error);
    }
    free(input.bytes);
    return ok;
}

static bool survey(struct input_pool *pool, double *values, struct error *error) {
    (void)error;
    values[SURVEY_INPUTS] = (double)pool->surveyed;
    return true;
}

static const struct problem_methods methods = {.size_up = size_up, .draw = draw, .survey = survey};

static const struct profile_row rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {10, 100}, .milliseconds = 5},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {1000}, VARIANTS_FAST, .every = 2, .milliseconds = 50},
    {MEASURE_COUNTS, FAMILIES_FEATURED, {300}},
    {0},
};
static const struct profile profiles[] = {{PROFILE_DEFAULT, 6, 1, rows}, {0}};
static const struct factor unrolling = {"unroll", {"no", "yes"}, {"a loop", "no loop"}};

static struct problem_variant *add(struct problem *problem, const char *name, enum role role) {
    PUSH(problem->variants, (struct problem_variant){name, "", role, .runs_here = true});
    return &problem->variants.items[problem->variants.count - 1];
}

const struct suite *toy_suite(void) {
    struct problem toy = {"toy", "", {"input", "item", "call", "variant"}, .methods = &methods};
    PUSH(toy.families, (struct problem_family){"random", "", 0.1, 1});
    PUSH(toy.families, (struct problem_family){"sorted", "", 0, 1});
    PUSH(toy.families, (struct problem_family){"large", "", 0, 50});
    toy.choices = names_split("order means", " ");
    PUSH(toy.factors, (struct factor){"order", {"rows", "columns"}, {"rows", "columns"}});
    PUSH(toy.factors, (struct factor){"means", {"loop", "table"}, {"loop", "table"}});
    add(&toy, "plain", ROLE_BASELINE);
    add(&toy, "control", ROLE_CONTROL);
    for (int corner = 0; corner < 4; corner++) {
        const char *order = toy.factors.items[0].levels[corner / 2];
        const char *means = toy.factors.items[1].levels[corner % 2];
        struct problem_variant *variant = add(&toy, text_format("%s-%s", order, means), ROLE_OTHER);
        PUSH(variant->levels, (struct level){"order", order});
        PUSH(variant->levels, (struct level){"means", means});
        variant->slow = corner == 3;
    }
    struct problem_variant *unrolled = add(&toy, "unrolled", ROLE_OTHER);
    unrolled->twins[0] = (struct twin){"rows-loop", &unrolling};
    add(&toy, "elsewhere", ROLE_OTHER)->runs_here = false;
    struct suite *suite = arena_allocate(1, sizeof *suite);
    *suite = (struct suite){
        .noun = "problem", .least_size = 1, .greatest_size = 1 << 20, .profiles = profiles};
    PUSH(suite->problems, toy);
    return suite;
}
