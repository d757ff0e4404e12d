/* Linking a program anew for each round, so that the luck of its addresses is part of what varies
 * between rounds. Layouts come in sets of four, which cover the alignments of results/layout.h. */
#ifndef BENCH_HARNESS_CONTENDER_LAYOUTS_H
#define BENCH_HARNESS_CONTENDER_LAYOUTS_H

#include "bench/harness/contender/contender.h"

/* Where in its page an object's code starts. */
uint32_t layout_offset(uint64_t seed, size_t object, uint32_t set, uint32_t set_count,
                       uint32_t layout);

/* Gives each contender a program that has its layouts. If the linker cannot be run, they keep the
 * one layout that they have. */
bool layouts_link(struct contenders *contenders, uint64_t seed, uint32_t rounds,
                  struct error *error);

/* The contender's file in a layout, counted from 0. They come round again. A control is one set
 * further on, so that it lies at other addresses than the code that it repeats. */
const char *layout_file(const struct contender *contender, uint32_t layout);

/* Asks where the contenders' functions really lie, and adds a warning for each build in which some
 * get fewer layouts than were planned. */
bool layouts_check(const struct contenders *contenders, struct names *warnings,
                   struct error *error);

#endif
