/* SplitMix64. The board that a seed gives depends on every bit of this file: it must not change. */
#ifndef COMMON_RANDOM_H
#define COMMON_RANDOM_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* An independent generator for each stream of a seed. */
static inline struct random random_stream(uint64_t seed, uint64_t stream) {
    struct random mixer = {seed};
    mixer.state = random_next(&mixer) ^ stream;
    return (struct random){random_next(&mixer)};
}

/* From low to high, both included. */
static inline int32_t random_between(struct random *random, int32_t low, int32_t high) {
    assert(low <= high);
    return low + (int32_t)(random_next(random) % (uint64_t)(high - low + 1));
}

/* Exact in IEEE 754 arithmetic, so the same on every platform. */
static inline bool random_chance(struct random *random, double probability) {
    return (double)(int64_t)(random_next(random) >> 11) < probability * 0x1p53;
}

#endif
