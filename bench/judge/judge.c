#include "bench/judge/judge.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bench/harness/check/judgement.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/plan/builds.h"
#include "bench/judge/runtime.h"
#include "bench/judge/solution.h"
#include "bench/judge/workers.h"

/* A cause quotes the counterexample if its text is no longer than this. */
enum { CAUSE_BOARD_BYTES = 100 };

/* The heap to expect of code whose needs are unknown. */
enum { HEAP_PER_BYTE = 8 };

struct judging {
    struct solutions *solutions;
    bool is_class;
    VECTOR(struct toolchain) builds;
    struct verdict_streams streams;
    struct error first_refusal; /* of kind 0 while there is none */
};

/* NULL on failure. */
static const struct contender *compile(const struct solution *solution,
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

static void compile_ahead(const struct solution *solution, const struct toolchain *toolchain,
                          struct error *error) {
    if (solution->form->dialect)
        c_solution_compile(solution, toolchain, error);
    else
        runtime_compile(solution, error);
}

static bool compile_all(const struct solutions *solutions, const struct toolchain *toolchain,
                        struct contenders *contenders, struct error *error) {
    if (!solutions_work_ahead(solutions, toolchain, compile_ahead, error))
        return false;
    FOR_EACH (solution, *solutions) {
        if (solution->status != STATUS_RIGHT)
            continue;
        const struct contender *contender = compile(solution, toolchain, error);
        if (!contender)
            return false;
        PUSH(*contenders, *contender);
    }
    return true;
}

/* Whether Python that has failed gets further if its `/` rounds down, as in Python 2. */
static bool needs_floor_division(const struct solution *solution, const struct toolchain *toolchain,
                                 const struct verification *failed) {
    if (strcmp(solution->language, "Python") != 0)
        return false;
    char *text =
        script_with_floor_division(runtime_of(solution->file.path), solution->file.text.data);
    if (strlen(text) == solution->file.text.length)
        return false;
    struct solution changed = *solution;
    changed.file.text = (struct file_text){text, strlen(text)};
    changed.form =
        &(struct solution_form){.scratch = text_format("%s-floor", solution->form->scratch)};
    struct error ignored;
    struct verification again = {.contender = compile(&changed, toolchain, &ignored)};
    const struct verifications one = {.items = (struct verification *[]){&again}, .count = 1};
    const bool further = again.contender && verify(&one, (struct trial_choice){0}, &ignored) &&
                         (!again.wrong || again.passed > failed->passed);
    free(again.counterexample.input.bytes);
    return further;
}

/* A solution that needs a missing library, or Python 2, is refused and not called wrong. */
static bool check_lacks_nothing(const struct solution *solution, const struct toolchain *toolchain,
                                struct judgement *judgement, struct error *error) {
    const char *lack = judgement->verification.mistake.what;
    if (judgement->status != STATUS_REFUSED) {
        if (judgement->status == STATUS_RIGHT ||
            !needs_floor_division(solution, toolchain, &judgement->verification))
            return true;
        lack = "needs the integer division of Python 2, which Python 3 writes as a//b";
    }
    judgement->status = STATUS_REFUSED;
    return failure(error, ERROR_INPUT, "%s %s", solution->file.path, lack);
}

/* Judges a solution in every build. After an error, the status says if the solution is at fault. */
static bool judge(const struct judging *judging, const struct solution *solution,
                  struct judgement *judgement, struct error *error) {
    const bool is_compiled = solution->form->dialect != NULL;
    struct candidates candidates = {.file = &solution->file, .count = 1};
    for (size_t build = 0; build < (is_compiled ? judging->builds.count : 1); build++) {
        const struct toolchain *toolchain = &judging->builds.items[build];
        PUSH(candidates.builds, compile(solution, toolchain, error));
        if (!candidates.builds.items[build]) {
            judgement->status = error->kind == ERROR_INPUT ? solution->form->refusal : STATUS_RIGHT;
            return *toolchain->name && failure_within(error, "the build '%s'", toolchain->name);
        }
    }
    const struct toolchain sanitizer = toolchain_sanitized(judging->builds.items);
    const struct contender *sanitized = is_compiled ? compile(solution, &sanitizer, error) : NULL;
    candidates.sanitized = sanitized ? sanitized->program : NULL;
    return (sanitized || !is_compiled || error->kind == ERROR_INPUT) &&
           judgements_make(&candidates, (struct trial_choice){0}, judgement, error) &&
           judgement_explain(judgement, candidates.file, error) &&
           check_lacks_nothing(solution, judging->builds.items, judgement, error);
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
    struct solution *solution = &judging->solutions->items[index];
    struct judgement judgement = {0};
    struct error error;
    struct text_stream verdict;
    if (solution->complaint)
        return;
    text_open(&verdict);
    const bool ok = judge(judging, solution, &judgement, &error) &&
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
    struct solution *solution = &judging->solutions->items[index];
    if (solution->complaint) {
        if (solution->status != STATUS_SKIPPED)
            complain(judging, ERROR_INPUT, solution->complaint);
        return true;
    }
    char *at = result.data;
    solution->status = (enum status)strtol(at, &at, 10);
    const enum error_kind kind = (enum error_kind)strtol(at, &at, 10);
    const char *cause = at + 1, *verdict = cause + strlen(cause) + 1;
    solution->cause = labels_cause(solution, cause);
    if (kind && solution->status == STATUS_RIGHT)
        return failure(error, kind, "%s", cause);
    if (kind)
        complain(judging, kind, cause);
    else if (solution->status == STATUS_RIGHT)
        fputs(verdict, judging->streams.passes);
    else
        fprintf(judging->streams.failures, "%s%s", verdict,
                judging->solutions->count > 1 ? "\n" : "");
    fflush(NULL);
    return true;
}

/* The files are judged side by side. */
static bool judge_all(struct plan *plan, bool is_class, struct verdict_streams streams,
                      struct error *error) {
    struct judging judging = {
        .solutions = &plan->solutions, .is_class = is_class, .streams = streams};
    if (plan->solutions.count == 0)
        return true;
    FOR_EACH (build, plan->builds) {
        struct toolchain toolchain;
        if (!build_toolchain(build, &toolchain, error))
            return false;
        PUSH(judging.builds, toolchain);
    }
    /* Each solution may take all the memory that it is allowed. */
    const size_t fitting = (size_t)(machine_usable_bytes() / HOST_BASE_MEMORY);
    if (!workers_run((struct work){plan->solutions.count, fitting ? fitting : 1, &judging,
                                   judge_one, hear_one},
                     error))
        return false;
    if (judging.first_refusal.kind) {
        *error = judging.first_refusal;
        return false;
    }
    size_t wrong = 0;
    FOR_EACH (solution, plan->solutions)
        wrong += status_is_failure(solution->status);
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
