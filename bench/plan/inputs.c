#include "bench/plan/inputs.h"

#include <errno.h>
#include <sys/stat.h>

#include "bench/results/run.h"
#include "bench/support/path.h"
#include "gen/board_file.h"
#include "gen/family.h"
#include "solvers/registry.h"

/* The file's stem, or its whole name if the stem is taken, or else the stem with a number. */
static const char *claim_name(const char *path, struct names *taken, struct error *error) {
    const char *name = names_have(taken, path_stem(path)) ? path_name(path) : path_stem(path);
    for (size_t number = 2; names_have(taken, name); number++)
        name = text_format("%s-%zu", path_stem(path), number);
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        error_set(error, ERROR_INPUT, "%s must be a regular file, as the run keeps a copy", path);
    else if (!plan_name_is_valid(path_name(path)))
        error_set(error, ERROR_INPUT, "%s: the name must be UTF-8 without control characters",
                  path);
    else
        return PUSH(*taken, name), name;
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
    struct names taken = {0};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const struct variant *variant = (*puzzle)->variants; variant->name; variant++)
            PUSH(taken, variant->name);
    FOR_EACH (path, request->solvers) {
        struct solution solution = {.path = *path, .puzzle = request->puzzle};
        const char *name = claim_name(*path, &taken, error);
        if (!name || !file_read(*path, &solution.text, error) ||
            !solution_find_puzzle(&solution, toolchain, error))
            return false;
        const char *file = text_format("solver-%zu%s", inputs->count + 1, strrchr(*path, '.'));
        PUSH(*inputs, (struct input){*path, name, file, solution.text, solution.puzzle, {0}});
    }
    return true;
}

/* The puzzles that the request leaves open, with NULL after the last. */
static const struct puzzle **candidates_of(const struct request *request,
                                           const struct inputs *inputs) {
    struct {
        VECTOR_OF(const struct puzzle *);
    } candidates = {0};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        bool solved = request->solvers.count == 0;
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
                              .name = claim_name(*path, &taken, error),
                              .file = text_format("boards-%zu.txt", inputs->count + 1)};
        if (!input.name || !file_read(*path, &input.text, error) ||
            !parse_boards(&input, candidates_of(request, inputs), error))
            return false;
        PUSH(*inputs, input);
    }
    return true;
}

bool inputs_save(const struct inputs *inputs, const char *folder, struct error *error) {
    FOR_EACH (input, *inputs)
        if (!folder_create(run_input_path(folder, ""), error) ||
            !file_write(run_input_path(folder, input->file), input->text.data, input->text.length,
                        error))
            return false;
    return true;
}

static bool read_saved(const struct plan_input *planned, const char *folder, struct input *input,
                       struct error *error) {
    *input = (struct input){.path = run_input_path(folder, planned->file), .file = planned->file};
    return file_read(input->path, &input->text, error) &&
           (strcmp(file_text_digest(&input->text), planned->digest) == 0 ||
            failure(error, ERROR_INPUT,
                    "%s has changed since the run began; put it back, or start a new run",
                    input->path));
}

bool inputs_check_saved(const struct plan *plan, const char *folder, struct error *error) {
    struct input input;
    FOR_EACH (planned, plan->inputs)
        if (!read_saved(planned, folder, &input, error))
            return false;
    return true;
}

bool inputs_load(const struct plan *plan, const char *folder, struct inputs *inputs,
                 struct error *error) {
    *inputs = (struct inputs){0};
    FOR_EACH (planned, plan->inputs) {
        struct input input;
        if (!read_saved(planned, folder, &input, error))
            return false;
        FOR_EACH (workload, plan->workloads) {
            if (input.puzzle || !workload->file || strcmp(workload->file, input.file) != 0)
                continue;
            const struct puzzle *candidates[] = {puzzle_find(workload->puzzle, error), NULL};
            if (!candidates[0] || !parse_boards(&input, candidates, error))
                return false;
        }
        PUSH(*inputs, input);
    }
    return true;
}
