#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/cli/suites.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/measure/provenance.h"
#include "bench/harness/plan/planner.h"
#include "bench/harness/plan/prepare.h"
#include "bench/harness/plan/user_files.h"
#include "bench/harness/report/report.h"
#include "bench/harness/store/folder.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"
#include "bench/harness/user_problem/suite.h"
#include <stdlib.h>

static enum on_wrong on_wrong(const struct run *run, bool is_class) {
    const struct plan *plan = &run->manifest.plan;
    return is_class || (plan->problems.count && plan->problems.items->file) ? WRONG_IS_WITHDRAWN
                                                                            : WRONG_ENDS_RUN;
}

static bool start(const struct arguments *arguments, struct run *run, struct contenders *contenders,
                  struct error *error) {
    *run = (struct run){.folder = argument_text(arguments, OPTION_OUT, NULL)};
    struct request request;
    return (run->folder ? run_folder_check_unused(run->folder, error)
                        : run_folder_check_writable(RUNS_FOLDER, error)) &&
           request_parse(arguments, NULL, &request, error) &&
           plan_make(&request, &run->manifest.plan, stderr, error) &&
           launch_run(run, &request, on_wrong(run, request.is_class), contenders, error);
}

static const char *describe_environment(const char *settings) {
    return settings && *settings ? settings : "one without settings";
}

static bool check_same_setting(const struct run *run, struct error *error) {
    const struct machine here = machine_describe(), *there = &run->manifest.machine;

    const struct provenance *then = &run->manifest.provenance;
    const char *const pairs[][3] = {
        {"compiler", then->compiler, path_free_words(this_build.compiler)},
        {"set of compiler flags", then->flags, path_free_words(this_build.flags)},
        {"build", then->build_id, this_build.id},
        {"machine", machine_identity(there), machine_identity(&here)},
        {"environment", describe_environment(then->environment),
         describe_environment(provenance_environment())},
    };
    for (size_t index = 0; index < COUNT_OF(pairs); index++)
        if (strcmp(pairs[index][1], pairs[index][2]) != 0)
            return failure(error, ERROR_INPUT,
                           "%s was measured with a different %s (%s, not %s); start a new run",
                           run->folder, pairs[index][0], pairs[index][1], pairs[index][2]);
    return true;
}

/* Copies the stored run's verdicts, so that solutions which it left out are not judged again. */
static bool recall_verdicts(const struct request *request, const struct run *run,
                            struct plan *asked, struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    FOR_EACH_MUTABLE (solution, asked->solutions)
        FOR_EACH (stored, run->roster)
            if (strcmp(stored->variant, solution->name) == 0 && stored->status != STATUS_RIGHT &&
                plan_variant_index(plan, stored->problem, stored->variant) == plan->variants.count)
                solution->status = stored->status;
    return plan_revise(request, asked, stderr, error);
}

/* The command that began the run may be repeated with --resume, but not changed. */
static const struct suite *find_suite(const struct arguments *arguments, struct run *run,
                                      struct error *error) {
    struct plan *plan = &run->manifest.plan, asked;
    struct request request;
    size_t given = 0;
    for (enum option_id option = 0; option < OPTION_COUNT; option++)
        if (option != OPTION_OUT && option != OPTION_RESUME)
            given += arguments->options[option].count;
    if (given == 0) {
        const struct suite *suite = suite_of_stored_plan(plan, error);
        return suite && user_files_restore(suite, plan, error) ? suite : NULL;
    }
    if (!files_recall(plan, &(struct problem_families){0}, error) ||
        !request_parse(arguments, NULL, &request, error) ||
        !plan_make(&request, &asked, stderr, error) ||
        (request.is_class && !recall_verdicts(&request, run, &asked, error)))
        return NULL;
    if (!manifest_same_plan(plan, asked)) {
        error_set(
            error, ERROR_INPUT,
            "these options or files give another plan than that of %s; resume it with --out alone",
            run->folder);
        return NULL;
    }
    plan->solutions = asked.solutions;
    plan->input_files = asked.input_files;
    return request.suite;
}

static bool resume(const struct arguments *arguments, struct run *run,
                   struct contenders *contenders, struct error *error) {
    const char *folder = argument_text(arguments, OPTION_OUT, NULL);
    if (!folder)
        return failure(error, ERROR_INPUT, "--resume needs --out, to name the run");
    const struct suite *suite = NULL;
    return run_folder_lock(folder, error) && suite_load_run(folder, run, error) &&
           check_same_setting(run, error) &&
           user_files_load(&run->manifest.plan.files, folder, error) &&
           (suite = find_suite(arguments, run, error)) &&
           plan_prepare(suite, &run->manifest.plan, contenders, stderr, error);
}

