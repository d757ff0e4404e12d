#include "bench/cli/command.h"
#include "gen/board_file.h"
#include "gen/family.h"
#include "solvers/registry.h"

static bool run(const struct arguments *arguments, struct error *error) {
    const struct puzzle *puzzle = puzzle_find(arguments->operands.items[0], error);
    const struct family *family =
        puzzle ? family_find(puzzle, argument_text(arguments, OPTION_FAMILY, ""), error) : NULL;
    if (!family)
        return false;
    struct recipe recipe = {.family = family, .density = family->density};
    const char *density = argument_text(arguments, OPTION_DENSITY, NULL);
    uint64_t size = 0;
    if (!parse_whole_number(OPTION_SIZE, argument_text(arguments, OPTION_SIZE, ""), BOARD_MIN_SIZE,
                            BOARD_MAX_SIZE, &size, error) ||
        !parse_whole_number(OPTION_SEED, argument_text(arguments, OPTION_SEED, "1"), 0, UINT64_MAX,
                            &recipe.seed, error) ||
        (density && !parse_number(OPTION_DENSITY, density, 1, &recipe.density, error)))
        return false;
    recipe.size = (int32_t)size;

    struct board board;
    if (!recipe_generate(&recipe, &board, NULL, error))
        return false;
    board_file_write(stdout, &board);
    board_free(&board);
    return true;
}

const struct command gen_command = {
    .name = "gen",
    .summary = "Print a generated board",
    .operands = "PUZZLE",
    .least_operands = 1,
    .most_operands = 1,
    .operand_help = {{"PUZZLE", "a puzzle from `snakebench list`"}},
    .options =
        {{OPTION_FAMILY, .help = "a family from `snakebench list`", .value = "F", .required = true},
         {OPTION_SIZE, .help = "the side of the board, 2 to 32768", .value = "N", .required = true},
         {OPTION_SEED, .help = "the same seed always gives the same board; default 1"},
         {OPTION_DENSITY, .help = "the share of jumps or blocked cells, 0 to 1", .value = "P"}},
    .example = "snakebench gen rotations --family dense --size 10 --seed 7",
    .run = run,
};
