/* Where C or C++ code defines a function. It follows braces and names, and is no parser: the
 * compiler has the last word on whatever is concluded from it. */
#ifndef BENCH_JUDGE_OUTLINE_H
#define BENCH_JUDGE_OUTLINE_H

#include "bench/harness/support/names.h"

#define OUTLINE_CLASS "Solution"

struct definition {
    const char *scope;  /* "", or such as "hw::Solution::" */
    const char *header; /* that it stands in; NULL for the file itself */
    bool is_member, takes_pointers;
};

struct outline {
    VECTOR(struct definition) definitions;
    struct names classes; /* the scope of each class or alias named Solution */
    bool has_own_class;   /* one of them is not in a header */
    bool is_mentioned;    /* the function is at least declared or called */
    bool is_unbalanced;   /* so that a definition may have been missed */
    struct names headers; /* all that were entered, as the compiler named them */
};

/* The code may be preprocessed, with line markers, or not. */
struct outline outline_of(const char *code, const char *function);

/* Preprocessed code without what came from system headers. */
const char *outline_own_code(const char *code);

/* How to call a C++ solution. */
struct call {
    const char *callee;  /* such as "hw::Solution().minimumMoves" */
    const char *trouble; /* why the call may not compile, to follow the path; or NULL */
};

struct call call_of(const struct outline *outline, const char *function);

#endif
