/* The sections of the report. The terminal shows some of them too. */
#ifndef BENCH_REPORT_SECTIONS_H
#define BENCH_REPORT_SECTIONS_H

#include "bench/analysis/answer.h"
#include "bench/report/sides.h"

/* Of what follows the answer in the terminal. The least shortens the answer too. */
enum detail { DETAIL_TERSE, DETAIL_NONE, DETAIL_BRIEF, DETAIL_ALL };

/* In overview.c: a user's problem, for the report and for the terminal. */
void overview_put(const struct page *page, const struct sides *builds, struct plotter *plotter);
void overview_print(const struct page *page, const struct sides *builds, enum detail detail);

/* In answers.c: which choice matters. It is about the first build, and says what the others
 * reverse. Without a plotter there is no figure. A terse one is for a small screen. Returns false,
 * and writes nothing, if the run timed no choice. */
bool answers_put(const struct page *page, const struct sides *builds, struct plotter *plotter,
                 bool terse);

/* Completes "slower ...", or is "". */
const char *answers_describe_losses(const struct answer *answer, const struct sides *builds);

struct excerpt {
    struct names files, lines; /* none if nothing is marked */
};

/* In choices.c: for each choice, the lines of C that differ, and what they cost. */
bool choices_put(const struct page *page, const struct study *study, struct error *error);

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
