#include <math.h>

#include "bench/measure/probe.h"

/* The bins are half a percent wide, from this reading up. */
static const double least_reading = 0.1, bin_ratio = 1.005;

/* A level holds this share of all readings within its tolerance. */
static const double least_share = 0.05;

void probe_add(struct probe_readings *readings, double reading) {
    const double bin = log(reading / least_reading) / log(bin_ratio);
    readings->bins[(int32_t)fmin(fmax(bin, 0), PROBE_BINS - 1)]++;
    readings->count++;
}

static uint32_t count_near(const struct probe_readings *readings, int32_t bin, int32_t reach) {
    uint32_t count = 0;
    for (int32_t at = bin - reach; at <= bin + reach; at++)
        count += at >= 0 && at < PROBE_BINS ? readings->bins[at] : 0;
    return count;
}

double probe_level(const struct probe_readings *readings) {
    enum { REACH = 2 };
    int32_t bin = 0;
    while (bin < PROBE_BINS && count_near(readings, bin, REACH) <= least_share * readings->count)
        bin++;
    while (bin < PROBE_BINS &&
           count_near(readings, bin + 1, REACH) >= count_near(readings, bin, REACH))
        bin++;
    return bin < PROBE_BINS ? least_reading * pow(bin_ratio, bin + 0.5) : NAN;
}
