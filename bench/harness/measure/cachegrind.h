/* Running a host under valgrind's simulation, and reading what it counted. */
#ifndef BENCH_HARNESS_MEASURE_CACHEGRIND_H
#define BENCH_HARNESS_MEASURE_CACHEGRIND_H

#include "bench/harness/runner/protocol.h"
#include "bench/harness/store/schema.h"
#include "common/error.h"

/* The options that make valgrind simulate this machine's caches, or "" if those are unknown. */
const char *cachegrind_caches(void);

/* The start of a command, up to NULL. `by_instruction` picks callgrind, which is the same
 * simulation, but tells the instructions of a line apart. */
const char *const *cachegrind_launcher(bool by_instruction);

/* Whether the message says that valgrind met an instruction that it does not know. */
bool cachegrind_met_foreign_instruction(const char *words);

/* Counts at one place in the code. The texts last only as long as the call that gets them. */
struct site {
    const char *object, *file, *function; /* "???" where unknown; `function` is mangled */
    uint64_t address;                     /* within the object; callgrind alone knows these two */
    uint32_t line;
    double counts[COUNT_KINDS];
};

typedef void site_visitor(const struct site *site, void *context);

/* Visits the sites of both forks of an OPERATION_COUNT, and removes their files. The earlier fork's
 * counts are negative, so the sum at each place is that of the calls alone. */
bool cachegrind_read(const struct host_reply *reply, site_visitor *visit, void *context,
                     struct error *error);

#endif
