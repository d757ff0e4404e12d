#ifndef BENCH_CLI_REQUEST_H
#define BENCH_CLI_REQUEST_H

#include "bench/cli/command.h"
#include "bench/plan/request.h"

/* Reads the options that shape a plan. */
bool request_parse(const struct arguments *arguments, struct request *request, struct error *error);

#endif
