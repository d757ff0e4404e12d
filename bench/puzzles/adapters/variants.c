/* The adapter of the built-in variants. It keeps to the names that every release's solvers/ has, so
 * that it can be compiled with an earlier one. */
#include <string.h>

#include "adapter.h"
#include "solvers/registry.h"

static solve_function *selected;
static struct snakebench_buffer copies[SNAKEBENCH_SLOTS];
static struct board boards[SNAKEBENCH_SLOTS];
static int32_t answers[SNAKEBENCH_SLOTS];

static uintptr_t select_variant(const char *problem, const char *name) {
    selected = NULL;
    for (const struct puzzle *const *each = puzzles; *each; each++)
        for (const struct variant *variant = (*each)->variants; variant->name; variant++)
            if (strcmp(variant->name, name) == 0 && strcmp((*each)->name, problem) == 0)
                selected = variant->solve;
    return (uintptr_t)selected;
}

static void load(uint32_t slot, const void *bytes, int32_t size) {
    const int32_t *cells = bytes;
    const size_t width = (size_t)size;
    struct board *board = &boards[slot];
    board->size = size;
    board->cells = snakebench_resize(&copies[slot], width * width * sizeof *cells);
    /* Row by row, as for a user's solution: one large memcpy may bypass the caches. */
    for (size_t row = 0; row < width; row++)
        memcpy(board->cells + row * width, cells + row * width, width * sizeof *cells);
}

static void run(uint32_t count, volatile uint32_t *answered) {
    solve_function *const solve = selected;
    for (uint32_t slot = 0, done = *answered; slot < count; slot++) {
        answers[slot] = solve(&boards[slot]);
        *answered = ++done;
    }
}

static int32_t answer(uint32_t slot, char *complaint, uint32_t room) {
    (void)complaint, (void)room;
    return answers[slot];
}

int __wrap_main(void) {
    static const struct snakebench_adapter adapter = {select_variant, load, .run = run,
                                                      .answer = answer};
    return snakebench_serve(&adapter);
}
