#include "bench/harness/measure/sequence.h"

#include <math.h>

#include "bench/harness/contender/shared_buffer.h"

/* A batch fits any L2 cache, and is short, so that few batches are hit by the machine's noise. */
enum { BATCH_BYTES = 160000 };
static const double batch_seconds = 200e-6, least_slice_seconds = 100e-6;

/* A fresh process needs this long to warm its caches and the branch predictor. It also needs two
 * calls, as glibc maps a large block for the first, and grows its heap for the second. */
static const double warm_seconds = 300e-6;
enum { LEAST_WARM_CALLS = 2 };

/* The time to fork a worker and to end it. */
static const double process_seconds = 400e-6;

/* A round gives up replays before it goes below this many calls. */
enum { LEAST_REPLAYS = 2, LEAST_CALLS = 2 };

/* A contender that would need more than this many equal shares of a round gets fewer inputs. */
static const double most_shares = 4;

/* An uneven contender is one with rare slow calls. Each replay should hold `periods` of them, if
 * that fits into `most_uneven_seconds` and there are enough fresh inputs. */
static const double periods = 8, least_periods = 2, most_uneven_seconds = 0.2;

/* Noise averages out within a call this long, so it is not replayed. Nor is a shorter call that is
 * far slower than the others, as no verdict can hang on its noise. */
static const double long_seconds = 0.25, slow_seconds = 0.02, far_slower = 10;

uint32_t sequence_batch(double bytes, double call_seconds) {
    return inputs_within(batch_seconds, call_seconds, 1,
                         inputs_within(BATCH_BYTES, bytes, 1, BATCH_MOST_INPUTS));
}

static bool crawls(const struct sequence *sequence, struct pace pace) {
    return sequence->typical_seconds > long_seconds ||
           pace.seconds > fmax(slow_seconds, far_slower * sequence->typical_seconds);
}

static double round_up(double count, double unit) {
    return ceil(count / unit) * unit;
}

static uint32_t sets_of_inputs(const struct sequence *sequence) {
    return sequence->terms.fresh ? sequence->replays : 1;
}

static double most_inputs(const struct sequence *sequence) {
    return inputs_within(SEQUENCE_MOST_BYTES, sequence->terms.bytes * sets_of_inputs(sequence), 1,
                         SEQUENCE_MOST_INPUTS / sets_of_inputs(sequence));
}

/* Within the limits of memory, and of the time to draw them. */
static double drawable_inputs(const struct sequence *sequence) {
    return fmin(most_inputs(sequence),
                fmax(sequence->calls, floor(most_uneven_seconds / sequence->terms.draw_seconds)));
}

/* A CPU may learn a repeated input, so inputs are repeated only if slow calls would be missed. */
static double uneven_calls(const struct sequence *sequence, struct pace pace) {
    const double wanted = fmin(periods * pace.period, ceil(most_uneven_seconds / pace.seconds));
    const double drawable = drawable_inputs(sequence);
    return pace.is_uneven && drawable < least_periods * pace.period ? wanted
                                                                    : fmin(wanted, drawable);
}

struct share sequence_share(const struct sequence *sequence, struct pace pace) {
    const double uneven = uneven_calls(sequence, pace);
    const double even =
        fmin(sequence->calls, fmax(sequence->most_seconds / pace.seconds, LEAST_CALLS));
    double warm = fmax(fmax(warm_seconds / pace.seconds, LEAST_WARM_CALLS), pace.settling_calls) +
                  sequence->phase * fmin(pace.period, uneven);
    double calls = floor(fmax(even, uneven));
    uint32_t replays = sequence->replays;
    if (crawls(sequence, pace)) {
        warm = !pace.starts_warm;
        calls = fmax(fmin(calls, floor(sequence->most_seconds / pace.seconds)), 1);
        replays = 1;
    }
    calls = round_up(calls, fmax(sequence->terms.listed, 1));
    return (struct share){
        replays, (uint32_t)warm, (uint32_t)calls,
        (uint32_t)fmax(sequence->slice, round_up(calls / EXCHANGE_MOST_SLICES, sequence->batch))};
}

/* Sets the numbers of inputs to the most that any contender needs. An input that is too large for
 * any cache also serves for the warm-up. */
