#include "bench/harness/report/ab.h"
#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/harness/analysis/gate.h"
#include "bench/harness/check/verify_variants.h"
#include "bench/harness/plan/prepare.h"
#include "bench/harness/store/folder.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/clock.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

enum { MAX_SECONDS = 100000 };

/* Of the gate's time. The rest is kept for the suspects. */
static const double screening_share = 0.6;

static bool parse_sides(const struct arguments *arguments, struct ab_request *ab,
                        struct comparison_options *options, struct error *error) {
    const struct names *operands = &arguments->operands;
    *ab = (struct ab_request){.revision = argument_text(arguments, OPTION_REF, NULL),
                              .keeps_run = arguments->options[OPTION_OUT].count > 0};
    *options = (struct comparison_options){.sides = {ab->revision, "the working tree"},
                                           .csv = arguments->options[OPTION_CSV].count > 0,
                                           .strict = arguments->options[OPTION_STRICT].count > 0};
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

/* All that is measured, so that it can be told twice. */
struct ab_state {
    struct ab_request ab;
    struct comparison_options options;
    struct run run; /* for the gate, its screening */
    struct changes changes;
    struct gate gate;
};

/* The last lines of a log must say which variant failed, and on what. */
static bool name_failures(const struct roster *roster, struct error *error) {
    FOR_EACH (row, *roster)
        if (status_is_failure(row->status) && !strstr(error->message, row->cause))
            error_append(error, "\n%s %s", row->variant, row->cause);
    return false;
}

static bool verify_added(const struct suite *suite, const struct changes *changes,
                         struct error *error) {
    const struct variant_check check = {suite, toolchain_own(), .choice.seed = 1,
                                        .streams = {.passes = stderr, .failures = stdout}};
    struct contenders contenders = {0};
    struct roster roster = {0};
    FOR_EACH (added, changes->added) {
        const struct problem *problem = suite_find(suite, added->problem, error);
        PUSH(contenders, contender_of_variant(problem, problem_variant_named(problem, added->name),
                                              changes->program));
    }
    return (verify_variants(&check, &contenders, &roster, error) &&
            roster_conclude(&roster, "variant", error)) ||
           name_failures(&roster, error);
}

/* The suspects were picked for their bad luck too, so they get other inputs and other layouts. */
static bool confirm(const struct ab_request *ab, const struct suite *suite, struct gate *gate,
                    double deadline, struct error *error) {
    struct contenders contenders = {0};
    struct manifest manifest = gate->screening->manifest;
    sched_setaffinity(0, sizeof(cpu_set_t), child_allowed_cores()); /* to link them on every core */
    for (uint32_t number = 1;
         clock_seconds() < deadline && gate_choose_suspects(gate, &manifest.plan); number++) {
        ab_plan_confirmation(ab, &manifest.plan);
        struct run *run = arena_allocate(1, sizeof *run);
        *run = (struct run){text_format("%s/confirmation-%u", folder_scratch(error), number),
                            manifest, .roster = gate->screening->roster};
        fprintf(stderr, "Timing suspects afresh\n");
        if ((!contenders.count &&
             !plan_prepare(suite, &manifest.plan, &contenders, stderr, error)) ||
            !folder_create(run->folder, error) ||
            !schedule_until(run, &contenders, WRONG_ENDS_RUN, deadline, stderr, error))
            return false;
        gate_confirm(gate, run);
    }
    return true;
}

/* Measures the working tree's variants against the revision's, within a deadline. The gate is left
 * without cases if nothing changed. A variant that is wrong, crashes or hangs fails this. */
static bool run_gate(const struct request *request, struct ab_state *state, struct error *error) {
    const struct ab_request *ab = &state->ab;
    struct changes *changes = &state->changes;
    struct run *run = &state->run;
    struct contenders contenders;
    fprintf(stderr, "Compiling both sides\n");
    if (!ab_find_changes(ab->revision, request, changes, error) ||
        !verify_added(request->suite, changes, error))
        return false;
    if (!changes->changed.count && !(ab->keeps_run && changes->same.count))
        return true;
    if (!ab_plan_screening(ab, *request, changes, &run->manifest.plan, error) ||
        !launch_run(run, request, WRONG_ENDS_RUN, &contenders, error))
        return name_failures(&run->roster, error);
    const double started = clock_seconds(), seconds = ab_gate_seconds(ab);
    if (!schedule_until(run, &contenders, WRONG_ENDS_RUN, started + screening_share * seconds,
                        stderr, error))
        return false;
    if (changes->changed.count)
        state->gate = gate_screen(run, state->gate.threshold_percent);
    return !state->gate.suspects ||
           confirm(ab, request->suite, &state->gate, started + seconds, error);
}

static bool measure(const struct arguments *arguments, struct ab_state *state,
                    struct error *error) {
    struct request request;
    struct contenders contenders;
    struct run *run = &state->run;
    const char *scratch = folder_scratch(error);
    if (!scratch || !request_parse(arguments, &request, error))
        return false;
    run->folder = argument_text(arguments, OPTION_OUT, path_join(scratch, "run"));
    if (!run_folder_check_unused(run->folder, error))
        return false;
    state->gate.threshold_percent = state->options.threshold_percent;
    if (state->ab.revision)
        return run_gate(&request, state, error);
    return ab_plan_pair(&state->ab, request, &run->manifest.plan, error) &&
           launch_run(run, &request, WRONG_ENDS_RUN, &contenders, error) &&
           schedule_finish(run, &contenders, WRONG_ENDS_RUN, stderr, error);
}

static bool tell(const struct page *page, const struct ab_state *state, struct error *error) {
    struct comparison_options options = state->options;
    options.csv &= !page->markdown;
    return state->ab.revision
               ? report_print_gate(page, &state->gate, &state->changes, &options, error)
               : report_print_ab(page, &state->run, &options, error);
}

/* `fault` is what kept it from being measured, or NULL. */
static bool write_summary(const char *path, const struct ab_state *state, const struct error *fault,
                          const char *repeat, struct error *error) {
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    struct error verdict = fault ? *fault : (struct error){0};
    page_heading(
        &page, 3,
        text_format("snakebench: %s against %s", state->options.sides[1], state->options.sides[0]));
    if (fault || !tell(&page, state, &verdict)) {
        const struct names lines = names_split(verdict.message, "\n");
        FOR_EACH (line, lines)
            page_paragraph(&page, (struct statement){line == lines.items ? "Failed:" : "", *line});
    }
    page_text(&page, repeat);
    const char *data = text_close(&text);
    return file_write(path, data, text.length, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    struct ab_state state = {0};
    const char *summary = argument_text(arguments, OPTION_MARKDOWN, NULL);
    interrupt_catch();
    if (!parse_sides(arguments, &state.ab, &state.options, error) ||
        (summary && !file_write(summary, "", 0, error)))
        return false;
    const char *repeat = "";
    if (state.ab.revision)
        repeat = text_format(
            "To repeat it: %s",
            arguments_repeat(&ab_command, arguments, OPTION(OUT) | OPTION(MARKDOWN) | OPTION(CSV)));
    const bool measured = measure(arguments, &state, error);
    const bool passed = measured && tell(&(struct page){.stream = stdout}, &state, error);
    if (summary && !write_summary(summary, &state, measured ? NULL : error, repeat, error))
        return false;
    if (*repeat && passed)
        fprintf(state.options.csv ? stderr : stdout, "%s\n", repeat);
    else if (*repeat && error->kind == ERROR_FAILED)
        error_append(error, "\n%s", repeat);
    return passed;
}

const struct command ab_command = {
    .name = "ab",
    .summary = "Tell whether a change is faster, and exit 1 if it is slower or wrong",
    .usage = "OLD NEW | --ref REVISION [--variant V,..]\n"
             "         [--puzzle P] [--family F,..] [--size N,..] [--threshold PERCENT]\n"
             "         [--strict] [--seconds S] [--seed S] [--csv] [--markdown FILE] [--out RUN]\n"
             "         " USAGE_OF_PROBLEM,
    .help =
        "  OLD NEW               each a solution's file, or a variant from `snakebench list`.\n"
        "                        A solution is compiled and runs with your rights.\n"
        "  --ref REVISION        instead: the checkout's variants against those of a revision\n"
        "  --variant V,..        with --ref; default all\n"
        "  --puzzle P            default every puzzle that both sides solve\n"
        "  --family F,..         default all\n"
        "  --size N,..           default 20,100,300 (--ref: and 600), or the problem's own\n"
        "  --threshold PERCENT   the slowdown that fails, once it is resolved; default 10\n"
        "  --strict              any one workload can fail it, as with --ref\n"
        "  --seconds S           of timing; default 5 a workload (C++: 3), up to 15 (--ref: 90)\n"
        "  --seed S              picks the inputs; default 1\n"
        "  --csv                 the table alone, as CSV\n"
        "  --markdown FILE       also write a summary, as for a pull request\n"
        "  --out RUN             keep the results in this folder\n\n" HELP_OF_PROBLEM
        "\nExample:\n  snakebench ab old.c new.c --family random --size 20\n",
    .most_operands = 2,
    .run = run,
};
