#include "bench/harness/user_problem/suite.h"

#include "bench/harness/model/profile.h"
#include "bench/harness/support/path.h"
#include "bench/harness/user_problem/report.h"
#include "bench/harness/user_problem/user_problem.h"

/* The problem's own sizes replace the 1000 in these rows. The size nearest to it is counted. */
static const struct profile_row quick_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {1000}, .milliseconds = 10},
    {0},
};

static const struct profile_row default_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {1000}, .milliseconds = 30},
    {MEASURE_COUNTS, FAMILIES_FEATURED, .sizes = {1000}},
    {0},
};

static const struct profile profiles[] = {
    {.name = "quick", .rounds = 6, .process_runs = 1, .rows = quick_rows, .most_seconds = 180},
    {.name = PROFILE_DEFAULT,
     .rounds = 16,
     .process_runs = 1,
     .rows = default_rows,
     .limit = {.seconds = 60, .least_rounds = 8},
     .most_seconds = 240},
    {.name = "full", .rounds = 96, .process_runs = 1, .rows = default_rows},
    {.name = "builds",
     .rounds = 16,
     .process_runs = 1,
     .rows = default_rows,
     .builds = profile_usual_builds},
    {0},
};

/* A file that one side lacks is most often one that a build makes. */
static const struct program *compile_side(const struct user_file *file,
                                          const struct toolchain *toolchain, struct error *error) {
    const struct program *program = problem_compile(file, toolchain, error);
    if (!toolchain->tree || toolchain->sanitized ||
        (program && isolation_check(file, toolchain, program, error)))
        return program;
    if (error->kind == ERROR_INPUT)
        error_append(error, "\nEach side has only the files that git holds, and those that "
                            "--setup 'COMMAND' makes there, as with --setup make.");
    return NULL;
}

static const struct program *compile(const struct suite *suite, const struct toolchain *toolchain,
                                     struct error *error) {
    struct user_problem *user = user_problem_of(suite->problems.items);
    if (tree_is_revision(toolchain->tree))
        return user->revision ? user->revision
                              : (user->revision = compile_side(&user->file, toolchain, error));
    const bool is_first = strcmp(toolchain->cc, user->toolchain.cc) == 0 &&
                          strcmp(toolchain->flags, user->toolchain.flags) == 0;
    return is_first ? user->jobs.host.program : compile_side(&user->file, toolchain, error);
}

/* A variant may depend on a library or on a file that it reads, so none has a digest. */
static bool list_code(const struct suite *suite, const struct program *program,
                      struct variant_codes *codes, struct error *error) {
    struct job_host host = {.problem = suite->problems.items, .host.program = program};
    struct declaration *declaration = arena_allocate(1, sizeof *declaration);
    const bool ok = jobs_declare(&host, declaration, error);
    jobs_close(&host);
    const struct declared *variants = declaration->variants;
    for (size_t index = 0; index < MOST_VARIANTS && *variants[index].name; index++)
        if (variants[index].runs_here)
            PUSH(*codes, (struct variant_code){host.problem->name, variants[index].name, NULL});
    return ok;
}

const struct suite *user_suite(const struct user_request *request,
                               const struct toolchain *toolchain, FILE *log, struct error *error) {
    struct user_problem *user = arena_allocate(1, sizeof *user);
    struct suite *suite = arena_allocate(1, sizeof *suite);
    *suite = (struct suite){.noun = "problem",
                            .greatest_size = PLAN_MAX_SIZE,
                            .profiles = profiles,
                            .report = &user_problem_report,
                            .compile = compile,
                            .list_code = list_code};
    PUSH(suite->problems,
         (struct problem){
             .name = "", .file = &user->file, .methods = &user_problem_methods, .context = user});
    struct problem *problem = suite->problems.items;
    problem->families = request->inputs;
    user->file = request->file;
    user->usual_name = request->name;
    user->input_paths = request->input_paths;
    user->file.copy = text_format("problem%s", path_extension(user->file.path));
    user->toolchain = *toolchain;
    user->jobs.problem = problem;
    if (!problem_read(&user->file, toolchain, error) ||
        !(user->jobs.host.program = compile_side(&user->file, toolchain, error)) ||
        !jobs_declare(&user->jobs, &user->declaration, error) ||
        !declaration_take(&user->declaration, problem, error))
        return NULL;
    suite->least_size = user->declaration.least_size ? user->declaration.least_size : 1;
    FOR_EACH (variant, problem->variants)
        if (!variant->runs_here)
            fprintf(log, "Left out, as it does not run on this machine: %s\n", variant->name);
    return suite;
}
