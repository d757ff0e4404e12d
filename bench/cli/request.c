#include "bench/cli/request.h"

#include <stdlib.h>

#include "bench/support/arena.h"

static int compare_numbers(const void *left, const void *right) {
    const double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

/* Returns how many distinct numbers there are. */
static size_t sort_distinct(double *numbers, size_t count) {
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    size_t kept = 0;
    for (size_t index = 0; index < count; index++)
        if (kept == 0 || numbers[index] - numbers[kept - 1] > 1e-9)
            numbers[kept++] = numbers[index];
    return kept;
}

static bool parse_sizes(struct names words, struct request *request, struct error *error) {
    double *sizes = arena_allocate(words.count, sizeof *sizes);
    for (size_t index = 0; index < words.count; index++) {
        uint64_t size = 0;
        if (!parse_whole_number(OPTION_SIZE, words.items[index], BOARD_MIN_SIZE, BOARD_MAX_SIZE,
                                &size, error))
            return false;
        sizes[index] = (double)size;
    }
    for (size_t index = 0, count = sort_distinct(sizes, words.count); index < count; index++)
        APPEND(request->sizes, request->size_count, (int32_t)sizes[index]);
    return true;
}

static bool parse_densities(struct names words, struct request *request, struct error *error) {
    request->densities = arena_allocate(words.count, sizeof *request->densities);
    for (size_t index = 0; index < words.count; index++)
        if (!parse_number(OPTION_DENSITY, words.items[index], 1, &request->densities[index], error))
            return false;
    /* As run.json will hold them, so that a repeated command gives the same plan. */
    for (size_t index = 0; index < words.count; index++)
        request->densities[index] = strtod(text_format("%.15g", request->densities[index]), NULL);
    request->density_count = sort_distinct(request->densities, words.count);
    return true;
}

static bool parse_only(const char *name, struct request *request, struct error *error) {
    for (request->only = 0; request->only < MEASUREMENT_KINDS; request->only++)
        if (name && strcmp(name, measurement_names[request->only]) == 0)
            return true;
    return !name ||
           failure(error, ERROR_INPUT, "--only: '%s' is not solve, process or counts", name);
}

bool request_parse(const struct arguments *arguments, struct request *request,
                   struct error *error) {
    *request = (struct request){.variants = argument_list(arguments, OPTION_VARIANT),
                                .families = argument_list(arguments, OPTION_FAMILY),
                                .solvers = arguments->options[OPTION_SOLVER],
                                .boards = arguments->options[OPTION_BOARD]};
    request->profile = profile_find(
        argument_text(arguments, OPTION_PROFILE, request->solvers.count ? "solver" : "default"),
        error);
    const char *rounds_text = argument_text(arguments, OPTION_ROUNDS, NULL);
    uint64_t rounds = 0;
    const bool ok = request->profile && argument_puzzle(arguments, &request->puzzle, error) &&
                    parse_sizes(argument_list(arguments, OPTION_SIZE), request, error) &&
                    parse_densities(argument_list(arguments, OPTION_DENSITY), request, error) &&
                    parse_only(argument_text(arguments, OPTION_ONLY, NULL), request, error) &&
                    parse_whole_number(OPTION_SEED, argument_text(arguments, OPTION_SEED, "1"), 0,
                                       INT64_MAX, &request->seed, error) &&
                    (!rounds_text || parse_whole_number(OPTION_ROUNDS, rounds_text, 1,
                                                        RUN_MAX_ROUNDS, &rounds, error));
    request->rounds = (uint32_t)rounds;
    return ok;
}
