/* `ladders` at the size limit and just under it, where a square needs 31 bits and a float cannot
 * hold one. The oracle would take 8 GB more, so the reference is `roll-once`, which shares no code
 * with `tuned` and which the tests hold to the oracle. */
#include <stdio.h>

#include "gen/families.h"
#include "solvers/backend.h"
#include "solvers/ladders/variants.h"

static bool check(const struct recipe *recipe) {
    struct board board;
    struct error error;
    if (!board_create(&board, recipe->size, &error)) {
        puts(error.message);
        return false;
    }
    recipe_redraw(recipe, 0, &board);
    const int32_t expected = ladders_roll_once(&board);
    bool ok = expected != SOLVE_NO_MEMORY && ladders_puzzle.check(&board, &error);
    printf("%-8s n=%d  roll-once %d", recipe->family->name, recipe->size, expected);
    for (const struct backend *const *each = backends; *each; each++) {
        if (cpu_has((*each)->needs)) {
            const int32_t answer = ladders_tuned_on(*each, &board);
            printf(", %s %d", (*each)->name, answer);
            ok &= answer == expected;
        }
    }
    puts(ok ? "" : "  FAILED");
    fflush(stdout);
    board_free(&board);
    return ok;
}

int main(void) {
    bool ok = true;
    int32_t count = 0;
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == &ladders_puzzle)
            ok &= check(&(struct recipe){family, BOARD_MAX_SIZE - count++ % 2, family->density, 1});
    return !ok;
}
