/* What a run says of the user's files: one line of UTF-8 each, with no absolute path. */
#ifndef BENCH_PLAN_LABELS_H
#define BENCH_PLAN_LABELS_H

#include "bench/plan/submissions.h"

/* Fills in the rows. Files of one name get as many of their folders as tell them apart. */
void labels_give(struct submissions *submissions);

/* The gist of a message about this file. */
const char *labels_cause(const struct submission *submission, const char *message);

/* The stem, or with the extension if that is taken, or else with a number. It is then taken too. */
const char *labels_claim(const char *stem, const char *extension, struct names *taken);

#endif
