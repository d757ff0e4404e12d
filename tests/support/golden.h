/* Pins the board that a seed gives. These must never change, on any platform. */
#ifndef TESTS_SUPPORT_GOLDEN_H
#define TESTS_SUPPORT_GOLDEN_H

#include "common/error.h"

/* Fails at the first family whose boards differ. */
bool golden_boards_match(struct error *error);

#endif
