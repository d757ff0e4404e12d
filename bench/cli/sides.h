/* The options that give `ab` its two sides. */
#ifndef BENCH_CLI_SIDES_H
#define BENCH_CLI_SIDES_H

#include "bench/cli/command.h"

/* Whether --command or --gbench gives them. */
bool sides_are_ready(const struct arguments *arguments);

/* Checks that those options go together, and gives what the old and the new side are called. */
bool sides_parse(const struct arguments *arguments, const char *names[2], struct error *error);

bool sides_parse_timeout(const struct arguments *arguments, double *seconds, struct error *error);

#endif
