#include <time.h>

#include "bench/cli/request.h"
#include "bench/cli/verification_text.h"
#include "bench/measure/machine.h"
#include "bench/measure/provenance.h"
#include "bench/measure/runner.h"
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

static bool copy_inputs(const struct plan *plan, struct error *error) {
    for (size_t index = 0; index < plan->input_count; index++)
        if (!folder_create(run_input_path(&plan->run, ""), error) ||
            !file_copy(plan->inputs[index].path,
                       run_input_path(&plan->run, plan->inputs[index].file), error))
            return false;
    return true;
}

/* Nothing is written until every solver has been checked. The folder is looked at twice: first to
 * refuse early, and again under the lock to be sure. */
static bool start(const struct arguments *arguments, struct plan *plan, struct error *error) {
    const char *folder = argument_text(arguments, OPTION_OUT, default_folder());
    struct run *run = &plan->run;
    struct request request;
    if (!request_parse(arguments, &request, error) || !run_folder_check_unused(folder, error) ||
        !plan_make(&request, plan, error))
        return false;
    run->folder = folder;
    run->machine = machine_describe();
    return provenance_describe(run, &run->provenance, error) &&
           verify_and_print(plan->contenders, run->variant_count, stderr, error) &&
           folder_create(folder, error) && run_folder_lock(folder, error) &&
           run_folder_check_unused(folder, error) && copy_inputs(plan, error) &&
           run_save_plan(run, error);
}

static bool check_same_setting(const struct run *run, struct error *error) {
    const struct machine here = machine_describe(), *there = &run->machine;
    struct provenance now;
    if (!provenance_describe(run, &now, error))
        return false;
    const struct provenance *then = &run->provenance;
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

/* The command that began the run may be repeated with --resume, but not changed. */
static bool check_same_request(const struct arguments *arguments, const struct run *run,
                               struct error *error) {
    size_t given = 0;
    for (enum option_id option = 0; option < OPTION_COUNT; option++)
        if (option != OPTION_OUT && option != OPTION_RESUME)
            given += arguments->options[option].count;
    if (given == 0)
        return true;
    struct request request;
    struct plan asked;
    if (!request_parse(arguments, &request, error) || !plan_make(&request, &asked, error))
        return false;
    bool same = run_same_plan(run, &asked.run);
    for (size_t index = 0; same && index < asked.input_count; index++) {
        struct file_text now, then;
        if (!file_read(asked.inputs[index].path, &now, error) ||
            !file_read(run_input_path(run, asked.inputs[index].file), &then, error))
            return false;
        same = now.length == then.length && memcmp(now.data, then.data, now.length) == 0;
    }
    return same || failure(error, ERROR_INPUT,
                           "these options or files give another plan than that of %s; resume it "
                           "with --out alone",
                           run->folder);
}

static bool resume(const struct arguments *arguments, struct plan *plan, struct error *error) {
    const char *folder = argument_text(arguments, OPTION_OUT, NULL);
    if (!folder)
        return failure(error, ERROR_INPUT, "--resume needs --out, to name the run");
    return run_folder_lock(folder, error) && plan_load(folder, plan, error) &&
           check_same_setting(&plan->run, error) &&
           check_same_request(arguments, &plan->run, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    struct plan plan;
    interrupt_catch();
    if (!(arguments->options[OPTION_RESUME].count ? resume : start)(arguments, &plan, error))
        return false;
    const struct run *run = &plan.run;
    if (!runner_finish(&plan.run, plan.contenders, stderr, error)) {
        error_append(error,
                     "\nWhat was finished is in %s. `bench --resume --out` finishes the rest.",
                     run->folder);
        return false;
    }
    if (run->timing_count + run->process_time_count + run->count_count == 0)
        return failure(error, ERROR_INPUT,
                       "nothing was timed: the density is too high for the size");
    report_print_summary(stdout, run);
    fflush(stdout);
    fprintf(stderr, "\nThe results are in %s\n", run->folder);
    return true;
}

const struct command bench_command = {
    .name = "bench",
    .summary = "Check and time the solvers, and store the results",
    .usage = "[--profile quick|default|full] [--puzzle P] [--variant V,..]\n"
             "         [--family F,..] [--size N,..] [--density P,..] [--seed S] [--rounds R]\n"
             "         [--board FILE] [--solver FILE] [--only solve|process|counts]\n"
             "         [--out RUN] [--resume]",
    .help =
        "  --profile NAME   quick (30 s), default (5 min) or full (an hour), at most\n"
        "  --puzzle P       a puzzle from `snakebench list`; default all\n"
        "  --variant V,..   default all; editorial, control and read are always timed\n"
        "  --family F,..    families from `snakebench list`\n"
        "  --size N,..      sides of the boards, 2 to 32768\n"
        "  --density P,..   sweep the share of jumps or blocked cells, 0 to 1\n"
        "  --seed S         picks the boards and the order of variants; default 1\n"
        "  --rounds R       fresh processes for each workload; an interval needs 6\n"
        "  --board FILE     time your own boards; repeatable\n"
        "  --solver FILE    a C or C++ solution as LeetCode takes it; repeatable.\n"
        "                   It is compiled and runs with your rights.\n"
        "  --only KIND      solve (Google Benchmark), process (hyperfine) or counts (cachegrind)\n"
        "  --out RUN        the folder for the results; default results/DATE-TIME\n"
        "  --resume         finish the run in --out\n"
        "\nExample:\n  snakebench bench --puzzle ladders --size 100,1000 --out results/ladders\n",
    .options = OPTION(PROFILE) | OPTION(PUZZLE) | OPTION(VARIANT) | OPTION(FAMILY) | OPTION(SIZE) |
               OPTION(DENSITY) | OPTION(SEED) | OPTION(ROUNDS) | OPTION(BOARD) | OPTION(SOLVER) |
               OPTION(ONLY) | OPTION(OUT) | OPTION(RESUME),
    .run = run,
};
