/* One round of timing. For each layout it starts fresh hosts, and they take turns: in a turn every
 * contender gets one slice, on the same fresh boards, in a new order. A slow guest takes
 * only the first of those boards, and a very slow one only the first turn. */
#include <math.h>

#include "bench/measure/crew.h"
#include "bench/measure/rehearsal.h"
#include "bench/measure/slice.h"
#include "bench/measure/stage.h"
#include "bench/support/clock.h"

enum { PAGE_BYTES = 4096, HEAP_ALIGNMENT = 16, MOST_RETAKES = 3 };

struct sum {
    double seconds, solves;
};

struct tally {
    double pace; /* before the round */
    bool once;   /* it takes the first pass alone */
    struct sum turn, layouts[LAYOUT_COUNT];
};

struct round {
    struct step_context *context;
    struct slice_shape shape;
    struct deck *deck;
    struct crew crew;
    struct random random;
    uint64_t seed;         /* of the next fresh board */
    uint32_t rehearsed;    /* the first boards of the pool */
    uint32_t offered;      /* fresh boards in a turn: the most that any player takes */
    uint32_t turns;        /* of each layout; 0 until the first has used up its time */
    uint32_t turns_kept;   /* in all layouts */
    double started;        /* the layout; later by the time of those who play once */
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
    deck_clear(round->deck);
    if (pool->recipe.family)
        return pool_deal(pool, round->rehearsed + turn * warm, warm, round->deck, error) &&
               pool_deal_fresh(pool, &round->seed, round->offered, round->deck, error);
    const size_t first = turn % turns_per_pass(round) * timed, left = pool->surveyed - first;
    const size_t count = pool->surveyed <= timed ? timed - timed % pool->surveyed
                         : left < timed          ? left
                                                 : timed;
    return pool_deal(pool, first + count, warm, round->deck, error) &&
           pool_deal(pool, first, count, round->deck, error);
}

/* It may leave out copies of a file's boards, but none of the boards. */
static uint32_t share_of(const struct round *round, const struct player *player) {
    const struct pool *pool = round->context->pool;
    const uint32_t dealt = round->deck->count - round->shape.warm;
    const size_t unit = pool->recipe.family ? 1 : pool->surveyed;
    const size_t share =
        (slice_share(round->shape, player->contender, dealt, tally_of(round, player)->pace) + unit -
         1) /
        unit * unit;
    return share < dealt ? (uint32_t)share : dealt;
}

static bool take_turn(struct round *round, bool *was_paused, struct error *error) {
    struct step_context *context = round->context;
    const struct slice_shape shape = round->shape;
    const struct module *previous = NULL;
    step_shuffle(context, &round->random);
    for (size_t index = 0; index < context->player_count; index++) {
        struct player *player = &context->players[index];
        const struct module *module = player->contender->module;
        struct tally *tally = tally_of(round, player);
        tally->turn = (struct sum){0};
        if (player->stop || (tally->once && round->turns_kept >= turns_per_pass(round)))
            continue;
        const uint32_t share = share_of(round, player);
        const struct question question = {
            .operation = OPERATION_TIME,
            .first = shape.warm -
                     slice_warm_up(shape, player->contender, *player->pace, module == previous),
            .measured = shape.warm,
            .end = shape.warm + share,
            .batch = shape.batch};
        const double asked = clock_seconds();
        struct outcome outcome;
        if (!crew_ask(&round->crew, player, question, &outcome, error))
            return false;
        previous = module;
        *was_paused |= outcome.was_paused;
        tally->turn = (struct sum){outcome.reply.seconds, share};
        round->started += tally->once ? clock_seconds() - asked : 0;
    }
    return true;
}

static void keep_turn(struct round *round, uint32_t layout) {
    round->turns_kept++;
    for (size_t index = 0; index < round->context->player_count; index++) {
        const struct player *player = &round->context->players[index];
        struct tally *tally = tally_of(round, player);
        struct sum *sum = &tally->layouts[layout];
        sum->seconds += tally->turn.seconds;
        sum->solves += tally->turn.solves;
        if (sum->solves > 0)
            *player->pace = fmax(sum->seconds / sum->solves, SLICE_LEAST_SECONDS);
    }
}

