/* Boards built to defeat each shortcut of the `ladders` variant `tuned`, and of its blocks. */
#include "tests/support/testing.h"

#include "gen/families.h"
#include "solvers/ladders/variants.h"

static struct board plain_board(int32_t size) {
    struct board board;
    struct error error;
    assert_true(board_create(&board, size, &error));
    board_fill(&board, LADDERS_PLAIN);
    return board;
}

static void set_jump(struct board *board, int32_t square, int32_t end) {
    board->cells[ladders_index_of(board, square)] = end;
}

static void set_jumps(struct board *board, int32_t first, int32_t count, int32_t end) {
    for (int32_t square = first; square < first + count; square++)
        set_jump(board, square, end);
}

/* Jumps that start and end among the first `reach` squares. */
static void scatter(struct board *board, int32_t reach, double density, struct random *random) {
    for (int32_t square = 2; square < reach; square++)
        if (random_chance(random, density))
            set_jump(board, square, random_between(random, 1, reach));
}

/* Holds every variant to the oracle, and frees the board. */
static int32_t settle(struct board *board) {
    const int32_t answer = assert_variants_agree(&ladders_puzzle, board);
    board_free(board);
    return answer;
}

static int32_t rolls_to_cover(int32_t squares) {
    return (squares + LADDERS_DIE - 1) / LADDERS_DIE;
}

enum kind { ANYWHERE, NEARBY, SNAKE, ITSELF, FIRST_SQUARE, LAST_SQUARE, KIND_COUNT };

static int32_t draw_end(enum kind kind, int32_t square, int32_t last, struct random *random) {
    const int32_t ranges[KIND_COUNT][2] = {
        [ANYWHERE] = {1, last},
        [NEARBY] = {square > 9 ? square - 9 : 1, square + 9 < last ? square + 9 : last},
        [SNAKE] = {1, square},
        [ITSELF] = {square, square},
        [FIRST_SQUARE] = {1, 1},
        [LAST_SQUARE] = {last, last},
    };
    return random_between(random, ranges[kind][0], ranges[kind][1]);
}

/* The sizes leave every remainder of a vector and of a word at the end of a row. */
static void every_kind_of_jump_at_every_row_length(void **state) {
    (void)state;
    const double densities[] = {0.003, 0.1, 0.6, 0.97, 1};
    struct random random = {1};
    for (int32_t size = 2; size <= 82; size++) {
        for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
            struct board board = plain_board(size);
            const double density = densities[(size + (int32_t)kind) % 5];
            for (int32_t square = 2; square < size * size; square++)
                if (random_chance(&random, density))
                    set_jump(&board, square, draw_end(kind, square, size * size, &random));
            settle(&board);
        }
    }
}

static void a_ladder_is_found_on_any_square(void **state) {
    (void)state;
    const int32_t sizes[] = {11, 37, 50, 65};
    for (size_t index = 0; index < 4; index++) {
        const int32_t last = sizes[index] * sizes[index];
        for (int32_t square = 2; square < last && square < 300; square++) {
            struct board board = plain_board(sizes[index]);
            set_jump(&board, square, last);
            assert_int_equal(settle(&board), rolls_to_cover(square - 1));
        }
    }
}

/* The search must cross plain squares behind it, and stop at those that it has crossed before. */
static void a_lone_square_crosses_runs_out_of_order(void **state) {
    (void)state;
    for (int32_t shift = 0; shift < 40; shift++) {
        struct board board = plain_board(50 + shift % 2 * 20);
        set_jumps(&board, 70 + shift, LADDERS_DIE, 300 + 2 * shift);
        set_jumps(&board, 500, LADDERS_DIE, 130 + shift);
        set_jump(&board, 250, shift % 2 ? 510 : 1);
        assert_int_equal(settle(&board) == SOLVE_NO_PATH, shift % 2 == 0);
    }
}

static void a_wall_holds_only_if_nothing_crosses_it(void **state) {
    (void)state;
    enum { SIZE = 12, LAST = SIZE * SIZE };
    for (int32_t wall = 3; wall + LADDERS_DIE <= LAST; wall++) {
        const int32_t top = wall + LADDERS_DIE - 1;
        const struct {
            int32_t square, end;
            bool holds;
        } changes[] = {
            {top, wall - 1, true},       {top, wall, false},
            {wall, wall, false},         {2, wall, false},
            {wall - 1, LAST, false},     {2, wall - 1, true},
            {top, LADDERS_PLAIN, false}, {wall, LADDERS_PLAIN, false},
        };
        for (size_t index = 0; index < sizeof changes / sizeof *changes; index++) {
            struct board board = plain_board(SIZE);
            set_jumps(&board, wall, LADDERS_DIE, 1);
            set_jump(&board, changes[index].square, changes[index].end);
            assert_int_equal(settle(&board) == SOLVE_NO_PATH, changes[index].holds);
        }
    }
}

/* Levels grow wide in the first part of the board, and a plain corridor leads from there to the
 * goal. The backward search meets the forward one, gives up, or finds the corridor shut.
 */
