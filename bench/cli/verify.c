#include "bench/cli/judging.h"
#include "bench/cli/request.h"
#include "bench/contender/variants.h"
#include "bench/plan/builds.h"
#include "bench/plan/planner.h"
#include "bench/support/interrupt.h"
#include "solvers/registry.h"

static bool verify_built_in(const struct request *request, struct voices voices,
                            struct error *error) {
    const struct module *built_in = variants_built_in(error);
    struct contenders contenders = {0};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const struct variant *variant = (*puzzle)->variants; variant->name; variant++)
            if ((!request->puzzle || request->puzzle == *puzzle) && variant_is_listed(variant) &&
                (request->solvers.count ? names_have : names_allow)(&request->variants,
                                                                    variant->name))
                PUSH(contenders, contender_of_variant(*puzzle, variant, built_in));
    return built_in && verify_variants(&contenders, voices, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    const struct voices voices = {csv ? stderr : stdout, csv ? stderr : stdout};
    const struct toolchain toolchain = toolchain_own();
    struct request request;
    struct submissions submissions;
    struct plan plan = {0};
    PUSH(plan.builds, build_of_program("", NULL));
    interrupt_catch();
    if (!request_parse(arguments, &request, error) ||
        !plan_check_variants(&request.variants, request.puzzle, error) ||
        !submissions_gather(&request, &toolchain, &submissions, error))
        return false;
    const bool ok = judging_run(&submissions, &plan, voices, error);
    const struct roster roster = submissions_roster(&submissions);
    /* Unless the one file itself failed, an error leaves rows that were never judged. */
    if (csv && (ok || (!request.is_class && roster_failures(&roster))))
        fputs(roster_text(&roster), stdout);
    if (!ok || !verify_built_in(&request, voices, error))
        return false;
    if (request.is_class && !csv)
        judging_print_roster(stdout, &roster);
    return judging_conclude(&roster, error);
}

const struct command verify_command = {
    .name = "verify",
    .summary = "Check variants, or your own solvers, against the reference search",
    .usage = "[--puzzle P] [--variant V,..] [--solver FILE|DIR] [--include DIR] [--csv]",
    .help = "  --puzzle P       a puzzle from `snakebench list`; default all\n"
            "  --variant V,..   default all, or none with --solver\n" HELP_SOLVER
            "  --csv            each file's status and cause, as CSV; verdicts go to stderr\n"
            "\nC and C++ also run under AddressSanitizer. A wrong solver gets a small\n"
            "counterexample, and exit status 1.\n"
            "\nExample:\n  snakebench verify --solver mine.c\n",
    .options = OPTION(PUZZLE) | OPTION(VARIANT) | OPTION(SOLVER) | OPTION(INCLUDE) | OPTION(CSV),
    .run = run,
};
