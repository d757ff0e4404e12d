#include "bench/cli/suites.h"

#include "bench/harness/plan/builds.h"
#include "bench/harness/plan/user_files.h"
#include "bench/harness/support/path.h"
#include "bench/harness/user_problem/report.h"
#include "bench/harness/user_problem/suite.h"
#include "bench/judge/judge.h"
#include "bench/judge/report.h"
#include "bench/puzzles/report.h"
#include "bench/puzzles/suite.h"

static const struct report_hooks *report_of_puzzles(void) {
    static struct report_hooks hooks;
    hooks = puzzle_report;
    hooks.put_solutions = solutions_put;
    hooks.put_solution_times = solutions_put_workloads;
    return &hooks;
}

static const struct suite *puzzles(void) {
    struct suite *suite = puzzle_suite();
    suite->solutions = &judge_hooks;
    suite->report = report_of_puzzles();
    return suite;
}

/* A value that is a file's name stays whole, even with spaces in it. */
static struct names link_words(const struct arguments *arguments) {
    struct names words = {0};
    FOR_EACH (value, arguments->options[OPTION_LINK])
        names_append(&words, names_split(*value, file_exists(*value) ? "" : " \t\r\n"));
    return words;
}

const struct suite *suite_open(const struct arguments *arguments, const struct tree *tree,
                               struct error *error) {
    const struct names *options = arguments->options;
    const struct user_file file = {.path = argument_text(arguments, OPTION_PROBLEM, NULL),
                                   .includes = options[OPTION_INCLUDE],
                                   .link = link_words(arguments)};
    struct user_request request = {file, file.path ? path_stem(file.path) : "",
                                   .input_paths = options[OPTION_INPUT]};
    struct toolchain toolchain = toolchain_own();
    toolchain.tree = tree;
    if (!file.path && !file.link.count && !options[OPTION_INPUT].count)
        return puzzles();
    if (!file.path)
        error_set(error, ERROR_INPUT, "%s goes with --problem",
                  file.link.count ? "--link" : "--input");
    else if (options[OPTION_PROBLEM].count > 1)
        error_set(error, ERROR_INPUT, "a command takes one --problem");
    else if (options[OPTION_PUZZLE].count || options[OPTION_SOLVER].count ||
             options[OPTION_BOARD].count)
        error_set(error, ERROR_INPUT,
                  "--problem takes the place of --puzzle, --solver and --board");
    else if (files_find(&request.input_paths, &request.inputs, stderr, error) &&
             (!options[OPTION_BUILD].count ||
              toolchain_parse(options[OPTION_BUILD].items[0], &toolchain, error)))
        return user_suite(&request, &toolchain, stderr, error);
    return NULL;
}

const struct suite *suite_of_stored_plan(struct plan *plan, struct error *error) {
    const struct user_file *copy = plan_file(plan, plan->problems.items->file);
    if (!copy)
        return puzzles();
    struct user_request request = {*copy, .name = plan->problems.items->name};
    struct toolchain toolchain;
    FOR_EACH (workload, plan->workloads)
        if (workload->path)
            PUSH(request.input_paths, workload->path);
    return build_toolchain(plan->builds.items, &toolchain, error) &&
                   headers_restore(&request.file, error) &&
                   files_recall(plan, &request.inputs, error)
               ? user_suite(&request, &toolchain, stderr, error)
               : NULL;
}

const struct report_hooks *suite_report_of(const struct plan *plan) {
    return plan->problems.items->file ? &user_problem_report : report_of_puzzles();
}

bool suite_load_run(const char *folder, struct run *run, struct error *error) {
    if (!run_load(folder, run, error))
        return false;
    run->hooks = suite_report_of(&run->manifest.plan);
    return true;
}
