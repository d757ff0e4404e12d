// Goes in front of a C++ solution. It provides what LeetCode does: the whole standard library and
// its namespace. SNAKEBENCH_CALL goes behind the solution, with a callee such as `Solution().f`.
#include <bits/stdc++.h>

#include "solution.h"

using namespace std;

using snakebench_input = std::vector<std::vector<int>>;
static snakebench_input *snakebench_inputs[SNAKEBENCH_SLOTS];
static std::int32_t snakebench_solve(snakebench_input &board);

// The solution's macros are in force here, so every name is one that it will not have taken.
#define SNAKEBENCH_CALL(callee)                                                                    \
    static std::int32_t snakebench_solve(snakebench_input &snakebench_board) {                     \
        return callee(snakebench_board);                                                           \
    }

static void snakebench_load(std::uint32_t slot, const void *bytes, std::int32_t size) {
    const auto *cells = static_cast<const std::int32_t *>(bytes);
    snakebench_input *&input = snakebench_inputs[slot];
    // A board of another size gets new rows, so that AddressSanitizer sees where each one ends.
    if (!input || input->size() != static_cast<std::size_t>(size)) {
        delete input;
        input = new snakebench_input(static_cast<std::size_t>(size));
    }
    for (std::vector<int> &row : *input) {
        row.assign(cells, cells + size);
        cells += size;
    }
}

static std::int32_t snakebench_call(std::uint32_t slot) {
    return snakebench_solve(*snakebench_inputs[slot]);
}
