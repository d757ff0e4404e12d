/* What the report says of the puzzles, and of no other problem. */
#include "bench/puzzle/report.h"

#include <math.h>

#include "bench/judge/report.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"
#include "bench/support/file.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

/* Where the plain search expands fewer states than this for each 100 cells, its time is mostly that
 * of setting up. */
enum { SPARSE_PERCENT = 5 };

static double states_per_cell(const struct ranking *ranking) {
    return ranking->survey ? ranking->survey->values[SURVEY_STATES] / ranking->workload->units
                           : NAN;
}

/* A choice that loses on most boards that are barely searched does so through what it sets up. */
static const char *explain_losses(struct comparisons *gains) {
    struct comparisons sparse = {0}, others = {0};
    FOR_EACH (gain, *gains)
        if (states_per_cell(gain->where) < SPARSE_PERCENT / 100.0)
            PUSH(sparse, *gain);
        else
            PUSH(others, *gain);
    const size_t losses = comparisons_count(&sparse, VERDICT_SLOWER);
    if (losses < 2 || 2 * losses <= sparse.count)
        return "";
    *gains = others;
    return text_format("%s the search reaches under %d%% of the board",
                       losses < sparse.count ? "on most boards where" : "where", SPARSE_PERCENT);
}

/* The boards of one size in a file. Their hashes are added, so that their order does not count. */
struct board_sum {
    const char *path;
    int64_t size;
    uint64_t hash;
};

static bool add_board(struct board *board, void *context, struct error *error) {
    (void)error;
    struct board_sum *sum = context;
    const struct file_text cells = {(char *)board->cells,
                                    board_cell_count(board) * sizeof(int32_t)};
    sum->hash += board->size == sum->size ? file_text_hash(&cells) : 0;
    return true;
}

/* It is asked for again and again, and a file may be large, so each sum is kept. */
static uint64_t hash_boards(const struct run *run, const struct workload *workload) {
    static struct { VECTOR_OF(struct board_sum); } known;
    struct board_sum sum = {run_input_path(run->folder, workload->file), workload->size, 0};
    FOR_EACH (each, known)
        if (each->size == sum.size && strcmp(each->path, sum.path) == 0)
            return each->hash;
    struct error ignored;
    const struct puzzle *puzzle = puzzle_find(workload->problem, &ignored);
    if (!puzzle || !board_file_load(sum.path, puzzle, add_board, &sum, &ignored))
        sum.hash = 0;
    PUSH(known, sum);
    return sum.hash;
}

static const char *describe_problem(const char *name) {
    struct error unknown;
    const struct puzzle *puzzle = puzzle_find(name, &unknown);
    return puzzle ? puzzle->portrait.summary : NULL;
}

/* `default` and `full` both have every family at these sizes. */
static bool is_standard(const struct workload *workload) {
    return !workload->file &&
           (workload->size == 20 || workload->size == 100 || workload->size == 300);
}

static const char *describe_yardstick(const struct comparison *fastest) {
    return text_format(
        "Just reading every cell takes %s here%s.", words_time_of(fastest->results[0]),
        fastest->verdict == VERDICT_FASTER ? ", which a solver can beat by skipping cells" : "");
}

static const char *describe_backends(const struct run *run) {
    const struct provenance *origin = &run->manifest.provenance;
    if (!origin->timed_backend)
        return "the run does not say.";
    const bool differs = run->tables[TABLE_COUNTS].count && origin->counted_backend &&
                         strcmp(origin->counted_backend, origin->timed_backend) != 0;
    return text_format("the vector variants ran their %s code%s.", origin->timed_backend,
                       differs ? text_format(", but their %s code under valgrind, for the counts",
                                             origin->counted_backend)
                               : "");
}

static void add_limits(const struct study *study, struct statements *limits) {
    const char *unsolvable = "", *files = "";
    for (size_t w = 0; w < study->plan->workloads.count; w++) {
        const struct workload *workload = &study->plan->workloads.items[w];
        const struct row *survey = run_survey(study->run, w);
        if (survey && survey->values[SURVEY_INPUTS] == 0)
            unsolvable = words_join(unsolvable, "; ", workload_title(workload));
        if (workload->file)
            files = words_join(files, "; ", workload_title(workload));
    }
    if (*unsolvable)
        PUSH(*limits,
             (struct statement){"Not timed:",
                                text_format("too few boards have a path on %s.", unsolvable)});
    if (*files)
        PUSH(*limits,
             (struct statement){
                 "Your boards:",
                 text_format("a board from a file is solved again and again, so the CPU can learn "
                             "its branches and a solver can remember its answer. Small ones look "
                             "faster than fresh boards would. This applies to %s.",
                             files)});
}

static void put_process(const struct chapter *chapter) {
    const struct ranking *ranking = selection_headline(chapter->problem, MEASURE_PROCESS);
    if (!ranking)
        return;
    page_heading(chapter->page, 3, "Whole processes: start-up, parsing and a cold solve");
    page_text(chapter->page, text_format("The median time of snakebench solve on %s. "
                                         "start-and-parse reads the board and solves nothing.",
                                         words_workload(ranking->workload)));
    tables_put_process(chapter->page, ranking);
}

static void put_sections(const struct chapter *chapter, enum slot slot) {
    static void (*const own[])(const struct chapter *) = {[SLOT_OPENING] = picture_put,
                                                          [SLOT_AFTER_WORKLOADS] = density_put,
                                                          [SLOT_CLOSING] = put_process,
                                                          [SLOT_TERMINAL] = density_put_table};
    if (own[slot])
        own[slot](chapter);
    if (slot == SLOT_AFTER_RANKINGS || slot == SLOT_TERMINAL)
        solutions_put_workloads(chapter->page, chapter->problem);
}

static const struct report_hooks puzzle_hooks = {
    .words = {.problem = "puzzle",

              .routine = "search",
              .box = "cell",
              .unit = "board cell",
              .baseline = "editorial"},
    .remarks = {.input_bytes = ", at 4 bytes a cell,",
                .size_figure =
                    "A level line means time in proportion to n². A rising one means fixed costs "
                    "that fade, or a solver that skips more of a larger board.",
                .timing = "Allocating and converting the board count as part of the solve.",
                .effects = "The factorial variants visit the same states in the same order."},
    .column = {"states per cell",
               "States per cell is how much of the board the plain search expands, which board "
               "cells per second does not show.",
               states_per_cell},
    .is_standard = is_standard,
    .hash_inputs = hash_boards,
    .explain_losses = explain_losses,
    .describe_problem = describe_problem,

    .describe_yardstick = describe_yardstick,
    .describe_backends = describe_backends,
    .add_limits = add_limits,
    .quote = excerpt_of,
    .put_sections = put_sections,
    .put_solutions = solutions_put,
};

const struct report_hooks *report_hooks_of(const struct plan_problem *problem) {
    static const struct report_hooks none;
    return problem->file ? &none : &puzzle_hooks;
}
