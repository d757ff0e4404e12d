/* The sections of the report. The terminal shows some of them too. */
#ifndef BENCH_REPORT_SECTIONS_H
#define BENCH_REPORT_SECTIONS_H

#include "bench/analysis/answer.h"
#include "bench/report/sides.h"

/* Of the answer to a user's problem, in the terminal. */
enum detail { DETAIL_TERSE, DETAIL_NONE, DETAIL_BRIEF, DETAIL_ALL };

/* In overview.c: a user's problem, for the report and for the terminal. */
void overview_put(const struct page *page, const struct sides *builds, struct plotter *plotter);
void overview_print(const struct page *page, const struct sides *builds, enum detail detail);

/* In answers.c: which choice matters, in the report or in the terminal. The second keeps to so many
 * lines if it can. Both write nothing, and it returns false, if the run timed no choice. */
void answers_put(const struct page *page, const struct study *study, struct plotter *plotter);
bool answers_print(FILE *stream, const struct study *study, size_t lines);

/* In losses.c: where an answer's level is slower, or "". The first completes "slower ...", and
 * covers the other builds too. The second is a few words for a table, and can put them as the other
 * level's wins. */
const char *losses_describe(const struct answer *answer, const struct sides *builds);
const char *losses_describe_briefly(const struct answer *answer, bool as_wins);

struct excerpt {
    struct names files, lines; /* none if nothing is marked */
};

/* In choices.c: for each choice, the lines of C that differ, and what they cost. */
bool choices_put(const struct page *page, const struct sides *builds, struct error *error);

/* In chapter.c: one problem's part. In the terminal it has no plotter. */
struct chapter {
    const struct page *page;
    const struct study *study;
    const struct problem_study *problem;
    struct plotter *plotter;
};

void chapter_put(const struct chapter *chapter);
void chapter_put_counts(const struct chapter *chapter);

/* The problem's own sections, if it has any for this place. */
void chapter_put_slot(const struct chapter *chapter, enum slot slot);

/* Writes nothing without files. */
void chapter_put_figure(const struct chapter *chapter, struct names files, const char *subject,
                        const char *how_to_read);

/* In core.c: a sentence on the turns that the figures rest on, for a run with a probe; and
 * where a shared core changes a finding. */
const char *core_describe(const struct study *study);
void core_put_changes(const struct page *page, const struct study *study);

/* In method.c: where the run was measured, and how. */
void method_put(const struct page *page, const struct study *study);

/* In notices.c: what a reader must know before trusting the numbers. A warning is that the run is
 * partial, skipped a measurement, has too few rounds, may have seen one layout, or lacks the
 * baseline or was noisy on a workload that is shown. A limit is what the plan left out, or a
 * workload that was not timed or is not typical. */
struct statements notices_of_warnings(const struct study *study);
struct statements notices_of_limits(const struct study *study);

/* In differences.c: how runs differ in machine, compiler and plan, and what each must warn of. */
void differences_put(const struct page *page, const struct sides *runs);
void differences_put_warnings(const struct page *page, const struct sides *runs);

#endif
