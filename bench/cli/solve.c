#include "bench/cli/command.h"
#include "bench/puzzles/puzzle.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

struct solving {
    const struct puzzle *puzzle;
    const struct variant *variant;
    bool with_path, parse_only;
    struct text_stream answers; /* held back, so that a bad file prints none */
};

static bool solve_board(struct board *board, void *context, struct error *error) {
    const struct solving *solving = context;
    int32_t answer = 0;
    if (solving->parse_only)
        return true;
    if (!variant_solve(solving->variant, board, &answer, error))
        return false;
    fprintf(solving->answers.stream, "%d\n", answer);
    return !solving->with_path ||
           moves_print(solving->answers.stream, solving->puzzle, board, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    const struct names *operands = &arguments->operands;
    struct solving solving = {.puzzle = puzzle_find(operands->items[0], error),
                              .with_path = arguments->options[OPTION_PATH].count > 0,
                              .parse_only = arguments->options[OPTION_PARSE_ONLY].count > 0};
    if (!solving.puzzle ||
        !(solving.variant = variant_find(solving.puzzle,
                                         argument_text(arguments, OPTION_VARIANT, "tuned"), error)))
        return false;
    text_open(&solving.answers);
    const bool ok = board_file_load(operands->count > 1 ? operands->items[1] : "-", solving.puzzle,
                                    solve_board, &solving, error);
    const char *answers = text_close(&solving.answers);
    if (ok)
        fputs(answers, stdout);
    return ok;
}

const struct command solve_command = {
    .name = "solve",
    .summary = "Print the fewest moves for each board in a file, or -1",
    .operands = "PUZZLE [FILE|-]",
    .least_operands = 1,
    .most_operands = 2,
    .operand_help = {{"PUZZLE", "a puzzle from `snakebench list`"},
                     {"FILE", "boards in brackets, or one with a row a line; default stdin"}},
    .options = {{OPTION_VARIANT, .help = "a variant from `snakebench list`; default tuned",
                 .value = "V"},
                {.id = OPTION_PATH},
                {.id = OPTION_PARSE_ONLY}},
    .example = "echo '[[0,0,0],[0,0,0],[1,0,0]]' | snakebench solve rotations --path",
    .run = run,
};
