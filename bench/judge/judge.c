#include "bench/judge/judge.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/harness/check/judgement.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/plan/builds.h"
#include "bench/harness/support/workers.h"
#include "bench/judge/runtime.h"
#include "bench/judge/solution.h"

/* A cause has the counterexample too, if that takes no more than this. */
enum { CAUSE_BOARD_BYTES = 100 };

/* The heap to expect of code whose needs are unknown. */
enum { HEAP_PER_BYTE = 8 };

struct judging {
    struct user_files *files;
    size_t count; /* of solutions, which come first */
    bool is_class;
    struct {
        VECTOR_OF(struct toolchain);
    } builds;
    struct verdict_streams streams;
    struct error first_refusal; /* of kind 0 while there is none */
};

/* NULL on failure. */
static const struct contender *compile(const struct user_file *solution,
                                       const struct toolchain *toolchain, struct error *error) {
    struct program *program = solution->form->dialect ? c_solution_link(solution, toolchain, error)
                                                      : runtime_compile(solution, error);
    if (!program)
        return NULL;
    program->from_user = true;
    struct contender *contender = arena_allocate(1, sizeof *contender);
    *contender = (struct contender){solution->name, solution->problem, ROLE_USER,
                                    program,        HEAP_PER_BYTE,     toolchain->name};
    return contender;
}

static void compile_ahead(const struct user_file *solution, const struct toolchain *toolchain,
                          struct error *error) {
    if (solution->form->dialect)
        c_solution_compile(solution, toolchain, error);
    else
        runtime_compile(solution, error);
}

static bool compile_all(const struct user_files *files, const struct toolchain *toolchain,
                        struct contenders *contenders, struct error *error) {
    if (!solutions_work_ahead(files, toolchain, compile_ahead, error))
        return false;
    FOR_EACH (file, *files) {
        if (!file_is_right_solution(file))
            continue;
        const struct contender *contender = compile(file, toolchain, error);
        if (!contender)
            return false;
        PUSH(*contenders, *contender);
    }
    return true;
}

static bool try_sanitized(const struct toolchain *plain, const struct user_file *solution,
                          struct judgement *judgement, struct error *error) {
    const struct toolchain toolchain = toolchain_sanitized(plain);
    const struct contender *contender = compile(solution, &toolchain, error);
    if (contender)
        return judge_sanitized(contender, 1, solution, (struct trial_choice){0}, judgement, error);
    judgement->unchecked = JUDGEMENT_NO_SANITIZER;
    return error->kind == ERROR_INPUT;
}

/* Whether Python that has failed gets further if its `/` rounds down, as in Python 2. */
static bool needs_floor_division(const struct user_file *solution,
                                 const struct toolchain *toolchain,
                                 const struct verification *failed) {
    if (strcmp(solution->language, "Python") != 0)
        return false;
    char *text = script_with_floor_division(runtime_of(solution->path), solution->text.data);
    if (strlen(text) == solution->text.length)
        return false;
    struct user_file changed = *solution;
    changed.text = (struct file_text){text, strlen(text)};
    changed.form =
        &(struct solution_form){.scratch = text_format("%s-floor", solution->form->scratch)};
    struct error ignored;
    struct verification again = {.contender = compile(&changed, toolchain, &ignored)};
    const bool further = again.contender &&
                         verify_one(&again, (struct trial_choice){0}, &ignored) &&
                         (!again.wrong || again.passed > failed->passed);
    free(again.counterexample.input.bytes);
    return further;
}

/* What a solution lacks is no counterexample. */
static bool check_lacks_nothing(const struct user_file *solution, const struct toolchain *toolchain,
                                struct judgement *judgement, struct error *error) {
    const char *lack = judgement->verification.mistake.what;
    if (judgement->status != STATUS_REFUSED) {
        if (judgement->status == STATUS_RIGHT ||
            !needs_floor_division(solution, toolchain, &judgement->verification))
            return true;
        lack = "needs the integer division of Python 2, which Python 3 writes as a//b";
    }
    judgement->status = STATUS_REFUSED;
    return failure(error, ERROR_INPUT, "%s %s", solution->path, lack);
}

/* In each build. If this fails, the status is a failure where that is the solution's own fault. */
static bool judge(const struct judging *judging, const struct user_file *solution,
                  struct judgement *judgement, struct error *error) {
    const struct dialect *dialect = solution->form->dialect;
    for (size_t build = 0;
         build < (dialect ? judging->builds.count : 1) && judgement->status == STATUS_RIGHT;
         build++) {
        const struct toolchain *toolchain = &judging->builds.items[build];
        const struct contender *contender = compile(solution, toolchain, error);
        if (!contender) {
            judgement->status = error->kind == ERROR_INPUT ? solution->form->refusal : STATUS_RIGHT;
            return *toolchain->name && failure_within(error, "the build '%s'", toolchain->name);
        }
        if ((build == 0 && dialect && !try_sanitized(toolchain, solution, judgement, error)) ||
            !judge_plain(contender, 1, (struct trial_choice){0}, judgement, error))
            return false;
    }
    return check_lacks_nothing(solution, judging->builds.items, judgement, error);
}

