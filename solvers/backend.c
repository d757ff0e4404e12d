#include "solvers/backend.h"

#ifdef __x86_64__
const struct backend *const backends[] = {&backend_avx512, &backend_avx2, &backend_portable, NULL};

/* VBMI2 leaves out the first processors with AVX-512, which lower their clock to run it. */
static uint32_t cpu_features(void) {
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512vbmi2");
    return !avx2 ? 0 : avx512 ? FEATURE_AVX2 | FEATURE_AVX512 : FEATURE_AVX2;
}
#else
const struct backend *const backends[] = {&backend_portable, NULL};

static uint32_t cpu_features(void) {
    return 0;
}
#endif

bool cpu_has(uint32_t features) {
    return (features & ~cpu_features()) == 0;
}

const struct backend *backend_best(void) {
    const struct backend *const *backend = backends;
    while (backend[1] && !cpu_has((*backend)->needs))
        backend++;
    return *backend;
}
