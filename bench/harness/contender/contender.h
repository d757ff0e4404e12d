/* A contender is a variant or a user's solution in one build. It always runs in a separate program,
 * so it cannot harm snakebench. */
#ifndef BENCH_HARNESS_CONTENDER_CONTENDER_H
#define BENCH_HARNESS_CONTENDER_CONTENDER_H

#include "bench/harness/model/layout.h"
#include "bench/harness/model/problem.h"
#include "bench/harness/support/tree.h"

/* An executable, or what a runtime loads in place of one. */
struct program {
    const char *file;               /* used for everything but timing */
    const struct compilation *link; /* the command that linked it, if it needs layouts */
    struct names layouts;           /* the same code at other addresses */
    const char *const *runtime; /* the command that runs it, up to NULL; NULL for machine code */
    const struct tree *tree;    /* where it is built and run; NULL outside `ab --ref` */
    const char *flags;          /* those that its tree's Makefile chose; else NULL */
    bool from_user;             /* it gets limits and a large stack, and its output is discarded */
    bool sanitized;             /* it was built with AddressSanitizer */
    bool has_jit;
    double slowdown; /* of a runtime: scales the time that a call may take */
};

struct contender {
    const char *name;
    const struct problem *problem;
    enum role role;
    const struct program *program;
    double heap_per_byte; /* as in struct problem_variant */
    const char *build;    /* for messages; "" for the program's own */
};

struct contenders {
    VECTOR_OF(struct contender);
};

/* Its name, and its build unless that is the program's own. */
static inline const char *contender_title(const struct contender *contender) {
    return *contender->build ? text_format("%s (%s)", contender->name, contender->build)
                             : contender->name;
}

static inline struct contender contender_of_variant(const struct problem *problem,
                                                    const struct problem_variant *variant,
                                                    const struct program *program) {
    return (struct contender){variant->name,          problem, variant->role, program,
                              variant->heap_per_byte, ""};
}

#endif
