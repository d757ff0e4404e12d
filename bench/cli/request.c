#include "bench/cli/request.h"

#include <stdlib.h>

#include "bench/cli/suites.h"
#include "bench/harness/support/file.h"

static bool parse_sizes(struct names words, struct request *request, struct error *error) {
    struct numbers *sizes = &request->sizes;
    FOR_EACH (word, words) {
        uint64_t size = 0;
        if (!parse_whole_number(OPTION_SIZE, *word, (uint64_t)request->suite->least_size,
                                (uint64_t)request->suite->greatest_size, &size, error))
            return false;
        PUSH(*sizes, (double)size);
    }
    numbers_sort_distinct(sizes);
    return true;
}

static bool parse_densities(struct names words, struct numbers *densities, struct error *error) {
    FOR_EACH (word, words) {
        double density = 0;
        if (!parse_number(OPTION_DENSITY, *word, 1, &density, error))
            return false;
        /* As run.json will hold it, so that a repeated command gives the same plan. */
        PUSH(*densities, strtod(text_format("%.15g", density), NULL));
    }
    numbers_sort_distinct(densities);
    return true;
}

/* Leaves 0 if the option was not given. */
static bool parse_count(const struct arguments *arguments, enum option_id option, uint32_t greatest,
                        uint32_t *count, struct error *error) {
    const char *text = argument_text(arguments, option, NULL);
    uint64_t value = 0;
    const bool ok = !text || parse_whole_number(option, text, 1, greatest, &value, error);
    *count = (uint32_t)value;
    return ok;
}

static bool parse_only(const char *name, struct request *request, struct error *error) {
    for (request->only = 0; request->only < MEASUREMENT_KINDS; request->only++)
        if (name && request->only != MEASURE_HARDWARE &&
            strcmp(name, measurement_names[request->only]) == 0)
            return true;
    return !name ||
           failure(error, ERROR_INPUT, "--only: '%s' is not solve, process or counts", name);
}

/* Splits values at commas and spaces, unless the whole value is a name in the problem. Variants
 * that do not run here were reported earlier, and are dropped unless no other name is left. */
static struct names chosen_names(const struct arguments *arguments, enum option_id option,
                                 const struct problem *problem) {
    struct names chosen = {0}, absent = {0};
    struct error unknown;
    FOR_EACH (value, arguments->options[option]) {
        const bool whole = problem_variant_named(problem, *value) ||
                           problem_find_family(problem, *value, &unknown);
        const struct names parts = names_split(*value, whole ? "" : ", ");
        FOR_EACH (name, parts) {
            const struct problem_variant *variant = option == OPTION_VARIANT && problem->file
                                                        ? problem_variant_named(problem, *name)
                                                        : NULL;
            names_add(variant && !variant->runs_here ? &absent : &chosen, *name);
        }
    }
    return chosen.count ? chosen : absent;
}

bool request_parse(const struct arguments *arguments, const struct tree *tree,
                   struct request *request, struct error *error) {
    *request = (struct request){.suite = suite_open(arguments, tree, error),
                                .solutions = arguments->options[OPTION_SOLVER],
                                .includes = arguments->options[OPTION_INCLUDE],
                                .input_files = arguments->options[OPTION_BOARD],
                                .baseline = argument_text(arguments, OPTION_BASELINE, NULL),
                                .builds = arguments->options[OPTION_BUILD]};
    if (!request->suite)
        return false;
    if (request->suite->problems.items->families.count == 0)
        return failure(error, ERROR_INPUT,
                       "%s has no family of inputs; give its `load` some files with --input",
                       argument_text(arguments, OPTION_PROBLEM, ""));
    if (arguments->options[OPTION_INPUT].count && arguments->options[OPTION_SIZE].count &&
        !arguments->options[OPTION_CALLS].count)
        return failure(error, ERROR_INPUT,
                       "--size does not go with --input, as a file has its own size");
    request->variants = chosen_names(arguments, OPTION_VARIANT, request->suite->problems.items);
    request->families = chosen_names(arguments, OPTION_FAMILY, request->suite->problems.items);
    bool has_folder = false;
    FOR_EACH (path, request->solutions)
        has_folder |= file_is_folder(*path);
    request->is_class = has_folder || request->solutions.count > 1;
    const char *usual = has_folder                 ? "class"
                        : request->solutions.count ? "solver"
                                                   : PROFILE_DEFAULT;
    request->profile = profile_find(request->suite->profiles,
                                    argument_text(arguments, OPTION_PROFILE, usual), error);
    const char *only = argument_text(arguments, OPTION_PUZZLE, NULL);
    return request->profile &&
           (!only || (request->problem = suite_find(request->suite, only, error))) &&
           parse_sizes(argument_list(arguments, OPTION_SIZE), request, error) &&
           parse_densities(argument_list(arguments, OPTION_DENSITY), &request->densities, error) &&
           parse_only(argument_text(arguments, OPTION_ONLY, NULL), request, error) &&
           parse_whole_number(OPTION_SEED, argument_text(arguments, OPTION_SEED, "1"), 0, INT64_MAX,
                              &request->seed, error) &&
           parse_count(arguments, OPTION_ROUNDS, PLAN_MAX_ROUNDS, &request->rounds, error) &&
           parse_count(arguments, OPTION_SLICE, PLAN_MAX_STRETCH, &request->stretch, error);
}
