/* A run: its plan, where it was measured, and the rows measured so far. All of it lives in the
 * arena. Analysis and reports work from this alone, never from the registry of solvers. */
#ifndef BENCH_RESULTS_RUN_H
#define BENCH_RESULTS_RUN_H

#include "solvers/variant.h"

enum { RUN_FORMAT_VERSION = 1, RUN_MAX_ROUNDS = 1000 };

#define RUN_PLAN_FILE "run.json"

/* The family that stands for its puzzle where one must: in `quick`, in sweeps, in a headline. */
#define FEATURED_FAMILY "random"

struct run_variant {
    const char *puzzle, *name, *description;
    enum role role;
    const char *levels[FACTOR_COUNT]; /* as in factor_names; NULL outside the factorial */
    bool single_field;                /* `aos` and `soa` are the same layout here */
    const char *file;                 /* ROLE_USER: its source, under the run's inputs/ */
};

/* Indices into run->variants. */
struct variant_set {
    size_t *items;
    size_t count;
};

enum measurement { MEASURE_SOLVE, MEASURE_PROCESS, MEASURE_COUNTS, MEASUREMENT_KINDS };
extern const char *const measurement_names[MEASUREMENT_KINDS];

struct workload {
    const char *puzzle;
    const char *family; /* or the stem of a user's board file */
    int32_t size;
    double density;   /* 0 where the family takes none */
    const char *file; /* a user's boards, under the run's inputs/; else NULL */
    bool sweep;       /* here for a density sweep alone: not the family's own density */
    bool thinned;     /* the profile leaves its slowest variants out */
    struct variant_set planned[MEASUREMENT_KINDS];

    /* From workloads.csv. */
    bool surveyed;
    uint32_t boards;        /* in the pool; 0 if too few boards are solvable, so nothing is timed */
    double states_expanded; /* by the plain search, as a mean over the pool; NAN without one */
    double solvable_share;  /* of sampled boards, before any redrawing; NAN if none was sampled */
    uint32_t sampled;
};

/* Each kind of row starts with this. */
struct row_key {
    size_t workload, variant; /* indices */
    uint32_t number;          /* the round, or hyperfine's run, from 1; else 0 */
};

struct timing {
    struct row_key key;
    uint64_t iterations;
    double ns_per_solve;
};

/* Among process times the yardstick stands for the floor: a process that starts, reads the board
 * and solves nothing. This gives the name to use for a variant there. */
#define PROCESS_FLOOR "start-and-parse"
const char *run_process_name(const struct run_variant *variant);

struct process_time {
    struct row_key key;
    double wall_seconds;
};

/* Over the pool: the greatest peak, and the mean of the rest. The misses come from cachegrind's
 * simulation, not from hardware. */
struct count {
    struct row_key key;
    double peak_bytes; /* of heap; the board itself is not included */
    double instructions_per_cell;
    double l1_misses_per_cell, last_level_misses_per_cell; /* data, read and written */
    double branch_misses_per_cell;
};

/* A user's solver failed here without being wrong within the original limits, or was not tried
 * after failing on a smaller board of the family. It has no other rows for this workload. */
struct stop {
    struct row_key key;
    const char *cause; /* completes "NAME ...": "crashed (Segmentation fault)" */
};

struct machine {
    const char *cpu, *system; /* system: kernel and architecture */
    int32_t cores;
    int64_t l1_bytes, l2_bytes, l3_bytes; /* data caches; 0 if unknown */
    int64_t memory_bytes;
    bool avx2;
};

/* All that must match for two timings to count as from one machine. */
const char *machine_identity(const struct machine *machine);

struct provenance {
    const char *version, *commit, *compiler, *flags;
    const char *build_id; /* a hash of the sources, the compiler and its flags */
    const char *benchmark, *hyperfine, *valgrind; /* versions; "" if not used */
    const char *started;                          /* UTC, ISO 8601 */
    double load;                                  /* the 1-minute load average at the start */
};

struct run {
    const char *folder;
    struct machine machine;
    struct provenance provenance;

    const char *profile;
    uint64_t seed;
    uint32_t rounds, process_runs;
    double min_seconds; /* of each timing */
    struct run_variant *variants;
    size_t variant_count;
    struct workload *workloads;
    size_t workload_count;

    /* After run_load these are sorted by workload, variant and number, with no key twice. */
    struct timing *timings;
    size_t timing_count;
    struct process_time *process_times;
    size_t process_time_count;
    struct count *counts;
    size_t count_count;
    struct stop *stops;
    size_t stop_count;
};

/* Reads run.json and whichever CSV files exist. What cannot be read surely is ERROR_INPUT. */
bool run_load(const char *folder, struct run *run, struct error *error);

/* Each writes one file whole. */
enum run_table { TABLE_WORKLOADS, TABLE_TIMINGS, TABLE_PROCESS, TABLE_COUNTS, TABLE_STOPS };
bool run_save_plan(const struct run *run, struct error *error);
bool run_save_table(const struct run *run, enum run_table table, struct error *error);

bool run_same_plan(const struct run *one, const struct run *other);

/* Restores the order of rows after some were added. */
void run_sort(struct run *run);

/* One workload's round, its hyperfine runs or its counts: what is measured and saved at once. */
struct run_step {
    enum measurement measurement;
    size_t workload;
    uint32_t round; /* from 1; 0 for a step that is not taken round by round */
};

/* All the steps of the plan, in the order in which they are taken. */
struct run_step *run_steps(const struct run *run, size_t *count);
bool run_step_is_done(const struct run *run, struct run_step step);

/* Counts steps. A run is partial while done < planned. */
struct run_progress {
    size_t done, planned;
};
struct run_progress run_progress(const struct run *run);

/* Removes what a step has measured, or all that a variant has on a workload. */
void run_forget_step(struct run *run, struct run_step step);
void run_forget_variant(struct run *run, size_t workload, size_t variant);

/* Where the run keeps its copy of a user's file. */
const char *run_input_path(const struct run *run, const char *file);

/* run->variant_count if there is none of that name. */
size_t run_variant_index(const struct run *run, const char *puzzle, const char *name);

const struct stop *run_find_stop(const struct run *run, size_t workload, size_t variant);

/* "rotations random, n=100", with the density where it is not the family's own. */
const char *workload_title(const struct workload *workload);

#endif
