/* Earlier formats of run.json. Their tables only lack columns, so they are read as they are. */
#ifndef BENCH_RESULTS_MIGRATION_H
#define BENCH_RESULTS_MIGRATION_H

#include <jansson.h>

/* Changes a document of format 1 into one of format 2. Damage is left for the reader to find. */
void migrate_format_1(json_t *root);

#endif
