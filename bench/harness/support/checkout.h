/* Makes the two trees of `ab --ref` with git. Nothing is ever written into the user's repository:
 * the copies lie in the scratch folder, and only borrow its objects. */
#ifndef BENCH_HARNESS_SUPPORT_CHECKOUT_H
#define BENCH_HARNESS_SUPPORT_CHECKOUT_H

#include "bench/harness/support/tree.h"
#include "common/error.h"

struct checkout_request {
    const char *revision;
    const char *folder;   /* any folder in the repository; else the current one is tried */
    const char *own_file; /* optional; a tree that lacks this file gets today's */
    const char *setup;    /* optional; a shell command that builds a tree */
    bool copies_today;    /* copy the working tree even if there is no `setup` */
};

/* The trees point to `warnings`, so this struct must not be moved. */
struct checkouts {
    struct tree old, new;
    bool are_same; /* the trees were identical before `setup` ran */
    struct names warnings;
};

/* If the trees are to be built, the new one is a copy too, without the files that git ignores.
 * Otherwise make could take stale objects to be up to date. */
bool checkouts_make(const struct checkout_request *request, struct checkouts *checkouts,
                    struct error *error);

#endif
