#include "bench/measure/slice.h"

#include <math.h>
#include <string.h>

#include "bench/contender/shared_buffer.h"

/* A batch fits any L2 cache, and takes a plain search under a millisecond. */
enum { BATCH_BYTES = 160000 };
static const double batch_seconds = 1e-3;

/* A slice of several batches spreads the cost of its warm-up. A longer one would make a turn too
 * long to be spent in one state of the core. */
enum { LEAST_BATCHES = 2, MOST_BATCHES = 6, SLICE_BYTES = 2500000 };

/* After another process has run, the shared cache takes three passes to hold a large input. */
enum { LEAST_REHEARSALS = 2, MOST_REHEARSALS = 64 };

/* Of a turn's time; the rest goes to warming up, to drawing inputs and to starting hosts. */
static const double timed_share = 0.65;

/* About what a plain search takes, for a contender whose pace is unknown. */
static const double usual_seconds_per_byte = 3e-9;

/* After other code has run, the branch predictor needs this long, or one input, to learn a search
 * again. A call of many milliseconds hardly feels that. */
static const double warm_seconds = 300e-6, long_call_seconds = 8e-3;

/* A slice of a user's code that would take longer is cut to a quarter of this. Machine code that is
 * so slow may be so on rare inputs alone, which few inputs would miss. */
static const double longest_seconds = 0.25, longest_runtime_seconds = 0.02;

/* The featured family gives the headline, and its inputs differ widely. So a solution stays in all
 * its turns for longer, on the same inputs as the others. */
static const double longest_featured_seconds = 0.5;

/* Some twenty and a hundred times what a plain search takes. */
static const double slow_seconds_per_byte = 62.5e-9, crawl_seconds_per_byte = 250e-9;

struct slice_shape slice_shape_of(const struct workload *workload, double call_seconds,
                                  uint32_t stretch) {
    const uint32_t fitting = inputs_within(BATCH_BYTES, workload->bytes, 1, BATCH_MOST_INPUTS);
    const uint32_t batch = inputs_within(batch_seconds, call_seconds, 1, fitting);
    const uint32_t batches =
        call_seconds > long_call_seconds
            ? 1
            : inputs_within(SLICE_BYTES, batch * workload->bytes, 1, MOST_BATCHES);
    return (struct slice_shape){.batch = batch,
                                .timed = batch * batches * stretch,
                                .warm = call_seconds > longest_seconds ? 0 : batch,
                                .stretch = stretch,
                                .bytes = workload->bytes};
}

double slice_cost(struct slice_shape shape, const struct contender *contender, double pace) {
    return pace == 0 ? usual_seconds_per_byte * shape.bytes
                     : pace * slice_share(shape, contender, shape.timed, pace) / shape.timed;
}

void slice_fit(struct slice_shape *shape, double seconds, double seconds_per_input) {
    const uint32_t unit = shape->batch * shape->stretch, most = shape->timed / unit;
    shape->timed = unit * inputs_within(timed_share * seconds, shape->batch * seconds_per_input,
                                        most < LEAST_BATCHES ? most : LEAST_BATCHES, most);
}

struct warm_up slice_warm_up(struct slice_shape shape, const struct contender *contender,
                             double pace, bool heap_is_warm) {
    /* A runtime has long been at work, and a crawl hides what a cold process costs. */
    if (pace > longest_runtime_seconds &&
        (contender->module->in_runtime ||
         (roles[contender->role].solution && pace > crawl_seconds_per_byte * shape.bytes)))
        return (struct warm_up){0};
    if (pace == 0 || shape.warm == 0)
        return (struct warm_up){.inputs = shape.warm};
    if (pace > long_call_seconds)
        return (struct warm_up){.inputs = !heap_is_warm};
    const uint32_t most =
        inputs_within(SLICE_BYTES, shape.warm * shape.bytes, LEAST_REHEARSALS, MOST_REHEARSALS);
    return (struct warm_up){.inputs = (uint32_t)fmin(ceil(warm_seconds / pace), shape.warm),
                            .rehearsals = inputs_within(warm_seconds, pace * shape.warm, 0, most)};
}

uint32_t slice_share(struct slice_shape shape, const struct contender *contender, uint32_t offered,
                     double pace) {
    const double longest =
        (contender->module->in_runtime ? longest_runtime_seconds : longest_seconds) * shape.stretch;
    return !contender->module->from_user || pace * offered <= longest
               ? offered
               : (uint32_t)ceil(longest / 4 / pace);
}

bool slice_fills_round(const struct contender *contender, const struct workload *workload,
                       double pace) {
    const bool featured = strcmp(workload->family, FEATURED_FAMILY) == 0;
    return roles[contender->role].solution && pace > slow_seconds_per_byte * workload->bytes &&
           pace > fmax(featured ? longest_featured_seconds : longest_runtime_seconds,
                       workload->seconds / (double)LAYOUT_COUNT);
}
