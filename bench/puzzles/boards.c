/* Where a puzzle's inputs come from: its families, its trials and users' files. */
#include "bench/puzzles/puzzle.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/contender/contender.h"
#include "bench/harness/contender/shared_buffer.h"
#include "bench/harness/store/schema.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/interrupt.h"
#include "gen/board_file.h"
#include "gen/trials.h"
#include "solvers/oracle.h"

_Static_assert((int)ANSWER_NO_MEMORY == (int)SOLVE_NO_MEMORY, "hosts pass it on as it is");

enum { SAMPLE_CELLS = 10000000, SAMPLE_LEAST = 4, SAMPLE_MOST = 400 };

/* The boards that are sampled for having a path all come from the pool's first seed plus this. */
enum { SAMPLE_SEED = 999 };

/* Near the density at which paths stop existing, a seed may give no board. */
enum { MOST_BARREN_SEEDS = 100 };

/* The first trials are the smallest boards. These cover all that there are up to 2x2 in `ladders`,
 * and 3x3 in `rotations`. */
enum { REQUIRED_TRIALS = 132 };

static void take_answer(struct input *input, const struct oracle_result *result, double *states) {
    const int32_t *cells = input->bytes;
    int32_t all_bits = 0; /* which the variant `read` gives */
    for (size_t index = 0; index < input->length / sizeof *cells; index++)
        all_bits |= cells[index];
    input->answer = result->answer;
    input->yardstick_answer = all_bits;
    if (states)
        *states += (double)result->states_expanded;
}

bool input_solve(const struct problem *problem, struct input *input, double *states,
                 struct error *error) {
    const struct board board = board_of(input);
    struct oracle_result result;
    if (!interrupt_check(error) || !oracle_solve(puzzle_of(problem), &board, &result, error))
        return false;
    take_answer(input, &result, states);
    return true;
}

/* The oracle tells which draws have a path, so that no variant ever runs in this process. */
static struct recipe recipe_of(const struct problem *problem, const struct workload *workload,
                               uint64_t seed, struct oracle_result *last_search) {
    struct error unknown;
    return (struct recipe){family_find(puzzle_of(problem), workload->family, &unknown),
                           (int32_t)workload->size, workload->density, seed, last_search};
}

static bool size_up(const struct problem *problem, struct workload *workload, struct error *error) {
    const struct recipe recipe = recipe_of(problem, workload, 0, NULL);
    workload->units = pow((double)workload->size, 2);
    workload->bytes = workload->units * sizeof(int32_t);
    return workload->file || recipe_check(&recipe, error);
}

/* The caller frees the input's bytes. If the seed gives no board, `*barren` is set. */
static bool draw_one(const struct input_pool *pool, uint64_t seed, struct input *input,
                     double *states, bool *barren, struct error *error) {
    struct oracle_result search;
    const struct recipe recipe = recipe_of(pool->problem, pool->workload, seed, &search);
    struct board board = {0};
    uint32_t draw = 0;
    const bool ok = recipe_generate(&recipe, &board, &draw, error);
    *input = input_of(&board);
    input->seed = seed;
    *barren = draw == FAMILY_MAX_DRAWS;
    if (!ok || !recipe.family->redraw_until_solvable || recipe.family->finish)
        return ok && input_solve(pool->problem, input, states, error);
    take_answer(input, &search, states);
    return interrupt_check(error);
}

static bool draw_boards(const struct input_pool *pool, uint64_t *seed, size_t count,
                        struct shared_buffer *buffer, struct error *error) {
    for (size_t added = 0, in_vain = 0; added < count;) {
        struct input input = {0};
        bool barren = false;
        const bool ok = draw_one(pool, (*seed)++, &input, NULL, &barren, error) &&
                        shared_buffer_add(buffer, &input, error);
        free(input.bytes);
        in_vain = ok ? 0 : in_vain + 1;
        added += ok;
        if (!ok && (!barren || in_vain == MOST_BARREN_SEEDS))
            return false;
    }
    return true;
}

static bool survey_drawn(struct input_pool *pool, double *states, double *solved,
                         double *all_the_same, struct error *error) {
    uint64_t first_hash = 0;
    size_t same = 0;
    for (size_t index = 0; index < pool->surveyed; index++) {
        struct input input = {0};
        bool barren = false;
        const bool ok = draw_one(pool, pool->first_seed + index, &input, states, &barren, error);
        const uint64_t hash =
            ok ? file_text_hash(&(struct file_text){input.bytes, input.length}) : 0;
        first_hash = index == 0 ? hash : first_hash;
        same += hash == first_hash;
        free(input.bytes);
        if (!ok) {
            pool->surveyed = 0;
            return barren;
        }
        *solved += input.answer != SOLVE_NO_PATH;
    }
    *all_the_same = same > 1 && same == pool->surveyed;
    return true;
}

