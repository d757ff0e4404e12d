/* Boards built to defeat each shortcut of `tuned` for `rotations`, and to reach each fallback. */
#include "tests/support/testing.h"

#include <sys/mman.h>

#include "gen/families.h"
#include "solvers/backend.h"
#include "solvers/rotations/variants.h"

enum { STAIR = 3, STAIR_WALL = 6 };

static struct board empty_board(int32_t size) {
    struct board board;
    struct error error;
    assert_true(board_create(&board, size, &error));
    board_fill(&board, ROTATIONS_FREE);
    return board;
}

/* Ignores cells outside the board. */
static void set_cell(struct board *board, int32_t row, int32_t column, int32_t value) {
    if (row >= 0 && row < board->size && column >= 0 && column < board->size)
        board->cells[board_index(board, row, column)] = value;
}

static int32_t moves_with(const struct board *board, int32_t turns) {
    return 2 * board->size - 3 + turns;
}

static int32_t agreed_answer(const struct board *board) {
    return assert_variants_agree(&rotations_puzzle, board);
}

/* A walled corridor one cell wide that bends every three cells, with just room to turn in each
 * bend. Forced turns cannot come closer. Each stair costs two turns. */
static void add_stairs(struct board *board, int32_t stairs) {
    const int32_t last = STAIR * stairs;
    for (int32_t row = 0; row <= last + 1; row++)
        for (int32_t column = row - STAIR_WALL; column <= row + STAIR_WALL; column++)
            set_cell(board, row, column, ROTATIONS_BLOCKED);
    for (int32_t corner = 0; corner <= last; corner += STAIR)
        for (int32_t cell = 0; cell < 4; cell++)
            set_cell(board, corner + cell / 2, corner + cell % 2, ROTATIONS_FREE);
    for (int32_t corner = 0; corner < last; corner += STAIR) {
        for (int32_t cell = 0; cell < 4; cell++)
            set_cell(board, corner + STAIR + cell / 2, corner + cell % 2, ROTATIONS_FREE);
        set_cell(board, corner + 2, corner, ROTATIONS_FREE);
        set_cell(board, corner + STAIR, corner + 2, ROTATIONS_FREE);
    }
}

static void block_row(struct board *board, int32_t row) {
    for (int32_t column = 0; column < board->size; column++)
        set_cell(board, row, column, ROTATIONS_BLOCKED);
}

static void sizes_around_every_width(void **state) {
    (void)state;
    const int32_t sizes[] = {2,  3,  7,  8,  9,  13, 14, 15, 16, 17, 30,  31,  32,  33,  34, 41,
                             42, 49, 50, 56, 57, 63, 64, 65, 66, 97, 127, 128, 129, 130, 193};
    struct random random = {1};
    int32_t with_turns = 0, without_path = 0;
    for (size_t index = 0; index < sizeof sizes / sizeof *sizes; index++) {
        struct board board = empty_board(sizes[index]);
        for (int32_t percent = 0; percent <= 26; percent += 2) {
            rotations_draw_random(&board, percent / 100.0, &random);
            const int32_t answer = agreed_answer(&board);
            with_turns += answer > moves_with(&board, 0);
            without_path += answer == SOLVE_NO_PATH;
        }
        board_free(&board);
    }
    assert_true(with_turns > 30 && without_path > 30);
}

/* Passes the band's limit on turns, both while the band holds the whole board and after. */
static void greatest_number_of_turns(void **state) {
    (void)state;
    for (int32_t stairs = 0; stairs < 300; stairs += stairs < 24 ? 1 : 250) {
        struct board board = empty_board(STAIR * stairs + 2);
        add_stairs(&board, stairs);
        assert_int_equal(agreed_answer(&board), moves_with(&board, 2 * stairs));
        board_free(&board);
    }
}

/* Only the pages along the diagonal are ever touched, so the board takes a thirtieth of its size.
 * That rules out the solvers that read every cell. */
static void greatest_answer_at_the_size_limit(void **state) {
    (void)state;
    struct board board = {.size = BOARD_MAX_SIZE};
    const size_t bytes = board_cell_count(&board) * sizeof *board.cells;
    board.cells = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (board.cells == MAP_FAILED)
        skip();
    madvise(board.cells, bytes, MADV_NOHUGEPAGE);
    const int32_t stairs = (BOARD_MAX_SIZE - 2) / STAIR;
    add_stairs(&board, stairs);
    assert_true(moves_with(&board, 2 * stairs) > UINT16_MAX);
    assert_int_equal(rotations_tuned(&board), moves_with(&board, 2 * stairs));
    for (const struct backend *const *each = backends; *each; each++)
        if (cpu_has((*each)->needs))
            assert_int_equal(rotations_flood_on(*each, &board), moves_with(&board, 2 * stairs));
    munmap(board.cells, bytes);
}

