/* A user's solution, exactly as LeetCode takes it, in any language. The results of slow steps are
 * cached in the scratch folder, where a later call finds them, even in another process. */
#ifndef BENCH_JUDGE_SOLUTION_H
#define BENCH_JUDGE_SOLUTION_H

#include "bench/harness/contender/program.h"
#include "bench/harness/model/suite.h"
#include "bench/judge/outline.h"

/* What the judge finds out about a solution's file. */
struct solution_form {
    const char *scratch;           /* the start of the paths of all that is made from it */
    const struct dialect *dialect; /* NULL unless it is C or C++ */
    struct call call;
    const char *aside;   /* why it seems to be no solution, but a helper or a driver; or NULL */
    enum status refusal; /* after an ERROR_INPUT: STATUS_REFUSED or STATUS_DOES_NOT_COMPILE */
};

/* In c_solution.c. */

struct dialect {
    const char *language, *extensions, *adapter;
    bool is_cxx;
    const char *flags;
    const char *standards[3]; /* the first that compiles it is taken; up to NULL */
    const char *form;         /* the signature that is needed, in words */
};

extern const struct dialect dialect_c;

/* NULL unless it is C or C++. A header counts as C++. */
const struct dialect *dialect_of(const char *path);

/* Gives the user's own part of the preprocessed code, or NULL. */
const char *c_solution_preprocess(const struct solution *solution,
                                  const struct toolchain *toolchain, struct error *error);

/* Gives the object's path, or NULL. */
const char *c_solution_compile(const struct solution *solution, const struct toolchain *toolchain,
                               struct error *error);

/* Compiles and links, which finds out whatever the solution needs but lacks. NULL on failure. */
struct program *c_solution_link(const struct solution *solution, const struct toolchain *toolchain,
                                struct error *error);

/* In gather.c. The first two are hooks of bench/harness/model/suite.h. */

bool solutions_gather(const struct request *request, const struct toolchain *toolchain,
                      struct solutions *solutions, struct error *error);
bool solutions_examine_again(const struct suite *suite, struct solutions *solutions,
                             const struct toolchain *toolchain, struct error *error);

/* Runs `step` in parallel on each solution that has not failed. This only fills the cache in the
 * scratch folder. A step that fails here is repeated later, and its error is reported then. */
typedef void solution_step(const struct solution *solution, const struct toolchain *toolchain,
                           struct error *error);
bool solutions_work_ahead(const struct solutions *solutions, const struct toolchain *toolchain,
                          solution_step *step, struct error *error);

/* In labels.c: the texts that a run stores for a solution, each one line with no absolute path. */

/* Sets each solution's name, label and cause. Files with the same name get enough of their folders'
 * names to tell them apart. */
void labels_give(const struct suite *suite, struct solutions *solutions);

/* The gist of a message about this file. */
const char *labels_cause(const struct solution *solution, const char *message);

#endif
