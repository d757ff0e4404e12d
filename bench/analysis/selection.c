#include "bench/analysis/selection.h"

#include <math.h>
#include <string.h>

#include "bench/analysis/effect.h"
#include "bench/support/arena.h"

enum { HEADLINE_SIZE = 1000 };

static double size_distance(const struct standings *standings, int32_t size) {
    return fabs(log((double)standings->workload->size / size));
}

static bool is_measured(const struct result *result, enum measurement measurement) {
    if (measurement == MEASURE_SOLVE)
        return result->log_ns;
    return measurement == MEASURE_PROCESS ? result->process_seconds.samples > 0
                                          : result->count || result->hardware;
}

/* Less is better. Having the baseline, and half of the user's solvers, outweighs all else. More
 * than half earns nothing, or one solver's size limit would move the headline for everyone. */
double selection_headline_cost(const struct standings *standings, enum measurement measurement) {
    size_t measured = 0, guests = 0, measured_guests = 0;
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct result *result = &standings->results[v];
        const bool guest = roles[result->variant->role].solution &&
                           strcmp(result->variant->problem, standings->workload->problem) == 0;
        measured += is_measured(result, measurement);
        guests += guest;
        measured_guests += guest && is_measured(result, measurement);
    }
    const size_t half = (guests + 1) / 2;
    const size_t merit = (measured_guests < half ? measured_guests : half) +
                         is_measured(standings->base, measurement);
    return measured ? workload_remoteness(standings->workload, HEADLINE_SIZE) - 8 * (double)merit
                    : INFINITY;
}

const struct standings *selection_headline(const struct problem_study *puzzle,
                                           enum measurement measurement) {
    const struct standings *best = NULL;
    double least = INFINITY;
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const double cost = selection_headline_cost(puzzle->workloads[w], measurement);
        if (cost < least) {
            best = puzzle->workloads[w];
            least = cost;
        }
    }
    return best;
}

static bool share_curve(const struct standings *a, const struct standings *b) {
    return standings_share_family(a, b) && a->workload->density == b->workload->density;
}

struct selection selection_curve(const struct problem_study *puzzle,
                                 const struct standings *member) {
    struct selection curve = {0};
    for (size_t w = 0; w < puzzle->workload_count; w++)
        if (puzzle->workloads[w]->timed_count && share_curve(puzzle->workloads[w], member))
            PUSH(curve, puzzle->workloads[w]);
    return curve;
}

struct selection selection_sweep(const struct problem_study *puzzle,
                                 const struct standings *member) {
    struct selection sweep = {0};
    bool swept = false;
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *other = puzzle->workloads[w];
        if (standings_share_family(other, member) && other->survey &&
            other->workload->size == member->workload->size) {
            PUSH(sweep, other);
            swept |= other->workload->sweep;
        }
    }
    return swept ? sweep : (struct selection){0};
}

struct selection selection_main(const struct problem_study *puzzle) {
    struct selection own = {0}, all = {0};
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        if (puzzle->workloads[w]->timed_count == 0)
            continue;
        PUSH(all, puzzle->workloads[w]);
        if (!puzzle->workloads[w]->workload->sweep ||
            standings_find_role(puzzle->workloads[w], ROLE_FACTORIAL))
            PUSH(own, puzzle->workloads[w]);
    }
    return own.count ? own : all;
}

const struct standings *selection_first_stop(const struct problem_study *puzzle,
                                             const struct plan_variant *variant) {
    const struct standings *first = NULL;
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *standings = puzzle->workloads[w];
        if (standings_result(standings, variant)->stop &&
            (!first || standings->workload->size < first->workload->size))
            first = standings;
    }
    return first;
}

struct selection selection_factorial(const struct problem_study *puzzle) {
    const struct selection all = selection_main(puzzle);
    struct selection factorial = {0};
    for (size_t i = 0; i < all.count; i++)
        if (effects_of(all.items[i]).count)
            PUSH(factorial, all.items[i]);
    return factorial;
}

struct selection selection_across(const struct problem_study *puzzle,
                                  const struct standings *member) {
    const struct selection all = selection_main(puzzle);
    const int32_t size = member->workload->size;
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
