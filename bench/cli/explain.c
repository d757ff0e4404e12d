#include "bench/cli/command.h"
#include "bench/contender/runtime.h"
#include "bench/contender/solution.h"
#include "bench/contender/variants.h"
#include "bench/explain/assembly.h"
#include "bench/explain/listing.h"
#include "bench/report/words.h"
#include "bench/support/interrupt.h"
#include "gen/family.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"

enum { USUAL_SIZE = 300, MOST_SIZE = 2000, VARIANT_CELLS = 360000, SOLUTION_CELLS = 40000 };

static bool find_contenders(const struct arguments *arguments, const struct puzzle *puzzle,
                            struct contenders *contenders, struct error *error) {
    struct toolchain toolchain = toolchain_own();
    toolchain.flags = text_format("%s -gdwarf-4 -g1", toolchain.flags);
    struct solutions solutions = {0};
    for (size_t index = 1; index < arguments->operands.count; index++) {
        const char *name = arguments->operands.items[index];
        struct solution solution = {
            .path = name, .puzzle = puzzle, .includes = arguments->options[OPTION_INCLUDE]};
        if (runtime_of(name))
            return failure(
                error, ERROR_INPUT,
                "%s: only C and C++ can be explained, as valgrind would count the runtime", name);
        if (!solution_is_named(name) ? !variant_find(puzzle, name, error)
                                     : !file_read(name, &solution.text, error) ||
                                           !solution_find_puzzle(&solution, &toolchain, error))
            return false;
        if (solution_is_named(name))
            PUSH(solutions, solution);
    }
    struct contenders compiled = {0};
    const struct module *built_in = variants_built_in(error);
    if (!built_in || !solutions_compile(&solutions, &toolchain, 1, &compiled, error))
        return false;
    for (size_t index = 1, next = 0; index < arguments->operands.count; index++) {
        const char *name = arguments->operands.items[index];
        struct contender contender =
            solution_is_named(name)
                ? compiled.items[next++]
                : contender_of_variant(puzzle, variant_named(puzzle, name), built_in);
        contender.name = name;
        PUSH(*contenders, contender);
    }
    return true;
}

static bool deal(struct recipe recipe, uint32_t count, struct deck *deck, struct error *error) {
    bool ok = true;
    for (recipe.seed = 1; ok && recipe.seed <= count; recipe.seed++) {
        struct board board;
        struct oracle_result result;
        if (!recipe_generate(&recipe, &board, NULL, error))
            return false;
        ok = oracle_solve(recipe.family->puzzle, &board, &result, error);
        if (ok)
            deck_add(deck, &board, result.answer);
        board_free(&board);
    }
    return ok;
}

/* A slow solver gets fewer boards, but never fewer than one to warm up on and one to count. */
static bool fit_to_time(const struct contenders *contenders, struct deck *deck,
                        struct error *error) {
    static const double SLOWDOWN = 100, SECONDS = 3;
    double each = 0;
    FOR_EACH (contender, *contenders) {
        double seconds = 0;
        if (!trace_pace(contender, deck, &seconds, error))
            return false;
        each += SLOWDOWN * seconds;
    }
    while (deck->count > 2 && each * deck->count > SECONDS)
        deck->count--;
    if (each * deck->count > 2 * SECONDS)
        fprintf(stderr, "This may take %.0f s. A smaller --size is quicker.\n", each * deck->count);
    return true;
}

static bool explain(const struct contenders *contenders, const struct recipe *recipe,
                    const struct deck *deck, bool with_assembly, struct error *error) {
    struct trace traces[2];
    for (size_t side = 0; side < contenders->count; side++)
        if (!trace_take(&contenders->items[side], deck, with_assembly, &traces[side], error))
            return false;
    const struct toolchain own = toolchain_own();
    const struct page page = {.stream = stdout};
    page_text(
        &page,
        text_format("Per board cell, on %s of %s %s, n=%d, built with %s: instructions, and "
                    "simulated misses of the first and last level of cache and of branches.",
                    words_count(deck->count - 1, "board"), recipe->family->puzzle->name,
                    recipe->family->name, recipe->size,
                    words_build(&(struct plan_build){"", own.compiler, own.flags, NULL, NULL})));
    (contenders->count == 1 ? listing_put_one : listing_put_two)(&page, traces);
    for (size_t side = 0; with_assembly && side < contenders->count; side++)
        if (!assembly_put(&page, &traces[side], error))
            return false;
    return true;
}

static bool run(const struct arguments *arguments, struct error *error) {
    const struct puzzle *puzzle = puzzle_find(arguments->operands.items[0], error);
    const struct family *family =
        puzzle
            ? family_find(puzzle, argument_text(arguments, OPTION_FAMILY, FEATURED_FAMILY), error)
            : NULL;
    if (!family)
        return false;
    bool has_solution = false;
    FOR_EACH (operand, arguments->operands)
        has_solution |= solution_is_named(*operand);
    const char *usual = text_format("%d", has_solution ? puzzle->original_size_limit : USUAL_SIZE);
    uint64_t size = 0;
    if (!parse_whole_number(OPTION_SIZE, argument_text(arguments, OPTION_SIZE, usual),
                            BOARD_MIN_SIZE, MOST_SIZE, &size, error))
        return false;
    const struct recipe recipe = {family, (int32_t)size, family->density, 0};
    const size_t cells = has_solution ? SOLUTION_CELLS : VARIANT_CELLS;
    const uint32_t boards = 1 + boards_within(cells, recipe.size, 1, BATCH_MOST_BOARDS);
    interrupt_catch();
    struct contenders contenders = {0};
    struct deck deck;
    if (!recipe_check(&recipe, error) || !find_contenders(arguments, puzzle, &contenders, error) ||
        !deck_open(&deck, size * size * boards, error))
        return false;
    const bool ok =
        deal(recipe, boards, &deck, error) && fit_to_time(&contenders, &deck, error) &&
        explain(&contenders, &recipe, &deck, arguments->options[OPTION_ASM].count > 0, error);
    deck_close(&deck);
    return ok;
}

const struct command explain_command = {
    .name = "explain",
    .summary = "Show the lines that a solver runs and what they cost, or where two differ",
    .usage = "PUZZLE A [B] [--family F] [--size N] [--asm] [--include DIR]",
    .help =
        "  PUZZLE          a puzzle from `snakebench list`\n"
        "  A, B            a variant, or a C or C++ solution, which runs with your rights\n"
        "  --family F      default random\n"
        "  --size N        2 to 2000; default 300, or LeetCode's largest with a solution\n"
        "  --asm           add the assembly of the hot loop\n"
        "  --include DIR   another folder with a solution's headers; repeatable\n"
        "\nExample:\n  snakebench explain ladders level-linear-byte-aos level-linear-bitset-aos\n",
    .options = OPTION(FAMILY) | OPTION(SIZE) | OPTION(ASM) | OPTION(INCLUDE),
    .least_operands = 2,
    .most_operands = 3,
    .run = run,
};
