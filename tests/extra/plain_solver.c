/* A puzzle as a problem, for plain_program.c. $PUZZLE and $VARIANT choose the solver, which has the
 * name "chosen" there. Its boards are of the family `random`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gen/family.h"
#include "snakebench/problem.h"
#include "solvers/registry.h"

enum { STOCK_BYTES = 16 << 20 };

static solve_function *solve;

static _Noreturn void stop(const struct error *error) {
    fprintf(stderr, "plain_solver: %s\n", error->message);
    exit(2);
}

/* Another process draws them, as that uses the heap. */
static const char *draw_stock(int32_t size, size_t bytes, size_t count) {
    struct error error = {.message = "set PUZZLE and VARIANT"};
    const char *puzzle_name = getenv("PUZZLE"), *name = getenv("VARIANT");
    const struct puzzle *puzzle = puzzle_name && name ? puzzle_find(puzzle_name, &error) : NULL;
    const struct variant *variant = puzzle ? variant_find(puzzle, name, &error) : NULL;
    if (!variant)
        stop(&error);
    solve = variant->solve;
    const struct family *family = family_find(puzzle, "random", &error);
    char *stock =
        mmap(NULL, count * bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int status = 1;
    if (fork() != 0) {
        if (wait(&status) < 0 || status != 0)
            exit(2);
        return stock;
    }
    for (size_t index = 0; index < count; index++) {
        struct board board;
        if (!recipe_generate(&(struct recipe){family, size, family->density, index}, &board, NULL,
                             &error))
            stop(&error);
        memcpy(stock + index * bytes, board.cells, bytes);
        board_free(&board);
    }
    _exit(0);
}

static void draw(snakebench_task *task) {
    static const char *stock;
    static size_t drawn;
    const size_t bytes = sizeof(int32_t) * (size_t)(task->size * task->size);
    const size_t count = STOCK_BYTES / bytes + 2;
    stock = stock ? stock : draw_stock((int32_t)task->size, bytes, count);
    memcpy(snakebench_input(task, bytes), stock + drawn++ % count * bytes, bytes);
}

static int64_t run(snakebench_task *task) {
    return solve(&(struct board){.size = (int32_t)task->size, .cells = task->input});
}

SNAKEBENCH_PROBLEM = {.families = {{"random", draw}}, .variants = {{"chosen", run}}};
