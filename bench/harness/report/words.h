/* Numbers and names as people read them. All results are plain text, in the arena. */
#ifndef BENCH_HARNESS_REPORT_WORDS_H
#define BENCH_HARNESS_REPORT_WORDS_H

#include "bench/harness/analysis/comparison.h"
#include "bench/harness/analysis/study.h"

/* In words_numbers.c. */

/* Three significant digits, and no exponent. NAN gives "". */
const char *words_number(double value);
const char *words_grouped(double value); /* the same, with commas between thousands */
const char *words_factor(double ratio);  /* "1.04", "2.3" or "120" */
const char *words_cost(double per_unit); /* as words_number, but at most four decimals */
const char *words_metric(double value);  /* four significant digits, or a whole number in full */
const char *words_time(double nanoseconds);
const char *words_time_of(const struct result *result); /* of a call; "" for NULL */
const char *words_rate(double per_second);              /* "1.25 G" */
const char *words_bytes(double bytes);
const char *words_ratio(double ratio);    /* "1.25x", but "1.025x" */
const char *words_distance(double ratio); /* from 1: "2.5%" */
const char *words_change(double speedup); /* of the time: "+2.5%" */

/* Of a ratio: "1.20 to 1.31", or "" without an interval. */
const char *words_interval(struct estimate estimate);

/* "1.25x (1.20 to 1.31)", or without an interval "1.25x". */
const char *words_estimate(struct estimate ratio);

/* The same, followed by "same" or "unclear" unless it is resolved. "" without samples. */
const char *words_marked(struct comparison comparison);

/* Shorter: "1.25x", "same" or "unclear". */
const char *words_gain(struct comparison comparison);

/* In words.c. */

/* "from n=10 up to n=50", or "at n=10". An end that is 0 is left out. */
const char *words_sizes(int64_t least, int64_t greatest);

/* The verdicts on a change that verdict_name does not have. */
#define WORDS_NOISY "too noisy to tell"
#define WORDS_STOPPED "stopped"

/* Why a difference is not resolved, such as "the same to within 2%"; "" if it is. */
const char *words_reason(struct comparison comparison);

/* The variant's name, with a note in brackets: this one, or else that of its role, if any. */
const char *words_label(const struct plan_variant *variant, const char *note);

/* The name of the baseline. */
const char *words_base(const struct ranking *ranking);

/* The name of the first variant with this role. */
const char *words_role(const struct study *study, enum role role);

/* The unit of work, in full. */
const char *words_unit(const struct ranking *ranking);

/* Whether a choice has descriptions, such as "a linear index". A user's choices have only names. */
bool words_are_given(const struct factor *factor);

/* The description of a level, or else a text such as "layout=tree". */
const char *words_level(const struct factor *factor, size_t level);

/* "a linear index over a 2D index", or for a user's choice "layout: tree over sorted". */
const char *words_choice(const struct factor *factor, size_t level);

/* The build as --build named it, or else its compiler and flags. */
const char *words_build(const struct plan_build *build);

/* The CPU, and the study's build. */
const char *words_setting(const struct study *study);

/* The plan's profile, its seed, and its numbers of workloads, rounds and layouts. */
const char *words_plan(const struct plan *plan);

/* Joins the first few items, and says how many more there are. */
const char *words_some(const struct names *items, const char *separator);

/* "queries"; "an input"; and "1 round" or "2 rounds". */
const char *words_plural(const char *noun);
const char *words_one(const char *noun);
const char *words_count(size_t count, const char *noun);

/* `text`, unless that is NULL. */
const char *words_or(const char *text, const char *otherwise);

/* Adds an item to a list, which starts as "". */
const char *words_join(const char *list, const char *separator, const char *item);

/* "random", with the density where it is not the family's own; and the same with the size. */
const char *words_family(const struct workload *workload);
const char *words_workload(const struct workload *workload);

/* In words_characters.c. */

/* Valid UTF-8 on one line: control characters and stray bytes become U+FFFD. */
const char *words_printable(const char *text);

/* The columns that printable text takes in a terminal. */
size_t words_width(const char *text);

/* How many bytes of printable text fit into `width` columns. It takes at least one character. */
size_t words_fitting(const char *text, size_t width);

const char *words_capital(const char *text);

/* Makes a name printable, and leaves out its middle if it is too long for a label. */
const char *words_short(const char *name);

#endif
