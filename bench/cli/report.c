#include "bench/report/report.h"
#include "bench/cli/command.h"
#include "bench/support/interrupt.h"
#include "bench/support/path.h"

static bool run(const struct arguments *arguments, struct error *error) {
    const char *from = arguments->operands.items[0];
    struct run run;
    interrupt_catch();
    if (!run_load(from, &run, error) || !(from = path_resolve(from, error)))
        return false;
    const char *folder = argument_text(arguments, OPTION_OUT, path_join("plots", path_name(from)));
    if (!report_write(&run, folder, error))
        return false;
    const size_t planned = plan_steps(&run.manifest.plan).count, left = run_steps_left(&run).count;
    if (left > 0)
        fprintf(stderr, "The run is partial: steps done, %zu of %zu.\n", planned - left, planned);
    printf("The report and its figures: %s\n", path_join(folder, "report.html"));
    return true;
}

const struct command report_command = {
    .name = "report",
    .summary = "Draw the figures and write the report of a stored run, without timing anything",
    .usage = "RUN [--out DIR]",
    .help = "  RUN         a folder that `snakebench bench` wrote, finished or not\n"
            "  --out DIR   default plots/ and the run's name\n"
            "\nExample:\n  snakebench report results/first --out plots/first\n",
    .options = OPTION(OUT),
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
