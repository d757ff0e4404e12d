/* One round of timing. For each layout it starts fresh hosts, and they take turns: in a turn every
 * contender gets one slice, on the same fresh boards, in a new order. */
#include <math.h>

#include "bench/measure/crew.h"
#include "bench/measure/slice.h"
#include "bench/support/clock.h"

enum { PAGE_BYTES = 4096, HEAP_ALIGNMENT = 16, MOST_RETAKES = 3 };

/* With the timer's cost taken off, noise could bring a tiny time to nothing. No call is faster. */
static const double least_seconds = 1e-9;

struct tally {
    double turn, layouts[LAYOUT_COUNT]; /* seconds */
};

struct round {
    struct step_context *context;
    struct slice_shape shape;
    struct deck deck;
    struct crew crew;
    struct random random;
    uint64_t seed;  /* of the next fresh board */
    uint32_t turns; /* of each layout; 0 until the first has used up its time */
    double solves[LAYOUT_COUNT];
    struct tally *tallies; /* by build and variant */
};

static struct tally *tally_of(const struct round *round, const struct player *player) {
    return &round->tallies[player->entry.build * round->context->plan->variants.count +
                           player->entry.variant];
}

/* A file's boards must count alike, so a layout takes whole passes over them. */
static uint32_t turns_per_pass(const struct round *round) {
    const struct pool *pool = round->context->pool;
    return pool->recipe.family ? 1 : (uint32_t)((pool->surveyed - 1) / round->shape.timed + 1);
}

/* The deck gets the boards for warming up, and then those to time. */
static bool deal(struct round *round, uint32_t turn, struct error *error) {
    struct pool *pool = round->context->pool;
    const size_t warm = round->shape.warm, timed = round->shape.timed;
    deck_clear(&round->deck);
    if (pool->recipe.family)
        return pool_deal(pool, turn * warm, warm, &round->deck, error) &&
               pool_deal_fresh(pool, &round->seed, timed, &round->deck, error);
    const size_t first = turn % turns_per_pass(round) * timed, left = pool->surveyed - first;
    const size_t count = pool->surveyed <= timed ? timed - timed % pool->surveyed
                         : left < timed          ? left
                                                 : timed;
    return pool_deal(pool, first + count, warm, &round->deck, error) &&
           pool_deal(pool, first, count, &round->deck, error);
}

static bool take_turn(struct round *round, bool *was_paused, struct error *error) {
    struct step_context *context = round->context;
    const struct slice_shape shape = round->shape;
    const struct module *previous = NULL;
    step_shuffle(context, &round->random);
    for (size_t index = 0; index < context->player_count; index++) {
        struct player *player = &context->players[index];
        if (player->stop)
            continue;
        const uint32_t warm =
            slice_warm_up(shape, *player->pace, player->contender->module == previous);
        const struct question question = {.operation = OPERATION_TIME,
                                          .first = shape.warm - warm,
                                          .measured = shape.warm,
                                          .end = round->deck.count,
                                          .batch = shape.batch};
        struct outcome outcome;
        if (!crew_ask(&round->crew, player, question, &outcome, error))
            return false;
        previous = player->contender->module;
        *was_paused |= outcome.was_paused;
        tally_of(round, player)->turn = outcome.reply.seconds;
    }
    return true;
}

static void keep_turn(struct round *round, uint32_t layout) {
    const double solves = round->deck.count - round->shape.warm;
    round->solves[layout] += solves;
    for (size_t index = 0; index < round->context->player_count; index++) {
        const struct player *player = &round->context->players[index];
        struct tally *tally = tally_of(round, player);
        tally->layouts[layout] += tally->turn;
        *player->pace = fmax(tally->layouts[layout] / round->solves[layout], least_seconds);
    }
}

/* The first layout takes the number of passes that comes nearest to its share of the time. */
static bool has_had_enough(struct round *round, uint32_t turns, double seconds) {
    const uint32_t passes = turns / turns_per_pass(round);
    if (round->turns == 0 && passes > 0 && turns % turns_per_pass(round) == 0 &&
        seconds + seconds / passes / 2 > round->context->workload->seconds / LAYOUT_COUNT)
        round->turns = turns;
    return round->turns > 0 && turns == round->turns;
}

/* A turn during which the run was stopped is taken again, unless that keeps happening. */
static bool time_layout(struct round *round, uint32_t layout, struct error *error) {
    const uint64_t offset = random_next(&round->random) % (PAGE_BYTES / HEAP_ALIGNMENT) + 1;
    round->crew = crew_gather(round->context,
                              (struct host){.deck = &round->deck,
                                            .layout = layout,
                                            .heap_offset = offset * HEAP_ALIGNMENT},
                              round->shape.batch);
    const double started = clock_seconds();
    bool ok = true;
    for (uint32_t turn = 0, retakes = 0;
         ok && !has_had_enough(round, turn, clock_seconds() - started);) {
        bool was_paused = false;
        ok = deal(round, turn, error) && take_turn(round, &was_paused, error);
        retakes = was_paused && retakes < MOST_RETAKES ? retakes + 1 : 0;
        if (ok && retakes == 0) {
            keep_turn(round, layout);
            turn++;
        }
    }
    crew_dismiss(&round->crew);
    return ok;
}

static struct row row_of(const struct round *round, const struct player *player) {
    struct row row = step_row(round->context, player);
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        const double seconds = tally_of(round, player)->layouts[layout] / round->solves[layout];
        row.values[TIMING_LAYOUT_NS + layout] = 1e9 * fmax(seconds, least_seconds);
        row.values[TIMING_NS] += row.values[TIMING_LAYOUT_NS + layout] / LAYOUT_COUNT;
        row.values[TIMING_SOLVES] += round->solves[layout];
    }
    const double size = round->context->workload->size;
    row.values[TIMING_NS] = nearbyint(row.values[TIMING_NS] * 1000) / 1000; /* as it is stored */
    row.values[TIMING_RATE] = size * size * 1e9 / row.values[TIMING_NS];
    return row;
}

bool step_time_round(struct step_context *context, struct error *error) {
    const struct plan *plan = context->plan;
    const int32_t size = context->workload->size;
    struct round round = {
        .context = context,
        .shape = slice_shape_of(size, context->step.round % 2 ? plan->stretch : 1),
        .random = step_random(context),
        .seed = pool_round_seed(plan->seed, context->step.round),
        .tallies = arena_allocate(plan->builds.count * plan->variants.count, sizeof(struct tally))};
    if (!deck_open(&round.deck,
                   (size_t)size * (size_t)size * (round.shape.warm + round.shape.timed), error))
        return false;
    /* The first layout decides how many turns there are, so they all get to be first. */
    bool ok = true;
    for (uint32_t each = 0; ok && each < LAYOUT_COUNT; each++)
        ok = time_layout(&round, (context->step.round + each) % LAYOUT_COUNT, error);
    deck_close(&round.deck);
    for (size_t index = 0; ok && index < context->player_count; index++)
        if (!context->players[index].stop)
            PUSH(context->rows, row_of(&round, &context->players[index]));
    return ok;
}
