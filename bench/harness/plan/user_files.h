/* The stages of a user's file: from the request into the plan, into the run's folder, and back. */
#ifndef BENCH_HARNESS_PLAN_USER_FILES_H
#define BENCH_HARNESS_PLAN_USER_FILES_H

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/model/request.h"
#include "bench/harness/store/roster.h"

/* Gives the plan the request's solutions and files of inputs, each with its problem. */
bool user_files_gather(const struct request *request, const struct toolchain *toolchain,
                       struct plan *plan, struct error *error);

/* Lists the files that the run will keep in plan->files. Failed solutions are left out. */
void user_files_list(const struct suite *suite, struct plan *plan);

/* A row for each solution. */
struct roster user_files_roster(const struct plan *plan);
bool user_files_save(const struct user_files *files, const char *folder, struct error *error);

/* Reads the copies that a stored plan names. Fails if one is not what the plan was made with. */
bool user_files_load(struct user_files *files, const char *folder, struct error *error);

/* Lays a loaded file's headers out in the scratch folder, and moves the file there. */
bool headers_restore(struct user_file *file, struct error *error);

/* Makes the plan's solutions and files of inputs again from its loaded files. */
bool user_files_restore(const struct suite *suite, struct plan *plan, struct error *error);

#endif
