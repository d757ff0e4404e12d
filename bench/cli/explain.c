
#include "bench/cli/request.h"
#include "bench/harness/contender/toolchain.h"
#include "bench/harness/explain/listing.h"
#include "bench/harness/measure/schedule.h"
#include "bench/harness/plan/ab_plan.h"
#include "bench/harness/plan/prepare.h"
#include "bench/harness/plan/user_files.h"
#include "bench/harness/report/findings.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/scratch.h"

enum { USUAL_SIZE = 300, MOST_SIZE = 2000, VARIANT_BYTES = 1440000, SOLUTION_BYTES = 160000 };

static const double drawing_seconds = 0.1;

static bool find_contenders(struct request *request, const struct names *sides,
                            struct contenders *contenders, struct error *error) {
    const struct suite *suite = request->suite;
    struct toolchain toolchain = toolchain_own();
    const struct program *program = suite->compile(suite, &toolchain, error);
    toolchain.flags = text_format("%s %s -g1", toolchain.flags, this_build.debug_flags);
    FOR_EACH (side, *sides) {
        if (suite->solutions && suite->solutions->needs_runtime(*side))
            return failure(
                error, ERROR_INPUT,
                "%s: only C and C++ can be explained, as valgrind would count the runtime", *side);
        if (request_names_solution(request, *side))
            PUSH(request->solutions, *side);
        else if (!problem_find_variant(request->problem, *side, error))
            return false;
    }
    struct plan plan = {0};
    struct contenders solutions = {0};
    if (!program || !user_files_gather(request, &toolchain, &plan, error) ||
        (suite->solutions &&
         !suite->solutions->compile(&plan.solutions, &toolchain, &solutions, error)))
        return false;
    FOR_EACH (side, *sides) {
        const struct problem_variant *variant = problem_variant_named(request->problem, *side);
        if (variant)
            PUSH(*contenders, contender_of_variant(request->problem, variant, program));
        else if (solutions.items)
            PUSH(*contenders, *solutions.items++);
    }
    FOR_EACH_MUTABLE (contender, *contenders)
        contender->name = sides->items[contender - contenders->items];
    return true;
}

static bool find_workload(const struct request *request, struct workload *workload,
                          struct error *error) {
    const struct problem *problem = request->problem;
    const struct names *families = &request->families;
    const struct numbers *sizes = &request->sizes;
    if (families->count > 1 || sizes->count > 1)
        return failure(error, ERROR_INPUT, "explain takes one family and one size");
    const struct problem_family *family =
        families->count ? problem_find_family(problem, families->items[0], error)
                        : problem_featured_family(problem);
    if (!family)
        return false;
    int64_t usual = request->solutions.count ? problem->solution_size_limit : USUAL_SIZE;
    FOR_EACH (size, problem->sizes)
        usual = size == problem->sizes.items || *size <= MOST_SIZE ? (int64_t)*size : usual;
    *workload = problem_workload(problem, family, sizes->count ? (int64_t)sizes->items[0] : usual);
    if (workload->size > MOST_SIZE && !problem->file)
        return failure(error, ERROR_INPUT, "--size: beyond %d, the simulation takes too long",
                       MOST_SIZE);
    return problem->methods->size_up(problem, workload, error);
}

/* A slow contender gets fewer inputs, but never fewer than one to warm up on and one to count. */
static bool fit_to_time(const struct contenders *contenders, struct shared_buffer *buffer,
                        struct error *error) {
    static const double SLOWDOWN = 100, SECONDS = 3;
    double each = 0;
    FOR_EACH (contender, *contenders) {
        double seconds = 0;
        if (!trace_pace(contender, buffer, &seconds, error))
            return false;
        each += SLOWDOWN * seconds;
    }
    while (buffer->count > 2 && each * buffer->count > SECONDS)
        buffer->count--;
    if (each * buffer->count > 2 * SECONDS)
        fprintf(stderr, "This may take %.0f s. A smaller --size is quicker.\n",
                each * buffer->count);
    return true;
}

/* Times the two contenders for one second, as `ab` would. */
static bool put_times(const struct page *page, struct request request,
                      const struct contenders *pair, const struct workload *workload,
                      struct error *error) {
    const char *const sides[] = {pair->items[0].name, pair->items[1].name};
    struct run run = {.folder = folder_scratch(error), .hooks = request.suite->report};
    struct plan *plan = &run.manifest.plan;
    struct contenders contenders;
    request.solutions = request.families = (struct names){0};
    request.sizes = (struct numbers){0};
    PUSH(request.families, workload->family);
    PUSH(request.sizes, (double)workload->size);
    if (!run.folder || !ab_plan_pair(sides, 1, request, plan, error) ||
        !plan_prepare(request.suite, plan, &contenders, stderr, error) ||
        !schedule_finish(&run, &contenders, WRONG_ENDS_RUN, stderr, error))
        return false;
    const struct ranking *ranking = study_of(&run, 0).problems.items->rankings.items;
    const struct result *first = ranking->results.items, *second = first + 1;
    if (first->log_ns && second->log_ns)
        page_format(page, "Measured: %s by %s takes %s, and one by %s %s. %s",
                    words_one(ranking->terms->call), words_short(first->variant->name),
                    words_time_of(first), words_short(second->variant->name), words_time_of(second),
                    finding_against(ranking, second, first));
    return true;
}

