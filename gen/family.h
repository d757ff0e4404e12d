/* Seeded families of boards. A board is a pure function of (puzzle, family, size, density, seed).
 */
#ifndef GEN_FAMILY_H
#define GEN_FAMILY_H

#include "common/random.h"
#include "solvers/oracle.h"
#include "solvers/puzzle.h"

enum { FAMILY_MAX_DRAWS = 256 };

/* Sets every cell of the board. */
typedef void draw_function(struct board *board, double density, struct random *random);

/* Changes a drawn board. */
typedef void finish_function(struct board *board, struct random *random);

struct family {
    const struct puzzle *puzzle;
    const char *name;
    const char *description;
    double density; /* the default; 0 for a family that takes none */
    draw_function *draw;
    finish_function *finish; /* optional; applied after the test for solvability */
    int32_t least_size;
    bool redraw_until_solvable;
};

struct recipe {
    const struct family *family;
    int32_t size;
    double density;
    uint64_t seed;
    /* If this is set, the oracle tests each draw for a path, and leaves its last result here. Else
     * `tuned` does, which needs the least time and memory. Both accept the same draws. */
    struct oracle_result *search;
};

extern const struct family families[]; /* ends with a row that has no name */

/* On failure returns NULL and names the valid families. */
const struct family *family_find(const struct puzzle *puzzle, const char *name,
                                 struct error *error);

bool recipe_check(const struct recipe *recipe, struct error *error);

/* Makes the recipe's board, and tells which draw gave it if `draw` is not NULL. A density too high
 * for the size is ERROR_INPUT. */
bool recipe_generate(const struct recipe *recipe, struct board *board, uint32_t *draw,
                     struct error *error);

/* Makes the same board again from its known draw, without solving anything. */
void recipe_redraw(const struct recipe *recipe, uint32_t draw, struct board *board);

/* Whether one draw passes the test for solvability. `board` is scratch of the recipe's size. */
bool recipe_try(const struct recipe *recipe, uint32_t draw, struct board *board, bool *solvable,
                struct error *error);

#endif
