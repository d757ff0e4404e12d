/* A level taken as a set, a vector of words at a time.
 *
 * Shifting the set by one to six gives all that the level rolls onto. The new plain squares among
 * them stay in the set. The new jumps are looked up one by one, and their ends go to the queue: one
 * that is far away must not stretch the window before `advance` has weighed it. */
#ifndef SOLVERS_LADDERS_SWEEP_H
#define SOLVERS_LADDERS_SWEEP_H

#include "solvers/ladders/listing.h"

static const struct window no_window = {UINT32_MAX, 0};

/* The words that hold the whole level. */
ALWAYS_INLINE struct window level_window(const struct forward *search) {
    int32_t low = INT32_MAX, high = 0;
    for (uint32_t index = 0; index < search->width; index++) {
        low = search->queue[index] < low ? search->queue[index] : low;
        high = search->queue[index] > high ? search->queue[index] : high;
    }
    return (struct window){smaller_of(search->window.first, (uint32_t)low / WORD_BITS),
                           larger_of(search->window.end, (uint32_t)high / WORD_BITS + 1)};
}

ALWAYS_INLINE void queue_to_set(struct forward *search, struct window window) {
    uint64_t *standing = search->standing;
    for (const int32_t *head = search->queue, *end = head + search->width; head < end; head++)
        add_square(standing, (uint32_t)*head);
    search->width = 0;
    search->window = window;
}

/* It stops once the queue is crowded. */
static void set_to_queue(struct forward *search) {
    for (struct window *window = &search->window; window->first < window->end; window->first++) {
        if (search->width > search->crowd)
            return;
        for (uint64_t *word = &search->standing[window->first]; *word; *word &= *word - 1)
            search->queue[search->width++] =
                (int32_t)(window->first * WORD_BITS) + __builtin_ctzll(*word);
    }
    search->window = no_window;
}

ALWAYS_INLINE word_vector rolled_from(const uint64_t *standing) {
    const word_vector here = load_words(standing), before = load_words(standing - 1);
    const word_vector up = here | here << 1, over = before | before >> 1;
    return (up << 1 | up << 3 | up << 5) | (over >> 58 | over >> 60 | over >> 62);
}

/* Rolls from every square of the set, and lists in `spare` the words in which it hit a jump. It
 * goes down the track, so that the word before is still the old level's. */
ALWAYS_INLINE uint32_t roll_set(struct forward *search) {
    uint64_t *standing = search->standing, *rolled = search->rolled, *hits = search->hits;
    const uint64_t *jumps = search->jumps;
    const uint32_t first = search->window.first / WORD_LANES * WORD_LANES;
    struct window window = no_window;
    int32_t *hit_words = search->spare;
    uint32_t live_words = 0;
    for (size_t word = (search->window.end / WORD_LANES + 1) * WORD_LANES; word > first;) {
        const size_t stop = word > first + WORD_BITS ? word - WORD_BITS : first;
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
        window.first = (uint32_t)stop + (uint32_t)__builtin_ctzll(live);
        window.end =
            larger_of(window.end, (uint32_t)stop + WORD_BITS - (uint32_t)__builtin_clzll(live));
        for (; hit; hit &= hit - 1)
            *hit_words++ = (int32_t)stop + __builtin_ctzll(hit);
    }
    search->window = window;
    search->weight = live_words;
    return (uint32_t)(hit_words - search->spare);
}

/* Each pass takes one jump from every word that has any left, so only its end is mispredicted. */
ALWAYS_INLINE uint32_t take_jumps(struct forward *search, uint32_t count) {
    const struct track track = search->track;
    uint64_t *hits = search->hits;
    int32_t *words = search->spare;
    uint32_t taken = 0;
    while (count > 0) {
        if (search->width > search->crowd)
            queue_to_set(search, level_window(search));
        int32_t *ends = search->queue + search->width;
        size_t left = 0;
        for (size_t index = 0; index < count; index++) {
            const uint32_t word = (uint32_t)words[index];
            const uint64_t bits = hits[word], rest = bits & (bits - 1);
            ends[index] = jump_on(&track, word * WORD_BITS + (uint32_t)__builtin_ctzll(bits));
            hits[word] = rest;
            words[left] = (int32_t)word;
            left += rest != 0;
        }
        search->width += count;
        taken += count;
        count = (uint32_t)left;
    }
    return taken;
}

/* Moves on by a level, unless the answer is plain. `window` holds the whole level. */
ALWAYS_INLINE int32_t sweep(struct forward *search, struct window window) {
    const uint32_t last = search->track.last, farthest = window.end * WORD_BITS + LADDERS_DIE;
    if (search->listed < smaller_of(farthest, last))
        list_jumps_through(search, farthest);
    queue_to_set(search, window);
    if (has_square(search->standing, last))
        return search->rolls;
    if (squares_from(search->standing, last - LADDERS_DIE))
        return search->rolls + 1;
    const uint32_t taken = take_jumps(search, roll_set(search));
    search->rolls++;
    search->weight += taken / 4;
    search->effort += search->weight;
    return SOLVE_UNDECIDED;
}

#endif
