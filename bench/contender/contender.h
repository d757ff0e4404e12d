/* Something to check or time: a built-in variant or a user's solution, in one build. Each is a
 * name in a module, and only a host process opens a module, so whatever it does is contained. */
#ifndef BENCH_CONTENDER_CONTENDER_H
#define BENCH_CONTENDER_CONTENDER_H

#include "bench/results/layout.h"
#include "bench/results/role.h"
#include "bench/support/arena.h"
#include "solvers/puzzle.h"

/* The same code, linked once for each layout. */
struct module {
    const char *files[LAYOUT_COUNT];
    const char *const *host; /* the command that serves it, up to NULL; NULL for this program */
    const struct runtime *runtime; /* that the host runs in; NULL for machine code */
};

struct contender {
    const char *name;
    const struct puzzle *puzzle;
    enum role role;
    const struct module *module; /* contenders that share one also share a host */
    uint32_t bytes_per_cell;     /* the heap that it is expected to use */
    const char *build;           /* for messages; "" for the program's own */
};

struct contenders {
    VECTOR_OF(struct contender);
};

/* Its name, and its build unless that is the program's own. */
const char *contender_title(const struct contender *contender);

struct contender contender_of_variant(const struct puzzle *puzzle, const struct variant *variant,
                                      const struct module *module);

#endif
