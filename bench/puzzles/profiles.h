#ifndef BENCH_PUZZLES_PROFILES_H
#define BENCH_PUZZLES_PROFILES_H

#include "bench/harness/model/profile.h"

extern const struct profile puzzle_profiles[];

#endif
