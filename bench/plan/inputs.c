#include "bench/plan/inputs.h"

#include <errno.h>

#include "bench/plan/builds.h"
#include "bench/plan/headers.h"
#include "bench/plan/labels.h"
#include "bench/results/run.h"
#include "bench/support/path.h"
#include "gen/board_file.h"
#include "gen/family.h"
#include "solvers/registry.h"

static bool check_regular(const char *path, struct error *error) {
    return !file_is_special(path) ||
           failure(error, ERROR_INPUT, "%s must be a regular file, as the run keeps a copy", path);
}

static const char *name_family(const char *path, struct names *taken, struct error *error) {
    if (plan_name_is_valid(path_name(path)))
        return labels_claim(path_stem(path), path_extension(path), taken);
    error_set(error, ERROR_INPUT, "%s: the name must be UTF-8 without control characters", path);
    return NULL;
}

static bool keep_board(struct board *board, void *context, struct error *error) {
    (void)error;
    PUSH(*(struct boards *)context, *board);
    board->cells = NULL;
    return true;
}

/* The boards belong to the first of the candidates whose rules they keep. */
static bool parse_boards(struct input *input, const struct puzzle **candidates,
                         struct error *error) {
    FILE *stream = fmemopen(input->text.data, input->text.length, "rb");
    if (!stream)
        return failure(error, ERROR_FAILED, "cannot read %s: %s", input->path, strerror(errno));
    const bool ok = board_file_read_any(stream, candidates, keep_board, &input->boards, error);
    fclose(stream);
    input->puzzle = candidates[0];
    return ok || failure_within(error, "%s", input->path);
}

static bool gather_solutions(const struct request *request, const struct toolchain *toolchain,
                             struct inputs *inputs, struct error *error) {
    struct submissions *submissions = &inputs->submissions;
    FOR_EACH (path, request->solvers)
        if (!(request->is_class && file_is_folder(*path)) && !check_regular(*path, error))
            return false;
    if (!submissions_gather(request, toolchain, submissions, error) ||
        !submissions_check(submissions, error))
        return false;
    for (size_t index = 0; index < submissions->count; index++) {
        struct submission *each = &submissions->items[index];
        struct solution *solution = &each->solution;
        if (each->row.status == STATUS_RIGHT)
            PUSH(*inputs, (struct input){.path = solution->path,
                                         .name = each->row.variant,
                                         .file = text_format("solver-%zu%s", index + 1,
                                                             path_extension(solution->path)),
                                         .text = solution->text,
                                         .puzzle = solution->puzzle,
                                         .solution = solution});
    }
    return true;
}

void inputs_drop_failed(struct inputs *inputs) {
    size_t kept = 0;
    FOR_EACH (input, *inputs) {
        bool failed = false;
        FOR_EACH (each, inputs->submissions)
            failed |= input->solution == &each->solution && each->row.status != STATUS_RIGHT;
        if (!failed)
            inputs->items[kept++] = *input;
    }
    inputs->count = kept;
}

/* The puzzles that the request leaves open, with NULL after the last. */
static const struct puzzle **candidates_of(const struct request *request,
                                           const struct inputs *inputs) {
    struct {
        VECTOR_OF(const struct puzzle *);
    } candidates = {0};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        bool solved = inputs->count == 0 || !input_is_solution(inputs->items);
        FOR_EACH (input, *inputs)
            solved |= input_is_solution(input) && input->puzzle == *puzzle;
        if (solved && (!request->puzzle || request->puzzle == *puzzle))
            PUSH(candidates, *puzzle);
    }
    PUSH(candidates, NULL);
    return candidates.items;
}

bool inputs_gather(const struct request *request, const struct toolchain *toolchain,
                   struct inputs *inputs, struct error *error) {
    *inputs = (struct inputs){0};
    if (!gather_solutions(request, toolchain, inputs, error))
        return false;
    struct names taken = {0};
    for (const struct family *family = families; family->name; family++)
        PUSH(taken, family->name);
    FOR_EACH (path, request->boards) {
        struct input input = {.path = *path,
                              .name = name_family(*path, &taken, error),
                              .file = text_format("boards-%zu.txt", inputs->count + 1)};
        if (!input.name || !check_regular(*path, error) || !file_read(*path, &input.text, error) ||
            !parse_boards(&input, candidates_of(request, inputs), error))
            return false;
        PUSH(*inputs, input);
    }
    return true;
}

