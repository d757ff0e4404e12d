#include "bench/harness/support/build.h"

#include <stddef.h>

#include "build_config.h"

const struct build this_build = {
    .version = BUILD_VERSION,
    .commit = BUILD_COMMIT,
    .id = BUILD_ID,
    .compiler = BUILD_COMPILER,
    .cc = BUILD_CC,
    .cxx = BUILD_CXX,
    .flags = BUILD_FLAGS,
    .link_flags = BUILD_LINK_FLAGS,
    .language_flags = BUILD_LANGUAGE_FLAGS,
    .gcc_flags = BUILD_GCC_FLAGS,
    .debug_flags = BUILD_DEBUG_FLAGS,
    .sanitizer_flags = BUILD_SANITIZER_FLAGS,
    .sets = {{"_portable.c", BUILD_PORTABLE_FLAGS},
             {"_avx2.c", BUILD_AVX2_FLAGS},
             {"_avx512.c", BUILD_AVX512_FLAGS}},
    .benchmark_version = BUILD_BENCHMARK,
};
