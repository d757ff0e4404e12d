/* Makes the two trees of `ab --ref` with git. Nothing is ever written into the user's repository:
 * the copies lie in the scratch folder, and only borrow its objects. */
#ifndef BENCH_HARNESS_SUPPORT_CHECKOUT_H
#define BENCH_HARNESS_SUPPORT_CHECKOUT_H

#include "bench/harness/support/tree.h"
#include "common/error.h"

struct checkout_request {
    const char *revision;
    const char *folder;   /* one of the repository; if it is in none, the current folder counts */
    const char *own_file; /* optional; a tree that lacks this file gets today's */
    const char *setup;    /* optional; a shell command that builds a tree */
    bool copies_today;    /* even without such a command */
};

/* It must not move. */
struct checkouts {
    struct tree old, new;
    bool are_same; /* every file of both, before the set-up */
    struct names warnings;
};

/* A tree that is to be built is a copy on the new side too, without the files that git ignores.
 * Otherwise make could take yesterday's objects for up to date. */
bool checkouts_make(const struct checkout_request *request, struct checkouts *checkouts,
                    struct error *error);

#endif
