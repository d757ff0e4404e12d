/* A level taken as a set, a vector of words at a time.
 *
 * Shifting the set by one to six gives all that the level rolls onto. The new plain squares among
 * them stay in the set. The new jumps are looked up one by one, and their ends go to the queue: one
 * that is far away must not stretch the window before `advance` has weighed it. */
#ifndef SOLVERS_LADDERS_TUNED_SWEEP_H
#define SOLVERS_LADDERS_TUNED_SWEEP_H

#include "solvers/ladders/tuned/listing.h"

static const struct window no_window = {UINT32_MAX, 0};

/* The words that hold the whole level, given the extremes of the queue. */
ALWAYS_INLINE struct window level_window(const struct forward *search, struct extremes squares) {
    if (search->width == 0)
        return search->window;
    return (struct window){smaller_of(search->window.first, (uint32_t)squares.low / WORD_BITS),
                           larger_of(search->window.end, (uint32_t)squares.high / WORD_BITS + 1)};
}

ALWAYS_INLINE void queue_to_set(struct forward *search, struct window window) {
    uint64_t *standing = search->standing;
    for (const int32_t *head = search->queue, *end = head + search->width; head < end; head++)
        add_square(standing, (uint32_t)*head);
    search->width = 0;
    search->window = window;
}

/* A square is left out if the next one is standing too and has been rolled onto. It stops once the
 * queue is crowded. */
static void set_to_queue(struct forward *search) {
    for (struct window *window = &search->window; window->first < window->end; window->first++) {
        if (search->width > search->crowd)
            return;
        const uint64_t word = search->standing[window->first];
        search->standing[window->first] = 0;
        for (uint64_t kept = word & ~((word & search->rolled[window->first]) >> 1); kept;
             kept &= kept - 1)
            search->queue[search->width++] =
                (int32_t)(window->first * WORD_BITS) + __builtin_ctzll(kept);
    }
    search->window = no_window;
}

ALWAYS_INLINE word_vector rolled_from(const uint64_t *standing) {
    const word_vector here = load_words(standing), before = load_words(standing - 1);
    const word_vector up = here | here << 1, over = before | before >> 1;
    return (up << 1 | up << 3 | up << 5) | (over >> 58 | over >> 60 | over >> 62);
}

/* Rolls from every square of the set, and leaves in `hits` the jumps that it newly rolled onto. It
 * goes down the track, so that the word before is still the old level's. Gives the number of
 * blocks of up to 64 words that it took. */
ALWAYS_INLINE uint32_t roll_set(struct forward *search) {
    uint64_t *standing = search->standing, *rolled = search->rolled, *hits = search->hits;
    const uint64_t *jumps = search->jumps;
    const uint32_t first = search->window.first / WORD_LANES * WORD_LANES;
    struct window window = no_window;
    struct hit_block *block = search->blocks;
    uint32_t live_words = 0;
    for (size_t word = (search->window.end / WORD_LANES + 1) * WORD_LANES; word > first;) {
        const uint32_t stop = word > first + WORD_BITS ? (uint32_t)word - WORD_BITS : first;
        uint64_t live = 0, hit = 0; /* a bit for each word from `stop` on */
        while (word > stop) {
            word -= WORD_LANES;
            const word_vector before = load_words(rolled + word);
            const word_vector fresh = rolled_from(standing + word) & ~before;
            const word_vector taken = fresh & load_words(jumps + word);
            store_words(rolled + word, before | fresh);
            store_words(standing + word, fresh ^ taken);
            store_words(hits + word, taken);
            live = live << WORD_LANES | nonzero_words(fresh);
            hit = hit << WORD_LANES | nonzero_words(taken);
        }
        if (!live)
            continue;
        live_words += (uint32_t)__builtin_popcountll(live);
        window.first = stop + (uint32_t)__builtin_ctzll(live);
        window.end = larger_of(window.end, stop + WORD_BITS - (uint32_t)__builtin_clzll(live));
        *block++ = (struct hit_block){hit, stop};
    }
    search->window = window;
    search->weight = live_words;
    if (live_words) /* a few words may hold a wide level */
        search->weight +=
            (uint32_t)(__builtin_popcountll(standing[window.first]) +
                       __builtin_popcountll(standing[(window.first + window.end) / 2])) /
            2;
    return (uint32_t)(block - search->blocks);
}

/* Replaces each square in the queue by the end of its jump. It is `place_of` on a vector, whose
 * quotient in floating point is off by one at most. */
ALWAYS_INLINE void follow_jumps(struct forward *search) {
    typedef float float_vector __attribute__((vector_size(VECTOR_BYTES)));
    const int32_t size = (int32_t)search->track.size, last = (int32_t)search->track.last;
    const float reciprocal = 1.0F / (float)size;
    const int32_t *cells = search->track.cells;
    int32_t *queue = search->queue;
    const size_t width = search->width;
    for (size_t first = 0; first < width; first += CELL_LANES) {
        const cell_vector before = load_cells(queue + first) - 1;
        cell_vector rows = __builtin_convertvector(
            __builtin_convertvector(before, float_vector) * reciprocal, cell_vector);
        cell_vector along = before - rows * size;
        const cell_vector under = along < 0, over = along >= size;
        rows += under - over;
        along += (size & under) - (size & over);
        const cell_vector indices = last - 1 - before + ((2 * along + 1 - size) & ((rows & 1) - 1));
        store_cells(queue + first, indices);
    }
#pragma GCC unroll 2
    for (size_t index = 0; index < width; index++)
        queue[index] = cells[queue[index]];
    search->is_thin = search->width > 2 * search->weight;
    search->weight += search->width / LADDERS_DIE;
}

__attribute__((noinline)) static void take_jumps(struct forward *search, uint32_t block_count) {
    const uint64_t *hits = search->hits;
    int32_t *queue = search->queue, *tail = queue;
    const int32_t *crowded = queue + search->crowd;
    for (const struct hit_block *block = search->blocks;; block++) {
        if (block == search->blocks + block_count || tail > crowded) {
            search->width = (uint32_t)(tail - queue);
            store_cells(tail, (cell_vector){0});
            follow_jumps(search);
            if (block == search->blocks + block_count)
                return;
            queue_to_set(search, level_window(search, extremes_of(queue, search->width)));
            tail = queue;
        }
        const size_t first = block->first;
        for (uint64_t words = block->words; words; words &= words - 1) {
            const size_t word = first + (size_t)__builtin_ctzll(words);
            tail = append_bits(hits[word], (int32_t)(word * WORD_BITS), tail);
        }
    }
}

/* Moves on by a level, unless the answer is plain. `window` holds the whole level. */
static int32_t sweep(struct forward *search, struct window window) {
    const uint32_t last = search->track.last, farthest = window.end * WORD_BITS + LADDERS_DIE;
    if (search->listed < smaller_of(farthest, last))
        list_jumps_through(search, farthest);
    queue_to_set(search, window);
    if (has_square(search->standing, last))
        return search->rolls;
    if (squares_from(search->standing, last - LADDERS_DIE))
        return search->rolls + 1;
    take_jumps(search, roll_set(search));
    search->rolls++;
    search->effort += search->weight;
    return SOLVE_UNDECIDED;
}

#endif
