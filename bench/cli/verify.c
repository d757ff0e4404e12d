#include "bench/check/verify_variants.h"
#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/plan/builds.h"
#include "bench/plan/user_files.h"
#include "bench/support/interrupt.h"

static bool verify_chosen(const struct request *request, struct verdict_streams streams,
                          struct error *error) {
    const struct module *module = request->suite->compile(request->suite, NULL, NULL, error);
    struct contenders contenders = {0};
    FOR_EACH (problem, request->suite->problems)
        FOR_EACH (variant, problem->variants)
            if (request_allows(request, problem) && problem_lists(variant) &&
                (request->solutions.count ? names_have : names_allow)(&request->variants,
                                                                      variant->name))
                PUSH(contenders, contender_of_variant(problem, variant, module));
    return module && verify_variants(&contenders, streams, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    const struct verdict_streams streams = {csv ? stderr : stdout, csv ? stderr : stdout};
    const struct toolchain toolchain = toolchain_own();
    struct request request;

    struct plan plan = {0};
    PUSH(plan.builds, build_of_program("", NULL));
    interrupt_catch();
    if (!request_parse(arguments, &request, error) ||
        !suite_check_variants(request.suite, request.problem, &request.variants, error))
        return false;
    const struct solution_hooks *solutions = request.suite->solutions;
    if (solutions && !solutions->gather(&request, &toolchain, &plan.files, error))
        return false;
    const bool ok = !solutions || solutions->judge(&plan, request.is_class, streams, error);
    const struct roster roster = user_files_roster(&plan.files);
    /* Unless the one file itself failed, an error leaves rows that were never judged. */
    if (csv && (ok || (!request.is_class && roster_failures(&roster))))
        fputs(roster_text(&roster), stdout);
    if (!ok || !verify_chosen(&request, streams, error))
        return false;
    if (request.is_class && !csv)
        print_roster(&roster);
    return roster_conclude(&roster, error);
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
