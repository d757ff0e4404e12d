#ifndef BENCH_PUZZLE_PROFILES_H
#define BENCH_PUZZLE_PROFILES_H

#include "bench/plan/profile.h"

extern const struct profile puzzle_profiles[];

#endif
