/* Boards as NumPy and pandas save them: whole numbers as decimals, under a header, with an index.
 */
#include "tests/gen/board_text.h"

#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PLAIN "-1 -1 -1\n9 -1 2\n-1 5 -1\n"
#define POINTS "-1.0,-1.0,-1.0\n9.0,-1.0,2.0\n-1.0,5.0,-1.0\n"
#define INDEXED "0,-1,-1,-1\n1,9,-1,2\n2,-1,5,-1\n"

static void every_form_gives_the_same_board(void **state) {
    (void)state;
    static const char *const forms[] = {
        POINTS,
        "[[-1. -1. -1.]\n [ 9. -1.  2.]\n [-1.  5. -1.]]\n",
        "array([[-1., -1., -1.],\n       [ 9., -1.,  2.],\n       [-1.,  5., -1.]], dtype=float32)",
        "[[-1.e+00 -1.e+00 -1.e+00]\n [ 9.e+00 -1.e+00  2.e+00]\n [-1.e+00  5.e+00 -1.e+00]]",
        "[[\u22121.0,-1,-10e-1],[0.9E1,-1.0/* a */,+2.],[-1.0,500e-2,-1e0]]",
        "[-1.0, -1.0, -1.0]\n[9.0, -1.0, 2.0]\n[-1.0, 5.0, -1.0]\n",
        "- - -1.0\n  - -1.0\n  - -1.0\n- [9.0, -1.0, 2.0]\n- [-1.0, 5.0, -1.0]\n",
        "-1.000 -1.000 -1.000 #7 8 9\n9.000 -1.000 2.000\n-1.000 5.000 -1.000\n",
        /* pandas */
        ",0,1,2\n" INDEXED,
        ",a,b,c\n" INDEXED,
        INDEXED,
        "0,1,2\n" POINTS,
        "\t0\t1\t2\r\n0\t-1\t-1\t-1\r\n1\t9\t-1\t2\r\n2\t-1\t5\t-1\r\n",
        "     0    1    2\n0 -1.0 -1.0 -1.0\n1  9.0 -1.0  2.0\n2 -1.0  5.0 -1.0\n",
        /* Text that holds no cells */
        "Board 2.\n" PLAIN "The answer is 1.\n",
        "2.\n" PLAIN "1.0\n",
        "3\n2.0\n" POINTS,
        "1. The first board\n" POINTS,
        "1. " SAMPLE,
        "1.0.0\nNumPy 2.0 2.0 2.0\n" POINTS,
        "{\"version\": 1.0, \"board\": " SAMPLE "}",
    };
    for (size_t index = 0; index < COUNT(forms); index++) {
        expect_samples(forms[index], 1);
        expect_no_misread_when_cut(forms[index]);
    }
}

static void faults_name_their_cause_and_place(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"-1.0 -1.0\n-1.0 1.25e+00\n", "line 2: row 2, column 2: '1.25e+00' is not a whole"},
        {"[[-1. 3.00000000000000000001] [-1. -1.]]", "is not a whole number"},
        {"[[-1. 2.99999999999999999999] [-1. -1.]]", "is not a whole number"},
        {"[[-1. 3e-99999999999999999999] [-1. -1.]]", "is not a whole number"},
        {"[[-1. 3e99999999999999999999] [-1. -1.]]", "is out of range"},
        {"[[-1. 4294967298.0] [-1. -1.]]", "'4294967298.0' is out of range"},
        {"[[-1. 1e3] [-1. -1.]]", "row 1, column 2: 1000 is out of range"},
        {"[[-1. 3.0e] [-1. -1.]]", "'3.0e' is not a whole number"},
        {"[[-1. 3.0.0] [-1. -1.]]", "'3.0.0' is not a whole number"},
        {"[[-1. nan] [-1. -1.]]", "'nan' is not a whole number"},
        {"-1;2.000\n-1;-1\n", "line 1: '2.000' may mean 2 or 2000"},
        {"-1.0\n-1.0\n-1.0\n3.0\n", "one to a line"},
        {",0,1\n0,-1.0,1.5\n1,-1.0,-1.0\n", "line 2: row 1, column 2: '1.5'"},
        {",0,1\n0,,3.0\n1,-1.0,-1.0\n", "line 2: row 1, column 1: the cell is empty"},
        {",0,1\n1,-1,-1\n0,-1,3\n", "line 2: row 1 starts with 1, but under a header the index"},
        {"0,1,2\n-1,-1\n-1,3\n", "row 1 has 2 values, but the header on line 1 has 3 columns"},
        {"0,0,0\n1,0,0\n", "either row 3 is missing, or column 1 is an index"},
    };
    for (size_t index = 0; index < COUNT(faults); index++)
        expect_refusal(faults[index][0], faults[index][1]);
}

