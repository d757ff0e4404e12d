#include "bench/cli/command.h"
#include "bench/report/report.h"

enum { MAX_THRESHOLD = 100000 };

static bool run(const struct arguments *arguments, struct error *error) {
    struct run old_run, new_run;
    double threshold = 0;
    return parse_number(OPTION_THRESHOLD, argument_text(arguments, OPTION_THRESHOLD, "10"),
                        MAX_THRESHOLD, &threshold, error) &&
           run_load(arguments->operands.items[0], &old_run, error) &&
           run_load(arguments->operands.items[1], &new_run, error) &&
           report_print_comparison(stdout, &old_run, &new_run, threshold, error);
}

const struct command compare_command = {
    .name = "compare",
    .summary = "Show what changed between two runs, and exit 1 on a slowdown",
    .usage = "OLD NEW [--threshold PERCENT]",
    .help = "  OLD NEW               folders that `snakebench bench` wrote\n"
            "  --threshold PERCENT   the slowdown, relative to editorial, that fails; default 10\n"
            "\nExample:\n  snakebench compare results/before results/after --threshold 5\n",
    .options = OPTION(THRESHOLD),
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
