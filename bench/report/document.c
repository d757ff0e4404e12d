#include "bench/report/document.h"

#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/notices.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"

/* One puzzle's part of the report. Each workload is NULL if nothing of its kind was measured. */
struct chapter {
    const struct page *page;
    const struct run *run;
    const struct puzzle_study *puzzle;
    struct gallery *gallery;
    const struct standings *headline, *process, *counted;
};

static void put_findings(const struct chapter *chapter) {
    const struct puzzle_study *puzzle = chapter->puzzle;
    const struct standings *headline = chapter->headline;
    const struct page *page = chapter->page;
    if (!headline) {
        page_heading(page, 3, puzzle->name);
        page_text(page, "No solve was timed by itself, so there is no ranking and no effect.");
        if (chapter->process)
            page_paragraph(page, finding_process(chapter->process));
        return;
    }
    page_heading(page, 3, text_format("%s (%s)", puzzle->name, words_workload(headline->workload)));
    FOR_EACH (variant, chapter->headline->plan->variants)
        if (puzzle_has_user(puzzle, variant))
            page_paragraph(page, finding_user(puzzle, headline, variant));
    page_paragraph(page, finding_fastest(puzzle, headline));
    page_paragraph(page, finding_main_choice(headline));
    const struct effects effects = effects_by_size(headline);
    struct statements findings = {0};
    FOR_EACH (effect, effects)
        PUSH(findings, finding_effect(puzzle, headline, effect->factor));
    page_list(page, findings.items, findings.count);
    page_paragraph(page, finding_density(selection_sweep(puzzle, headline)));
}

static void put_figure(const struct chapter *chapter, const char *file, const char *subject,
                       const char *how_to_read) {
    if (!file)
        return;
    page_image(chapter->page, file, text_format("%s: %s", chapter->puzzle->name, subject));
    page_text(chapter->page, how_to_read);
}

static void put_ranking(const struct chapter *chapter, const struct standings *standings,
                        const char *suffix) {
    page_heading(chapter->page, 3,
                 text_format("Ranking on %s", words_workload(standings->workload)));
    put_figure(chapter, figure_ranking(chapter->gallery, standings, suffix), "ranking",
               text_format("Further right is faster. Speed-ups are over %s, and a line is the 95%% "
                           "interval of one; ≈ marks one that is not resolved. Solvers that share "
                           "a range of ranks cannot be told apart from the first of them.",
                           words_base(standings)));
    tables_put_ranking(chapter->page, standings);
}

/* The factorial's names describe themselves. */
static void put_descriptions(const struct chapter *chapter) {
    struct statements list = {0};
    for (size_t i = 0; i < chapter->headline->timed_count; i++) {
        const struct plan_variant *variant = chapter->headline->timed[i]->variant;
        if (variant->role != ROLE_FACTORIAL && variant->role != ROLE_USER)
            PUSH(list, (struct statement){text_format("%s:", variant->name), variant->description});
    }
    page_list(chapter->page, list.items, list.count);
}

static void put_rankings(const struct chapter *chapter) {
    const struct puzzle_study *puzzle = chapter->puzzle;
    put_ranking(chapter, chapter->headline, "");
    put_descriptions(chapter);
    size_t boards = 0;
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *standings = puzzle->workloads[w];
        if (standings != chapter->headline && standings->workload->file && standings->timed_count)
            put_ranking(chapter, standings, text_format("-board-%zu", ++boards));
    }
    FOR_EACH (variant, chapter->headline->plan->variants)
        if (puzzle_has_user(puzzle, variant))
            tables_put_user(chapter->page, puzzle, variant);
}

static void put_choices(const struct chapter *chapter) {
    const struct standings *headline = chapter->headline;
    const char *forest = figure_effects(chapter->gallery, chapter->puzzle);
    if (!forest)
        return;
    page_heading(chapter->page, 3, "The choices");
    put_figure(chapter, forest, "forest plot of the effects",
               "Right of 1x, switching to the second level is faster. Lines are 95% intervals and "
               "the grey band is the noise floor; a hollow point is not resolved.");
    put_figure(chapter,
               figure_effects_by_size(chapter->gallery, chapter->puzzle, headline,
                                      &chapter->run->manifest.machine),
               "effects against size",
               "The same effects against size. A vertical line marks the size at which the board "
               "alone, at 4 bytes a cell, fills a cache; working memory fills it sooner.");
    if (effects_of(headline).count)
        page_text(chapter->page, text_format("On %s:", words_workload(headline->workload)));
    tables_put_effects(chapter->page, headline);
    findings_put_interactions(chapter->page, headline);
    FOR_EACH (factor, headline->plan->factors)
        if (factor->words.moot && strcmp(factor->puzzle, chapter->puzzle->name) == 0)
            page_text(chapter->page, factor->words.moot);
    if (headline->plan->layouts > 1)
        tables_put_sign_changes(chapter->page, chapter->puzzle);
}

