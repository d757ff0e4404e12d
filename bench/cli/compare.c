#include "bench/cli/command.h"
#include "bench/harness/report/decision.h"

static bool run(const struct arguments *arguments, struct error *error) {
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    const struct names variants = argument_list(arguments, OPTION_VARIANT);
    const struct page log = {.stream = csv ? stderr : stdout};
    struct decision decision = {.strict = arguments->options[OPTION_STRICT].count > 0};
    struct run runs[2];
    if (!argument_threshold(arguments, &decision.threshold_percent, error) ||
        !run_load(arguments->operands.items[0], &runs[0], error) ||
        !run_load(arguments->operands.items[1], &runs[1], error) ||
        !compare_runs(runs, &variants, &decision, error))
        return false;
    if (csv) {
        decision_put_csv_of_compare(stdout, &decision);
    } else {
        decision_put_table(&log, &decision);
        compare_put_differences(&log, runs);
    }
    decision_put_findings(&log, &decision);
    return decision_conclude(&log, &decision, error);
}

const struct command compare_command = {
    .name = "compare",
    .summary = "Show what changed between two stored runs, and exit 1 on a slowdown",
    .usage = "OLD NEW [--threshold PERCENT] [--variant V,..] [--strict] [--csv]",
    .help = "  OLD NEW               folders that `snakebench bench` wrote\n"
            "  --threshold PERCENT   the slowdown that fails, both raw and relative to editorial; "
            "default 10\n"
            "  --variant V,..        judge these alone\n"
            "  --strict              also fail on the worst workload, or on any that is left open\n"
            "  --csv                 the table alone, as CSV\n"
            "\nExample:\n  snakebench compare results/before results/after --threshold 5\n",
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
