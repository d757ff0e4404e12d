#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/measure/runner.h"
#include "bench/plan/ab_plan.h"
#include "bench/report/report.h"
#include "bench/results/folder.h"
#include "bench/support/interrupt.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

enum { MAX_SECONDS = 100000 };

static bool parse_sides(const struct arguments *arguments, struct ab_request *ab,
                        struct comparison_options *options, struct error *error) {
    const struct names *operands = &arguments->operands;
    *ab = (struct ab_request){.revision = argument_text(arguments, OPTION_REF, NULL)};
    *options = (struct comparison_options){.sides = {ab->revision, "the working tree"},
                                           .csv = arguments->options[OPTION_CSV].count > 0};
    if (operands->count != (ab->revision ? 0U : 2U))
        return failure(error, ERROR_INPUT,
                       "name OLD and NEW, or else --ref\nUsage: snakebench ab %s",
                       ab_command.usage);
    for (size_t side = 0; side < operands->count; side++) {
        const bool alike =
            strcmp(path_name(operands->items[0]), path_name(operands->items[1])) == 0;
        ab->sides[side] = operands->items[side];
        options->sides[side] = alike ? ab->sides[side] : path_name(ab->sides[side]);
        if (strcmp(operands->items[0], operands->items[1]) == 0)
            options->sides[side] = text_format("%s (%s)", ab->sides[side], side ? "new" : "old");
    }
    return argument_threshold(arguments, &options->threshold_percent, error) &&
           parse_number(OPTION_SECONDS, argument_text(arguments, OPTION_SECONDS, "0"), MAX_SECONDS,
                        &ab->seconds, error) &&
           (ab->seconds > 0 || !arguments->options[OPTION_SECONDS].count ||
            failure(error, ERROR_INPUT, "--seconds must be more than 0"));
}

static bool run(const struct arguments *arguments, struct error *error) {
    struct ab_request ab;
    struct comparison_options options;
    struct request request;
    interrupt_catch();
    if (!parse_sides(arguments, &ab, &options, error) || !request_parse(arguments, &request, error))
        return false;
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    struct run run = {.folder = argument_text(arguments, OPTION_OUT, path_join(scratch, "run"))};
    struct contenders contenders;
    return run_folder_check_unused(run.folder, error) &&
           ab_plan(&ab, request, &run.manifest.plan, stderr, error) &&
           launch_run(&run, &request, WRONG_ENDS_RUN, &contenders, error) &&
           runner_finish(&run, &contenders, WRONG_ENDS_RUN, stderr, error) &&
           report_print_ab(stdout, &run, &options, error);
}

const struct command ab_command = {
    .name = "ab",
    .summary = "Tell whether a change is faster, and exit 1 if it is slower or wrong",
    .usage = "OLD NEW | --ref REVISION [--variant V,..]\n"
             "         [--puzzle P] [--family F,..] [--size N,..] [--threshold PERCENT]\n"
             "         [--seconds S] [--seed S] [--csv] [--out RUN]\n"
             "         " USAGE_OF_PROBLEM,
    .help =
        "  OLD NEW               each a solution's file, or a variant from `snakebench list`.\n"
        "                        A solution is compiled and runs with your rights.\n"
        "  --ref REVISION        instead: the checkout's variants against those of a revision\n"
        "  --variant V,..        with --ref; default all\n"
        "  --puzzle P            default every puzzle that both sides solve\n"
        "  --family F,..         default all\n"
        "  --size N,..           default 20,100,300, or the problem's own\n"
        "  --threshold PERCENT   the slowdown that fails, once it is resolved; default 10\n"
        "  --seconds S           of timing; default 5 a workload (C++: 3), up to 15 (--ref: 90)\n"
        "  --seed S              picks the inputs; default 1\n"

        "  --csv                 the table alone, as CSV\n"
        "  --out RUN             keep the results in this folder\n\n" HELP_OF_PROBLEM
        "\nExample:\n  snakebench ab old.c new.c --family random --size 20\n",
    .options = OPTION(REF) | OPTION(VARIANT) | OPTION(PUZZLE) | OPTION(FAMILY) | OPTION(SIZE) |
               OPTION(THRESHOLD) | OPTION(SECONDS) | OPTION(SEED) | OPTION(CSV) | OPTION(OUT) |
               OPTIONS_OF_PROBLEM,
    .most_operands = 2,
    .run = run,
};
