/* Earlier formats of run.json. Their tables lack columns or have retired ones, and are read as they
 * are. */
#ifndef BENCH_HARNESS_STORE_MIGRATION_H
#define BENCH_HARNESS_STORE_MIGRATION_H

#include <jansson.h>

/* Format 3 had these in timings.csv. */
#define MIGRATION_RETIRED_COLUMNS "turns_alone turns_shared ns_alone ns_shared probe_level"

/* Brings a document of this version up to date. Damage is left for the reader to find. */
void migrate(json_t *root, int version);

#endif
