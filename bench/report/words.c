#include "bench/report/words.h"

#include <ctype.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "bench/support/arena.h"

const char *words_number(double value) {
    if (isnan(value))
        return "";
    if (fabs(value) < 5e-7)
        return "0";
    const double rounded = strtod(text_format("%.2e", value), NULL);
    return text_format("%.*f", (int)fmin(6, fmax(0, 2 - floor(log10(fabs(rounded))))), rounded);
}

const char *words_cost(double per_cell) {
    return per_cell < 0.01 ? text_format("%.4f", per_cell) : words_number(per_cell);
}

static const char *scaled(double value, double step, const char *const units[4]) {
    size_t unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= step;
    return isnan(value) ? "" : text_format("%s%s", words_number(value), units[unit]);
}

const char *words_time(double nanoseconds) {
    return scaled(nanoseconds, 1000, (const char *[]){" ns", " µs", " ms", " s"});
}

const char *words_rate(double per_second) {
    return scaled(per_second, 1000, (const char *[]){"", " k", " M", " G"});
}

const char *words_bytes(double bytes) {
    if (bytes < 1000)
        return text_format("%.0f B", bytes);
    return scaled(bytes, 1024, (const char *[]){" B", " KiB", " MiB", " GiB"});
}

/* Just above 1, three digits would hide what they show just below it. */
static const char *ratio_digits(double ratio) {
    return ratio >= 0.9995 && ratio < 1.0995 ? text_format("%.3f", ratio) : words_number(ratio);
}

const char *words_ratio(double ratio) {
    return isnan(ratio) ? "" : text_format("%sx", ratio_digits(ratio));
}

const char *words_distance(double ratio) {
    return text_format("%.1f%%", 100 * (ratio_distance(ratio) - 1));
}

static const double LEAST_MULTIPLE = 3;

static int percent_decimals(double share) {
    return fabs(share) < 0.0995;
}

const char *words_gain(double ratio) {
    return ratio >= LEAST_MULTIPLE
               ? words_ratio(ratio)
               : text_format("%+.*f%%", percent_decimals(ratio - 1), 100 * (ratio - 1));
}

const char *words_gain_range(double least, double most) {
    const char *(*const words)(double) = most >= LEAST_MULTIPLE ? words_ratio : words_gain;
    return text_format("%s to %s", words(least), words(most));
}

static const char *rounded_up(double value) {
    return value < 9.9 ? text_format("%.1f", fabs(ceil(10 * value - 1e-6)) / 10)
                       : text_format("%.0f", ceil(value));
}

