/* The end of a run, in the terminal. */
#include "bench/report/findings.h"
#include "bench/report/notices.h"
#include "bench/report/report.h"
#include "bench/report/sides.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"
#include "bench/support/arena.h"

static void put_ranking(const struct page *page, const struct standings *standings) {
    page_text(page, text_format("%s: speed-up over %s (noise floor %s)",
                                workload_title(standings->workload), words_base(standings),
                                words_distance(standings->noise_floor)));
    tables_put_ranking(page, standings);
    tables_put_effects(page, standings);
}

static void put_timings(const struct page *page, const struct puzzle_study *puzzle,
                        const struct standings *headline) {
    put_ranking(page, headline);
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *standings = puzzle->workloads[w];
        if (standings != headline && standings->workload->file && standings->timed_count)
            put_ranking(page, standings);
    }
    FOR_EACH (variant, headline->plan->variants)
        if (puzzle_has_user(puzzle, variant)) {
            tables_put_user(page, puzzle, variant);
            page_paragraph(page, finding_user(puzzle, headline, variant));
        }
}

/* Stands in for the ranking in a run that timed no solve. */
static void put_other_measurements(const struct page *page, const struct puzzle_study *puzzle) {
    const struct standings *process = selection_headline(puzzle, MEASURE_PROCESS);
    const struct standings *counted = selection_headline(puzzle, MEASURE_COUNTS);
    if (process) {
        page_text(page, text_format("%s: median wall time", workload_title(process->workload)));
        tables_put_process(page, process);
    }
    if (counted) {
        page_text(page, text_format("%s: counts per board cell, with simulated misses",
                                    workload_title(counted->workload)));
        tables_put_counts(page, counted);
    }
    if (!process && !counted)
        page_text(page, text_format("Nothing was timed for %s.", puzzle->name));
}

void report_print_summary(FILE *stream, const struct run *run) {
    const struct page page = {.stream = stream};
    const struct sides builds = {.studies = studies_of(run)};
    const struct study study = builds.studies.items[0];
    if (builds.studies.count > 1)
        page_text(&page, text_format("Built with %s:", sides_label(&builds, 0)));
    for (size_t p = 0; p < study.puzzles.count; p++) {
        const struct puzzle_study *puzzle = &study.puzzles.items[p];
        const struct standings *headline = selection_headline(puzzle, MEASURE_SOLVE);
        if (headline) {
            tables_put_sweep(&page, selection_sweep(puzzle, headline));
            put_timings(&page, puzzle, headline);
        } else {
            put_other_measurements(&page, puzzle);
        }
    }
    if (builds.studies.count > 1 && run->tables[TABLE_TIMINGS].count) {
        const struct contrasts contrasts = contrasts_of(&builds.studies);
        sides_put_speeds(&page, &builds, false);
        sides_put_findings(&page, &builds, &contrasts);
    }
    notices_put_limits(&page, &study);
    notices_put_warnings(&page, &study);
}