static void the_searches_meet_at_every_distance(void **state) {
    (void)state;
    struct random random = {2};
    for (int32_t corridor = 0; corridor < 200; corridor += 2) {
        const int32_t size = 70 + corridor % 7, reach = size * size - corridor;
        struct board board = plain_board(size);
        scatter(&board, reach, 0.3, &random);
        const bool shut = corridor % 10 == 8;
        if (shut)
            set_jumps(&board, reach + 1, LADDERS_DIE, 1);
        assert_int_equal(settle(&board) == SOLVE_NO_PATH, shut);
    }
}

/* Many jumps to the goal, all out of reach, fill the backward queue before it has the one that
 * counts: the ladder that follows them in the list. */
static void the_backward_queue_overflows(void **state) {
    (void)state;
    struct random random = {3};
    for (int32_t decoys = 25; decoys <= 850; decoys += 25) {
        struct board board = plain_board(100);
        scatter(&board, 6000, 0.3, &random);
        set_jumps(&board, 6001, LADDERS_DIE, 1);
        for (int32_t decoy = 0; decoy < decoys; decoy++)
            set_jump(&board, 6010 + 4 * decoy, 10000);
        set_jump(&board, random_between(&random, 100, 5999), 9500);
        set_jump(&board, 9501, 10000);
        assert_true(settle(&board) > 0);
    }
}

/* Levels grow wide below the wall, so it is tested. It lies across a bend of the track, or beside
 * one, and a single jump may get past it. */
static void a_wall_beyond_wide_levels(void **state) {
    (void)state;
    struct random random = {5};
    for (int32_t round = 0; round < 96; round++) {
        const int32_t size = 72, wall = size * (40 + round % 2) - 8 + round / 8;
        struct board board = plain_board(size);
        scatter(&board, wall - 1, round % 3 ? 0.15 : 0.6, &random);
        set_jumps(&board, wall, LADDERS_DIE, wall - 1);
        const int32_t leak = round / 2 % 4;
        if (leak)
            set_jump(&board, leak == 1 ? wall + LADDERS_DIE - 1 : random_between(&random, 2, wall),
                     wall);
        const int32_t answer = settle(&board);
        assert_true(leak || answer == SOLVE_NO_PATH);
    }
}

/* A lone square hops over snakes that lead nowhere new. One jump among them does lead somewhere. */
static void one_live_jump_in_a_corridor(void **state) {
    (void)state;
    struct random random = {6};
    int32_t shortened = 0;
    for (int32_t round = 0; round < 300; round++) {
        struct board board = plain_board(50 + round % 40);
        const int32_t last = board.size * board.size;
        ladders_draw_corridor(&board, 0, &random);
        const int32_t before = ladders_editorial(&board),
                      square = random_between(&random, 20, last - 20);
        set_jump(&board, square, square + random_between(&random, -8, 16));
        shortened += settle(&board) < before;
    }
    assert_true(shortened > 50);
}

static void short_searches_end_where_they_should(void **state) {
    (void)state;
    for (int32_t square = 2; square < 80; square += 3) {
        struct board board = plain_board(130);
        set_jumps(&board, square, LADDERS_DIE, square % 2 ? 1 : 130 * 130);
        assert_int_equal(settle(&board), square % 2 ? SOLVE_NO_PATH : rolls_to_cover(square - 1));
    }
}

/* Every square but the ends holds a snake, and the best roll gains one square. */
static struct board deepest_board(int32_t size) {
    struct board board = plain_board(size);
    for (int32_t square = 2; square < size * size; square++)
        set_jump(&board, square, square > LADDERS_DIE ? square - LADDERS_DIE + 1 : 1);
    return board;
}

static void answers_pass_65535(void **state) {
    (void)state;
    struct board deepest = deepest_board(257), empty = plain_board(628);
    assert_int_equal(settle(&deepest), 257 * 257 - LADDERS_DIE);
    assert_int_equal(settle(&empty), rolls_to_cover(628 * 628 - 1));
}

/* Near jumps keep the level in a window, and a snake to the start now and then breaks it up. */
static void a_crowd_moves_between_the_queue_and_the_set(void **state) {
    (void)state;
    struct random random = {4};
    for (int32_t round = 0; round < 24; round++) {
        const int32_t size = 150 + round, last = size * size, reach = 20 << round % 6;
        struct board board = plain_board(size);
        for (int32_t square = reach; square + reach < last; square++)
            if (random_chance(&random, round % 2 ? 0.1 : 0.7))
                set_jump(&board, square, square + random_between(&random, 1 - reach, reach));
        for (int32_t snake = 0; snake < 40; snake++)
            set_jump(&board, random_between(&random, 2, last - 1), 1);
        settle(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_jump_at_every_row_length),
        cmocka_unit_test(a_ladder_is_found_on_any_square),
        cmocka_unit_test(a_lone_square_crosses_runs_out_of_order),
        cmocka_unit_test(a_wall_holds_only_if_nothing_crosses_it),
        cmocka_unit_test(the_searches_meet_at_every_distance),
        cmocka_unit_test(the_backward_queue_overflows),
        cmocka_unit_test(short_searches_end_where_they_should),
        cmocka_unit_test(a_wall_beyond_wide_levels),
        cmocka_unit_test(one_live_jump_in_a_corridor),
        cmocka_unit_test(answers_pass_65535),
        cmocka_unit_test(a_crowd_moves_between_the_queue_and_the_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
