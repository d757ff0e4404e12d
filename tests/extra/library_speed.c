/* Usage: library_speed SIZE LIBRARY [OLD_LIBRARY]
 *
 * Times snakebench_board_create and snakebench_solve as a caller meets them: each board is made,
 * solved with no variant named, and freed, and malloc is left as it comes. Libraries take turns. A
 * figure is the mean over the boards of each board's median.
 *
 * Two libraries share the heap. Where one's solve frees so much that malloc gives pages back, both
 * pay for the page faults in their next create; time a library alone to see its own cost. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "gen/family.h"
#include "solvers/read.h"
#include "solvers/snakebench.h"
#include "tests/extra/stopwatch.h"

enum { BOARDS = 24, PASSES = 5 };
enum call { CREATE, SOLVE, CALLS };

struct library {
    __typeof__(snakebench_board_create) *create;
    __typeof__(snakebench_solve) *solve;
    __typeof__(snakebench_board_free) *free;
    double ns[CALLS][BOARDS][PASSES];
};

static void stop(const char *message) {
    fprintf(stderr, "library_speed: %s\n", message);
    exit(2);
}

static void open_library(const char *path, struct library *library) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle || !(library->create = dlsym(handle, "snakebench_board_create")) ||
        !(library->solve = dlsym(handle, "snakebench_solve")) ||
        !(library->free = dlsym(handle, "snakebench_board_free")))
        stop(dlerror());
}

static int32_t time_calls(struct library *library, const char *puzzle, const struct board *board,
                          size_t index, size_t pass) {
    snakebench_board *made = NULL;
    snakebench_error error;
    int32_t moves = 0;
    const double start = stopwatch_ns();
    if (library->create(puzzle, board->size, board->cells, &made, &error) != SNAKEBENCH_OK)
        stop(error.message);
    const double middle = stopwatch_ns();
    if (library->solve(made, NULL, &moves, &error) != SNAKEBENCH_OK)
        stop(error.message);
    library->ns[SOLVE][index][pass] = stopwatch_ns() - middle;
    library->ns[CREATE][index][pass] = middle - start;
    library->free(made);
    return moves;
}

static double microseconds(double ns[BOARDS][PASSES]) {
    double sum = 0;
    for (size_t index = 0; index < BOARDS; index++)
        sum += stopwatch_median(ns[index], PASSES);
    return sum / BOARDS / 1000;
}

static void time_family(const struct family *family, int32_t size, struct library *libraries,
                        size_t count) {
    struct board boards[BOARDS];
    struct error error;
    double reads[BOARDS][PASSES];
    for (size_t index = 0; index < BOARDS; index++)
        if (!recipe_generate(&(struct recipe){family, size, family->density, index + 1},
                             &boards[index], NULL, &error))
            stop(error.message);
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t index = 0; index < BOARDS; index++) {
            read_board(&boards[index]); /* as if the caller had just written it */
            const double start = stopwatch_ns();
            read_board(&boards[index]);
            reads[index][pass] = stopwatch_ns() - start;
            int32_t answers[2] = {0};
            for (size_t turn = 0; turn < count; turn++)
                answers[turn] = time_calls(&libraries[(turn + index + pass) % count],
                                           family->puzzle->name, &boards[index], index, pass);
            if (answers[0] != answers[count - 1])
                stop("the libraries give different answers");
        }
    }
    printf("%-9s %-8s %9.1f", family->puzzle->name, family->name, microseconds(reads));
    for (enum call call = 0; call < CALLS; call++)
        printf(" %9.1f", microseconds(libraries[0].ns[call]));
    for (enum call call = 0; call < CALLS && count > 1; call++)
        printf(" %14.2fx",
               microseconds(libraries[1].ns[call]) / microseconds(libraries[0].ns[call]));
    putchar('\n');
    for (size_t index = 0; index < BOARDS; index++)
        board_free(&boards[index]);
}

int main(int count, char **words) {
    static struct library libraries[2];
    if (count != 3 && count != 4)
        stop("give a size, and the paths of one or two libraries");
    for (int index = 2; index < count; index++)
        open_library(words[index], &libraries[index - 2]);
    printf("Microseconds            read    create     solve%s\n",
           count == 4 ? " create speed-up  solve speed-up" : "");
    for (const struct family *family = families; family->name; family++)
        time_family(family, (int32_t)strtol(words[1], NULL, 10), libraries, (size_t)count - 2);
    return 0;
}