static bool explain(const struct request *request, const struct contenders *contenders,
                    const struct workload *workload, const struct shared_buffer *buffer,
                    bool with_assembly, struct error *error) {
    struct trace traces[2];
    for (size_t side = 0; side < contenders->count; side++)
        if (!trace_take(&contenders->items[side], buffer, workload->units, with_assembly,
                        &traces[side], error))
            return false;
    const struct toolchain own = toolchain_own();
    const struct page page = {.stream = stdout};
    if (contenders->count == 2 &&
        strcmp(contenders->items[0].name, contenders->items[1].name) != 0 &&
        !put_times(&page, *request, contenders, workload, error))
        return false;
    const struct problem *problem = request->problem;
    const struct terms *terms = &problem->terms;
    page_format(&page,
                "Per %s, on %s of %s, built with %s: instructions, and simulated "
                "misses of the first and last level of cache and of branches.",
                words_or(request->suite->report->words.unit, terms->unit),
                words_count(buffer->count - 1, terms->input), workload_title(workload),
                words_build(&(struct plan_build){"", own.compiler, own.flags, NULL, NULL, NULL}));
    (contenders->count == 1 ? listing_put_one : listing_put_two)(&page, traces);
    for (size_t side = 0; with_assembly && side < contenders->count; side++)
        if (!assembly_put(&page, &traces[side], error))
            return false;
    return true;
}

static bool run(const struct arguments *arguments, struct error *error) {
    const struct names *operands = &arguments->operands;
    const size_t first = !arguments->options[OPTION_PROBLEM].count;
    const struct names sides = {.items = operands->items + first, .count = operands->count - first};
    struct request request;
    struct contenders contenders = {0};
    struct workload workload;
    if (sides.count < 1 || sides.count > 2)
        return command_misused(&explain_command, "name one or two to explain", error);
    interrupt_catch();
    if (!request_parse(arguments, NULL, &request, error) ||
        !(request.problem = first ? suite_find(request.suite, operands->items[0], error)
                                  : request.suite->problems.items) ||
        !find_contenders(&request, &sides, &contenders, error) ||
        !find_workload(&request, &workload, error))
        return false;
    struct input_pool pool = {.problem = request.problem, .workload = &workload, .surveyed = 1};
    if (request.problem->file &&
        !request.problem->methods->survey(&pool, (double[ROW_MOST_VALUES]){0}, error))
        return false;
    const uint32_t fitting = inputs_within(request.solutions.count ? SOLUTION_BYTES : VARIANT_BYTES,
                                           workload.bytes, 1, BATCH_MOST_INPUTS);
    const uint32_t count = 1 + inputs_within(drawing_seconds, pool.call_seconds, 1,
                                             request.problem->unbatched ? 1 : fitting);
    struct shared_buffer buffer = {0};
    const bool ok = request.problem->methods->draw(&pool, &(uint64_t){1}, count, &buffer, error) &&
                    fit_to_time(&contenders, &buffer, error) &&
                    explain(&request, &contenders, &workload, &buffer,
                            arguments->options[OPTION_ASM].count > 0, error);
    shared_buffer_close(&buffer);
    return ok;
}

const struct command explain_command = {
    .name = "explain",
    .summary = "Show the lines that a variant runs and what they cost, or where two differ",
    .operands = "[PUZZLE] A [B]",
    .least_operands = 1,
    .most_operands = 3,
    .operand_help = {{"PUZZLE", "a puzzle from `snakebench list`; leave it out with --problem"},
                     {"A, B", "a variant, or a C or C++ solution, which runs with your rights"}},
    .options = {{OPTION_FAMILY, .help = "default random, or else the first", .value = "F"},
                {OPTION_SIZE,
                 .help = "for a puzzle 2 to 2000: default 300, or LeetCode's largest with a "
                         "solution. For a problem, default its largest up to 2000",
                 .value = "N"},
                {.id = OPTION_ASM},
                OPTIONS_OF_PROBLEM},
    .example = "snakebench explain ladders level-linear-byte-aos level-linear-bitset-aos",
    .run = run,
};
