#include <time.h>

#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/measure/machine.h"
#include "bench/measure/provenance.h"
#include "bench/measure/runner.h"
#include "bench/plan/planner.h"
#include "bench/plan/prepare.h"
#include "bench/plan/user_files.h"
#include "bench/report/report.h"
#include "bench/results/folder.h"
#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/interrupt.h"
#include "bench/support/path.h"

static const char *default_folder(void) {
    char name[32];
    const time_t now = time(NULL);
    strftime(name, sizeof name, "%Y%m%d-%H%M%S", gmtime(&now));
    return path_join("results", name);
}

static bool start(const struct arguments *arguments, struct run *run, struct contenders *contenders,
                  struct error *error) {
    *run = (struct run){.folder = argument_text(arguments, OPTION_OUT, default_folder())};
    struct request request;
    return request_parse(arguments, &request, error) &&
           run_folder_check_unused(run->folder, error) &&
           plan_make(&request, &run->manifest.plan, stderr, error) &&
           launch_run(run, &request, contenders, error);
}

static bool check_same_setting(const struct suite *suite, const struct run *run,
                               struct error *error) {
    const struct machine here = machine_describe(), *there = &run->manifest.machine;
    const struct provenance now = provenance_describe(suite, &run->manifest.plan);
    const struct provenance *then = &run->manifest.provenance;
    const char *const pairs[][3] = {
        {"compiler", then->compiler, now.compiler},
        {"set of compiler flags", then->flags, now.flags},
        {"build", then->build_id, now.build_id},
        {"machine", machine_identity(there), machine_identity(&here)},
    };
    for (size_t index = 0; index < COUNT_OF(pairs); index++)
        if (strcmp(pairs[index][1], pairs[index][2]) != 0)
            return failure(error, ERROR_INPUT,
                           "%s was measured with a different %s (%s, not %s); start a new run",
                           run->folder, pairs[index][0], pairs[index][1], pairs[index][2]);
    return true;
}

/* The run's verdicts stand, so what it left out is not judged again. */
static bool recall_verdicts(const struct request *request, const struct run *run,
                            struct plan *asked, struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    FOR_EACH_MUTABLE (file, asked->files)
        FOR_EACH (stored, run->roster)
            if (file->is_solution && strcmp(stored->variant, file->name) == 0 &&
                stored->status != STATUS_RIGHT &&
                plan_variant_index(plan, stored->problem, stored->variant) == plan->variants.count)
                file->status = stored->status;
    return plan_revise(request, asked, stderr, error);
}

/* The command that began the run may be repeated with --resume, but not changed. */
static bool find_files(const struct arguments *arguments, const struct request *request,
                       struct run *run, struct error *error) {
    struct plan *plan = &run->manifest.plan, asked;
    size_t given = 0;
    for (enum option_id option = 0; option < OPTION_COUNT; option++)
        if (option != OPTION_OUT && option != OPTION_RESUME)
            given += arguments->options[option].count;
    if (given == 0)
        return user_files_restore(request->suite, plan, error);
    if (!plan_make(request, &asked, stderr, error) ||
        (request->is_class && !recall_verdicts(request, run, &asked, error)))
        return false;
    if (!manifest_same_plan(plan, &asked))
        return failure(
            error, ERROR_INPUT,
            "these options or files give another plan than that of %s; resume it with --out alone",
            run->folder);
    plan->files = asked.files;
    return true;
}

static bool resume(const struct arguments *arguments, struct run *run,
                   struct contenders *contenders, struct error *error) {
    const char *folder = argument_text(arguments, OPTION_OUT, NULL);
    if (!folder)
        return failure(error, ERROR_INPUT, "--resume needs --out, to name the run");
    struct request request;
    struct plan *plan = &run->manifest.plan;
    return run_folder_lock(folder, error) && run_load(folder, run, error) &&
           request_parse(arguments, &request, error) &&
           check_same_setting(request.suite, run, error) &&
           user_files_load(&plan->files, folder, error) &&
           find_files(arguments, &request, run, error) &&
           plan_prepare(request.suite, plan, contenders, stderr, error);
}

