#include "bench/plan/inputs.h"

#include <jansson.h>
#include <sys/stat.h>

#include "bench/support/arena.h"
#include "bench/support/path.h"
#include "gen/board_file.h"
#include "gen/family.h"
#include "solvers/registry.h"

static bool is_one_line_of_text(const char *name) {
    json_t *text = json_string(name); /* NULL unless it is UTF-8 */
    bool ok = text != NULL;
    json_decref(text);
    for (const char *at = name; *at; at++)
        ok = ok && (uint8_t)*at >= ' ';
    return ok;
}

/* The file's stem, or its whole name if the stem is taken, or else the stem with a number. */
static const char *claim_name(const char *path, struct names *taken, struct error *error) {
    const char *name = names_have(taken, path_stem(path)) ? path_name(path) : path_stem(path);
    for (size_t number = 2; names_have(taken, name); number++)
        name = text_format("%s-%zu", path_stem(path), number);
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        error_set(error, ERROR_INPUT, "%s must be a regular file, as the run keeps a copy", path);
    else if (!is_one_line_of_text(path_name(path)))
        error_set(error, ERROR_INPUT, "%s: the name must be UTF-8 without control characters",
                  path);
    else
        return APPEND(taken->items, taken->count, name), name;
    return NULL;
}

static const char *list_input(struct plan *plan, const char *path, const char *kind,
                              const char *extension) {
    const char *file = text_format("%s-%zu%s", kind, plan->input_count + 1, extension);
    APPEND(plan->inputs, plan->input_count, (struct input){path, file});
    return file;
}

static bool gather_solvers(const struct request *request, struct inputs *inputs, struct plan *plan,
                           struct error *error) {
    struct names taken = {0};
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (const struct variant *variant = (*puzzle)->variants; variant->name; variant++)
            APPEND(taken.items, taken.count, variant->name);
    for (size_t index = 0; index < request->solvers.count; index++) {
        const char *path = request->solvers.items[index], *name = claim_name(path, &taken, error);
        struct user_solver solver;
        if (!name || !contender_compile(path, request->puzzle, &solver.contender, error))
            return false;
        solver.contender.name = name;
        solver.file = list_input(plan, path, "solver", strrchr(path, '.'));
        APPEND(inputs->solvers, inputs->solver_count, solver);
    }
    return true;
}

struct reading {
    struct inputs *inputs;
    struct user_boards found;
};

static bool note_size(struct board *board, void *context, struct error *error) {
    (void)error;
    struct reading *reading = context;
    struct inputs *inputs = reading->inputs;
    reading->found.size = board->size;
    size_t index = 0;
    while (index < inputs->boards_count && (inputs->boards[index].file != reading->found.file ||
                                            inputs->boards[index].size != board->size))
        index++;
    if (index == inputs->boards_count)
        APPEND(inputs->boards, inputs->boards_count, reading->found);
    inputs->boards[index].count++;
    return true;
}

static bool is_candidate(const struct request *request, const struct inputs *inputs,
                         const struct puzzle *puzzle) {
    bool solved = inputs->solver_count == 0;
    for (size_t index = 0; index < inputs->solver_count; index++)
        solved |= inputs->solvers[index].contender.puzzle == puzzle;
    return solved && (!request->puzzle || request->puzzle == puzzle);
}

/* The boards belong to the first puzzle whose rules they keep. */
static bool read_boards(const struct request *request, const char *path, struct reading *reading,
                        struct error *error) {
    const size_t count_before = reading->inputs->boards_count;
    struct error cause, previous = {0};
    error->message[0] = '\0';
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        if (!is_candidate(request, reading->inputs, *puzzle))
            continue;
        reading->found.puzzle = *puzzle;
        if (board_file_load(path, *puzzle, note_size, reading, &cause))
            return true;
        reading->inputs->boards_count = count_before;
        if (!previous.message[0])
            *error = cause;
        else if (strcmp(cause.message, previous.message) != 0)
            error_append(error, "\nNor is it a %s board: %s", (*puzzle)->name, cause.message);
        previous = cause;
    }
    return false;
}

bool inputs_gather(const struct request *request, struct inputs *inputs, struct plan *plan,
                   struct error *error) {
    *inputs = (struct inputs){0};
    if (!gather_solvers(request, inputs, plan, error))
        return false;
    struct names taken = {0};
    for (const struct family *family = families; family->name; family++)
        APPEND(taken.items, taken.count, family->name);
    for (size_t index = 0; index < request->boards.count; index++) {
        const char *path = request->boards.items[index];
        struct reading reading = {inputs, {.name = claim_name(path, &taken, error)}};
        if (!reading.found.name)
            return false;
        reading.found.file = list_input(plan, path, "boards", ".txt");
        if (!read_boards(request, text_format("%s%s", strcmp(path, "-") ? "" : "./", path),
                         &reading, error))
            return false;
    }
    return true;
}
