/* What a run measures. It is fixed before the first timing, and never changes. */
#ifndef BENCH_HARNESS_MODEL_PLAN_H
#define BENCH_HARNESS_MODEL_PLAN_H

#include <stdint.h>

#include "bench/harness/model/role.h"
#include "bench/harness/model/user_file.h"
#include "bench/harness/support/names.h"
#include "bench/harness/support/tree.h"
#include "common/error.h"

/* Versions of run.json: the one that is written, and the first in which rounds were replayed. */
enum { FORMAT_CURRENT = 4, FORMAT_REPLAYED = 4 };

enum { PLAN_MAX_ROUNDS = 1000, PLAN_MAX_STRETCH = 10, PLAN_MAX_BUILDS = 8 };

#define PLAN_MAX_SIZE INT64_C(1000000000000000)

/* The family that represents its problem when only one is used, as in `quick` and in sweeps. */
#define FEATURED_FAMILY "random"

/* The words for a problem's things, each in the singular. */
struct terms {
    const char *input;   /* "input" */
    const char *unit;    /* of work: "byte" */
    const char *call;    /* "call" */
    const char *variant; /* "variant" */
};

struct plan_problem {
    const char *name, *description;
    struct terms terms;
    const char *file; /* the user's source of it; NULL for one that is built in */
};

struct plan_build {
    const char *name; /* "" for the program's own */
    const char *compiler, *flags;
    const char *command; /* as given to --build; NULL for the program's own compiler and flags */
    const char *commit;  /* of an earlier revision's build; else NULL */
    const struct tree *tree; /* of a side of `ab --ref`; it is not stored */
};

struct plan_variant {
    const char *problem, *name, *description;
    enum role role;
    const char *file; /* a solution's source; else NULL */
    /* For a solution, such as "Python" and "Python 3.11.2". Either is NULL if the run does not say,
     * and `runtime` is NULL for C and C++. */
    const char *language, *runtime;
    const char *check;   /* completes "Checked ..."; NULL if all variants must answer alike */
    bool is_users;       /* a user wrote it, so it may do anything; false for a control */
    const char *choices; /* such as "depth=level coords=2d"; NULL if it declares none */
};

/* Two variants that differ in one factor alone. variants[i] has level i of that factor. */
struct pair {
    size_t variants[2];
};

struct plan_factor {
    const char *problem;
    struct factor words; /* `moot` is NULL unless pairs were left out */
    VECTOR(struct pair) pairs;
};

enum measurement {
    MEASURE_SOLVE,
    MEASURE_PROCESS,
    MEASURE_COUNTS,
    MEASURE_HARDWARE, /* goes with the counts, where the machine has counters */
    MEASUREMENT_KINDS
};
extern const char *const measurement_names[MEASUREMENT_KINDS];
extern const char *const measurement_words[MEASUREMENT_KINDS];

struct workload {
    const char *problem;
    const char *family;      /* or the stem of a user's file of inputs */
    const char *description; /* of the family, if a user has given one; else NULL */
    int64_t size;
    double units, bytes; /* of one input, on average */
    double density;      /* 0 where the family takes none */
    const char *file;    /* a user's inputs; else NULL */
    const char *path;    /* of a file that is its one input, and is not copied; else NULL */
    const char *digest;  /* the hash of that file */
    bool by_name;        /* it is named without a size, and is in no plot against size */
    bool sweep;          /* part of a density sweep, and not at the family's own density */
    bool thinned;        /* the profile leaves its slowest variants out */
    double seconds;      /* that a round should take */
    uint32_t every;      /* it is timed in round 1, and then in one round of this many */
    struct indices planned[MEASUREMENT_KINDS]; /* variants */
    struct indices builds; /* all are timed; only the program's own is counted, if it is one */
};

/* Once `seconds` have passed and `least_rounds` are done, the run ends at the next multiple of
 * LAYOUT_COUNT rounds, so that it has timed every alignment equally often. */
struct time_limit {
    double seconds; /* 0 for no limit */
    uint32_t least_rounds;
};

