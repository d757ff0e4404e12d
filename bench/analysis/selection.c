#include "bench/analysis/selection.h"

#include <math.h>
#include <string.h>

#include "bench/support/arena.h"

enum { HEADLINE_SIZE = 1000 };

struct selection selection_of_one(const struct ranking *ranking) {
    struct selection one = {0};
    PUSH(one, ranking);
    return one;
}

static double size_distance(const struct ranking *ranking, int64_t size) {
    return fabs(log((double)ranking->workload->size / (double)size));
}

static bool is_measured(const struct result *result, enum measurement measurement) {
    if (measurement == MEASURE_SOLVE)
        return result->log_ns;
    return measurement == MEASURE_PROCESS ? result->process_seconds.samples > 0
                                          : result->count || result->hardware;
}

/* Less is better. Having the baseline, and half of the user's solutions, outweighs all else. More
 * than half earns nothing, or one solution's size limit would move the headline for everyone. */
double selection_headline_cost(const struct ranking *ranking, enum measurement measurement) {
    size_t measured = 0, solutions = 0, measured_solutions = 0;
    FOR_EACH (result, ranking->results) {
        const bool solution = roles[result->variant->role].solution &&
                              strcmp(result->variant->problem, ranking->workload->problem) == 0;
        measured += is_measured(result, measurement);
        solutions += solution;
        measured_solutions += solution && is_measured(result, measurement);
    }
    const size_t half = (solutions + 1) / 2;
    const size_t merit = (measured_solutions < half ? measured_solutions : half) +
                         is_measured(ranking->base, measurement);
    return measured ? workload_remoteness(ranking->workload, HEADLINE_SIZE) - 8 * (double)merit
                    : INFINITY;
}

const struct ranking *selection_headline(const struct problem_study *problem,
                                         enum measurement measurement) {
    const struct ranking *best = NULL;
    double least = INFINITY;
    FOR_EACH (ranking, problem->rankings) {
        const double cost = selection_headline_cost(ranking, measurement);
        if (cost < least) {
            best = ranking;
            least = cost;
        }
    }
    return best;
}

static bool share_curve(const struct ranking *a, const struct ranking *b) {
    return rankings_share_family(a, b) && a->workload->density == b->workload->density;
}

struct selection selection_curve(const struct problem_study *problem,
                                 const struct ranking *member) {
    struct selection curve = {0};
    FOR_EACH (ranking, problem->rankings)
        if (ranking->timed.count && share_curve(ranking, member))
            PUSH(curve, ranking);
    return curve;
}

struct selection selection_main(const struct problem_study *problem) {
    struct selection own = {0}, all = {0};
    FOR_EACH (ranking, problem->rankings) {
        if (ranking->timed.count == 0)
            continue;
        PUSH(all, ranking);
        if (!ranking->workload->sweep || ranking_find_role(ranking, ROLE_FACTORIAL))
            PUSH(own, ranking);
    }
    return own.count ? own : all;
}

struct selection selection_across(const struct problem_study *problem,
                                  const struct ranking *member) {
    const struct selection all = selection_main(problem);
    const int64_t size = member->workload->size;
    struct selection across = {0};
    for (size_t i = 0; i < all.count; i++) {
        size_t place = 0;
        while (place < across.count && !share_curve(across.items[place], all.items[i]))
            place++;
        if (place == across.count)
            PUSH(across, all.items[i]);
        else if (size_distance(all.items[i], size) < size_distance(across.items[place], size))
            across.items[place] = all.items[i];
    }
    return across;
}
