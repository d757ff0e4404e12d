#include "bench/contender/deck.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t bytes_of(const struct deck *deck) {
    return EXCHANGE_BYTES + deck->capacity * sizeof(int32_t);
}

bool deck_open(struct deck *deck, size_t capacity, struct error *error) {
    *deck = (struct deck){.descriptor = memfd_create("deck", MFD_CLOEXEC),
                          .exchange = MAP_FAILED,
                          .capacity = capacity,
                          .answers = calloc(EXCHANGE_MOST_BOARDS, sizeof(int32_t)),
                          .checksums = calloc(EXCHANGE_MOST_BOARDS, sizeof(int32_t))};
    if (deck->answers && deck->checksums && deck->descriptor >= 0 &&
        ftruncate(deck->descriptor, (off_t)bytes_of(deck)) == 0)
        deck->exchange =
            mmap(NULL, bytes_of(deck), PROT_READ | PROT_WRITE, MAP_SHARED, deck->descriptor, 0);
    if (deck->exchange != MAP_FAILED)
        return true;
    error_set(error, ERROR_FAILED, "cannot hold the boards in memory: %s", strerror(errno));
    deck_close(deck);
    return false;
}

void deck_close(struct deck *deck) {
    if (deck->exchange != MAP_FAILED)
        munmap(deck->exchange, bytes_of(deck));
    close(deck->descriptor);
    free(deck->answers);
    free(deck->checksums);
}

void deck_clear(struct deck *deck) {
    deck->count = 0;
    deck->cells = 0;
}

void deck_add(struct deck *deck, const struct board *board, int32_t answer) {
    const size_t count = board_cell_count(board);
    assert(deck->count < EXCHANGE_MOST_BOARDS && deck->cells + count <= deck->capacity);
    int32_t *cells = (int32_t *)((char *)deck->exchange + EXCHANGE_BYTES) + deck->cells;
    int32_t checksum = 0;
    for (size_t index = 0; index < count; index++)
        checksum |= cells[index] = board->cells[index];
    deck->exchange->sizes[deck->count] = board->size;
    deck->exchange->starts[deck->count] = deck->cells;
    deck->answers[deck->count] = answer;
    deck->checksums[deck->count++] = checksum;
    deck->cells += count;
}

uint32_t boards_within(size_t cells, int32_t size, uint32_t least, uint32_t most) {
    const size_t count = cells / ((size_t)size * (size_t)size);
    return count < least ? least : count > most ? most : (uint32_t)count;
}
