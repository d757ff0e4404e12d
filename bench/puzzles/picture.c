#include <stdlib.h>

#include "bench/harness/report/words.h"
#include "bench/puzzles/report.h"
#include "gen/family.h"
#include "solvers/oracle.h"

enum { DRAWN_SEED = 1 };

/* plots/boards.gp relies on these numbers. */
enum mark { MARK_FRAME, MARK_WALL, MARK_PATH, MARK_JUMP, MARK_JUMP_TAKEN, MARK_STRIDE };

/* Adds a mark to the panel of the most recent label. */
static void add_mark(struct figure *figure, enum mark mark, struct cell from, struct cell to) {
    FIGURE_ROW(figure, figure->label_count, mark, from.row, from.column, to.row, to.column);
}

static bool same_cell(struct cell one, struct cell other) {
    return one.row == other.row && one.column == other.column;
}

static bool path_takes(const struct path *path, struct cell from, struct cell to) {
    for (int32_t index = 0; index < path->length; index++)
        if (same_cell(path->steps[index].cells[0], from) &&
            same_cell(path->steps[index].cells[1], to))
            return true;
    return false;
}

/* Neighbours in a row that have this mark become one box, which keeps the file small. */
static void add_boxes(struct figure *figure, const struct board *marks, enum mark mark) {
    for (int32_t row = 0; row < marks->size; row++)
        for (int32_t first = 0, end = 0; first < marks->size; first = ++end) {
            while (end < marks->size && board_at(marks, row, end) == (int32_t)mark)
                end++;
            if (end > first)
                add_mark(figure, mark, (struct cell){row, first}, (struct cell){row, end - 1});
        }
}

static void add_board(struct figure *figure, const struct puzzle *puzzle, const struct board *board,
                      const struct path *path) {
    const int32_t size = board->size;
    const struct board marks = {size, arena_allocate(board_cell_count(board), sizeof(int32_t))};
    add_mark(figure, MARK_FRAME, (struct cell){0, 0}, (struct cell){size - 1, size - 1});
    for (int32_t index = 0; index < size * size; index++) {
        const struct cell cell = {index / size, index % size};
        if (board->cells[index] == puzzle->blank)
            continue;
        if (!puzzle->portrait.leads_to) {
            marks.cells[index] = MARK_WALL;
            continue;
        }
        const struct cell end = puzzle->portrait.leads_to(board, cell);
        add_mark(figure, path_takes(path, cell, end) ? MARK_JUMP_TAKEN : MARK_JUMP, cell, end);
    }
    struct cell reached = {0};
    for (int32_t index = -1; index < 0 || index < path->length; index++) {
        const struct path_step step = index < 0 ? puzzle->rules->start(board) : path->steps[index];
        if (index >= 0 && puzzle->portrait.leads_to)
            add_mark(figure, MARK_STRIDE, reached, step.cells[0]);
        reached = step.cells[1];
        for (size_t end = 0; end < COUNT_OF(step.cells); end++)
            marks.cells[board_index(board, step.cells[end].row, step.cells[end].column)] =
                MARK_PATH;
    }
    add_boxes(figure, &marks, MARK_WALL);
    add_boxes(figure, &marks, MARK_PATH);
}

static bool add_family(struct figure *figure, const struct family *family, struct error *error) {
    const int32_t usual = family->puzzle->portrait.size;
    const struct recipe recipe = {family, usual > family->least_size ? usual : family->least_size,
                                  family->density, DRAWN_SEED, &(struct oracle_result){0}};
    struct board board;
    if (!recipe_generate(&recipe, &board, NULL, error))
        return false;
    struct path path;
    const bool ok = oracle_path(family->puzzle, &board, &path, error);
    if (ok) {
        figure_add_label(
            figure,
            text_format("%s: %s", family->name,
                        path.length < 0 ? "no path" : words_count((size_t)path.length, "move")),
            "family");
        add_board(figure, family->puzzle, &board, &path);
        free(path.steps);
    }
    board_free(&board);
    return ok;
}

static bool is_in_study(const struct family *family, const struct problem_study *study) {
    bool found = false;
    FOR_EACH (ranking, study->rankings) {
        const struct workload *workload = ranking->workload;
        found |= !workload->file && strcmp(workload->family, family->name) == 0;
    }
    return found && strcmp(family->puzzle->name, study->name) == 0;
}

void picture_put(const struct chapter *chapter) {
    const struct page *page = chapter->page;
    const struct problem_study *study = chapter->problem;
    struct plotter *plotter = chapter->plotter;
    VECTOR(const struct family *) drawn = {0};
    for (const struct family *family = families; family->name; family++)
        if (is_in_study(family, study))
            PUSH(drawn, family);
    if (drawn.count == 0)
        return;
    const struct portrait *portrait = &drawn.items[0]->puzzle->portrait;
    struct statements descriptions = {0};
    struct figure *figure = figure_begin(
        "boards", text_format("%s: a board of each family, and a best path", study->name),
        "label\tmark\trow\tcolumn\tlast_row\tlast_column");
    FOR_EACH (family, drawn) {
        plotter->ok = plotter->ok && add_family(figure, *family, plotter->error);
        statements_add(&descriptions, text_format("%s:", (*family)->name), (*family)->description);
    }
    const struct names files = figure_finish(figure, plotter, study->name, "");
    page_heading(page, 3, "The boards: a picture of each family");
    page_format(page, "The task is to find %s %s", portrait->summary, portrait->legend);
    page_image(page, files, text_format("%s: a board of each family", study->name));
    page_list(page, descriptions);
}
