#include <math.h>
#include <stdlib.h>

#include "bench/harness/report/words.h"

const char *words_number(double value) {
    if (isnan(value))
        return "";
    if (fabs(value) < 5e-7)
        return "0";
    const double rounded = strtod(text_format("%.2e", value), NULL);
    return text_format("%.*f", (int)fmin(6, fmax(0, 2 - floor(log10(fabs(rounded))))), rounded);
}

const char *words_grouped(double value) {
    const char *text = words_number(value);
    for (size_t digits = strcspn(text, "."); digits > 3; digits -= 3)
        text = text_format("%.*s,%s", (int)digits - 3, text, text + digits - 3);
    return text;
}

const char *words_factor(double ratio) {
    return ratio < 0.1     ? words_number(ratio)
           : ratio < 1.195 ? text_format("%.2f", ratio)
           : ratio < 9.95  ? text_format("%.1f", ratio)
           : ratio < 99.5  ? text_format("%.0f", ratio)
                           : words_grouped(ratio);
}

const char *words_metric(double value) {
    return isnan(value)
               ? ""
               : text_format(fabs(value) >= 1000 && fabs(value) < 1e12 ? "%.0f" : "%.4g", value);
}

const char *words_cost(double per_unit) {
    return per_unit < 0.01 ? text_format("%.4f", per_unit) : words_number(per_unit);
}

static const char *scaled(double value, double step, const char *const units[4]) {
    size_t unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= step;
    return isnan(value) ? "" : text_format("%s%s", words_number(value), units[unit]);
}

const char *words_time(double nanoseconds) {
    if (nanoseconds > 0 && nanoseconds < 1e-4) /* per unit, for a call that skips most of them */
        return text_format("%.2e ns", nanoseconds);
    return scaled(nanoseconds, 1000, (const char *[]){" ns", " µs", " ms", " s"});
}

const char *words_time_of(const struct result *result) {
    return result ? words_time(result->ns_per_call.value) : "";
}

const char *words_rate(double per_second) {
    return scaled(per_second, 1000, (const char *[]){"", " k", " M", " G"});
}

const char *words_bytes(double bytes) {
    if (isnan(bytes))
        return "";
    if (bytes < 1000)
        return text_format("%.0f B", bytes);
    return scaled(bytes, 1024, (const char *[]){" B", " KiB", " MiB", " GiB"});
}

/* Ratios just above 1 get a fourth digit, to be as precise as those just below 1. */
static const char *ratio_digits(double ratio) {
    return ratio >= 0.9995 && ratio < 1.0995 ? text_format("%.3f", ratio) : words_number(ratio);
}

const char *words_ratio(double ratio) {
    return isnan(ratio) ? "" : text_format("%sx", ratio_digits(ratio));
}

const char *words_distance(double ratio) {
    return text_format("%.1f%%", 100 * (ratio_distance(ratio) - 1));
}

const char *words_change(double speedup) {
    return isnan(speedup) ? "" : text_format("%+.1f%%", 100 * (1 / speedup - 1));
}

const char *words_interval(struct estimate estimate) {
    if (isnan(estimate.low))
        return "";
    return text_format("%s to %s", ratio_digits(estimate.low), ratio_digits(estimate.high));
}

const char *words_estimate(struct estimate ratio) {
    if (isnan(ratio.low))
        return words_ratio(ratio.value);
    return text_format("%s (%s)", words_ratio(ratio.value), words_interval(ratio));
}

const char *words_marked(struct comparison comparison) {
    const struct estimate ratio = comparison.speedup;
    if (!ratio.samples || verdict_is_resolved(comparison.verdict))
        return words_estimate(ratio);
    return text_format("%s, %s", words_estimate(ratio), words_gain(comparison));
}

const char *words_gain(struct comparison comparison) {
    const double ratio = comparison.speedup.value;
    if (!comparison.speedup.samples)
        return "";
    if (comparison_is_same(comparison))
        return "same";
    if (!verdict_is_resolved(comparison.verdict))
        return "unclear";
    return ratio >= 0.1 && ratio < 9.995 ? text_format("%.2fx", ratio)
                                         : text_format("%sx", words_grouped(ratio));
}