static void count_inputs(struct sequence *sequence, double warm_inputs, double calls) {
    const struct sequence_terms *terms = &sequence->terms;
    const double unit = fmax(terms->listed, 1), most = drawable_inputs(sequence);
    sequence->inputs = (uint32_t)fmin(calls, fmax(floor(most / unit), 1) * unit);
    sequence->warm_inputs =
        terms->bytes > SEQUENCE_MOST_BYTES && sequence->inputs == 1 && !terms->fresh
            ? 0
            : (uint32_t)fmin(warm_inputs,
                             fmin(fmax(most, sequence->batch), SEQUENCE_MOST_WARM_INPUTS));
}

struct shape {
    uint32_t replays;
    double calls;
    bool is_even; /* as if no contender had a period, or anything to set up */
    bool is_fair; /* as if none that is far slower than most took more than an even share */
};

/* Gives the sequence this shape, and returns the seconds that it then takes. */
static double try_shape(struct sequence *sequence, const struct paces *paces, struct shape shape) {
    const double even_share = sequence->terms.seconds / (double)paces->count;
    sequence->replays = shape.replays;
    sequence->calls = (uint32_t)fmin(shape.calls, most_inputs(sequence));
    sequence->most_seconds = most_shares * even_share / shape.replays;
    double warm_inputs = 0, calls = 1, seconds = 0;
    FOR_EACH (real, *paces) {
        const struct pace pace =
            shape.is_even ? (struct pace){real->seconds, .starts_warm = real->starts_warm} : *real;
        const struct share share = sequence_share(sequence, pace);
        const double own =
            share.replays * (process_seconds + pace.start_seconds +
                             pace.seconds * ((double)share.warm_calls + share.calls));
        warm_inputs =
            fmax(warm_inputs, fmin(share.warm_calls, fmax(sequence->batch, pace.settling_calls)));
        calls = fmax(calls, share.calls);
        seconds += shape.is_fair && pace.seconds > far_slower * sequence->typical_seconds
                       ? fmin(own, even_share)
                       : own;
    }
    count_inputs(sequence, warm_inputs, calls);
    return seconds + sequence->terms.draw_seconds * sets_of_inputs(sequence) *
                         (sequence->warm_inputs + sequence->inputs);
}

/* With an even number of contenders, this takes the faster of the middle two. */
static double median_seconds(const struct paces *paces) {
    double median = INFINITY;
    FOR_EACH (pace, *paces) {
        size_t no_slower = 0;
        FOR_EACH (other, *paces)
            no_slower += other->seconds <= pace->seconds;
        median = 2 * no_slower >= paces->count ? fmin(median, pace->seconds) : median;
    }
    return median;
}

struct sequence sequence_choose(const struct paces *paces, struct sequence_terms terms) {
    struct sequence sequence = {.terms = terms, .typical_seconds = median_seconds(paces)};
    sequence.terms.listed = terms.listed < SEQUENCE_MOST_INPUTS / SEQUENCE_MOST_REPLAYS
                                ? terms.listed
                                : SEQUENCE_MOST_INPUTS / SEQUENCE_MOST_REPLAYS;
    sequence.batch = sequence_batch(terms.bytes, sequence.typical_seconds);
    sequence.slice =
        terms.stretch *
        (uint32_t)round_up(least_slice_seconds / sequence.typical_seconds, sequence.batch);

    /* The timed calls should last as long as their warm-up, or replays cost more than they give. */
    struct shape shape = {SEQUENCE_MOST_REPLAYS,
                          fmax(ceil(warm_seconds / sequence.typical_seconds), LEAST_CALLS),
                          .is_fair = true};
    while (shape.replays > LEAST_REPLAYS && try_shape(&sequence, paces, shape) > terms.seconds)
        shape.replays--;

    /* An uneven or slow contender gets the extra time it needs, without shortening the others. */
    shape = (struct shape){shape.replays, LEAST_CALLS, true, true};
    while (shape.calls < SEQUENCE_MOST_INPUTS &&
           try_shape(&sequence, paces,
                     (struct shape){shape.replays, ceil(1.1 * shape.calls), true, true}) <=
               terms.seconds)
        shape.calls = ceil(1.1 * shape.calls);
    shape.calls *= terms.stretch;
    sequence.terms.seconds *= terms.stretch;
    const double even_seconds = try_shape(&sequence, paces, shape);
    shape.is_even = shape.is_fair = false;
    sequence.seconds = try_shape(&sequence, paces, shape);
    sequence.extra_seconds = sequence.seconds - even_seconds;
    return sequence;
}
