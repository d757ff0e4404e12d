#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/harness/check/verify_variants.h"
#include "bench/harness/plan/builds.h"
#include "bench/harness/plan/user_files.h"
#include "bench/harness/runner/protocol.h"
#include "bench/harness/support/interrupt.h"

/* If the last part starts with `name`, parses the number after that and removes the part. */
static bool parse_setting(struct names *parts, const char *name, uint64_t most, uint32_t *value,
                          struct error *error) {
    uint64_t number = 0;
    if (parts->count < 2 || !text_starts_with(parts->items[parts->count - 1], name))
        return true;
    const bool ok = parse_whole_number(OPTION_CALLS, parts->items[--parts->count] + strlen(name), 0,
                                       most, &number, error);
    *value = (uint32_t)number;
    return ok;
}

/* Parses --calls: an optional warm-up and then the timed part, each as CALLS or CALLS/INPUTS. The
 * settings batch= and heap= may follow. */
static bool parse_calls(const char *text, struct trial_choice *choice, struct error *error) {
    enum { MOST_CALLS = 1000000000, MOST_INPUTS = EXCHANGE_MOST_INPUTS / 2 };
    struct names parts = names_split(text, ",");
    if (!parse_setting(&parts, "heap=", PAGE_BYTES, &choice->sequence.heap_offset, error) ||
        !parse_setting(&parts, "batch=", BATCH_MOST_INPUTS, &choice->sequence.batch, error))
        return false;
    if (choice->families.count != 1 || choice->sizes.count != 1)
        return failure(error, ERROR_INPUT, "--calls needs one --family and one --size");
    if (parts.count > 2)
        return failure(error, ERROR_INPUT, "--calls: '%s' has more than two parts", text);
    for (size_t index = 0; index < parts.count; index++) {
        char *rest = text_format("%s", parts.items[index]);
        const char *first = strsep(&rest, "/");
        uint64_t calls = 0, inputs = 0;
        if (!parse_whole_number(OPTION_CALLS, first, 1, MOST_CALLS, &calls, error) ||
            !parse_whole_number(OPTION_CALLS, rest ? rest : first, 1,
                                calls < MOST_INPUTS ? calls : MOST_INPUTS, &inputs, error))
            return false;
        choice->sequence.calls[index + 2 - parts.count] = (uint32_t)calls;
        choice->sequence.inputs[index + 2 - parts.count] = (uint32_t)inputs;
    }
    return true;
}

static bool verify_chosen(const struct request *request, const struct plan *plan,
                          struct trial_choice choice, struct verdict_streams streams,
                          struct roster *roster, struct error *error) {
    struct variant_check check = {request->suite, .choice = choice, .streams = streams};
    struct contenders contenders = {0};
    FOR_EACH (build, plan->builds) {
        struct toolchain toolchain;
        const struct program *program =
            build_toolchain(build, &toolchain, error)
                ? request->suite->compile(request->suite, &toolchain, error)
                : NULL;
        if (!program)
            return false;
        check.toolchain = build == plan->builds.items ? toolchain : check.toolchain;
        FOR_EACH (problem, request->suite->problems)
            FOR_EACH (variant, problem->variants)
                if (request_allows(request, problem) && problem_lists(variant) &&
                    (request->solutions.count ? names_have : names_allow)(&request->variants,
                                                                          variant->name)) {
                    PUSH(contenders, contender_of_variant(problem, variant, program));
                    contenders.items[contenders.count - 1].build = build->name;
                }
    }
    return verify_variants(&check, &contenders, roster, error);
}

static bool check_request(const struct arguments *arguments, const struct request *request,
                          struct error *error) {
    if (!request->suite->problems.items->file &&
        (request_chooses_workloads(request) || arguments->options[OPTION_SEED].count ||
         arguments->options[OPTION_CALLS].count))
        return failure(error, ERROR_INPUT,
                       "--family, --size, --seed and --calls go with --problem");
    return suite_check_names(request->suite, request->problem, &request->variants,
                             &request->families, error);
}

static bool run(const struct arguments *arguments, struct error *error) {
    const bool csv = arguments->options[OPTION_CSV].count > 0;
    const struct verdict_streams streams = {csv ? stderr : stdout, csv ? stderr : stdout};
    struct toolchain toolchain;
    struct request request;
    struct plan plan = {0};
    interrupt_catch();
    if (!request_parse(arguments, NULL, &request, error) ||
        !check_request(arguments, &request, error) || !builds_add(&request, &plan, stderr, error) ||
        !plan_toolchain(&plan, &toolchain, error))
        return false;
    const char *calls = argument_text(arguments, OPTION_CALLS, NULL);
    struct trial_choice choice = {
        .families = request.families, .sizes = request.sizes, .seed = request.seed};
    if (calls && !parse_calls(calls, &choice, error))
        return false;
    const struct solution_hooks *solutions = request.suite->solutions;
    if (solutions && !solutions->gather(&request, &toolchain, &plan.solutions, error))
        return false;
    const bool judged = !solutions || solutions->judge(&plan, request.is_class, streams, error);
    struct roster roster = user_files_roster(&plan);
    const bool ok = judged && verify_chosen(&request, &plan, choice, streams, &roster, error);
    /* Unless the one file itself failed, an error in judging leaves rows that were never judged. */
    if (csv && (judged || (!request.is_class && roster_failures(&roster))))
        fputs(roster_text(&roster), stdout);
    if (ok && request.is_class && !csv)
        print_roster(&roster);
    return ok && roster_conclude(&roster, solutions ? "solution" : "variant", error);
}

const struct command verify_command = {
    .name = "verify",
    .summary = "Check variants, or your own solvers, against what is right",
    .options = {{.id = OPTION_PUZZLE},
                {OPTION_VARIANT, .help = "default all, or none with --solver"},
                {.id = OPTION_SOLVER},
                {.id = OPTION_BUILD},
                {OPTION_CSV,
                 .help = "the status and cause of each of yours, as CSV; verdicts go to stderr"},
                OPTIONS_OF_PROBLEM,
                {OPTION_FAMILY, .help = "of a problem; default all"},
                {OPTION_SIZE,
                 .help = "of a problem; default the small, the edges and the declared ones"},
                {OPTION_SEED, .help = "of a problem's first input at each size; default 1"},
                {.id = OPTION_CALLS}},
    .remark = "C and C++ also run under AddressSanitizer. What is wrong gets a small "
              "counterexample, and exit status 1.",
    .example = "snakebench verify --solver mine.c",
    .run = run,
};
