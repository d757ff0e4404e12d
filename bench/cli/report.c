#include "bench/harness/report/report.h"
#include "bench/cli/suites.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"

static bool load(const char *folder, const char *baseline, struct run *run, struct error *error) {
    if (!suite_load_run(folder, run, error))
        return false;
    struct plan *plan = &run->manifest.plan;
    plan->baseline = baseline ? baseline : plan->baseline;
    if (baseline && !plan_check_name(plan, "--baseline", baseline, error))
        return failure_within(error, "%s", folder);
    const size_t planned = plan_steps(plan).count, left = run_steps_left(run).count;
    if (left > 0)
        fprintf(stderr, "The run %s is partial: steps done, %zu of %zu.\n", folder, planned - left,
                planned);
    return true;
}

static bool run(const struct arguments *arguments, struct error *error) {
    const struct names *folders = &arguments->operands;
    struct run *runs = arena_allocate(folders->count, sizeof *runs);
    struct names names = {0};
    const char *together = NULL;
    const struct names figures = argument_list(arguments, OPTION_FIGURES);
    struct formats formats;
    if (!formats_parse(&figures, &formats, error))
        return false;
    interrupt_catch();
    FOR_EACH (folder, *folders) {
        const char *whole = NULL;
        if (!load(*folder, argument_text(arguments, OPTION_BASELINE, NULL), &runs[names.count],
                  error) ||
            !(whole = path_resolve(*folder, error)))
            return false;
        const char *name = path_name(whole);
        name = names_have(&names, name) ? text_format("%s-%zu", name, names.count + 1) : name;
        together = together ? text_format("%s+%s", together, name) : name;
        PUSH(names, name);
    }
    const char *out = argument_text(arguments, OPTION_OUT, path_join("plots", together));
    if (!(names.count == 1 ? report_write(runs, formats, out, error)
                           : report_write_several(runs, &names, formats, out, error)))
        return false;
    printf("The report and its figures: %s\n", path_join(out, "report.html"));
    return true;
}

const struct command report_command = {
    .name = "report",
    .summary = "Draw the figures and write the report of a stored run, without timing anything",
    .operands = "RUN...",
    .least_operands = 1,
    .most_operands = PLAN_MAX_BUILDS,
    .operand_help = {{"RUN", "a folder that `snakebench bench` wrote, finished or not. Several are "
                             "set side by side."}},
    .options = {{OPTION_OUT, .help = "default plots/ and the run's name", .value = "DIR"},
                {.id = OPTION_BASELINE},
                {.id = OPTION_FIGURES}},
    .example = "snakebench report results/first --out plots/first",
    .run = run,
};
