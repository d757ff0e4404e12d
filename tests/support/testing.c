#include "tests/support/testing.h"

#include "solvers/backend.h"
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
        for (const struct backend *const *each = backends; variant->solve_on && *each; each++)
            if (cpu_has((*each)->needs) && variant->solve_on(*each, board) != expected.answer)
                fail_msg("%s %s on %s did not give %d on a board of size %d", puzzle->name,
                         variant->name, (*each)->name, expected.answer, board->size);
    }
    return expected.answer;
}
