#include <errno.h>
#include <sys/stat.h>

#include "bench/cli/gate.h"
#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/harness/plan/ab_plan.h"
#include "bench/harness/report/decision.h"
#include "bench/harness/store/folder.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

enum { MAX_SECONDS = 100000 };

static bool parse_sides(const struct arguments *arguments, struct decision *decision,
                        struct error *error) {
    const struct names *operands = &arguments->operands;
    const char *revision = argument_text(arguments, OPTION_REF, NULL);
    *decision = (struct decision){.sides = {revision, "the working tree"},
                                  .strict = arguments->options[OPTION_STRICT].count > 0,
                                  .is_pair = !revision};
    if (operands->count != (revision ? 0U : 2U))
        return command_misused(&ab_command, "name OLD and NEW, or else --ref", error);
    if (!revision && arguments->options[OPTION_SETUP].count)
        return failure(error, ERROR_INPUT, "--setup goes with --ref");
    for (size_t side = 0; side < operands->count; side++) {
        const char *own = operands->items[side], *other = operands->items[!side];
        decision->sides[side] = strcmp(own, other) == 0
                                    ? text_format("%s (%s)", own, side ? "new" : "old")
                                : strcmp(path_name(own), path_name(other)) == 0 ? own
                                                                                : path_name(own);
    }
    return argument_threshold(arguments, &decision->threshold_percent, error);
}

static bool parse_seconds(const struct arguments *arguments, double *seconds, struct error *error) {
    return parse_number(OPTION_SECONDS, argument_text(arguments, OPTION_SECONDS, "0"), MAX_SECONDS,
                        seconds, error) &&
           (*seconds > 0 || !arguments->options[OPTION_SECONDS].count ||
            failure(error, ERROR_INPUT, "--seconds must be more than 0"));
}

static bool run_pair(const struct arguments *arguments, double seconds, struct run *run,
                     struct decision *decision, struct error *error) {
    struct request request;
    struct contenders contenders;
    if (!request_parse(arguments, NULL, &request, error) ||
        !ab_plan_pair(arguments->operands.items, seconds, request, &run->manifest.plan, error) ||
        !launch_run(run, &request, WRONG_ENDS_RUN, &contenders, error) ||
        !schedule_finish(run, &contenders, WRONG_ENDS_RUN, stderr, error))
        return false;
    decision->overall = decision_compare_sides(run);
    decision_judge(decision);
    decision_add_conditions(decision, run);
    return true;
}

static bool measure(const struct arguments *arguments, double seconds, struct decision *decision,
                    struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    struct run *run = arena_allocate(1, sizeof *run);
    run->folder = argument_text(arguments, OPTION_OUT, path_join(scratch, "run"));
    return run_folder_check_unused(run->folder, error) &&
           (decision->is_pair ? run_pair : gate_run)(arguments, seconds, run, decision, error);
}

/* Opens the --markdown file in place, as it may be a pipe or a link. If it is stdout or stderr,
 * returns that stream, since a second one would overwrite the log. Returns NULL on failure. */
static FILE *open_summary(const char *path, struct error *error) {
    FILE *const logs[] = {stdout, stderr};
    struct stat named, log;
    for (size_t index = 0; index < COUNT_OF(logs); index++)
        if (stat(path, &named) == 0 && fstat(fileno(logs[index]), &log) == 0 &&
            named.st_dev == log.st_dev && named.st_ino == log.st_ino)
            return logs[index];
    FILE *stream = fopen(path, "we");
    if (!stream)
        error_set(error, ERROR_FAILED, "cannot write %s: %s", path, strerror(errno));
    return stream;
}

/* If `measured` is false, `error` already holds the cause. Otherwise a failed decision sets it. */
static bool tell(const struct page *page, const struct arguments *arguments,
                 const struct decision *decision, bool measured, struct error *error) {
    decision_put_findings(page, decision);
    if (!decision->is_pair && (measured || error->kind == ERROR_FAILED)) {
        const char *repeat =
            text_format("To repeat it: %s", arguments_repeat(&ab_command, arguments));
        page_line(page, (struct statement){"", repeat});
    }
    return measured && decision_conclude(page, decision, error);
}

/* `error` is passed by value, because `tell` may overwrite it. */
static void put_summary(FILE *stream, const struct arguments *arguments,
                        const struct decision *decision, bool measured, struct error error) {
    const struct page page = {.stream = stream, .markdown = true};
    page_heading(&page, 3,
                 text_format("snakebench: %s against %s", decision->sides[1], decision->sides[0]));
    if (measured)
        decision_put_table(&page, decision);
    if (tell(&page, arguments, decision, measured, &error))
        return;
    const struct names lines = names_split(error.message, "\n");
    FOR_EACH (line, lines)
        page_paragraph(&page, (struct statement){line == lines.items ? "Failed:" : "", *line});
}

static bool run(const struct arguments *arguments, struct error *error) {
    const char *path = argument_text(arguments, OPTION_MARKDOWN, NULL);
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    struct decision decision;
    double seconds = 0;
    FILE *summary = NULL;
    if (!parse_sides(arguments, &decision, error) || !parse_seconds(arguments, &seconds, error) ||
        (path && !(summary = open_summary(path, error))))
        return false;
    interrupt_catch();
    const bool measured = measure(arguments, seconds, &decision, error);
    const struct error fault = measured ? (struct error){0} : *error;
    const struct page log = {.stream = csv ? stderr : stdout};
    if (measured && csv)
        decision_put_csv_of_ab(stdout, &decision);
    else if (measured)
        decision_put_table(&log, &decision);
    const bool passed = tell(&log, arguments, &decision, measured, error);
    if (summary)
        put_summary(summary, arguments, &decision, measured, fault);
    if (summary && (fflush(summary) != 0 || ferror(summary)))
        return failure(error, ERROR_FAILED, "cannot write %s: %s", path, strerror(errno));
    return passed;
}

const struct command ab_command = {
    .name = "ab",
    .summary = "Tell whether a change is faster, and exit 1 if it is slower or wrong",
    .operands = "[OLD NEW]",
    .most_operands = 2,
    .operand_help = {{"OLD NEW", "each a solution's file, or a variant from `snakebench list`. A "
                                 "solution is compiled and runs with your rights."}},
    .options = {{.id = OPTION_REF},
                {.id = OPTION_SETUP},
                {OPTION_VARIANT, .help = "with --ref; default all"},
                {OPTION_PUZZLE, .help = "default every puzzle that both sides solve"},
                {.id = OPTION_FAMILY},
                {OPTION_SIZE,
                 .help = "default 20,100,300, and 600 with --ref; or the problem's own"},
                {.id = OPTION_THRESHOLD},
                {.id = OPTION_STRICT},
                {.id = OPTION_SECONDS},
                {.id = OPTION_SEED},
                {.id = OPTION_CSV},
                {.id = OPTION_MARKDOWN},
                {.id = OPTION_OUT},
                OPTIONS_OF_PROBLEM},
    .example = "snakebench ab old.c new.c --family random --size 20",
    .run = run,
};
