/* Usage: slow_boards SEED CLIMBS [BACKEND]
 *
 * Searches for boards on which `tuned` is slow beside `editorial`. Each climb starts from the worst
 * of some random shapes, and keeps every small change that makes it worse. The worst board of each
 * puzzle is written to the current folder, and the exit status is 1 if it is over the limit. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gen/board_file.h"
#include "gen/families.h"
#include "gen/shapes.h"
#include "solvers/backend.h"
#include "solvers/registry.h"
#include "tests/extra/stopwatch.h"

enum { STARTS = 40, CHANGES = 160, QUICK_TURNS = 3, SURE_TURNS = 41, SLICE_NS = 10000 };
static const double limit = 1.15;
static const int32_t sizes[] = {50, 63, 100, 50, 170, 70, 300, 600};

struct hunt {
    const struct puzzle *puzzle;
    shape_function *draw;
    const struct backend *backend;
    struct board board;
};

struct find {
    struct shape shape;
    uint64_t seed;
    int32_t size;
    double ratio, editorial_ns;
};

static void stop(const char *message) {
    fprintf(stderr, "slow_boards: %s\n", message);
    exit(2);
}

static void draw(struct hunt *hunt, const struct find *find) {
    struct error error;
    board_free(&hunt->board);
    if (!board_create(&hunt->board, find->size, &error))
        stop(error.message);
    hunt->draw(&hunt->board, &find->shape, &(struct random){find->seed});
    if (!hunt->puzzle->check(&hunt->board, &error))
        stop(error.message);
}

/* The median ratio of slices that take turns. The board is warm, and so is the branch predictor,
 * which helps the textbook search most. */
static void measure(struct hunt *hunt, struct find *find, size_t turns) {
    const struct variant *editorial = variant_with_role(hunt->puzzle, ROLE_BASELINE);
    const struct variant *tuned = variant_with_role(hunt->puzzle, ROLE_TUNED);
    draw(hunt, find);
    const double first = stopwatch_ns();
    const int32_t answer = editorial->solve(&hunt->board);
    const int32_t solves = 1 + (int32_t)(SLICE_NS / (stopwatch_ns() - first));
    if (tuned->solve_on(hunt->backend, &hunt->board) != answer)
        stop("tuned and editorial give different answers");
    double ratios[SURE_TURNS];
    for (size_t turn = 0; turn < turns; turn++) {
        const double start = stopwatch_ns();
        for (int32_t solve = 0; solve < solves; solve++)
            editorial->solve(&hunt->board);
        const double middle = stopwatch_ns();
        for (int32_t solve = 0; solve < solves; solve++)
            tuned->solve_on(hunt->backend, &hunt->board);
        ratios[turn] = (stopwatch_ns() - middle) / (middle - start);
        find->editorial_ns = (middle - start) / solves;
    }
    find->ratio = stopwatch_median(ratios, turns);
}

static struct find climb(struct hunt *hunt, int32_t size, struct random *random) {
    struct find worst = {0};
    for (int32_t step = 0; step < STARTS + CHANGES; step++) {
        const struct shape other = shape_at_random(random);
        struct find next = {step < STARTS ? other : worst.shape, random_next(random), size, 0, 0};
        for (int32_t change = random_between(random, 1, 3); change > 0; change--) {
            const int32_t gene = random_between(random, 0, SHAPE_GENES - 1);
            next.shape.genes[gene] = other.genes[gene];
        }
        measure(hunt, &next, QUICK_TURNS);
        if (next.ratio > worst.ratio) /* or a lucky timing would end the climb */
            measure(hunt, &next, 3 * QUICK_TURNS);
        if (next.ratio > worst.ratio)
            worst = next;
    }
    measure(hunt, &worst, SURE_TURNS);
    return worst;
}

static bool search(struct hunt *hunt, uint64_t seed, uint64_t climbs) {
    struct find worst = {0};
    for (uint64_t index = 0; index < climbs; index++) {
        struct random random = random_stream(seed, index);
        const struct find find =
            climb(hunt, sizes[index % (sizeof sizes / sizeof *sizes)], &random);
        printf("%-9s n=%-3d  %.2f of editorial's %9.0f ns  shape ", hunt->puzzle->name, find.size,
               find.ratio, find.editorial_ns);
        for (size_t gene = 0; gene < SHAPE_GENES; gene++)
            printf("%x", find.shape.genes[gene]);
        putchar('\n');
        fflush(stdout);
        worst = find.ratio > worst.ratio ? find : worst;
    }
    char name[64];
    snprintf(name, sizeof name, "slowest-%s.json", hunt->puzzle->name);
    draw(hunt, &worst);
    FILE *file = fopen(name, "w");
    if (file)
        board_file_write(file, &hunt->board);
    if (!file || fclose(file) != 0)
        stop("cannot write the slowest board");
    board_free(&hunt->board);
    printf("The worst is %.2f on %s, against a limit of %.2f: %s\n", worst.ratio,
           hunt->backend->name, limit, name);
    return worst.ratio <= limit;
}

int main(int count, char **words) {
    const struct backend *backend = count == 3 ? backend_best() : NULL;
    for (const struct backend *const *each = backends; count == 4 && *each; each++)
        if (strcmp((*each)->name, words[3]) == 0 && cpu_has((*each)->needs))
            backend = *each;
    const uint64_t climbs = backend ? strtoull(words[2], NULL, 10) : 0;
    if (climbs == 0)
        stop("give a seed, a number of climbs, and perhaps a back end that this CPU has");
    /* As in the study's hosts: page faults would slow `editorial`, and so flatter `tuned`. */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    struct hunt hunts[] = {{&ladders_puzzle, ladders_draw_shape, backend, {0}},
                           {&rotations_puzzle, rotations_draw_shape, backend, {0}}};
    bool ok = true;
    for (size_t index = 0; index < sizeof hunts / sizeof *hunts; index++)
        ok &= search(&hunts[index], strtoull(words[1], NULL, 10), climbs);
    return !ok;
}
