#include "gen/trials.h"

#include "gen/families.h"

enum { SEEDS_PER_FAMILY = 2 };

static const struct {
    const struct puzzle *puzzle;
    const struct trial_group *groups;
} trials[] = {{&ladders_puzzle, ladders_trials}, {&rotations_puzzle, rotations_trials}};

static const int32_t family_sizes[] = {6,  7,  8,  9,  15, 16,  17,  19,  20,  31, 32,
                                       33, 63, 64, 65, 99, 100, 127, 128, 129, 257};

struct visit {
    int32_t size_limit;
    trial_consumer *consume;
    void *context;
};

static bool hand_over(const struct visit *visit, struct board *board, const char *kind,
                      struct error *error) {
    const bool ok = visit->consume(board, kind, visit->context, error);
    board_free(board);
    return ok;
}

static bool try_group(const struct visit *visit, const struct trial_group *group,
                      struct error *error) {
    const uint32_t sizes = (uint32_t)(group->greatest - group->least + 1);
    for (uint32_t number = 0; number < group->count; number++) {
        const int32_t size = group->least + (int32_t)(number * sizes / group->count);
        struct random random = random_stream(number, (uint64_t)size);
        struct board board;
        if (size > visit->size_limit)
            break;
        if (!board_create(&board, size, error))
            return false;
        group->draw(&board, number, &random);
        if (!hand_over(visit, &board, group->name, error))
            return false;
    }
    return true;
}

/* `snakebench gen` asks `tuned` which draws have a path. So the draws that have none are tried too.
 */
static bool try_recipe(const struct visit *visit, const struct recipe *recipe,
                       struct error *error) {
    bool solvable = false;
    for (uint32_t draw = 0; !solvable && draw < FAMILY_MAX_DRAWS; draw++) {
        struct board board;
        if (!board_create(&board, recipe->size, error))
            return false;
        if (!recipe_try(recipe, draw, &board, &solvable, error)) {
            board_free(&board);
            return false;
        }
        if (solvable)
            recipe_redraw(recipe, draw, &board);
        if (!hand_over(visit, &board, solvable ? recipe->family->name : TRIAL_REJECTED, error))
            return false;
    }
    return true;
}

static bool try_family(const struct visit *visit, const struct family *family,
                       struct error *error) {
    for (size_t index = 0; index < sizeof family_sizes / sizeof *family_sizes; index++) {
        const int32_t size = family_sizes[index];
        for (uint64_t seed = 1;
             seed <= SEEDS_PER_FAMILY && size >= family->least_size && size <= visit->size_limit;
             seed++)
            if (!try_recipe(visit,
                            &(struct recipe){family, size, family->density, seed,
                                             &(struct oracle_result){0}},
                            error))
                return false;
    }
    return true;
}

bool trials_for_each(const struct puzzle *puzzle, int32_t size_limit, trial_consumer *consume,
                     void *context, struct error *error) {
    const struct visit visit = {size_limit, consume, context};
    for (size_t index = 0; index < sizeof trials / sizeof *trials; index++)
        for (const struct trial_group *group = trials[index].groups; group->name; group++)
            if (trials[index].puzzle == puzzle && !try_group(&visit, group, error))
                return false;
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle && !try_family(&visit, family, error))
            return false;
    return true;
}
