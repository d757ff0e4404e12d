/* The boards that `verify` and the tests try: every tiny board, random ones of all densities,
 * boards built against common mistakes, every family with the draws that it rejects, shapes of no
 * family, and sizes on both sides of each word and vector width. Unlike the families, they may
 * change between releases. */
#ifndef GEN_TRIALS_H
#define GEN_TRIALS_H

#include "gen/family.h"

#define TRIAL_REJECTED "rejected draw"

/* `count` boards, with sizes spread evenly from `least` to `greatest`. */
struct trial_group {
    const char *name;
    int32_t least, greatest;
    uint32_t count;
    void (*draw)(struct board *board, uint32_t number, struct random *random);
};

/* Each ends with a row that has no name, and has its small boards first. */
extern const struct trial_group ladders_trials[], rotations_trials[];

/* Gets each board, and the name of its group or family. It may keep the board as a board_consumer
 * does. */
typedef bool trial_consumer(struct board *board, const char *kind, void *context,
                            struct error *error);

bool trials_for_each(const struct puzzle *puzzle, int32_t size_limit, trial_consumer *consume,
                     void *context, struct error *error);

#endif