/* The first layout takes the number of passes that comes nearest to its share of the time. */
static bool has_had_enough(struct round *round, uint32_t turns, double seconds) {
    const uint32_t passes = turns / turns_per_pass(round);
    if (round->turns == 0 && passes > 0 && turns % turns_per_pass(round) == 0 &&
        seconds + seconds / passes / 2 > round->context->workload->seconds / (double)LAYOUT_COUNT)
        round->turns = turns;
    return round->turns > 0 && turns == round->turns;
}

/* Fixes what each player takes before any is timed, so that no result steers it. */
static bool fit_to_players(struct round *round, struct error *error) {
    struct step_context *context = round->context;
    if (!rehearse(context, &round->crew, round->shape, error))
        return false;
    round->rehearsed = round->deck->count;
    round->offered = 1;
    bool all_once = true;
    for (size_t index = 0; index < context->player_count; index++) {
        const struct player *player = &context->players[index];
        struct tally *tally = tally_of(round, player);
        if (player->stop)
            continue;
        tally->pace = *player->pace;
        tally->once = slice_fills_round(player->contender, context->workload, tally->pace);
        const uint32_t share =
            slice_share(round->shape, player->contender, round->shape.timed, tally->pace);
        round->offered = share > round->offered ? share : round->offered;
        all_once &= tally->once;
    }
    round->turns = all_once ? turns_per_pass(round) : 0;
    return true;
}

/* A turn during which the run was stopped is taken again, unless that keeps happening. */
static bool time_layout(struct round *round, uint32_t layout, struct error *error) {
    const uint64_t offset = random_next(&round->random) % (PAGE_BYTES / HEAP_ALIGNMENT) + 1;
    round->crew = crew_gather(round->context,
                              (struct host){.deck = round->deck,
                                            .layout = layout,
                                            .heap_offset = offset * HEAP_ALIGNMENT},
                              round->shape.batch);
    bool ok = round->turns_kept > 0 || fit_to_players(round, error);
    round->started = clock_seconds();
    for (uint32_t turn = 0, retakes = 0;
         ok && !has_had_enough(round, turn, clock_seconds() - round->started);) {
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

/* A layout that the player sat out has no figure. */
static struct row row_of(const struct round *round, const struct player *player) {
    struct row row = step_row(round->context, player);
    double total = 0, layouts = 0;
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        const struct sum sum = tally_of(round, player)->layouts[layout];
        double *nanoseconds = &row.values[TIMING_LAYOUT_NS + layout];
        *nanoseconds =
            sum.solves > 0 ? 1e9 * fmax(sum.seconds / sum.solves, SLICE_LEAST_SECONDS) : NAN;
        total += sum.solves > 0 ? *nanoseconds : 0;
        layouts += sum.solves > 0;
        row.values[TIMING_SOLVES] += sum.solves;
    }
    const double size = round->context->workload->size;
    row.values[TIMING_NS] = nearbyint(total / layouts * 1000) / 1000; /* as it is stored */
    row.values[TIMING_RATE] = size * size * 1e9 / row.values[TIMING_NS];
    return row;
}

bool step_time_round(struct step_context *context, struct error *error) {
    const struct plan *plan = context->plan;
    struct round round = {
        .context = context,
        .shape =
            slice_shape_of(context->workload->size, context->step.round % 2 ? plan->stretch : 1),
        .deck = &context->stage->deck,
        .random = step_random(context),
        .seed = pool_round_seed(plan->seed, context->step.round),
        .tallies = arena_allocate(plan->builds.count * plan->variants.count, sizeof(struct tally))};
    if (!stage_open(context->stage, plan, context->step.round, error))
        return false;
    /* The first layout decides how many turns there are, so they all get to be first. */
    bool ok = true;
    for (uint32_t each = 0; ok && each < LAYOUT_COUNT; each++)
        ok = time_layout(&round, (context->step.round + each) % LAYOUT_COUNT, error);
    for (size_t index = 0; ok && index < context->player_count; index++)
        if (!context->players[index].stop)
            PUSH(context->rows, row_of(&round, &context->players[index]));
    return ok;
}