static void put_workloads(const struct chapter *chapter) {
    const struct puzzle_study *puzzle = chapter->puzzle;
    page_heading(chapter->page, 3, "Sizes and families");
    put_figure(chapter, figure_size(chapter->gallery, selection_curve(puzzle, chapter->headline)),
               "throughput against size",
               "A level line means time in proportion to n². A rising one means fixed costs that "
               "fade, or a solver that skips more of a larger board.");
    page_paragraph(chapter->page, finding_growth(puzzle, chapter->headline));
    put_figure(chapter, figure_families(chapter->gallery, puzzle, chapter->headline),
               "heat map of speed-ups",
               text_format("Blue is faster than %s and orange slower; ≈ marks a difference that is "
                           "not resolved, and an empty cell was not timed.",
                           words_base(chapter->headline)));
    page_text(chapter->page,
              "Time per solve on each workload. States per cell is how much of the board the "
              "plain search expands, which board cells per second does not show.");
    tables_put_workloads(chapter->page, puzzle);
}

static void put_sweeps(const struct chapter *chapter) {
    size_t sweeps = 0;
    for (size_t w = 0; w < chapter->puzzle->workload_count; w++) {
        const struct standings *first = chapter->puzzle->workloads[w];
        const struct selection sweep = selection_sweep(chapter->puzzle, first);
        if (sweep.count < 2 || sweep.items[0] != first)
            continue;
        if (sweeps++ == 0)
            page_heading(chapter->page, 3, "Density");
        page_paragraph(chapter->page, finding_density(sweep));
        put_figure(chapter, figure_density(chapter->gallery, sweep, text_format("-%zu", sweeps)),
                   "density sweep",
                   "The lower panel is the share of random boards that have a path, before any is "
                   "redrawn. The lines above it end where too few boards are left to time.");
    }
}

static void put_counts(const struct chapter *chapter) {
    page_heading(chapter->page, 3, "Memory, instructions and misses");
    put_figure(chapter, figure_memory(chapter->gallery, chapter->counted), "time against memory",
               "Lower is faster, and further left is smaller. The board itself is not counted.");
    page_text(chapter->page,
              text_format("Per board cell on %s, but for the heap, which is per solve. The misses "
                          "are simulated by cachegrind, not read from the hardware.",
                          words_workload(chapter->counted->workload)));
    tables_put_counts(chapter->page, chapter->counted);
}

static void put_process(const struct chapter *chapter) {
    page_heading(chapter->page, 3, "Whole process");
    page_paragraph(chapter->page, finding_process(chapter->process));
    put_figure(chapter, figure_process(chapter->gallery, chapter->process), "whole-process times",
               "Shorter is faster. Each bar is the median time of snakebench solve from a cold "
               "start. The vertical line is start-and-parse, which reads the board and solves "
               "nothing. The variants take turns, and each line "
               "is a 95% interval.");
}

static void put_chapter(const struct chapter *chapter) {
    page_heading(chapter->page, 2, chapter->puzzle->name);
    if (chapter->headline) {
        put_rankings(chapter);
        put_choices(chapter);
        put_workloads(chapter);
    }
    put_sweeps(chapter);
    if (chapter->counted)
        put_counts(chapter);
    if (chapter->process)
        put_process(chapter);
    if (!chapter->headline && !chapter->counted && !chapter->process)
        page_text(chapter->page, "Nothing was timed or counted for this puzzle.");
}

static const char *labelled(const char *label, const char *value) {
    return *value ? text_format("%s %s", label, value) : "";
}

static const char *cache(const char *label, int64_t bytes) {
    return labelled(label, bytes ? words_bytes((double)bytes) : "unknown");
}

static void put_machine(const struct page *page, const struct run *run) {
    const struct machine *machine = &run->manifest.machine;
    const struct provenance *origin = &run->manifest.provenance;
    const char *tools = words_join(labelled("Google Benchmark", origin->benchmark), ", ",
                                   words_join(labelled("hyperfine", origin->hyperfine), ", ",
                                              labelled("valgrind", origin->valgrind)));
    const char *compilers = "";
    FOR_EACH (build, run->manifest.plan.builds)
        compilers = words_join(compilers, "; ", words_join(build->compiler, ", ", build->flags));
    const struct statement items[] = {
        {"CPU:",
         text_format("%s, %s, %s AVX2", machine->cpu, words_count((size_t)machine->cores, "core"),
                     machine->avx2 ? "with" : "without")},
        {"Memory:", text_format("%s, %s, %s, %s", cache("L1 data", machine->l1_bytes),
                                cache("L2", machine->l2_bytes), cache("L3", machine->l3_bytes),
                                cache("main", machine->memory_bytes))},
        {"System:", text_format("%s, load %.2f at the start", machine->system, origin->load)},
        {"Compiler:", compilers},
        {"Program:", words_join(text_format("snakebench %s (%s)", origin->version, origin->commit),
                                ", ", tools)},
        {"Plan:", text_format("%s, started %s", words_plan(&run->manifest.plan), origin->started)},
    };
    page_heading(page, 2, "Machine");
    page_list(page, items, COUNT_OF(items));
}

