#include "bench/harness/analysis/cost.h"

#include <math.h>

#include "bench/harness/runner/events.h"

static const char *const event_words[EVENT_KINDS] = {
#define EVENT(identifier, column, words, ...) words,
#include "bench/harness/store/events.def"
#undef EVENT
};

/* The simulated count that each hardware event replaces; 0, the peak heap, means none. The kernel's
 * "cache misses" are of the L2 on AMD and of the L1 on Arm, so they replace nothing. */
static const enum count replaced[EVENT_KINDS] = {
    [EVENT_INSTRUCTIONS] = COUNT_INSTRUCTIONS, [EVENT_BRANCH_MISSES] = COUNT_BRANCH_MISSES};

struct cost cost_counted(enum count count) {
    const bool exact = count == COUNT_PEAK_BYTES || count == COUNT_INSTRUCTIONS;
    return (struct cost){text_format("%s%s", exact ? "" : "simulated ", counters[count].words),
                         false, count};
}

static bool is_taken(const struct ranking *ranking, struct cost cost) {
    FOR_EACH (result, ranking->results)
        if (!isnan(cost_of(ranking, result, cost)))
            return true;
    return false;
}

struct cost cost_of_instructions(const struct ranking *ranking) {
    const struct cost read = {event_words[EVENT_INSTRUCTIONS], true, EVENT_INSTRUCTIONS};
    return is_taken(ranking, read) ? read : cost_counted(COUNT_INSTRUCTIONS);
}

struct costs costs_of(const struct ranking *ranking) {
    struct costs costs = {0};
    bool needless[COUNT_KINDS] = {[COUNT_PEAK_BYTES] = true};
    for (enum event event = 0; event < EVENT_KINDS; event++) {
        const struct cost cost = {event_words[event], true, event};
        if (!is_taken(ranking, cost))
            continue;
        PUSH(costs, cost);
        needless[replaced[event]] = true;
    }
    for (enum count count = 0; count < COUNT_KINDS; count++)
        if (!needless[count] && is_taken(ranking, cost_counted(count)))
            PUSH(costs, cost_counted(count));
    return costs;
}

double cost_of(const struct ranking *ranking, const struct result *result, struct cost cost) {
    const struct row *row = cost.from_hardware ? result->hardware : result->count;
    const bool per_call = !cost.from_hardware && cost.value == COUNT_PEAK_BYTES;
    return row ? row->values[cost.value] / (per_call ? ranking->workload->units : 1) : NAN;
}

double cost_at_level(const struct ranking *ranking, const struct plan_factor *factor, size_t level,
                     struct cost cost) {
    double sum = 0, pairs = 0;
    FOR_EACH (pair, factor->pairs) {
        const double own = cost_of(ranking, &ranking->results.items[pair->variants[level]], cost);
        if (isnan(own) ||
            isnan(cost_of(ranking, &ranking->results.items[pair->variants[!level]], cost)))
            continue;
        sum += own;
        pairs++;
    }
    return pairs > 0 ? sum / pairs : NAN;
}
