// Goes in front of a C++ solution. It provides what LeetCode does: the whole standard library and
// its namespace. SNAKEBENCH_CALL goes behind the solution, with a callee such as `Solution().f`.
#include <bits/stdc++.h>

#include "module.h"

using namespace std;

using snakebench_input = std::vector<std::vector<int>>;

static std::int32_t snakebench_call(snakebench_input &board);

// The solution's macros are in force here, so every name is one that it will not have taken.
#define SNAKEBENCH_CALL(callee)                                                                    \
    static std::int32_t snakebench_call(snakebench_input &snakebench_board) {                      \
        return callee(snakebench_board);                                                           \
    }

bool snakebench_select(const char *, const char *) {
    return true;
}

void *snakebench_load(void *earlier, const void *bytes, std::int32_t size) {
    const auto *cells = static_cast<const std::int32_t *>(bytes);
    auto *const input = earlier ? static_cast<snakebench_input *>(earlier) : new snakebench_input;
    input->resize(static_cast<std::size_t>(size));
    for (std::vector<int> &row : *input) {
        row.assign(cells, cells + size);
        cells += size;
    }
    return input;
}

std::int32_t snakebench_run(void *loaded) {
    return snakebench_call(*static_cast<snakebench_input *>(loaded));
}
