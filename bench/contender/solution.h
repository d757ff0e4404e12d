/* A user's solution, exactly as LeetCode takes it, in any language. */
#ifndef BENCH_CONTENDER_SOLUTION_H
#define BENCH_CONTENDER_SOLUTION_H

#include "bench/contender/call.h"
#include "bench/contender/toolchain.h"
#include "bench/results/roster.h"
#include "bench/support/file.h"

struct header {
    const char *path;
    struct file_text text;
};

struct solution {
    const char *path; /* for its extension, the headers beside it, and messages */
    struct file_text text;
    const struct puzzle *puzzle;
    struct names includes; /* more folders with headers */

    /* The rest starts zeroed, and is set by solution_find_puzzle. */
    const char *scratch; /* the start of the paths of all that is made from it */
    const char *language;
    const char *runtime;           /* with its version; NULL for C and C++ */
    const struct dialect *dialect; /* of those two */
    struct call call;
    struct {
        VECTOR_OF(struct header);
    } headers;           /* the user's own that it includes */
    const char *aside;   /* why it seems to be no solution, but a helper or a driver; or NULL */
    enum status refusal; /* after an ERROR_INPUT: STATUS_REFUSED or STATUS_DOES_NOT_COMPILE */
};

struct solutions {
    VECTOR_OF(struct solution);
};

/* Of an operand that may also name a variant, which has no dot and no slash. */
static inline bool solution_is_named(const char *operand) {
    return strpbrk(operand, "./") != NULL;
}

/* Whether a solution could have this name. */
bool solution_has_extension(const char *path);

/* Does the slow part of solution_find_puzzle for all of them, on all cores. */
bool solutions_look_ahead(struct solutions *solutions, const struct toolchain *toolchain,
                          struct error *error);

/* Tells the puzzle from the code. One that is already set is the only one that is looked for. The
 * puzzle and `aside` may be known even if this fails. */
bool solution_find_puzzle(struct solution *solution, const struct toolchain *toolchain,
                          struct error *error);

/* These take solutions whose puzzle was found, and compile each once for a toolchain. A contender
 * is named after its file. This one is fit for checking, but not for measuring. */
bool solution_compile(struct solution *solution, const struct toolchain *toolchain,
                      struct contender *contender, struct error *error);

/* Adds a contender for each, with the first `layouts` layouts. */
bool solutions_compile(const struct solutions *solutions, const struct toolchain *toolchain,
                       uint32_t layouts, struct contenders *contenders, struct error *error);

#endif
