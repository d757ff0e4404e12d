/* Linking a module anew for each layout of each round, so that the luck of its addresses is part of
 * what varies between rounds. */
#ifndef BENCH_CONTENDER_LAYOUTS_H
#define BENCH_CONTENDER_LAYOUTS_H

#include "bench/contender/contender.h"

/* How many rounds have layouts of their own; later ones come round again. */
uint32_t layouts_set_count(uint32_t rounds);

/* Where in its page an object's code starts. */
uint32_t layout_offset(uint64_t seed, size_t object, uint32_t set, uint32_t set_count,
                       uint32_t layout);

/* Gives each contender a module that has its layouts. A control gets one of its own, at other
 * addresses. If the linker cannot be run, they keep the one layout that they have. */
bool layouts_link(struct contenders *contenders, uint64_t seed, uint32_t rounds,
                  struct error *error);

/* The module's file in a layout of a round, which counts from 1. */
const char *layout_file(const struct module *module, uint32_t round, uint32_t layout);

/* Asks where the contenders' functions really lie, and adds a warning for each build in which some
 * get fewer layouts than were planned. */
bool layouts_check(const struct contenders *contenders, struct names *warnings,
                   struct error *error);

#endif
