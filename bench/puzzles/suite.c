#include "bench/puzzles/suite.h"

#include "bench/harness/store/manifest.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/path.h"
#include "bench/puzzles/puzzle.h"
#include "gen/family.h"
#include "solvers/backend.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"

#define BACKEND_LABEL "Back end: "

static struct problem_variant variant_of(const struct puzzle *puzzle, const struct variant *row) {
    struct problem_variant variant = {
        .name = row->name,
        .description = row->description,
        .role = row->role,
        .moot_choice = row->moot_factor,
        .twins = {{row->twin, &row->choice}, {row->second_twin, &row->second_choice}},
        .heap_per_byte = (double)row->bytes_per_cell / sizeof(int32_t),
        .runs_here = variant_runs_here(row),
        .slow = row->slow};
    for (size_t index = 0; puzzle->factors[index].name; index++)
        if (row->levels[index])
            PUSH(variant.levels, (struct level){puzzle->factors[index].name, row->levels[index]});
    return variant;
}

static struct problem problem_of(const struct puzzle *puzzle) {
    struct problem problem = {
        .name = puzzle->name,
        .description = "",
        .terms = {.input = "board", .unit = "cell", .call = "solve", .variant = "solver"},
        .scratch_per_byte = (double)oracle_bytes_per_cell(puzzle) / sizeof(int32_t),
        .has_oracle = true,
        .function = puzzle->leetcode_function,
        .solution_size_limit = puzzle->original_size_limit,
        .methods = &puzzle_methods,
        .context = puzzle};
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle)
            PUSH(problem.families,
                 (struct problem_family){family->name, family->description, family->density,
                                         .least_size = family->least_size});
    for (const struct variant *row = puzzle->variants; row->name; row++)
        PUSH(problem.variants, variant_of(puzzle, row));
    for (const struct factor *factor = puzzle->factors; factor->name; factor++) {
        PUSH(problem.choices, factor->name);
        PUSH(problem.factors, *factor);
    }
    return problem;
}

/* valgrind hides from a program the instructions that it cannot run, so this asks `list` under it.
 * If that fails the counts fail too, and say why. */
static const char *backend_under_valgrind(void) {
    struct error ignored;
    struct child_result result;
    const char *program = path_of_program(&ignored);
    const char *const arguments[] = {"valgrind", "--quiet", "--vgdb=no", "--tool=none",
                                     program,    "list",    NULL};
    if (!program || !child_run(&(struct child){.arguments = arguments}, &result, &ignored))
        return NULL;
    const char *name = strstr(result.output, BACKEND_LABEL);
    return name ? strtok(text_format("%s", name + strlen(BACKEND_LABEL)), "\n") : NULL;
}

static void add_backends(struct provenance *provenance) {
    provenance->timed_backend = backend_best()->name;
    provenance->counted_backend = *provenance->valgrind ? backend_under_valgrind() : NULL;
}

struct suite *puzzle_suite(void) {
    struct suite *suite = arena_allocate(1, sizeof *suite);
    *suite = (struct suite){.noun = "puzzle",
                            .least_size = BOARD_MIN_SIZE,
                            .greatest_size = BOARD_MAX_SIZE,
                            .profiles = puzzle_profiles,
                            .compile = puzzle_program,
                            .list_code = side_list_code,
                            .read_inputs = boards_read,
                            .add_provenance = add_backends,
                            .footnote = text_format(BACKEND_LABEL "%s", backend_best()->name)};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        PUSH(suite->problems, problem_of(*puzzle));
    return suite;
}
