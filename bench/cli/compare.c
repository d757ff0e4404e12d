#include "bench/cli/suites.h"
#include "bench/harness/report/decision.h"

static bool run(const struct arguments *arguments, struct error *error) {
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    const struct names variants = argument_list(arguments, OPTION_VARIANT);
    const struct page log = {.stream = csv ? stderr : stdout};
    struct decision decision = {.strict = arguments->options[OPTION_STRICT].count > 0};
    struct run runs[2];
    if (!argument_threshold(arguments, &decision.threshold_percent, error) ||
        !suite_load_run(arguments->operands.items[0], &runs[0], error) ||
        !suite_load_run(arguments->operands.items[1], &runs[1], error) ||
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
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .operand_help = {{"OLD NEW", "folders that `snakebench bench` wrote"}},
    .options = {{.id = OPTION_THRESHOLD},
                {OPTION_VARIANT, .help = "judge these alone"},
                {.id = OPTION_STRICT},
                {.id = OPTION_CSV}},
    .example = "snakebench compare results/before results/after --threshold 5",
    .run = run,
};
