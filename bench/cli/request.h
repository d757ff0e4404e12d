#ifndef BENCH_CLI_REQUEST_H
#define BENCH_CLI_REQUEST_H

#include "bench/cli/command.h"
#include "bench/harness/model/request.h"

/* Reads the options that shape a plan, and compiles the problem that they name. `tree` is NULL but
 * for `ab --ref`. */
bool request_parse(const struct arguments *arguments, const struct tree *tree,
                   struct request *request, struct error *error);

#endif