struct plan_input input_plan(const struct input *input) {
    struct plan_input planned = {.file = input->file, .digest = file_text_digest(&input->text)};
    if (input_is_solution(input))
        headers_plan(input->solution, &planned);
    return planned;
}

static bool save_copy(const char *folder, const char *file, const struct file_text *text,
                      struct error *error) {
    return folder_create(run_input_path(folder, ""), error) &&
           file_write(run_input_path(folder, file), text->data, text->length, error);
}

bool inputs_save(const struct inputs *inputs, const char *folder, struct error *error) {
    FOR_EACH (input, *inputs) {
        const struct plan_input planned = input_plan(input);
        if (!save_copy(folder, input->file, &input->text, error))
            return false;
        for (size_t index = 0; index < planned.headers.count; index++)
            if (!save_copy(folder, planned.headers.items[index].file,
                           &input->solution->headers.items[index].text, error))
                return false;
    }
    return true;
}

static bool read_copy(const char *path, const char *digest, struct file_text *text,
                      struct error *error) {
    return file_read(path, text, error) &&
           (strcmp(file_text_digest(text), digest) == 0 ||
            failure(error, ERROR_INPUT,
                    "%s has changed since the run began; put it back, or start a new run", path));
}

/* Gives the texts of its headers too. */
static bool read_saved(const struct plan_input *planned, const char *folder, struct input *input,
                       struct file_text **headers, struct error *error) {
    *input = (struct input){.path = run_input_path(folder, planned->file), .file = planned->file};
    *headers = arena_allocate(planned->headers.count, sizeof **headers);
    FOR_EACH (header, planned->headers)
        if (!read_copy(run_input_path(folder, header->file), header->digest,
                       &(*headers)[header - planned->headers.items], error))
            return false;
    return read_copy(input->path, planned->digest, &input->text, error);
}

bool inputs_check_saved(const struct plan *plan, const char *folder, struct error *error) {
    struct input input;
    struct file_text *headers = NULL;
    FOR_EACH (planned, plan->inputs)
        if (!read_saved(planned, folder, &input, &headers, error))
            return false;
    return true;
}

static const struct plan_variant *variant_of(const struct plan *plan, const struct input *input) {
    FOR_EACH (variant, plan->variants)
        if (variant->file && strcmp(variant->file, input->file) == 0)
            return variant;
    return NULL;
}

/* `solutions` has one for each input that is a variant's. */
static bool examine_saved(const struct plan *plan, struct solutions solutions,
                          struct inputs *inputs, struct error *error) {
    struct toolchain toolchain;
    if (!build_toolchain(plan->builds.items, &toolchain, error) ||
        !solutions_look_ahead(&solutions, &toolchain, error))
        return false;
    for (size_t index = 0, next = 0; index < inputs->count && next < solutions.count; index++) {
        const struct plan_variant *variant = variant_of(plan, &inputs->items[index]);
        if (!variant)
            continue;
        struct solution *solution = inputs->items[index].solution = &solutions.items[next++];
        if (!solution_find_puzzle(solution, &toolchain, error))
            return false;
        if (variant->runtime && solution->runtime &&
            strcmp(variant->runtime, solution->runtime) != 0)
            return failure(error, ERROR_INPUT,
                           "%s was measured with a different runtime (%s, not %s); start a new run",
                           variant->name, variant->runtime, solution->runtime);
    }
    return true;
}

bool inputs_load(const struct plan *plan, const char *folder, struct inputs *inputs,
                 struct error *error) {
    struct solutions solutions = {0};
    *inputs = (struct inputs){0};
    FOR_EACH (planned, plan->inputs) {
        struct input input;
        struct file_text *headers = NULL;
        if (!read_saved(planned, folder, &input, &headers, error))
            return false;
        const struct plan_variant *variant = variant_of(plan, &input);
        if (variant) {
            struct solution solution = {.path = input.path,
                                        .text = input.text,
                                        .puzzle = puzzle_find(variant->problem, error)};
            if (!solution.puzzle || !headers_restore(planned, headers, &solution, error))
                return false;
            PUSH(solutions, solution);
        }
        FOR_EACH (workload, plan->workloads) {
            if (input.puzzle || !workload->file || strcmp(workload->file, input.file) != 0)
                continue;
            const struct puzzle *candidates[] = {puzzle_find(workload->problem, error), NULL};
            if (!candidates[0] || !parse_boards(&input, candidates, error))
                return false;
        }
        PUSH(*inputs, input);
    }
    return examine_saved(plan, solutions, inputs, error);
}
