/* The public interface. Paths are replayed against the rules, written out afresh here. */
#include "tests/support/testing.h"

#include <pthread.h>
#include <string.h>

#include "gen/families.h"
#include "gen/trials.h"
#include "solvers/snakebench.h"
#include "tests/support/heap_meter.h"

static void assert_cell(snakebench_cell cell, int32_t row, int32_t column) {
    assert_true(cell.row == row && cell.column == column);
}

static snakebench_cell walk_to(int32_t size, int32_t square) {
    snakebench_cell cell = {size - 1, 0};
    int32_t direction = 1;
    for (; square > size; square -= size, direction = -direction)
        cell = (snakebench_cell){cell.row - 1, size - 1 - cell.column};
    cell.column += direction * (square - 1);
    return cell;
}

static void replay_ladders(const struct board *board, const snakebench_step *steps,
                           int32_t length) {
    int32_t square = 1;
    for (const snakebench_step *step = steps; step < steps + length; step++) {
        assert_memory_equal(step->move, "roll ", 5);
        assert_in_range(step->move[5], '1', '6');
        square += step->move[5] - '0';
        assert_true(square <= board->size * board->size);
        const snakebench_cell rolled = walk_to(board->size, square);
        assert_cell(step->cells[0], rolled.row, rolled.column);
        if (board_at(board, rolled.row, rolled.column) != -1)
            square = board_at(board, rolled.row, rolled.column);
        const snakebench_cell ended = walk_to(board->size, square);
        assert_cell(step->cells[1], ended.row, ended.column);
    }
    assert_int_equal(square, board->size * board->size);
}

static void assert_free(const struct board *board, int32_t row, int32_t column) {
    assert_true(row < board->size && column < board->size && board_at(board, row, column) == 0);
}

static void replay_rotations(const struct board *board, const snakebench_step *steps,
                             int32_t length) {
    int32_t row = 0, column = 0;
    bool vertical = false;
    for (const snakebench_step *step = steps; step < steps + length; step++) {
        if (strcmp(step->move, "right") == 0) {
            column++;
        } else if (strcmp(step->move, "down") == 0) {
            row++;
        } else {
            assert_string_equal(step->move, "turn");
            assert_free(board, row + 1, column + 1);
            vertical = !vertical;
        }
        assert_free(board, row, column);
        assert_free(board, row + vertical, column + !vertical);
        assert_cell(step->cells[0], row, column);
        assert_cell(step->cells[1], row + vertical, column + !vertical);
    }
    assert_true(!vertical && row == board->size - 1 && column == board->size - 2);
}

static bool replay(struct board *board, const char *kind, void *context, struct error *error) {
    (void)kind, (void)error;
    const struct puzzle *puzzle = context;
    snakebench_board *made = NULL;
    snakebench_step *steps = NULL;
    int32_t moves = 0, length = 0;
    assert_int_equal(snakebench_board_create(puzzle->name, board->size, board->cells, &made, NULL),
                     0);
    assert_int_equal(snakebench_solve(made, NULL, &moves, NULL), 0);
    assert_int_equal(snakebench_path(made, &steps, &length, NULL), 0);
    assert_int_equal(length, moves);
    if (length == -1)
        assert_null(steps);
    else
        (puzzle == &ladders_puzzle ? replay_ladders : replay_rotations)(board, steps, length);
    snakebench_path_free(steps);
    snakebench_board_free(made);
    return true;
}

static void paths_keep_the_rules(void **state) {
    (void)state;
    struct error error;
    assert_true(trials_for_each(&ladders_puzzle, 100, replay, (void *)&ladders_puzzle, &error));
    assert_true(trials_for_each(&rotations_puzzle, 100, replay, (void *)&rotations_puzzle, &error));
}

static void errors_are_returned(void **state) {
    (void)state;
    const int32_t cells[] = {0, 0, 7, 0}, good[] = {0, 0, 0, 0};
    snakebench_board *board = NULL;
    snakebench_error error;
    int32_t moves = 0;
    assert_int_equal(snakebench_board_create("rotations", 2, cells, &board, &error), 2);
    assert_non_null(strstr(error.message, "row 2, column 1"));
    assert_int_equal(snakebench_board_create("chess", 2, good, &board, NULL), 2);
    assert_int_equal(snakebench_board_create("rotations", 32769, good, &board, NULL), 2);
    assert_int_equal(snakebench_board_create("rotations", -1, good, &board, NULL), 2);
    assert_int_equal(snakebench_board_create("rotations", 2, NULL, &board, NULL), 2);
    assert_int_equal(snakebench_solve(NULL, NULL, &moves, NULL), 2);
    assert_null(board);
    assert_null(snakebench_variant_name("chess", 0));
    assert_string_equal(snakebench_puzzle_name(1), "rotations");

    assert_int_equal(snakebench_board_create("rotations", 2, good, &board, NULL), 0);
    assert_int_equal(snakebench_solve(board, "read", &moves, &error), 2);
    assert_non_null(strstr(error.message, "editorial"));
    for (int64_t refused = 1; refused <= 3; refused++) {
        snakebench_step *steps = NULL;
        heap_meter_start(refused);
        assert_int_equal(snakebench_path(board, &steps, &moves, &error), SNAKEBENCH_NO_MEMORY);
        assert_int_equal(heap_meter_stop().live_bytes, 0);
    }
    snakebench_board_free(board);
}

struct racer {
    const snakebench_board *board;
    const char *puzzle;
    int32_t expected, right, tried;
};

static void *race(void *context) {
    struct racer *racer = context;
    const char *variant = NULL;
    for (size_t index = 0; (variant = snakebench_variant_name(racer->puzzle, index)); index++) {
        int32_t moves = 0;
        racer->tried++;
        racer->right += snakebench_solve(racer->board, variant, &moves, NULL) == SNAKEBENCH_OK &&
                        moves == racer->expected;
    }
    return NULL;
}

static void threads_share_a_board(void **state) {
    (void)state;
    for (const struct family *family = families; family->name; family++) {
        struct board board;
        struct error error;
        snakebench_board *shared = NULL;
        assert_true(recipe_generate(&(struct recipe){family, 90, family->density, 1}, &board, NULL,
                                    &error));
        assert_int_equal(
            snakebench_board_create(family->puzzle->name, 90, board.cells, &shared, NULL), 0);
        const int32_t expected = assert_variants_agree(family->puzzle, &board);
        struct racer racers[4];
        pthread_t threads[4];
        for (size_t index = 0; index < 4; index++) {
            racers[index] = (struct racer){shared, family->puzzle->name, expected, 0, 0};
            assert_int_equal(pthread_create(&threads[index], NULL, race, &racers[index]), 0);
        }
        for (size_t index = 0; index < 4; index++)
            pthread_join(threads[index], NULL);
        const int32_t least = family->puzzle->factors->name ? 18 : 2;
        for (size_t index = 0; index < 4; index++)
            assert_true(racers[index].tried >= least && racers[index].right == racers[index].tried);
        snakebench_board_free(shared);
        board_free(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(paths_keep_the_rules),
                                       cmocka_unit_test(errors_are_returned),
                                       cmocka_unit_test(threads_share_a_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