/* The upper half of the interval is the wider one, and stands for both. */
const char *words_gain_estimate(struct estimate ratio) {
    if (isnan(ratio.low))
        return words_gain(ratio.value);
    const double half = ratio.high - ratio.value;
    if (ratio.value >= LEAST_MULTIPLE)
        return text_format("%s ±%s", words_ratio(ratio.value), rounded_up(half));
    return text_format("%s ±%s%%", words_gain(ratio.value), rounded_up(100 * half));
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

const char *words_marked(struct estimate ratio, enum verdict verdict) {
    if (!ratio.samples || verdict_is_resolved(verdict))
        return words_estimate(ratio);
    return text_format("≈ %s%s", words_estimate(ratio),
                       estimate_excludes_one(ratio) ? ", inside the noise floor" : "");
}

const char *words_reason(const struct standings *standings, struct estimate speedup) {
    return words_reason_at(standings->noise_floor, speedup);
}

const char *words_reason_at(double noise_floor, struct estimate speedup) {
    const enum verdict verdict = estimate_verdict(speedup, noise_floor);
    if (verdict != VERDICT_UNRESOLVED)
        return verdict_is_resolved(verdict) || !speedup.samples ? "" : verdict_name(verdict);
    const char *reason =
        words_join(estimate_reach(speedup) <= ESTIMATE_SAME ? "the same to within 2%" : "", ", ",
                   estimate_excludes_one(speedup)
                       ? text_format("inside the %s noise floor", words_distance(noise_floor))
                       : "");
    return *reason ? reason : "too noisy to tell";
}

const char *words_rank(const struct result *result) {
    if (result->group[0] < result->group[1])
        return text_format("%zu–%zu", result->group[0], result->group[1]);
    return result->rank ? text_format("%zu", result->rank) : "";
}

const char *words_base(const struct standings *standings) {
    return words_short(standings->base->variant->name);
}

const char *words_build(const struct plan_build *build) {
    if (*build->name)
        return build->name;
    /* "cc (Debian 12.2.0-14) 12.2.0", and flags that end with those that every solver gets. */
    const char *compiler = build->compiler, *open = strstr(compiler, " ("),
               *close = strrchr(compiler, ')');
    const char *fixed = strstr(build->flags, "-fPIC -fvisibility");
    if (open && close > open)
        compiler = text_format("%.*s%s", (int)(open - compiler), compiler, close + 1);
    /* gcc alone goes by the name that it was called with. */
    if (text_starts_with(build->compiler, "cc ("))
        compiler = text_format("g%s", compiler);
    return words_join(compiler, " ",
                      fixed ? text_format("%.*s",
                                          (int)(fixed - build->flags) - (fixed > build->flags),
                                          build->flags)
                            : build->flags);
}

const char *words_setting(const struct study *study) {
    return text_format("%s, %s", study->run->manifest.machine.cpu, words_build(study_build(study)));
}

const char *words_plan(const struct plan *plan) {
    return text_format("profile %s, seed %" PRIu64 ", %s, %s, %s%s", plan->profile, plan->seed,
                       words_count(plan->workloads.count, "workload"),
                       words_count(plan->rounds, "round"), words_count(plan->layouts, "layout"),
                       plan->stretch > 1
                           ? text_format(", slices %u times as long in odd rounds", plan->stretch)
                           : "");
}

const char *words_some(const struct names *items, const char *separator) {
    enum { MOST_NAMED = 4 };
    const char *text = "";
    for (size_t i = 0; i < items->count && i < MOST_NAMED; i++)
        text = words_join(text, separator, items->items[i]);
    return items->count > MOST_NAMED
               ? text_format("%s%sand %zu more", text, separator, items->count - MOST_NAMED)
               : text;
}

/* Its last two words stay, so that "on push" and "a bitset" keep their first. */
const char *words_other_level(const struct factor *factor, size_t level) {
    const char *own = factor->words[level], *other = factor->words[!level];
    size_t shared = 0;
    while (own[shared] && own[shared] == other[shared])
        shared++;
    const char *last = memrchr(other, ' ', shared);
    const char *before =
        last && !strchr(last + 1, ' ') ? memrchr(other, ' ', (size_t)(last - other)) : NULL;
    return before ? before + 1 : other;
}

const char *words_count(size_t count, const char *noun) {
    return text_format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *words_join(const char *list, const char *separator, const char *item) {
    return text_format("%s%s%s", list, *list && *item ? separator : "", item);
}

struct character {
    size_t bytes;
    int width; /* negative if it cannot be printed */
};

/* The locale is fixed, so that the user's own cannot change a report's bytes. */
static struct character first_character(const char *text) {
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t previous = uselocale(utf8);
    wchar_t wide = 0;
    const size_t length = strnlen(text, 4), bytes = mbrtowc(&wide, text, length, &(mbstate_t){0});
    const struct character character =
        bytes > length ? (struct character){1, -1} : (struct character){bytes, wcwidth(wide)};
    uselocale(previous);
    return character;
}

const char *words_printable(const char *text) {
    struct text_stream printable;
    FILE *stream = text_open(&printable);
    for (struct character character; *text; text += character.bytes) {
        character = first_character(text);
        if (character.width < 0)
            fputs("\uFFFD", stream);
        else
            fwrite(text, 1, character.bytes, stream);
    }
    return text_close(&printable);
}

size_t words_width(const char *text) {
    size_t width = 0;
    for (struct character character; *text; text += character.bytes) {
        character = first_character(text);
        width += (size_t)abs(character.width);
    }
    return width;
}

size_t words_fitting(const char *text, size_t width) {
    size_t bytes = 0;
    for (size_t used = 0; text[bytes];) {
        const struct character character = first_character(text + bytes);
        used += (size_t)abs(character.width);
        if (used > width && bytes > 0)
            break;
        bytes += character.bytes;
    }
    return bytes;
}

const char *words_capital(const char *text) {
    return text_format("%c%s", toupper((unsigned char)*text), text + (*text != '\0'));
}

/* The longest end of the text that is at most this wide. */
static const char *end_of(const char *text, size_t width) {
    while (words_width(text) > width)
        text += first_character(text).bytes;
    return text;
}

const char *words_short(const char *name) {
    enum { HEAD = 19, TAIL = 12 };
    const char *text = words_printable(name);
    const size_t width = words_width(text);
    if (width <= HEAD + 1 + TAIL)
        return text;
    return text_format("%.*s…%s", (int)(end_of(text, width - HEAD) - text), text,
                       end_of(text, TAIL));
}

const char *words_family(const struct workload *workload) {
    const char *name = words_short(workload->family);
    return workload->sweep ? text_format("%s %g%%", name, 100 * workload->density) : name;
}

const char *words_workload(const struct workload *workload) {
    return text_format("%s, n=%d", words_family(workload), workload->size);
}

const char *words_figure_title(const char *subject, const struct workload *workload) {
    return text_format("%s: %s on %s", workload->puzzle, subject, words_workload(workload));
}
