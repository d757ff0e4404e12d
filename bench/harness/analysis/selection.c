#include "bench/harness/analysis/selection.h"

#include <gsl/gsl_fit.h>
#include <math.h>

enum { HEADLINE_SIZE = 1000 };

struct selection selection_of_one(const struct ranking *ranking) {
    struct selection one = {0};
    PUSH(one, ranking);
    return one;
}

bool selection_is_one_family(struct selection workloads) {
    FOR_EACH (ranking, workloads)
        if (!rankings_share_family(*ranking, workloads.items[0]))
            return false;
    return true;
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

/* Having the baseline and half of the user's solutions outweighs all else. More than half earns
 * nothing, or one solution's size limit would move the headline for everyone. */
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

static const struct ranking *headline_of(const struct problem_study *problem,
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

void selection_choose(struct problem_study *problem) {
    struct selection own = {0}, all = {0};
    FOR_EACH (ranking, problem->rankings) {
        if (ranking->timed.count == 0)
            continue;
        PUSH(all, ranking);
        if (!ranking->workload->sweep || ranking_find_role(ranking, ROLE_FACTORIAL))
            PUSH(own, ranking);
    }
    problem->main = own.count ? own : all;
    problem->headline = headline_of(problem, MEASURE_SOLVE);
    problem->process_headline = headline_of(problem, MEASURE_PROCESS);
    problem->counts_headline = headline_of(problem, MEASURE_COUNTS);
}

static bool share_curve(const struct ranking *a, const struct ranking *b) {
    return rankings_share_family(a, b) && a->workload->density == b->workload->density;
}

struct selection selection_curve(const struct problem_study *problem,
                                 const struct ranking *member) {
    if (member->workload->by_name && member->timed.count)
        return selection_of_one(member);
    struct selection curve = {0};
    FOR_EACH (ranking, problem->rankings)
        if (ranking->timed.count && share_curve(ranking, member))
            PUSH(curve, ranking);
    return curve;
}

struct selection selection_across(const struct problem_study *problem) {
    const int64_t size = problem->headline->workload->size;
    struct selection across = {0};
    FOR_EACH (ranking, problem->main) {
        size_t place = 0;
        while (place < across.count && !share_curve(across.items[place], *ranking))
            place++;
        if (place == across.count)
            PUSH(across, *ranking);
        else if (size_distance(*ranking, size) < size_distance(across.items[place], size))
            across.items[place] = *ranking;
    }
    return across;
}

static double slope(const double *x, const double *y, size_t count) {
    double intercept, gradient, unused[4];
    gsl_fit_linear(x, 1, y, 1, count, &intercept, &gradient, &unused[0], &unused[1], &unused[2],
                   &unused[3]);
    return gradient;
}

/* Each round gives a fit of its own, so the interval across rounds is the usual one. A round that
 * lacks a size fits to NAN, and so is left out. */
struct growth growth_of(struct selection curve, const struct plan_variant *variant) {
    struct selection timed = {0};
    FOR_EACH (point, curve)
        if (ranking_result(*point, variant)->log_ns)
            PUSH(timed, *point);
    if (timed.count < 2)
        return (struct growth){0};
    const uint32_t rounds = timed.items[0]->plan->rounds;
    double *x = arena_allocate(timed.count, sizeof *x), *y = arena_allocate(timed.count, sizeof *y);
    double *slopes = arena_allocate(rounds, sizeof *slopes);
    for (uint32_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < timed.count; i++) {
            x[i] = log((double)timed.items[i]->workload->size);
            y[i] = ranking_result(timed.items[i], variant)->log_ns[round];
        }
        slopes[round] = slope(x, y, timed.count);
    }
    return (struct growth){estimate_mean(slopes, rounds), timed.items[0]->workload->size,
                           timed.items[timed.count - 1]->workload->size};
}
