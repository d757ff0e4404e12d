/* What an instruction set must provide beyond vectors.h, if it compiles the methods of `rotations`.
 */
#ifndef SOLVERS_BACKENDS_SCORES_H
#define SOLVERS_BACKENDS_SCORES_H

#include "solvers/backends/vectors.h"

typedef int16_t score_vector __attribute__((vector_size(VECTOR_BYTES)));

enum { SCORE_LANES = VECTOR_BYTES / sizeof(int16_t) };

/* Scores are never negative, but for -1 as an argument of `scores_keep`. */
ALWAYS_INLINE score_vector scores_best(score_vector one, score_vector other);

/* Clears the scores of the lanes in which `flags` lacks `bit`, which is not the sign bit. */
ALWAYS_INLINE score_vector scores_keep(score_vector scores, score_vector flags, score_vector bit);

/* Moves each score to the next lane, and puts *top in the first. It may read a vector that ends
 * there. */
ALWAYS_INLINE score_vector scores_down(score_vector scores, const int16_t *top);

ALWAYS_INLINE score_vector load_scores(const int16_t *scores) {
    return (score_vector)VECTOR_AT(scores);
}

ALWAYS_INLINE void store_scores(int16_t *scores, score_vector vector) {
    VECTOR_AT(scores) = (loose_vector)vector;
}

#endif
