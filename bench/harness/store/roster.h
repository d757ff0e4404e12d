/* solvers.csv: what became of each of the user's files. Only the right ones are in the plan. */
#ifndef BENCH_HARNESS_STORE_ROSTER_H
#define BENCH_HARNESS_STORE_ROSTER_H

#include "bench/harness/model/user_file.h"
#include "bench/harness/support/arena.h"
#include "common/error.h"

#define ROSTER_FILE "solvers.csv"

extern const char *const status_names[STATUS_KINDS];

struct roster_row {
    const char *problem; /* "" if that is not known */
    const char *variant, *file;
    enum status status;
    const char *cause; /* one line; for a right file, "" or what was not checked */
};

struct roster {
    VECTOR_OF(struct roster_row);
};

size_t roster_failures(const struct roster *roster);

/* Fails if any row is a failure, with a message such as "2 of 5 NOUNs failed". */
bool roster_conclude(const struct roster *roster, const char *noun, struct error *error);

/* Returns the roster as CSV, with its header. */
const char *roster_text(const struct roster *roster);

/* An empty roster has no file. */
bool roster_save(const struct roster *roster, const char *folder, struct error *error);
bool roster_load(const char *folder, struct roster *roster, struct error *error);

#endif
