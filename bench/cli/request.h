#ifndef BENCH_CLI_REQUEST_H
#define BENCH_CLI_REQUEST_H

#include "bench/cli/command.h"
#include "bench/harness/model/request.h"
#include "bench/harness/support/checkout.h"

/* Reads the options that shape a plan, and compiles the problem that they name. `checkouts` is NULL
 * but for `ab --ref`. */
bool request_parse(const struct arguments *arguments, const struct checkouts *checkouts,
                   struct request *request, struct error *error);

#endif
