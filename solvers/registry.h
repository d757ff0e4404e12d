/* Every puzzle, and look-ups by name. A failed look-up returns NULL and names the valid choices. */
#ifndef SOLVERS_REGISTRY_H
#define SOLVERS_REGISTRY_H

#include "solvers/puzzle.h"

extern const struct puzzle *const puzzles[]; /* ends with NULL */

const struct puzzle *puzzle_find(const char *name, struct error *error);

/* Finds any row, or gives NULL. */
const struct variant *variant_named(const struct puzzle *puzzle, const char *name);

/* Finds listed variants only. */
const struct variant *variant_find(const struct puzzle *puzzle, const char *name,
                                   struct error *error);

/* Every puzzle has one baseline, one control, one yardstick and one `tuned`. */
const struct variant *variant_with_role(const struct puzzle *puzzle, enum role role);

#endif
