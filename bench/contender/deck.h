/* The boards that hosts are asked about, in the file that they share with this process. */
#ifndef BENCH_CONTENDER_DECK_H
#define BENCH_CONTENDER_DECK_H

#include "bench/host/protocol.h"
#include "solvers/board.h"

struct deck {
    int descriptor;
    struct exchange *exchange;
    size_t capacity, cells; /* in cells: the room, and how much of it is used */
    uint32_t count;
    int32_t *answers, *checksums; /* what a solver, and `read`, must return for each board */
};

bool deck_open(struct deck *deck, size_t capacity, struct error *error);
void deck_close(struct deck *deck);
void deck_clear(struct deck *deck);

/* Copies the board, for which there must be room. */
void deck_add(struct deck *deck, const struct board *board, int32_t answer);

/* How many boards of this size hold no more than `cells`, kept between `least` and `most`. */
uint32_t boards_within(size_t cells, int32_t size, uint32_t least, uint32_t most);

#endif