enum { HEADER = 1, INDEX = 2, LAYOUTS = 4 };

/* The first is np.savetxt's. Fortran's puts the point before the first digit. */
enum notation { SAVETXT, SHORT, POINT, LONG, FORTRAN, NOTATIONS };

static void write_cell(FILE *stream, int32_t value, enum notation notation) {
    if (notation == FORTRAN)
        fprintf(stream, "%s0.%dE+%02d", value < 0 ? "-" : "", abs(value),
                snprintf(NULL, 0, "%d", abs(value)));
    else if (notation == SAVETXT || notation == SHORT)
        fprintf(stream, "%.*e", notation == SAVETXT ? 18 : 6, (double)value);
    else
        fprintf(stream, "%.*f", notation == POINT ? 1 : 60, (double)value);
}

static char *text_of(const struct board *board, enum notation notation, int layout, int indent) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    fprintf(stream, "%*s", indent, "");
    for (int32_t column = 0; layout & HEADER && column < board->size; column++)
        fprintf(stream, "%s%d", column > 0 || layout & INDEX ? "," : "", column);
    for (int32_t row = 0; row < board->size; row++) {
        fputc('\n', stream);
        if (layout & INDEX)
            fprintf(stream, "%d,", row);
        for (int32_t column = 0; column < board->size; column++) {
            fputs(column > 0 ? "," : "", stream);
            write_cell(stream, board_at(board, row, column), notation);
        }
    }
    fputc('\n', stream);
    fclose(stream);
    return text;
}

static void expect_whole_or_refused(const struct puzzle *puzzle, const struct board *board) {
    for (int form = 0; form < NOTATIONS * LAYOUTS; form++) {
        char *text = text_of(board, (enum notation)(form / LAYOUTS), form % LAYOUTS, 0);
        assert_int_equal(read_as(puzzle, board, text, strlen(text)).right, 1);
        for (size_t length = 1; length < strlen(text); length++) {
            const struct outcome outcome = read_as(puzzle, board, text, length);
            if (outcome.right != outcome.boards || outcome.ok != (outcome.boards == 1))
                fail_msg("misread: %.*s", (int)length, text);
        }
        free(text);
    }
}

static void a_cut_off_last_cell_is_never_misread(void **state) {
    (void)state;
    int32_t ladders[16], rotations[] = {0, 0, 0, 1, 0, 0, 0, 0, 1};
    memset(ladders, -1, sizeof ladders);
    for (ladders[15] = 10; ladders[15] <= 12; ladders[15] += 2)
        expect_whole_or_refused(&ladders_puzzle, &(struct board){4, ladders});
    expect_whole_or_refused(&rotations_puzzle, &(struct board){3, rotations});
}

/* The indent moves the end of the tokenizer's buffer across every place in a cell. */
static void large_boards_survive_a_round_trip(void **state) {
    (void)state;
    struct board board;
    struct error error;
    assert_true(recipe_generate(&(struct recipe){families, 60, families->density, 1}, &board, NULL,
                                &error));
    for (int indent = 0; indent < 2 * 64; indent++) {
        char *text = text_of(&board, indent < 64 ? SAVETXT : LONG, indent % LAYOUTS, indent);
        assert_int_equal(read_as(families->puzzle, &board, text, strlen(text)).right, 1);
        free(text);
    }
    board_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_form_gives_the_same_board),
                                       cmocka_unit_test(faults_name_their_cause_and_place),
                                       cmocka_unit_test(a_cut_off_last_cell_is_never_misread),
                                       cmocka_unit_test(large_boards_survive_a_round_trip)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