static void trouble_only_at_the_very_end(void **state) {
    (void)state;
    const int32_t sizes[] = {20, 64, 65, 66, 150};
    for (size_t index = 0; index < sizeof sizes / sizeof *sizes; index++) {
        struct board board = empty_board(sizes[index]);
        const int32_t last = board.size - 1;
        block_row(&board, last - 2);
        set_cell(&board, last - 2, last - 1, ROTATIONS_FREE);
        assert_int_equal(agreed_answer(&board), moves_with(&board, 2));
        set_cell(&board, last - 1, last, ROTATIONS_BLOCKED); /* it can only finish upright */
        assert_int_equal(agreed_answer(&board), SOLVE_NO_PATH);
        for (int32_t column = last - 1; column <= last; column++) {
            board_fill(&board, ROTATIONS_FREE);
            set_cell(&board, last, column, ROTATIONS_BLOCKED);
            assert_int_equal(agreed_answer(&board), SOLVE_NO_PATH);
        }
        board_free(&board);
    }
}

/* A wall across the board has a door, which moves over both edges of the band and over the ends of
 * words. A slit on the diagonal lets the snake through as well, but costs two turns. */
static void best_path_leaves_the_band(void **state) {
    (void)state;
    enum { SIZE = 72, WALL = SIZE / 2 };
    struct board board = empty_board(SIZE);
    for (int32_t door = 0; door + 1 < SIZE; door++) {
        block_row(&board, WALL);
        assert_int_equal(agreed_answer(&board), SOLVE_NO_PATH);
        set_cell(&board, WALL, door, ROTATIONS_FREE);
        assert_int_equal(agreed_answer(&board), moves_with(&board, 2));
        set_cell(&board, WALL, door + 1, ROTATIONS_FREE);
        set_cell(&board, WALL, WALL, ROTATIONS_FREE);
        assert_int_equal(agreed_answer(&board), moves_with(&board, 0));
    }
    board_free(&board);
}

/* The snake gets round the stairs' wall with no turn, and holes in it let the two routes meet. */
static void neighbours_with_very_different_turns(void **state) {
    (void)state;
    enum { STAIRS = 45, SIZE = STAIR * STAIRS + 2 };
    struct random random = {2};
    struct board board = empty_board(SIZE);
    int32_t shortened = 0;
    for (int32_t round = 0; round < 24; round++) {
        board_fill(&board, ROTATIONS_FREE);
        add_stairs(&board, STAIRS);
        const int32_t hole = STAIR * random_between(&random, 1, STAIRS - 1);
        for (int32_t offset = 0; offset <= STAIR_WALL; offset++) {
            set_cell(&board, 0, offset, ROTATIONS_FREE);
            set_cell(&board, hole - offset, hole, ROTATIONS_FREE);
        }
        shortened += agreed_answer(&board) < moves_with(&board, 2 * STAIRS);
    }
    assert_true(shortened > 12);
    board_free(&board);
}

/* The flood narrows to one cell and must widen again, past words that it had left behind. */
static void narrows_between_open_rooms(void **state) {
    (void)state;
    struct random random = {3};
    struct board board = empty_board(200);
    int32_t solvable = 0;
    for (int32_t round = 0; round < 16; round++) {
        rotations_draw_random(&board, 0.03, &random);
        for (int32_t row = 10; row < board.size; row += random_between(&random, 5, 40)) {
            block_row(&board, row);
            for (int32_t slit = 0; slit < 3; slit++)
                set_cell(&board, row, random_between(&random, row / 2, row), ROTATIONS_FREE);
        }
        solvable += agreed_answer(&board) != SOLVE_NO_PATH;
    }
    assert_true(solvable > 3);
    board_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_around_every_width),
        cmocka_unit_test(greatest_number_of_turns),
        cmocka_unit_test(greatest_answer_at_the_size_limit),
        cmocka_unit_test(trouble_only_at_the_very_end),
        cmocka_unit_test(best_path_leaves_the_band),
        cmocka_unit_test(neighbours_with_very_different_turns),
        cmocka_unit_test(narrows_between_open_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