static bool is_fully_timed(const struct run *run) {
    const struct plan_steps left = run_steps_left(run);
    return run->tables[TABLE_TIMINGS].count && left.count &&
           left.items->measurement != MEASURE_SOLVE;
}

static bool has_rows(const struct run *run) {
    size_t rows = 0;
    for (enum measurement measurement = 0; measurement < MEASUREMENT_KINDS; measurement++)
        rows += run->tables[measurement].count;
    return rows > 0;
}

/* `folder` is the run's, or NULL while it has none. */
static const char *plots_of(const char *folder) {
    return folder ? path_join("plots", path_name(path_absolute(folder))) : "plots";
}

/* `plots` is NULL without a report. */
static void print_places(const struct run *run, const char *plots) {
    const char *again =
        getenv("MAKELEVEL") ? "make plots" : text_format("snakebench report %s", run->folder);
    printf("%s: %s\n", run->tables[TABLE_TIMINGS].count ? "Timings" : "Results",
           run->tables[TABLE_TIMINGS].count ? path_join(run->folder, "timings.csv") : run->folder);
    if (!plots) {
        printf("For figures and a report, run `snakebench report %s`.\n", run->folder);
        return;
    }
    printf("Summary: %s\n", path_join(plots, "summary.csv"));
    printf("Report:  %s%s(`%s` draws it again)\n", path_join(plots, "report.html"),
           strlen(plots) + strlen(again) > 38 ? "\n         " : " ", again);
}

/* What was measured is shown and reported even if something else failed. */
static bool measure(const struct arguments *arguments, bool with_report, struct error *error) {
    struct run run;
    struct contenders contenders;
    struct error later;
    interrupt_catch();
    if (with_report &&
        !run_folder_check_writable(plots_of(argument_text(arguments, OPTION_OUT, NULL)), error))
        return false;
    if (!(arguments->options[OPTION_RESUME].count ? resume : start)(arguments, &run, &contenders,
                                                                    error))
        return false;
    const enum on_wrong policy = on_wrong(&run, run.roster.count > 1);
    const bool finished = schedule_finish(&run, &contenders, policy, stderr, error);
    if (!finished)
        error_append(error,
                     "\nWhat was finished is in %s. `bench --resume --out` finishes the rest.",
                     run.folder);
    if (finished && !has_rows(&run))
        return failure(error, ERROR_INPUT,
                       "nothing was timed: the density is too high for the size");
    if (!finished && !is_fully_timed(&run))
        return false;
    /* Reloads the run from its files, so that the report is the same as `report` would write. */
    struct run stored;
    const char *plots = plots_of(run.folder);
    struct error *own = finished ? error : &later;
    const bool reported = with_report && suite_load_run(run.folder, &stored, own) &&
                          report_write(&stored, (struct formats){0}, plots, own);
    report_print_summary(stdout, &run, reported);
    fflush(stdout);
    print_places(&run, reported ? plots : NULL);
    return finished && reported == with_report &&
           (policy == WRONG_ENDS_RUN ||
            roster_conclude(&run.roster,
                            run.manifest.plan.problems.items->file ? "variant" : "solution",
                            error));
}

static bool run_bench(const struct arguments *arguments, struct error *error) {
    return measure(arguments, false, error);
}

static bool run_study(const struct arguments *arguments, struct error *error) {
    return measure(arguments, true, error);
}

#define OPTIONS                                                                                    \
    {                                                                                              \
        OPTIONS_OF_PROBLEM, {.id = OPTION_PROFILE}, {.id = OPTION_PUZZLE},                         \
            {OPTION_VARIANT,                                                                       \
             .help = "default all; the first or editorial, and control, are always timed"},        \
            {OPTION_FAMILY, .help = "families from `snakebench list`"}, {.id = OPTION_SIZE},       \
            {.id = OPTION_DENSITY}, {.id = OPTION_SEED}, {.id = OPTION_ROUNDS},                    \
            {.id = OPTION_SLICE}, {.id = OPTION_BOARD}, {.id = OPTION_SOLVER},                     \
            {.id = OPTION_BUILD}, {.id = OPTION_BASELINE}, {.id = OPTION_ONLY},                    \
            {OPTION_OUT, .help = "the folder for the results; default results/DATE-TIME"}, {       \
            .id = OPTION_RESUME                                                                    \
        }                                                                                          \
    }

const struct command bench_command = {
    .name = "bench",
    .summary = "Check and time the variants, and store the results",
    .options = OPTIONS,
    .example = "snakebench bench --puzzle ladders --size 100,1000 --out results/ladders",
    .run = run_bench,
};

const struct command study_command = {
    .name = "study",
    .summary = "Do as bench does, write the report under plots/, and print the answer",
    .options = OPTIONS,
    .example = "snakebench study --problem mine.c",
    .run = run_study,
};
