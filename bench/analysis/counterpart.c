#include "bench/analysis/counterpart.h"

#include <string.h>

#include "bench/support/file.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

struct summary {
    int32_t size;
    uint64_t hash;
};

/* A run's copy of a file, by what it holds: however it was saved, and in whatever order. */
struct contents {
    const char *path;
    bool readable;
    struct {
        VECTOR_OF(struct summary);
    } boards;
};

static bool summarise(struct board *board, void *context, struct error *error) {
    (void)error;
    const struct file_text cells = {(char *)board->cells,
                                    board_cell_count(board) * sizeof(int32_t)};
    PUSH(((struct contents *)context)->boards,
         (struct summary){board->size, file_text_hash(&cells)});
    return true;
}

/* Each file is parsed once. */
static struct contents contents_of(const struct run *run, const struct workload *workload) {
    static struct { VECTOR_OF(struct contents); } known;
    struct contents contents = {.path = run_input_path(run->folder, workload->file)};
    FOR_EACH (each, known)
        if (strcmp(each->path, contents.path) == 0)
            return *each;
    struct error ignored;
    const struct puzzle *puzzle = puzzle_find(workload->problem, &ignored);
    contents.readable =
        puzzle && board_file_load(contents.path, puzzle, summarise, &contents, &ignored);
    PUSH(known, contents);
    return contents;
}

static bool hold_same_boards(const struct contents one, const struct contents other, int64_t size) {
    uint64_t difference = 0;
    FOR_EACH (board, one.boards)
        difference += board->size == size ? board->hash : 0;
    FOR_EACH (board, other.boards)
        difference -= board->size == size ? board->hash : 0;
    return one.readable && other.readable && difference == 0;
}

const struct ranking *counterpart_workload(const struct study *study, const struct run *run,
                                           const struct workload *workload) {
    FOR_EACH (puzzle, study->problems)
        FOR_EACH (ranking, puzzle->rankings) {
            const struct workload *other = ranking->workload;
            if (strcmp(other->problem, workload->problem) == 0 &&
                strcmp(other->family, workload->family) == 0 && other->size == workload->size &&
                other->density == workload->density && !other->file == !workload->file &&
                (!other->file || other == workload ||
                 hold_same_boards(contents_of(study->run, other), contents_of(run, workload),
                                  other->size)))
                return ranking;
        }
    return NULL;
}

const struct plan_variant *counterpart_variant(const struct plan *plan,
                                               const struct plan_variant *variant) {
    const size_t index = plan_variant_index(plan, variant->problem, variant->name);
    return index < plan->variants.count ? &plan->variants.items[index] : NULL;
}

const struct plan_factor *counterpart_factor(const struct plan *plan,
                                             const struct plan_factor *factor) {
    FOR_EACH (other, plan->factors)
        if (strcmp(other->problem, factor->problem) == 0 &&
            strcmp(other->words.name, factor->words.name) == 0)
            return other;
    return NULL;
}