static bool is_fully_timed(const struct run *run) {
    const struct plan_steps left = run_steps_left(run);
    return run->tables[TABLE_TIMINGS].count && left.count &&
           left.items->measurement != MEASURE_SOLVE;
}

static bool run(const struct arguments *arguments, struct error *error) {
    struct run run;
    struct contenders contenders;
    interrupt_catch();
    if (!(arguments->options[OPTION_RESUME].count ? resume : start)(arguments, &run, &contenders,
                                                                    error))
        return false;
    const bool is_class = run.roster.count > 1;
    if (!runner_finish(&run, &contenders, is_class ? WRONG_IS_WITHDRAWN : WRONG_ENDS_RUN, stderr,
                       error)) {
        if (is_fully_timed(&run))
            report_print_summary(stdout, &run);
        error_append(error,
                     "\nWhat was finished is in %s. `bench --resume --out` finishes the rest.",
                     run.folder);
        return false;
    }
    size_t rows = 0;
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
        rows += run.tables[measurement].count;
    if (rows == 0)
        return failure(error, ERROR_INPUT,
                       "nothing was timed: the density is too high for the size");
    report_print_summary(stdout, &run);
    fflush(stdout);
    fprintf(stderr, "\nThe results are in %s\n", run.folder);
    return !is_class || roster_conclude(&run.roster, error);
}

const struct command bench_command = {
    .name = "bench",
    .summary = "Check and time the solvers, and store the results",
    .usage = "[--profile quick|default|full|builds] [--puzzle P] [--variant V,..]\n"
             "         [--family F,..] [--size N,..] [--density P,..] [--seed S] [--rounds R]\n"
             "         [--board FILE] [--solver FILE|DIR] [--include DIR]\n"
             "         [--only solve|process|counts] [--build 'CC FLAGS'] [--baseline NAME]\n"
             "         [--slice N] [--out RUN] [--resume]",
    .help =
        "  --profile NAME   quick (30 s), default (5 min), builds (10 min) or full (an hour)\n"
        "  --puzzle P       a puzzle from `snakebench list`; default all\n"
        "  --variant V,..   default all; editorial, control and read are always timed\n"
        "  --family F,..    families from `snakebench list`\n"
        "  --size N,..      sides of the boards, 2 to 32768\n"
        "  --density P,..   sweep the share of jumps or blocked cells, 0 to 1\n"
        "  --seed S         picks the boards and the order of variants; default 1\n"
        "  --rounds R       each has fresh processes and boards; an interval needs 6\n"
        "  --slice N        in odd rounds, make slices N times as long (1 to 10), as a check\n"
        "  --board FILE     time your own boards; repeatable\n" HELP_SOLVER
        "  --build TEXT     a compiler and its flags, such as 'clang -O3'; repeatable\n"
        "  --baseline NAME  the variant or solver that ratios are against; default editorial\n"
        "  --only KIND      solve (Google Benchmark), process (hyperfine) or counts (cachegrind)\n"
        "  --out RUN        the folder for the results; default results/DATE-TIME\n"
        "  --resume         finish the run in --out\n"
        "\nExample:\n  snakebench bench --puzzle ladders --size 100,1000 --out results/ladders\n",
    .options = OPTION(PROFILE) | OPTION(PUZZLE) | OPTION(VARIANT) | OPTION(FAMILY) | OPTION(SIZE) |
               OPTION(DENSITY) | OPTION(SEED) | OPTION(ROUNDS) | OPTION(BOARD) | OPTION(SOLVER) |
               OPTION(ONLY) | OPTION(BASELINE) | OPTION(BUILD) | OPTION(SLICE) | OPTION(OUT) |
               OPTION(RESUME) | OPTION(INCLUDE),
    .run = run,
};
