#include "bench/check/verify_variants.h"
#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/plan/builds.h"
#include "bench/plan/user_files.h"
#include "bench/support/interrupt.h"

static bool verify_chosen(const struct request *request, const struct plan *plan,
                          struct verdict_streams streams, struct roster *roster,
                          struct error *error) {
    struct variant_check check = {request->suite,
                                  .choice = {request->families, request->sizes, request->seed},
                                  .streams = streams};
    struct contenders contenders = {0};
    FOR_EACH (build, plan->builds) {
        struct toolchain toolchain;
        const struct module *module =
            build_toolchain(build, &toolchain, error)
                ? request->suite->compile(request->suite, build->command ? &toolchain : NULL, NULL,
                                          error)
                : NULL;
        if (!module)
            return false;
        check.toolchain = build == plan->builds.items ? toolchain : check.toolchain;
        FOR_EACH (problem, request->suite->problems)
            FOR_EACH (variant, problem->variants)
                if (request_allows(request, problem) && problem_lists(variant) &&
                    (request->solutions.count ? names_have : names_allow)(&request->variants,
                                                                          variant->name)) {
                    PUSH(contenders, contender_of_variant(problem, variant, module));
                    contenders.items[contenders.count - 1].build = build->name;
                }
    }
    return verify_variants(&check, &contenders, roster, error);
}

static bool check_request(const struct arguments *arguments, const struct request *request,
                          struct error *error) {
    if (!request->suite->problems.items->file &&
        (request_chooses_workloads(request) || arguments->options[OPTION_SEED].count))
        return failure(error, ERROR_INPUT, "--family, --size and --seed go with --problem");
    return suite_check_names(request->suite, request->problem, &request->variants,
                             &request->families, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    const struct verdict_streams streams = {csv ? stderr : stdout, csv ? stderr : stdout};
    struct toolchain toolchain;
    struct request request;
    struct plan plan = {0};
    interrupt_catch();
    if (!request_parse(arguments, &request, error) || !check_request(arguments, &request, error) ||
        !builds_add(&request, &plan, stderr, error) ||
        !build_toolchain(plan.builds.items, &toolchain, error))
        return false;
    const struct solution_hooks *solutions = request.suite->solutions;
    if (solutions && !solutions->gather(&request, &toolchain, &plan.files, error))
        return false;
    const bool judged = !solutions || solutions->judge(&plan, request.is_class, streams, error);
    struct roster roster = user_files_roster(&plan.files);
    const bool ok = judged && verify_chosen(&request, &plan, streams, &roster, error);
    /* Unless the one file itself failed, an error in judging leaves rows that were never judged. */
    if (csv && (judged || (!request.is_class && roster_failures(&roster))))
        fputs(roster_text(&roster), stdout);
    if (ok && request.is_class && !csv)
        print_roster(&roster);
    return ok && roster_conclude(&roster, solutions ? "solution" : "variant", error);
}

const struct command verify_command = {
    .name = "verify",
    .summary = "Check variants, or your own solvers, against what is right",
    .usage = "[--puzzle P] [--variant V,..] [--solver FILE|DIR] [--build 'CC FLAGS']\n"
             "         [--csv] " USAGE_OF_PROBLEM "\n"
             "         [--family F,..] [--size N,..] [--seed S]",
    .help = "  --puzzle P       a puzzle from `snakebench list`; default all\n"
            "  --variant V,..   default all, or none with --solver\n" HELP_SOLVER
            "  --build TEXT     a compiler and its flags, such as 'clang -O3'; repeatable\n"
            "  --csv            the status and cause of each of yours, as CSV; verdicts go to "
            "stderr\n" HELP_OF_PROBLEM "  --family F,..    of a problem; default all\n"
            "  --size N,..      of a problem; default the small, the edges and the declared ones\n"
            "  --seed S         of a problem's first input at each size; default 1\n"
            "\nYour C and C++ also run under AddressSanitizer. What is wrong gets a small\n"
            "counterexample, and exit status 1.\n"
            "\nExample:\n  snakebench verify --solver mine.c\n",
    .run = run,
};
