#include "bench/support/build.h"

#include "build_config.h"

const struct build this_build = {
    .version = BUILD_VERSION,
    .commit = BUILD_COMMIT,
    .id = BUILD_ID,
    .compiler = BUILD_COMPILER,
    .cc = BUILD_CC,
    .cxx = BUILD_CXX,
    .flags = BUILD_FLAGS,
    .module_flags = BUILD_MODULE_FLAGS,
    .avx2_flags = BUILD_AVX2_FLAGS,
    .benchmark_version = BUILD_BENCHMARK,
};
