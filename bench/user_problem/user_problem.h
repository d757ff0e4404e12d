/* What the methods of a user's problem share. It is that problem's context. */
#ifndef BENCH_USER_PROBLEM_USER_PROBLEM_H
#define BENCH_USER_PROBLEM_USER_PROBLEM_H

#include "bench/contender/toolchain.h"
#include "bench/user_problem/jobs.h"

struct user_problem {
    struct user_file file;
    struct declaration declaration;
    struct toolchain toolchain;    /* of the first build */
    struct job_host jobs;          /* of that build's module, which defines what is right */
    const struct module *revision; /* once it is compiled; a command has only one */
    bool repeats[2]; /* its trials were the same when drawn twice: plain, and sanitized */
};

static inline struct user_problem *user_problem_of(const struct problem *problem) {
    return (struct user_problem *)problem->context;
}

#endif
