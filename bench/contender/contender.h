/* Something to check or time: a variant or a user's solution, in one build. Each is a name in a
 * module, and only a host process opens a module, so whatever it does is contained. */
#ifndef BENCH_CONTENDER_CONTENDER_H
#define BENCH_CONTENDER_CONTENDER_H

#include "bench/problem/problem.h"
#include "bench/results/layout.h"

/* A shared object, or what a runtime loads in place of one. */
struct module {
    const char *file;               /* for all but timing */
    const struct compilation *link; /* that made it, if it is to get layouts; else NULL */
    struct names layouts;           /* the same code at other addresses, set by set */
    uint32_t first_set;             /* that of the first round */
    const char *const *host; /* the command that serves it, up to NULL; NULL for this program */
    const char *commit;      /* if it is not of the sources as they are; else NULL */
    bool from_user;          /* so it gets limits and a large stack, and what it prints is lost */
    bool in_runtime;         /* that of another language, and not as machine code */
    bool has_jit;
    double slowdown; /* of a runtime: scales the time that a call may take */
};

struct contender {
    const char *name;
    const struct problem *problem;
    enum role role;
    const struct module *module; /* contenders that share one also share a host */
    double heap_per_byte;        /* as in struct problem_variant */
    const char *build;           /* for messages; "" for the program's own */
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
                                                    const struct module *module) {
    return (struct contender){variant->name,          problem, variant->role, module,
                              variant->heap_per_byte, ""};
}

#endif
