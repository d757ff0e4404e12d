#include "bench/cli/request.h"

#include <stdlib.h>

#include "bench/puzzle/suite.h"
#include "bench/support/file.h"

static int compare_numbers(const void *left, const void *right) {
    const double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

static void sort_distinct(struct numbers *numbers) {
    if (numbers->count)
        qsort(numbers->items, numbers->count, sizeof *numbers->items, compare_numbers);
    size_t kept = 0;
    FOR_EACH (number, *numbers)
        if (kept == 0 || *number - numbers->items[kept - 1] > 1e-9)
            numbers->items[kept++] = *number;
    numbers->count = kept;
}

static bool parse_sizes(struct names words, struct request *request, struct error *error) {
    struct numbers *sizes = &request->sizes;
    FOR_EACH (word, words) {
        uint64_t size = 0;
        if (!parse_whole_number(OPTION_SIZE, *word, (uint64_t)request->suite->least_size,
                                (uint64_t)request->suite->greatest_size, &size, error))
            return false;
        PUSH(*sizes, (double)size);
    }
    sort_distinct(sizes);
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
    sort_distinct(densities);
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

bool request_parse(const struct arguments *arguments, struct request *request,
                   struct error *error) {
    *request = (struct request){.suite = puzzle_suite(error),
                                .variants = argument_list(arguments, OPTION_VARIANT),
                                .families = argument_list(arguments, OPTION_FAMILY),
                                .solutions = arguments->options[OPTION_SOLVER],
                                .includes = arguments->options[OPTION_INCLUDE],
                                .input_files = arguments->options[OPTION_BOARD],
                                .baseline = argument_text(arguments, OPTION_BASELINE, NULL),
                                .builds = arguments->options[OPTION_BUILD]};
    if (!request->suite)
        return false;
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
