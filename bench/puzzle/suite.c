#include "bench/puzzle/suite.h"

#include "bench/judge/judge.h"
#include "bench/puzzle/boards.h"
#include "bench/puzzle/counterexample.h"
#include "bench/puzzle/module.h"
#include "bench/puzzle/profiles.h"
#include "bench/puzzle/puzzle.h"
#include "bench/puzzle/watchdog.h"
#include "bench/support/child.h"
#include "bench/support/path.h"
#include "solvers/backend.h"
#include "solvers/registry.h"

#define BACKEND_LABEL "Back end: "

static const struct problem_methods methods = {.size_up = boards_size_up,
                                               .draw = boards_draw,
                                               .survey = boards_survey,
                                               .list_trials = boards_list_trials,
                                               .print_counterexample = counterexample_print,
                                               .shrink = counterexample_shrink,
                                               .write = boards_write};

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

const struct suite *puzzle_suite(struct error *error) {
    watchdog_start();
    struct suite *suite = arena_allocate(1, sizeof *suite);
    *suite = (struct suite){.noun = "puzzle",
                            .least_size = BOARD_MIN_SIZE,
                            .greatest_size = BOARD_MAX_SIZE,
                            .profiles = puzzle_profiles,
                            .sources = path_of_data("solvers", error),
                            .compile = puzzle_module,
                            .list_code = puzzle_list_code,
                            .solutions = &judge_hooks,
                            .read_inputs = boards_read,
                            .add_provenance = add_backends,
                            .footnote = text_format(BACKEND_LABEL "%s", backend_best()->name)};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        PUSH(suite->problems, puzzle_problem(*puzzle, &methods));
    return suite->sources ? suite : NULL;
}
