#include "solvers/registry.h"

#include <string.h>

#include "solvers/ladders/ladders.h"
#include "solvers/rotations/rotations.h"

const struct puzzle *const puzzles[] = {&ladders_puzzle, &rotations_puzzle, NULL};

const struct puzzle *puzzle_find(const char *name, struct error *error) {
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if (strcmp((*puzzle)->name, name) == 0)
            return *puzzle;
    error_set(error, ERROR_INPUT, "unknown puzzle '%s'; the puzzles are:", name);
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        error_append(error, " %s", (*puzzle)->name);
    return NULL;
}

const struct variant *variant_named(const struct puzzle *puzzle, const char *name) {
    for (const struct variant *variant = puzzle->variants; variant->name; variant++)
        if (strcmp(variant->name, name) == 0)
            return variant;
    return NULL;
}

const struct variant *variant_find(const struct puzzle *puzzle, const char *name,
                                   struct error *error) {
    const struct variant *found = variant_named(puzzle, name);
    if (found && variant_is_listed(found))
        return found;
    error_set(error, ERROR_INPUT, "unknown variant '%s'; the variants of %s are:", name,
              puzzle->name);
    for (const struct variant *variant = puzzle->variants; variant->name; variant++)
        if (variant_is_listed(variant))
            error_append(error, " %s", variant->name);
    return NULL;
}

const struct variant *variant_with_role(const struct puzzle *puzzle, enum role role) {
    const struct variant *variant = puzzle->variants;
    while (variant->name && variant->role != role)
        variant++;
    return variant;
}
