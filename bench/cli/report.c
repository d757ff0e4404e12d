#include "bench/harness/report/report.h"
#include "bench/cli/command.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"

static bool load(const char *folder, const char *baseline, struct run *run, struct error *error) {
    if (!run_load(folder, run, error))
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
    .usage = "RUN... [--out DIR] [--baseline NAME] [--figures svg,png,pdf]",
    .help = "  RUN               a folder that `snakebench bench` wrote, finished or not.\n"
            "                    Several are set side by side.\n"
            "  --out DIR         default plots/ and the run's name\n"
            "  --baseline NAME   the variant or solver that ratios are against\n"
            "  --figures F,..    also draw each figure as png or pdf; svg is always drawn\n"
            "\nExample:\n  snakebench report results/first --out plots/first\n",
    .least_operands = 1,
    .most_operands = PLAN_MAX_BUILDS,
    .run = run,
};
