/* A file's own headers, as a run keeps them: with the shape of the folders that they lay in, so
 * that every #include finds the same file again. */
#ifndef BENCH_PLAN_HEADERS_H
#define BENCH_PLAN_HEADERS_H

#include "bench/results/user_file.h"

/* Gives each header of a file that has the name of its copy the same, and a place. */
void headers_place(struct user_file *file);

/* Lays their texts out in the scratch folder, and moves the file there. */
bool headers_restore(struct user_file *file, struct error *error);

#endif