static void put_method(const struct page *page, const struct study *study) {
    const struct statement items[] = {
        {"Timing.",
         text_format("%s Every answer is checked. Allocating and converting the board count as "
                     "part of the solve.",
                     study->plan->layouts > 1
                         ? "Each round has fresh processes and fresh boards. On one core, the "
                           "variants take short turns on the same boards, in shuffled order, "
                           "evenly over four alignments of their code."
                         : "Each round is a fresh process that times a workload's variants back to "
                           "back, in shuffled order, on one pool of boards.")},
        {"Intervals.",
         "A time is the geometric mean over rounds, and ranks and speed-ups follow from those "
         "times. The range in brackets is Student's 95% interval on the ratios within rounds."},
        {"Noise floor.",
         "The variant control is a second compiled copy of editorial. A difference "
         "is resolved only if its interval excludes 1 and it exceeds the typical distance between "
         "those two. Verdicts are not corrected for their number, so give "
         "little weight to a lone one."},
        {"Effects.", "The factorial variants visit the same states in the same order. An effect "
                     "is the geometric mean speed-up over the pairs that differ in one choice."},
        {"Data.", "Every variant on every workload is in summary.csv, every effect and interaction "
                  "in effects.csv, and every growth exponent in growth.csv."},
    };
    page_heading(page, 2, "Method");
    page_list(page, items, COUNT_OF(items));
    notices_put_limits(page, study);
}

static void put_builds(const struct page *page, const struct studies *builds,
                       struct gallery *gallery) {
    const struct sides sides = {.studies = *builds};
    const struct contrasts contrasts = contrasts_of(builds);
    page_heading(page, 2, "Builds");
    struct names shared = {0};
    FOR_EACH (workload, builds->items->plan->workloads)
        if (workload->builds.count == builds->count)
            PUSH(shared, workload_title(workload));
    page_text(page, text_format("The builds took the same turns on the same boards: %s. The rest "
                                "of this report is about %s; the CSV files have every build.",
                                words_some(&shared, "; "), sides_label(&sides, 0)));
    sides_put_findings(page, &sides, &contrasts);
    sides_put_figure(page, &sides, &contrasts, gallery);
    sides_put_table(page, &sides, &contrasts);
    sides_put_speeds(page, &sides, true);
}

const char *document_of_runs(const struct sides *runs, const struct contrasts *contrasts,
                             struct gallery *gallery) {
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    page_heading(&page, 1, REPORT_TITLE);
    page_text(&page, "These runs side by side, on the workloads that they share. Every ratio is "
                     "taken within its own run, and ranges in brackets are 95% intervals.");
    sides_put_findings(&page, runs, contrasts);
    sides_put_figure(&page, runs, contrasts, gallery);
    sides_put_table(&page, runs, contrasts);
    page_heading(&page, 2, "What differs");
    const long before = ftell(page.stream);
    sides_put_differences(&page, runs);
    if (ftell(page.stream) == before)
        page_text(&page, "The runs have the same machine, compiler, program and plan.");
    sides_put_warnings(&page, runs);
    return text_close(&text);
}

const char *document_of(const struct studies *builds, struct gallery *gallery) {
    const struct study *study = builds->items;
    bool has_baseline = false;
    FOR_EACH (variant, study->plan->variants)
        has_baseline |= variant->role == ROLE_BASELINE;
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    struct chapter *chapters = arena_allocate(study->puzzles.count, sizeof *chapters);
    page_heading(&page, 1, REPORT_TITLE);
    page_text(&page,
              text_format("Which way of writing a breadth-first search is faster on %s, and "
                          "by how much? %sRanges in brackets are 95%% intervals.",
                          study->run->manifest.machine.cpu,
                          has_baseline ? "The variant editorial is the textbook solution. " : ""));
    notices_put_warnings(&page, study);
    page_heading(&page, 2, "Findings");
    for (size_t p = 0; p < study->puzzles.count; p++) {
        const struct puzzle_study *puzzle = &study->puzzles.items[p];
        chapters[p] = (struct chapter){.page = &page,
                                       .run = study->run,
                                       .puzzle = puzzle,
                                       .gallery = gallery,
                                       .headline = selection_headline(puzzle, MEASURE_SOLVE),
                                       .process = selection_headline(puzzle, MEASURE_PROCESS),
                                       .counted = selection_headline(puzzle, MEASURE_COUNTS)};
        put_findings(&chapters[p]);
    }
    if (builds->count > 1)
        put_builds(&page, builds, gallery);
    for (size_t p = 0; p < study->puzzles.count; p++)
        put_chapter(&chapters[p]);
    put_machine(&page, study->run);
    put_method(&page, study);
    return text_close(&text);
}
