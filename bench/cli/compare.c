#include "bench/cli/command.h"
#include "bench/harness/report/report.h"

static bool run(const struct arguments *arguments, struct error *error) {
    struct run old_run, new_run;
    struct comparison_options options = {.variants = argument_list(arguments, OPTION_VARIANT),
                                         .csv = arguments->options[OPTION_CSV].count > 0,
                                         .strict = arguments->options[OPTION_STRICT].count > 0};
    return argument_threshold(arguments, &options.threshold_percent, error) &&
           run_load(arguments->operands.items[0], &old_run, error) &&
           run_load(arguments->operands.items[1], &new_run, error) &&
           report_print_comparison(stdout, &old_run, &new_run, &options, error);
}

const struct command compare_command = {
    .name = "compare",
    .summary = "Show what changed between two stored runs, and exit 1 on a slowdown",
    .usage = "OLD NEW [--threshold PERCENT] [--variant V,..] [--strict] [--csv]",
    .help = "  OLD NEW               folders that `snakebench bench` wrote\n"
            "  --threshold PERCENT   the slowdown that fails, both raw and relative to editorial; "
            "default 10\n"
            "  --variant V,..        judge these alone\n"
            "  --strict              also fail on the worst workload, or if nothing can be judged\n"
            "  --csv                 the table alone, as CSV\n"
            "\nExample:\n  snakebench compare results/before results/after --threshold 5\n",
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