static const char *cause_of(const struct judgement *judgement) {
    const struct verification *verification = &judgement->verification;
    const struct trial *trial = &verification->counterexample;
    const struct outcome *mistake = &verification->mistake;
    if (judgement->status == STATUS_RIGHT)
        return judgement_reservation(judgement);
    struct text_stream board;
    verification->wrong->problem->methods->write(text_open(&board), &trial->input);
    const char *cells = text_close(&board), *build = verification->wrong->build;
    return text_format(
        "%s%s on %s%s%s%s%s", mistake->what,
        mistake->fault == FAULT_WRONG ? text_format(" instead of %d", trial->input.answer) : "",
        board.length <= CAUSE_BOARD_BYTES
            ? text_format("%.*s", (int)strcspn(cells, "\n"), cells)
            : text_format("a board with n=%" PRId64, trial->input.size),
        verification->right_alone ? ", after earlier calls" : "",
        *build ? text_format(", with %s", build) : "", *mistake->said ? ": " : "", mistake->said);
}

/* The result is "STATUS KIND CAUSE", a NUL, and the verdict's text. KIND is 0, or else that of an
 * error, whose message is then the cause. */
static void judge_one(size_t index, void *context, FILE *result) {
    const struct judging *judging = context;
    struct user_file *file = &judging->files->items[index];
    struct judgement judgement = {0};
    struct error error;
    struct text_stream verdict;
    if (file->complaint)
        return;
    text_open(&verdict);
    const bool ok = judge(judging, file, &judgement, &error) &&
                    judgement_print(verdict.stream, &judgement, 0, &error);
    fprintf(result, "%d %d %s%c%s", judgement.status, ok ? 0 : error.kind,
            ok ? cause_of(&judgement) : error.message, '\0', text_close(&verdict));
}

static void complain(struct judging *judging, enum error_kind kind, const char *message) {
    const size_t length = strlen(message);
    if (judging->is_class)
        fprintf(stderr, "%s%s", message, length && message[length - 1] == '\n' ? "\n" : "\n\n");
    else if (!judging->first_refusal.kind)
        error_set(&judging->first_refusal, kind, "%s", message);
}

static bool hear_one(size_t index, void *context, struct file_text result, struct error *error) {
    struct judging *judging = context;
    struct user_file *file = &judging->files->items[index];
    if (file->complaint) {
        if (file->status != STATUS_SKIPPED)
            complain(judging, ERROR_INPUT, file->complaint);
        return true;
    }
    char *at = result.data;
    file->status = (enum status)strtol(at, &at, 10);
    const enum error_kind kind = (enum error_kind)strtol(at, &at, 10);
    const char *cause = at + 1, *verdict = cause + strlen(cause) + 1;
    file->cause = labels_cause(file, cause);
    if (kind && file->status == STATUS_RIGHT)
        return failure(error, kind, "%s", cause);
    if (kind)
        complain(judging, kind, cause);
    else if (file->status == STATUS_RIGHT)
        fputs(verdict, judging->streams.passes);
    else
        fprintf(judging->streams.failures, "%s%s", verdict, judging->count > 1 ? "\n" : "");
    fflush(NULL);
    return true;
}

/* The files are judged side by side. */
static bool judge_all(struct plan *plan, bool is_class, struct verdict_streams streams,
                      struct error *error) {
    struct judging judging = {.files = &plan->files, .is_class = is_class, .streams = streams};
    FOR_EACH (file, plan->files)
        judging.count += file->kind == FILE_SOLUTION;
    if (judging.count == 0)
        return true;
    FOR_EACH (build, plan->builds) {
        struct toolchain toolchain;
        if (!build_toolchain(build, &toolchain, error))
            return false;
        PUSH(judging.builds, toolchain);
    }
    /* Each solution may take all the memory that it is allowed. */
    const size_t fitting = (size_t)(machine_usable_bytes() / HOST_BASE_MEMORY);
    if (!workers_run(
            (struct work){judging.count, fitting ? fitting : 1, &judging, judge_one, hear_one},
            error))
        return false;
    if (judging.first_refusal.kind) {
        *error = judging.first_refusal;
        return false;
    }
    size_t wrong = 0;
    FOR_EACH (file, plan->files)
        wrong += status_is_failure(file->status);
    return is_class || wrong == 0 ||
           failure(error, ERROR_FAILED, "%zu solver%s wrong", wrong, wrong == 1 ? " is" : "s are");
}

static bool needs_runtime(const char *path) {
    return runtime_of(path) != NULL;
}

const struct solution_hooks judge_hooks = {.gather = solutions_gather,
                                           .examine = solutions_examine_again,
                                           .judge = judge_all,
                                           .compile = compile_all,
                                           .needs_runtime = needs_runtime};
