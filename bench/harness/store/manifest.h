/* run.json: the plan of a run, and where and with what it was measured. */
#ifndef BENCH_HARNESS_STORE_MANIFEST_H
#define BENCH_HARNESS_STORE_MANIFEST_H

#include "bench/harness/model/plan.h"

#define MANIFEST_FILE "run.json"

struct machine {
    const char *cpu, *system; /* system: kernel and architecture */
    int32_t cores;
    int64_t l1_bytes, l2_bytes, l3_bytes; /* data caches; 0 if unknown */
    int64_t memory_bytes;
    bool avx2, avx512;
};

struct provenance {
    const char *version, *commit, *compiler, *flags; /* of the program */
    const char *build_id; /* a hash of its sources, the compiler and the flags */
    const char *benchmark, *hyperfine, *valgrind; /* versions; "" if not used */
    const char *started;                          /* UTC, ISO 8601 */
    double load;                                  /* the 1-minute load average at the start */
    double page_fault_ns;                         /* the cost of one at the start; 0 if unknown */

    /* Each is NULL if the run does not say. */
    const char *environment;                     /* as provenance_environment gives it */
    const char *simulated_caches;                /* the options that cachegrind was given */
    const char *no_hardware;                     /* why the CPU's counters could not be read */
    const char *skipped[MEASUREMENT_KINDS];      /* why a planned measurement is not taken */
    const char *timed_backend, *counted_backend; /* of the variants: here, and under valgrind */
};

struct manifest {
    struct plan plan;
    struct machine machine;
    struct provenance provenance;
};

/* Reads every format up to the current one. A damaged file is ERROR_INPUT. */
bool manifest_read(const char *path, struct manifest *manifest, struct error *error);
bool manifest_write(const char *path, const struct manifest *manifest, struct error *error);

/* Whether `stored` is the plan `asked`, or that plan cut short by its time limit. */
bool manifest_same_plan(const struct plan *stored, struct plan asked);

/* A text that is equal for two machines only if their timings count as comparable. */
const char *machine_identity(const struct machine *machine);

#endif
