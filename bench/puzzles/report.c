/* What the report says of the puzzles, and of no other problem. */
#include "bench/puzzles/report.h"

#include "bench/harness/report/words.h"
#include "bench/harness/support/file.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

/* Where the plain search expands fewer states than this for each 100 cells, its time is mostly that
 * of setting up. */
enum { SPARSE_PERCENT = 5 };

/* If a choice loses on at least half of the boards where the search ends early, its set-up cost is
 * taken to be the reason. */
static const char *explain_losses(struct comparisons *gains) {
    struct comparisons sparse = {0}, others = {0};
    FOR_EACH (gain, *gains)
        if (states_per_cell(gain->where) < SPARSE_PERCENT / 100.0)
            PUSH(sparse, *gain);
        else
            PUSH(others, *gain);
    const size_t losses = comparisons_count(&sparse, VERDICT_SLOWER);
    if (losses == 0 || 2 * losses < sparse.count)
        return "";
    *gains = others;
    return text_format(
        "on some boards where the search ends early, with under %d%% of the cells visited",
        SPARSE_PERCENT);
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

/* The hashes are cached, because they are asked for often and a file may be large. */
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

static const char *describe_puzzle(const char *name) {
    struct error unknown;
    const struct puzzle *puzzle = puzzle_find(name, &unknown);
    return puzzle ? puzzle->portrait.summary : "";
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
        statements_add(limits,
                       "Not timed:", text_format("too few boards have a path on %s.", unsolvable));
    if (*files)
        statements_add(
            limits, "Your boards:",
            text_format("a board from a file is solved again and again, so the CPU can learn "
                        "its branches and a solver can remember its answer. Small ones look "
                        "faster than fresh boards would. This applies to %s.",
                        files));
}

static void put_chapters(const struct page *page, const struct sides *builds,
                         struct plotter *plotter) {
    const struct study *study = builds->studies.items;
    plotter->ok = plotter->ok && choices_put(page, study, plotter->error);
    FOR_EACH (problem, study->problems)
        chapter_put(&(struct chapter){page, study, problem, plotter});
}

static const char *describe_boards(const struct ranking *ranking) {
    return text_format(ranking->workload->file ? "on the boards in %s" : "on %s boards",
                       words_family(ranking->workload));
}

static const char *describe_control(const struct study *study) {
    return text_format("The variant %s is a second compiled copy of %s",
                       words_role(study, ROLE_CONTROL), words_role(study, ROLE_BASELINE));
}

const struct report_hooks puzzle_report = {
    .words = {.unit = "board cell",
              .baseline = "editorial",
              .roles = {[ROLE_BASELINE] = "the textbook", [ROLE_TUNED] = "skips most work"}},
    .remarks = {.timing = "Allocating and converting the board count as part of the solve.",
                .effects = "The 16 variants visit the same states in the same order.",
                .size = ". A board has n × n cells, and all count, even if a search skips them."},
    .shows_references = true,
    .describe_inputs = describe_boards,
    .describe_control = describe_control,
    .describe_problem = describe_puzzle,
    .hash_inputs = hash_boards,
    .explain_losses = explain_losses,
    .describe_backends = describe_backends,
    .add_limits = add_limits,
    .put_chapters = put_chapters,
    .put_details = chapter_put_in_terminal,
};
