/* A run's folder: a manifest, and tables that are appended to. Analysis and
 * reports work from this alone, never from the variants' code. */
#ifndef BENCH_HARNESS_STORE_RUN_H
#define BENCH_HARNESS_STORE_RUN_H

#include "bench/harness/store/manifest.h"
#include "bench/harness/store/roster.h"
#include "bench/harness/store/schema.h"

struct run {
    const char *folder;
    struct manifest manifest;
    struct rows tables[TABLE_KINDS];  /* in order after run_load and run_settle */
    struct roster roster;             /* empty without solvers.csv */
    const struct report_hooks *hooks; /* what its problems add to a report; the caller sets it */
    struct names warnings;            /* warnings.txt: a sentence for each thing that it noticed */
};

/* Reads run.json and whichever tables exist. A damaged file is ERROR_INPUT. */
bool run_load(const char *folder, struct run *run, struct error *error);

/* Sorts the tables, and drops a contender's measurements on any workload where it stopped. */
void run_settle(struct run *run);

/* Adds the rows to the table and to its file: all of them, or none. */
bool run_append(struct run *run, enum table_id table, const struct rows *rows, struct error *error);

/* Writes a table's file anew, if there is one. */
bool run_rewrite(const struct run *run, enum table_id table, struct error *error);

/* Adds the warnings that the run does not have yet, and writes warnings.txt. */
bool run_warn(struct run *run, const struct names *warnings, struct error *error);

/* Calls run_settle, drops the rows of unfinished steps, and rewrites the tables. Rows can then be
 * appended safely, whatever a crash or a spreadsheet did to the files. */
bool run_tidy(struct run *run, struct error *error);

/* Makes `round` the plan's last, and rewrites run.json. Nothing else ever changes that file. */
bool run_end_with(struct run *run, uint32_t round, struct error *error);

/* Returns the steps that are not finished. run_settle must have sorted the tables. */
struct plan_steps run_steps_left(const struct run *run);

/* Each returns NULL if there is no such row. A stop records why a contender dropped out of a
 * workload. run_remark searches TABLE_STOPS or TABLE_OTHER_ANSWERS. */
const struct row *run_survey(const struct run *run, size_t workload);
const struct row *run_remark(const struct run *run, enum table_id table, size_t workload,
                             struct entry entry);
const struct row *run_stop(const struct run *run, size_t workload, struct entry entry);

/* Where a run keeps its copy of a user's file. */
const char *run_input_path(const char *folder, const char *file);

#endif
