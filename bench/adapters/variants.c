/* Makes a module of the built-in variants. It keeps to the names that every release's solvers/ has,
 * so that it can be compiled with an earlier one. */
#include <stdlib.h>
#include <string.h>

#include "module.h"
#include "solvers/registry.h"

static solve_function *selected;

bool snakebench_select(const char *problem, const char *name) {
    selected = NULL;
    for (const struct puzzle *const *each = puzzles; *each; each++)
        for (const struct variant *variant = (*each)->variants; variant->name; variant++)
            if (strcmp(variant->name, name) == 0 && strcmp((*each)->name, problem) == 0)
                selected = variant->solve;
    return selected != NULL;
}

void *snakebench_load(void *earlier, const void *bytes, int32_t size) {
    const int32_t *cells = bytes;
    const size_t width = (size_t)size;
    struct board *board = earlier ? earlier : calloc(1, sizeof *board);
    if (!board || !(earlier || (board->cells = malloc(width * width * sizeof *cells))))
        abort();
    board->size = size;
    /* Row by row, as for a user's solution: one large memcpy may bypass the caches. */
    for (size_t row = 0; row < width; row++)
        memcpy(board->cells + row * width, cells + row * width, width * sizeof *cells);
    return board;
}

int32_t snakebench_run(void *loaded) {
    return selected(loaded);
}

uintptr_t snakebench_address(void) {
    return (uintptr_t)selected;
}
