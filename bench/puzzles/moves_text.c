#include "bench/puzzles/puzzle.h"

#include <stdlib.h>

#include "solvers/oracle.h"

enum { DRAWN_SIZE_LIMIT = 20 };

static void draw(FILE *stream, const struct puzzle *puzzle, const struct board *board,
                 const struct path *path) {
    bool on_path[DRAWN_SIZE_LIMIT][DRAWN_SIZE_LIMIT] = {0};
    for (int32_t index = -1; path->length > 0 && index < path->length; index++) {
        const struct path_step step = index < 0 ? puzzle->rules->start(board) : path->steps[index];
        for (size_t each = 0; each < 2; each++)
            on_path[step.cells[each].row][step.cells[each].column] = true;
    }

    char texts[DRAWN_SIZE_LIMIT][DRAWN_SIZE_LIMIT][CELL_TEXT_SIZE];
    int widths[DRAWN_SIZE_LIMIT] = {0};
    for (int32_t row = 0; row < board->size; row++) {
        for (int32_t column = 0; column < board->size; column++) {
            puzzle->draw_cell(board, (struct cell){row, column}, texts[row][column]);
            const int width = (int)strlen(texts[row][column]);
            widths[column] = width > widths[column] ? width : widths[column];
        }
    }
    fputc('\n', stream);
    for (int32_t row = 0; row < board->size; row++) {
        for (int32_t column = 0; column < board->size; column++)
            fprintf(stream, on_path[row][column] ? "[%*s]" : " %*s ", widths[column],
                    texts[row][column]);
        fputc('\n', stream);
    }
}

bool moves_print(FILE *stream, const struct puzzle *puzzle, const struct board *board,
                 struct error *error) {
    struct path path;
    if (!oracle_path(puzzle, board, &path, error))
        return false;
    if (path.length == SOLVE_NO_PATH)
        fputs("no path\n", stream);
    for (int32_t index = 0; index < path.length; index++) {
        char text[STEP_TEXT_SIZE];
        puzzle->describe_step(board, &path.steps[index], text);
        fprintf(stream, "%s\n", text);
    }
    if (board->size <= DRAWN_SIZE_LIMIT)
        draw(stream, puzzle, board, &path);
    free(path.steps);
    return true;
}
