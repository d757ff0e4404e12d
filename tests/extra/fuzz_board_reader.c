/* libFuzzer target. Whatever the reader accepts must survive being written and read again, and be a
 * board that `tuned` and the oracle agree on. Whatever it refuses must have its line named. */
#include <stdlib.h>
#include <string.h>

#include "gen/board_file.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"

static void require(bool condition) {
    if (!condition)
        abort();
}

static bool read_text(const void *text, size_t length, const struct puzzle *puzzle,
                      board_consumer *consume, void *context, struct error *error) {
    FILE *stream = fmemopen((void *)text, length, "r");
    const bool ok = board_file_read(stream, puzzle, consume, context, error);
    fclose(stream);
    return ok;
}

static bool is_same(struct board *board, void *context, struct error *error) {
    (void)error;
    const struct board *original = context;
    return board->size == original->size &&
           memcmp(board->cells, original->cells, board_cell_count(board) * sizeof(int32_t)) == 0;
}

static bool check_board(struct board *board, void *context, struct error *error) {
    const struct puzzle *puzzle = context;
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    board_file_write(stream, board);
    fclose(stream);
    require(read_text(text, length, puzzle, is_same, board, error));
    free(text);

    struct oracle_result expected;
    require(oracle_solve(puzzle, board, &expected, error));
    require(variant_with_role(puzzle, ROLE_TUNED)->solve(board) == expected.answer);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (const struct puzzle *const *puzzle = puzzles; size > 0 && *puzzle; puzzle++) {
        struct error error;
        require(read_text(data, size, *puzzle, check_board, (void *)*puzzle, &error) ||
                strstr(error.message, "line "));
    }
    return 0;
}
