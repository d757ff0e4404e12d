#include "bench/analysis/winner.h"

#include <math.h>

struct results winners_of(const struct ranking *ranking) {
    const struct result *best = ranking_find_rank(ranking, 1);
    struct results winners = {0};
    FOR_EACH (result, ranking->results)
        if (result->rank && comparison_paired(ranking, result, best).verdict != VERDICT_FASTER)
            PUSH(winners, result);
    return winners;
}

static double outlay_of(const struct ranking *ranking, const struct result *result) {
    return fmax(0, ranking_mean(ranking, result, TIMING_PREPARE_NS));
}

struct payback payback_of(const struct ranking *ranking, const struct result *result) {
    const struct result *rival = result;
    FOR_EACH (other, ranking->timed)
        if ((*other)->rank && outlay_of(ranking, *other) < outlay_of(ranking, rival))
            rival = *other;
    const double outlay = outlay_of(ranking, result) - outlay_of(ranking, rival);
    return (struct payback){comparison_paired(ranking, rival == result ? NULL : rival, result),
                            ceil(outlay / (rival->ns_per_call.value - result->ns_per_call.value))};
}