/* Unless a board was redrawn for its own answer, the surveyed ones are a fair sample. */
static bool sample_solvable(const struct input_pool *pool, double solved, double *values,
                            struct error *error) {
    const struct recipe recipe = recipe_of(
        pool->problem, pool->workload, pool->first_seed + SAMPLE_SEED, &(struct oracle_result){0});
    size_t sampled = pool->surveyed;
    bool ok = true;
    if (recipe.family->redraw_until_solvable && !recipe.family->finish) {
        struct board board;
        sampled = inputs_within(SAMPLE_CELLS, pool->workload->units, SAMPLE_LEAST, SAMPLE_MOST);
        solved = 0;
        ok = board_create(&board, recipe.size, error);
        for (uint32_t draw = 0; ok && draw < sampled; draw++) {
            bool solvable = false;
            ok = recipe_try(&recipe, draw, &board, &solvable, error);
            solved += solvable;
        }
        board_free(&board);
    }
    values[SURVEY_SAMPLED] = (double)sampled;
    values[SURVEY_SOLVABLE] = sampled ? solved / (double)sampled : NAN;
    return ok;
}

static bool survey(struct input_pool *pool, double *values, struct error *error) {
    double states = 0, solved = 0;
    values[SURVEY_SOLVABLE] = values[SURVEY_ALL_THE_SAME] = NAN;
    FOR_EACH_MUTABLE (input, pool->listed)
        if (!input_solve(pool->problem, input, &states, error))
            return false;
    if (!pool->listed.count &&
        !(survey_drawn(pool, &states, &solved, &values[SURVEY_ALL_THE_SAME], error) &&
          sample_solvable(pool, solved, values, error)))
        return false;
    values[SURVEY_INPUTS] = (double)pool->surveyed;
    values[SURVEY_STATES] = pool->surveyed ? states / (double)pool->surveyed : NAN;
    return true;
}

static bool keep_trial(struct board *board, const char *kind, void *context, struct error *error) {
    (void)error;
    struct trials *trials = context;
    const bool required = trials->count < REQUIRED_TRIALS;
    PUSH(*trials, (struct trial){input_of(board), kind, .required = required});
    board->cells = NULL;
    return true;
}

static bool list_trials(const struct contender *contender, struct trials *trials,
                        struct error *error) {
    const struct problem *problem = contender->problem;
    const int32_t limit =
        roles[contender->role].solution ? (int32_t)problem->solution_size_limit : BOARD_MAX_SIZE;
    if (trials->next > 0)
        return true;
    bool ok = trials_for_each(puzzle_of(problem), limit, keep_trial, trials, error);
    FOR_EACH_MUTABLE (trial, *trials)
        ok = ok && input_solve(problem, &trial->input, NULL, error);
    trials->next = trials->count;
    return ok;
}

static bool keep_board(struct board *board, void *inputs, struct error *error) {
    (void)error;
    PUSH(*(struct inputs *)inputs, input_of(board));
    board->cells = NULL;
    return true;
}

bool boards_read(struct input_file *boards, const struct problem *const *candidates,
                 struct error *error) {
    const struct user_file *file = &boards->file;
    VECTOR(const struct puzzle *) puzzles = {0};
    for (const struct problem *const *problem = candidates; *problem; problem++)
        PUSH(puzzles, puzzle_of(*problem));
    PUSH(puzzles, NULL);
    FILE *stream = fmemopen(file->text.data, file->text.length, "rb");
    if (!stream)
        return failure(error, ERROR_FAILED, "cannot read %s: %s", file->path, strerror(errno));
    const bool ok = board_file_read_any(stream, puzzles.items, keep_board, &boards->inputs, error);
    fclose(stream);
    for (; *candidates; candidates++)
        boards->problem =
            puzzle_of(*candidates) == puzzles.items[0] ? *candidates : boards->problem;
    return ok || failure_within(error, "%s", file->path);
}

static void write_board(FILE *stream, const struct input *input) {
    const struct board board = board_of(input);
    board_file_write(stream, &board);
}

static const char *solve_arguments(const struct contender *contender, const char *file) {
    return text_format("solve %s %s %s", contender->problem->name, file,
                       roles[contender->role].reads_only
                           ? "--parse-only"
                           : text_format("--variant=%s", contender->name));
}

const struct problem_methods puzzle_methods = {.size_up = size_up,
                                               .draw = draw_boards,
                                               .survey = survey,
                                               .list_trials = list_trials,
                                               .print_counterexample = counterexample_print,
                                               .shrink = counterexample_shrink,
                                               .arguments = solve_arguments,
                                               .write = write_board};
