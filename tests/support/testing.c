#include "tests/support/testing.h"

#include "solvers/oracle.h"

int32_t assert_variants_agree(const struct puzzle *puzzle, const struct board *board) {
    struct error error;
    struct oracle_result expected = {0};
    if (!puzzle->check(board, &error) || !oracle_solve(puzzle, board, &expected, &error))
        fail_msg("%s", error.message);
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        const int32_t answer = variant_is_listed(variant) ? variant->solve(board) : expected.answer;
        if (answer != expected.answer)
            fail_msg("%s %s gave %d, not %d, on a board of size %d", puzzle->name, variant->name,
                     answer, expected.answer, board->size);
    }
    return expected.answer;
}
