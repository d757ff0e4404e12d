/* cmocka with the headers it needs, and what the tests of solvers share. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "solvers/puzzle.h"

/* Holds every listed variant to the oracle on this board, on every back end that the CPU has, and
 * returns the answer. */
int32_t assert_variants_agree(const struct puzzle *puzzle, const struct board *board);

#endif
