/* Earlier formats of run.json. Their tables only lack columns, so they are read as they are. */
#ifndef BENCH_RESULTS_MIGRATION_H
#define BENCH_RESULTS_MIGRATION_H

#include <jansson.h>

/* Brings a document of this version up to date. Damage is left for the reader to find. */
void migrate(json_t *root, int version);

#endif