struct plan {
    int32_t format; /* in which it was first stored */
    const char *profile;
    const char *baseline; /* of the ratios that are shown; NULL for the usual one */
    uint64_t seed;
    uint32_t rounds, process_runs;
    struct time_limit limit; /* is not stored, so a resumed run takes all its rounds */
    uint32_t layouts;        /* the alignments of the code that the rounds cover */
    uint32_t stretch;        /* in odd rounds, sequences and slices are this many times as long */
    struct user_files files; /* the user's files, which the run copies */
    /* These two are not stored. A resumed run rebuilds them from its copies of `files`. */
    struct solutions solutions;
    VECTOR(struct input_file) input_files;
    VECTOR(struct plan_problem) problems;
    VECTOR(struct plan_build) builds;
    VECTOR(struct plan_variant) variants;
    VECTOR(struct plan_factor) factors;
    VECTOR(struct workload) workloads;
};

/* Whether the time limit forbids another round, after `rounds` rounds that took `seconds`. */
bool plan_time_is_up(const struct plan *plan, uint32_t rounds, double seconds);

/* Finds the file whose copy has this name. Returns NULL if there is none, or if `copy` is NULL. */
const struct user_file *plan_file(const struct plan *plan, const char *copy);

/* Returns all inputs of the workload's file, whatever their size, or none if it has no file. */
struct inputs plan_listed_inputs(const struct plan *plan, const struct workload *workload);

/* Returns NULL if the plan has no problem of this name. */
const struct plan_problem *plan_problem(const struct plan *plan, const char *name);

/* If there is no such name, these return the number of variants or of builds. */
size_t plan_variant_index(const struct plan *plan, const char *problem, const char *name);
size_t plan_build_index(const struct plan *plan, const char *name);

/* Whether the text can be stored as a name, which must be one line of UTF-8. */
bool plan_name_is_valid(const char *name);
bool plan_check_storable(const char *name, const char *what, struct error *error);

/* The variant's level in the choice of this name, or "" if it has none. */
const char *plan_level_of(const struct plan *plan, const struct plan_variant *variant,
                          const char *choice);

/* Whether one of the factor's pairs has the variant at this level, which is 0 or 1. */
bool plan_is_at_level(const struct plan *plan, const struct plan_variant *variant,
                      const struct plan_factor *factor, size_t level);

/* Whether two variants are the same code, as they differ only in a choice that is moot for them. */
bool plan_is_same_code(const struct plan *plan, const struct plan_variant *one,
                       const struct plan_variant *other);

/* Whether the user chose this name for the baseline. */
bool plan_is_baseline(const struct plan *plan, const char *name);

/* Fails with the list of choices unless some problem has a variant of this name. */
bool plan_check_name(const struct plan *plan, const char *option, const char *name,
                     struct error *error);

bool indices_have(const struct indices *indices, size_t index);

/* The unit that is measured and saved at once: a workload's round, process times or counts. */
struct plan_step {
    enum measurement measurement;
    size_t workload;
    uint32_t round; /* from 1; 0 for a step that is not taken round by round */
};

struct plan_steps {
    VECTOR_OF(struct plan_step);
};

/* Returns all steps of the plan, in the order in which they are taken. */
struct plan_steps plan_steps(const struct plan *plan);

/* A variant in a build: a contender, as the plan knows it. */
struct entry {
    size_t variant, build;
};

struct entries {
    VECTOR_OF(struct entry);
};

struct entries plan_entries(const struct plan *plan, struct plan_step step);

/* The entry's index in an array that has an item for each variant in each build. */
static inline size_t plan_entry_index(const struct plan *plan, struct entry entry) {
    return entry.build * plan->variants.count + entry.variant;
}

/* What the variant is called in one kind of measurement. */
const char *plan_variant_name(const struct plan_variant *variant, enum measurement measurement);

/* Rates how badly a workload represents its problem, from 0 (best) to below 8. Best is the featured
 * family at its own density, at the largest size up to `size`, or else the smallest above it. */
double workload_remoteness(const struct workload *workload, int64_t size);

/* "hex random, n=100", with the density where it is not the family's own. */
const char *workload_title(const struct workload *workload);

#endif
