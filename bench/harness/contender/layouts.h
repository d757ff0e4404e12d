/* Links a program again for each round, so that the luck of its addresses becomes part of the
 * variation between rounds. Layouts come in sets of four, as model/layout.h explains. */
#ifndef BENCH_HARNESS_CONTENDER_LAYOUTS_H
#define BENCH_HARNESS_CONTENDER_LAYOUTS_H

#include "bench/harness/contender/contender.h"

/* The offset within a page at which an object file's code starts, in one layout of one set. */
uint32_t layout_offset(uint64_t seed, size_t object, uint32_t set, uint32_t set_count,
                       uint32_t layout);

/* Gives each contender a program that has its layouts. If the linker cannot be run, they keep the
 * one layout that they have. */
bool layouts_link(struct contenders *contenders, uint64_t seed, uint32_t rounds,
                  struct error *error);

/* Returns the contender's executable for a layout, counted from 0 and wrapping around. A control
 * gets the next set of layouts, so that its addresses differ from those of the code it copies. */
const char *layout_file(const struct contender *contender, uint32_t layout);

/* Asks where the contenders' functions really lie, and adds a warning for each build in which some
 * get fewer layouts than were planned. */
bool layouts_check(const struct contenders *contenders, struct names *warnings,
                   struct error *error);

#endif
