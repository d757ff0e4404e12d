#include "bench/cli/command.h"
#include "bench/cli/verification_text.h"
#include "bench/contender/solution.h"
#include "bench/contender/variants.h"
#include "bench/plan/planner.h"
#include "bench/support/arena.h"
#include "bench/support/interrupt.h"
#include "solvers/registry.h"

static bool run(const struct arguments *arguments, struct error *error) {
    const struct names names = argument_list(arguments, OPTION_VARIANT);
    const struct names *solvers = &arguments->options[OPTION_SOLVER];
    const struct puzzle *only = NULL;
    if (!argument_puzzle(arguments, &only, error) || !plan_check_variants(&names, only, error))
        return false;
    interrupt_catch();

    const struct toolchain toolchain = toolchain_own();
    const struct module *built_in = variants_built_in(error);
    if (!built_in)
        return false;
    struct solutions solutions = {0};
    FOR_EACH (path, *solvers) {
        struct solution solution = {.path = *path, .puzzle = only};
        if (!file_read(*path, &solution.text, error) ||
            !solution_find_puzzle(&solution, &toolchain, error))
            return false;
        PUSH(solutions, solution);
    }
    struct contenders contenders = {0};
    if (!solutions_compile(&solutions, &toolchain, 1, &contenders, error))
        return false;
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const struct variant *variant = (*puzzle)->variants; variant->name; variant++)
            if ((!only || only == *puzzle) && variant_is_listed(variant) &&
                (solvers->count ? names_have : names_allow)(&names, variant->name))
                PUSH(contenders, contender_of_variant(*puzzle, variant, built_in));
    return verify_and_print(&contenders, stdout, error);
}

const struct command verify_command = {
    .name = "verify",
    .summary = "Check variants, or your own solver, against the reference search",
    .usage = "[--puzzle P] [--variant V,..] [--solver FILE]",
    .help = "  --puzzle P       a puzzle from `snakebench list`; default all\n"
            "  --variant V,..   default all, or none with --solver\n"
            "  --solver FILE    a C or C++ solution as LeetCode takes it; repeatable.\n"
            "                   It is compiled and runs with your rights.\n"
            "\nA wrong solver gets a small counterexample, and exit status 1.\n"
            "\nExample:\n  snakebench verify --solver mine.c\n",
    .options = OPTION(PUZZLE) | OPTION(VARIANT) | OPTION(SOLVER),
    .run = run,
};
