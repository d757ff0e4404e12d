#include "bench/puzzle/puzzle.h"

#include "bench/host/protocol.h"
#include "bench/support/interrupt.h"
#include "gen/family.h"
#include "solvers/oracle.h"

_Static_assert((int)ANSWER_NO_MEMORY == (int)SOLVE_NO_MEMORY, "hosts pass it on as it is");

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

struct problem puzzle_problem(const struct puzzle *puzzle, const struct problem_methods *methods) {
    struct problem problem = {
        .name = puzzle->name,
        .description = "",
        .terms = {.input = "board", .unit = "cell", .call = "solve", .variant = "solver"},
        .scratch_per_byte = (double)oracle_bytes_per_cell(puzzle) / sizeof(int32_t),
        .function = puzzle->leetcode_function,
        .solution_size_limit = puzzle->original_size_limit,
        .methods = methods,
        .context = puzzle};
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle)
            PUSH(problem.families, (struct problem_family){family->name, family->description,
                                                           family->density, family->least_size});
    for (const struct variant *row = puzzle->variants; row->name; row++)
        PUSH(problem.variants, variant_of(puzzle, row));
    for (const struct factor *factor = puzzle->factors; factor->name; factor++) {
        PUSH(problem.choices, factor->name);
        PUSH(problem.factors, *factor);
    }
    return problem;
}

void input_set_answer(struct input *input, int32_t answer) {
    const int32_t *cells = input->bytes;
    int32_t all_bits = 0;
    for (size_t index = 0; index < input->length / sizeof *cells; index++)
        all_bits |= cells[index];
    input->answer = answer;
    input->yardstick_answer = all_bits;
}

bool input_solve(const struct problem *problem, struct input *input, double *states,
                 struct error *error) {
    const struct board board = board_of(input);
    struct oracle_result result;
    if (!interrupt_check(error) || !oracle_solve(puzzle_of(problem), &board, &result, error))
        return false;
    input_set_answer(input, result.answer);
    if (states)
        *states += (double)result.states_expanded;
    return true;
}
