/* Boards as they stand in programs, tests and web pages. */
#include "tests/gen/board_text.h"

#include <stdlib.h>

#include "common/random.h"

#define BRACES "{{-1,-1,-1},{9,-1,2},{-1,5,-1}}"
#define KOTLIN "arrayOf(intArrayOf(-1,-1,-1),intArrayOf(9,-1,2),intArrayOf(-1,5,-1))"
#define PLAIN "-1 -1 -1\n9 -1 2\n-1 5 -1\n"
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char *const forms[] = {
    /* Rust */
    "vec![vec![-1,-1,-1],vec![9,-1,2],vec![-1,5,-1]]",
    "assert_eq!(\n  1,\n  "
    "Solution::f(vec![\nvec![-1,-1,-1],\nvec![9,-1,2],\nvec![-1,5,-1],\n])\n);",
    "assert_eq!(\n  f(vec![vec![-1,-1,-1],vec![9,-1,2],vec![-1,5,-1]]),\n  -1\n);",
    "let b: [[i32; 3]; 3] = " SAMPLE ";",
    "let b: Vec<Vec<i32>> = vec![[-1,-1,-1].to_vec(),[9,-1,2].to_vec(),[-1,5,-1].to_vec()];",
    "&[&[-1,-1,-1],&[9,-1,2],&[-1,5,-1]]",
    "Vec::from([Vec::from([-1,-1,-1]),Vec::from([9,-1,2]),Vec::from([-1,5,-1])])",
    "const CASES: [(&'static str, [[i32; 3]; 3]); 1] = [(\"a\", " SAMPLE ")];",
    "#[test]\nfn one() { let seen = vec![false; 10]; f(" SAMPLE "); }",
    /* Go */
    "b := [][]int" BRACES,
    "[][]int{[]int{-1,-1,-1},[]int{9,-1,2},[]int{-1,5,-1}}",
    "[3][3]int{[3]int{-1,-1,-1},[3]int{9,-1,2},[3]int{-1,5,-1}}",
    "var b = [...][3]int" BRACES,
    "{\"small\", args{[][]int" BRACES "}, 1},",
    "tests := []struct {\n  b [][]int\n  want int\n}{{\n  b: [][]int" BRACES ",\n  want: 1,\n}}",
    /* Kotlin, Scala, Swift, Lisp and Objective-C */
    KOTLIN,
    "assertEquals(1, Solution().f(" KOTLIN "))",
    "val b: Array<IntArray> = " KOTLIN " to 1",
    "Array(Array(-1,-1,-1),Array(9,-1,2),Array(-1,5,-1))",
    "let b: [[Int]] = " SAMPLE,
    "'((-1 -1 -1) (9 -1 2) (-1 5 -1))",
    "@[@[-1,-1,-1],@[9,-1,2],@[-1,5,-1]]",
    /* Python and OCaml */
    "((-1,-1,-1),(9,-1,2),(-1,5,-1))",
    "[(-1,-1,-1,),(9,-1,2,),(-1,5,-1,),]",
    "([-1,-1,-1],[9,-1,2],[-1,5,-1])",
    "board: List[List[int]] = " SAMPLE "\nseen: List[int] = []",
    "[np.array([-1,-1,-1]),np.array([9,-1,2]),np.array([-1,5,-1])]",
    "assert f(" SAMPLE ") == 1",
    "[(1, " SAMPLE ")]",
    "(3, 3)\n" SAMPLE,
    "In [7]: b\nOut[7]: " SAMPLE,
    "np.array([\n-1,-1,-1,\n9,-1,2,\n-1,5,-1\n])",
    "[[-1; -1; -1]; [9; -1; 2]; [-1; 5; -1]]",
    /* C, C++, Java and C# */
    "int b[][3] = " BRACES ";",
    "int b[N][N] =\n" BRACES ";",
    "int boards[1][3][3] = {" BRACES "};",
    "cases[7] = " BRACES ";",
    "table[1][2] = " BRACES ";",
    "new int[3][3]" BRACES,
    "new int[3,3] " BRACES,
    "new int[][]{new int[]{-1,-1,-1},new int[]{9,-1,2},new int[]{-1,5,-1}}",
    "int *b[] = {(int[]){-1,-1,-1},(int[]){9,-1,2},(int[]){-1,5,-1}};",
    "array<array<int, 3>, 3> b = {" BRACES "};",
    "array<array<int, 3>, 3> b{{{{-1,-1,-1}},{{9,-1,2}},{{-1,5,-1}}}};",
    "{vector<int>{-1,-1,-1},vector<int>{9,-1,2},vector<int>{-1,5,-1}}",
    "{std::vector<int>({-1,-1,-1}),std::vector<int>({9,-1,2}),std::vector<int>({-1,5,-1})}",
    "List.of(new ArrayList<>(Arrays.asList(-1,-1,-1)),new ArrayList<>(Arrays.asList(9,-1,2)),new "
    "ArrayList<>(Arrays.asList(-1,5,-1)))",
    "new List<List<int>>() {new List<int>() {-1,-1,-1},new List<int>() {9,-1,2},new List<int>() "
    "{-1,5,-1}}",
    "Case cases[] = {{1, " BRACES "}};",
    /* YAML and JSON */
    "[{\"id\": 1, \"n\": 3, \"seed\": 7, \"moves\": 1}, {\"board\": " SAMPLE "}]",
    "- [-1, -1, -1]\n- [9, -1, 2]\n- [-1, 5, -1]\n",
    "- [-1, -1, -1]\n- [9, -1, 2]\n- [-1, 5, -1]\n1\n",
    "name: first\nboard:\n  - [-1, -1, -1]\n  - [9, -1, 2]\n  - [-1, 5, -1]\nexpected: 1\n",
    "---\n- - -1\n  - -1\n  - -1\n- - 9\n  - -1\n  - 2\n- - -1\n  - 5\n  - -1\n",
    "-\n  - -1\n  - -1\n  - -1\n-\n  - 9\n  - -1\n  - 2\n-\n  - -1\n  - 5\n  - -1\n",
    "- " SAMPLE "\n- 1\n",
    "{\"from\": [2,0], \"to\": [0,2], \"name\": \"case # one\", \"board\": " SAMPLE
    ", \"url\": \"a//b\"}",
    "{'name': 'case # one', 'board': " SAMPLE "}",
    /* Comments */
    "[[-1,-1,-1], # 7 8 9]\n [9,-1,2],#6 5 4\n [-1,5,-1]] # expected 1",
    "{ // rows [0, 3)\n{-1,-1,-1},// it's the top\n// {4,4,4},\n{9,/* 5, */-1,2/*4*/},\n/* "
    "{1,2,3},\n */{-1,5,-1}}",
    "# 3 3\n-1 -1 -1 # 7 8 9\n// 1 2 3\n9 -1 2\n-1 5 -1\n# expected 1 in 2 ms\n",
    "b = " SAMPLE "\n# b[0][1] = 3",
    "Case #1: [[-1,-1,-1],\n[9,-1,2],[-1,5,-1]]",
    "See https://example.org/#a: " SAMPLE,
    "# Input: board = " SAMPLE "\n# Output: 1\n",
    "/*\n * [[-1,-1,-1],\n *  [9,-1,2],\n *  [-1,5,-1]]\n */",
    "#define BOARD " BRACES,
    /* Pages */
    "b&nbsp;=&nbsp;[[-1,-1,-1],<br>&nbsp;[9,&#160;-1,2],<BR />[&minus;1,5,-1]]",
    "-1&nbsp;-1&nbsp;-1<br>9 -1 2 # middle<br/>-1 5 -1<br>",
    "<pre><b>Input:</b> board = " SAMPLE "\n<b>Output:</b> 1</pre>",
    "vector&lt;vector&lt;int&gt;&gt; b = " BRACES ";",
    /* The answer, and tabs that align */
    SAMPLE "\n1\n",
    SAMPLE " -1",
    SAMPLE ", 1",
    "7,\"" SAMPLE "\",1",
    SAMPLE " => 1",
    PLAIN "1\n",
    PLAIN "\nOutput: 1\n",
    PLAIN "expected 1\n",
    "\t-1\t\t-1\t\t-1\n\t9\t\t\t-1\t\t2\n\t-1\t\t5\t\t\t-1\t\n",
    /* Other code */
    "check(f(1, 2, 3, 4), 5)\nprint(f'case # {i}', g(" SAMPLE "))",
    "board = " SAMPLE
    "\ndef f(board):\n  q = deque([(1, 0)])\n  seen[0][0] = max(g(r, 1), g(c, 2))\n  if "
    "board[0][0] == -1 or board[1][1] != 2:\n    return board[s // n][0]\n",
    "b = ((-1,-1,-1),(9,-1,2),(-1,5,-1))\nq.append((1, 0))\n",
    "void f() { g(1, 2); h(3, 4); }\nint b[3][3] = " BRACES ";\nint x = b[0][1];",
};

static void every_form_gives_the_same_board(void **state) {
    (void)state;
    for (size_t index = 0; index < COUNT(forms); index++) {
        expect_samples(forms[index], 1);
        expect_no_misread_when_cut(forms[index]);
    }
}

static void each_board_of_several_is_read_once(void **state) {
    (void)state;
    expect_samples(SAMPLE "\n1\n" SAMPLE "\n1\n", 2);
    expect_samples("boards[0] = " SAMPLE "\nboards[1] = " SAMPLE, 2);
    expect_samples("int b[3][3] = " BRACES ";\nint b[3][3] = " BRACES ";", 2);
    expect_samples("listOf(" KOTLIN " to 1, " KOTLIN " to 1)", 2);
    expect_samples("- board:\n  - [-1, -1, -1]\n  - [9, -1, 2]\n  - [-1, 5, -1]\n  expected: 1\n- "
                   "board:\n  - - -1\n    - -1\n    - -1\n  - - 9\n    - -1\n    - 2\n  - - -1\n   "
                   " - 5\n    - -1\n  expected: 1\n",
                   2);
    expect_samples("- - [-1, -1, -1]\n  - [9, -1, 2]\n  - [-1, 5, -1]\n- - [-1, -1, -1]\n  - [9, "
                   "-1, 2]\n  - [-1, 5, -1]\n",
                   2);
    expect_samples("Case #1: " SAMPLE "\nAnother: " SAMPLE, 2);
    expect_samples("# was [[-1,-1],[-1,3]]\n" SAMPLE "\n/* {{0,0},{0,0}} */", 1);
}

static void what_is_another_board_is_refused(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"int b[4][4] = " BRACES ";", "line 1: the declared size is 4"},
        {"int b[][4] = " BRACES ";", "the declared size is 4"},
        {"int b[4][3] =\n" BRACES ";", "the declared size is 4"},
        {"int b[4][4]\n" BRACES ";", "the declared size is 4"},
        {"int b[2][2] = " BRACES ";", "the declared size is 2"},
        {"vector<int> b[4] = " BRACES ";", "the declared size is 4"},
        {"int b[1][4][4] = {" BRACES "};", "the declared size is 4"},
        {"void f() { static const int b[4][4] = " BRACES "; }", "the declared size is 4"},
        {"int[][] b = new int[4][4]" BRACES ";", "the declared size is 4"},
        {"new int[4,4] " BRACES, "the declared size is 4"},
        {"b := [4][4]int" BRACES, "the declared size is 4"},
        {"var b [4][4]int = [4][4]int{[4]int{-1,-1,-1},[4]int{9,-1,2},[4]int{-1,5,-1}}",
         "the declared size is 4"},
        {"let b: [[i32; 4]; 4] = " SAMPLE ";", "the declared size is 4"},
        {"let b: [[i32; 3]; 4] = " SAMPLE ";", "the declared size is 4"},
        {"array<array<int, 4>, 4> b = {" BRACES "};", "the declared size is 4"},
        {"array<array<int, 4>, 4> b{" BRACES "};", "the declared size is 4"},
        {"b = " SAMPLE "\nb[0][1] = 3", "line 2: a cell is assigned"},
        {SAMPLE "\nb[0][1] = 3;", "line 2: a cell is assigned"},
        {"int b[3][3] = " BRACES ";\nb[0][1]=3;", "line 2: a cell is assigned"},
        {"b := [][]int" BRACES "\nb[0][1] += 3", "line 2: a cell is assigned"},
        {"vector<vector<int>> b" BRACES ";\nb.at(0).at(1) = 3;", "line 2: a cell is assigned"},
        {"let mut b: Vec<Vec<i32>> = vec![vec![-1,-1,-1],vec![9,-1,2],vec![-1,5,-1]];\nb[0][1] = "
         "x;",
         "line 2: a cell is assigned"},
        {"val b = " KOTLIN "\nb(0)(1) = 3", "line 2: a cell is assigned"},
        {"b = np.array(" SAMPLE ")\nb[0, 1] = 3", "line 2: a cell is assigned"},
        {"self.b = " SAMPLE "\nself.b[n - 1][c[0]] = 3", "line 2: a cell is assigned"},
        {"b: List[List[int]] = " SAMPLE "\nb[0] = [-1, 3, -1]\n" SAMPLE,
         "line 2: a cell is assigned"},
        {"b = " SAMPLE "\nb[0][1], b[0][2] = 3, 4", "line 2: a cell is assigned"},
        {"b = " SAMPLE "\nb[0][1]++", "line 2: a cell is assigned"},
        {"b = " SAMPLE "\nrow = b[0]; row[1] = 3", "line 2: a cell is assigned"},
        {"- [-1, -1, -1]\n- [9, -1, 2]\n- [-1, 5, -1]\n- [-1,-1,-1]\n",
         "line 4: row 4, column 1: the board is not square"},
        {"- [-1, -1, -1]\n- [9, -1, 2]\n- [-1, 5, -1]\nmore:\n- [-1,-1,-1]\n",
         "ends after 1 of 3 rows"},
        {"int[][] b = new int[3][3]" BRACES ";\nfor (int i = 0; i < 3; i++) b[1][i] = 3;",
         "line 2: a cell is assigned"},
        {PLAIN "b[0][1] = 3\n", "line 4: a cell is assigned"},
        {"1 1\n4 97\n50 10\n", "line 1: this looks like a list of jumps"},
        {"2\n4 97\n50 10\n", "a list of jumps"},
        {"3\n32 62\n42 68\n12 98\n", "a list of jumps"},
        {"[(4, 97), (50, 10), (60, 2)]", "a list of jumps"},
        {"{{4,97},{50,10}}", "a list of jumps"},
        {"ladders = {4: 97, 50: 10}", "a list of jumps"},
        {"4 -> 97\n50 -> 10\n", "a list of jumps"},
        {"-1\t-1\t-1\n9\t\t2\n-1\t5\t-1\n", "line 2: row 2, column 2: the cell is empty"},
        {"-1\t\t-1\n9\t-1\t2\n-1\t5\t-1\n", "line 1: row 1, column 2: the cell is empty"},
        {"-1\t-1\t-1\n\t-1\t2\n-1\t5\t-1\n", "row 2, column 1: the cell is empty"},
        {"-1\t-1\t-1\n9\t-1\t\n-1\t5\t-1\n", "row 2, column 3: the cell is empty"},
        {"3\n-1\t\t-1\n", "row 1, column 2: the cell is empty"},
        {"-1\t\t-1\n9\t\t2\n-1\t\t-1\n", "row 1, column 2: the cell is empty"},
        {"vec![vec![-1; 2], vec![-1, 3]]", "row 1: a value or row is repeated"},
        {"vec![vec![-1, 3], vec![-1; 2]]", "row 2: a value or row is repeated"},
        {"vec![vec![-1; 3]; 3]", "is repeated"},
        {"[[-1] * 3 for _ in range(3)]", "is repeated"},
        {"[[-1,-1], [-1]*2]", "is repeated"},
        {SAMPLE "\n[[x,-1],[-1,3]]", "line 2: row 1, column 1: 'x'"},
        {SAMPLE "\nvec![vec![x,-1],vec![-1,3]]", "line 2: row 1, column 1: 'x'"},
        {SAMPLE "\nlistOf(listOf(-1,-1),listOf(x,3))", "row 2, column 1: 'x'"},
        {SAMPLE "\nlistOf(listOf(-1),listOf(-1,3))", "line 2: row 1"},
        {SAMPLE "\n[[no,no],[no,no]]", "'no'"},
        {SAMPLE "\nvec![vec![-1,-1]]", "line 2: the board is not square"},
        {"vec![vec![-1; 2]; 2]\n" SAMPLE, "is repeated"},
        {KOTLIN "\narrayOf(intArrayOf(-1,-1))", "line 2: the board is not square"},
        {"arrayOf(intArrayOf(-1,-1))\n" KOTLIN, "line 1: the board is not square"},
        {"a = ((-1,-1),(-1,3))\nb = ((-1,-1),)", "line 2: the board is not square"},
        {"[[-1.5, -1.0, -1.0, -1.0, -1.0, -1.0], [", "row 1, column 1: '-1.5'"},
        {SAMPLE "\nlistOf(listOf(-1.5,-1.0),listOf(-1.0,3.0))", "line 2: row 1, column 1: '-1.5'"},
        {"[[-1,-1], row, [-1,3]]", "row 2, column 1"},
        {"[[-1,-1], [-1,3], ...]", "row 3, column 1"},
        {"[[-1,-1],[],[-1,3]]", "the row has 0 values"},
        {"[[-1,-1] + [-1,3]]", "'+'"},
        {"listOf(listOf(-1,-1),listOf(3,-1).reversed())", "'.reversed'"},
        {SAMPLE "\nlistOf(listOf(-1,-1),listOf(-1,3)", "cut off"},
        {SAMPLE " /* and", "line 1: the file is cut off: this comment"},
        {"- [-1,-1]\n- [-1]\n", "line 2: row 2, column 2"},
        {"- - -1\n  - -1\n- - -1\n- - 3\n", "line 3: row 2, column 2"},
        {"- - -1\n  - x\n- - -1\n  - 3\n", "'x'"},
        {"- 1 -1\n-1 -1\n", "'-' is not a whole number"},
        {"-1 -1\n- 1 -1\n", "'-' is not a whole number"},
        {SAMPLE "\n-1\n-1\n-1\n3\n", "one to a line"},
        {"(-1,-1)\n(-1,3)\n", "round brackets"},
        {"#N/A,-1\n-1,3\n", "row 1, column 1: '#N/A'"},
        {"-1,-1\n-1,#DIV/0!\n", "row 2, column 2: '#DIV/0!'"},
        {"# [[-1,-1],[-1]]", "Nor do its comments give a board: line 1: row 2"},
    };
    for (size_t index = 0; index < COUNT(faults); index++)
        expect_refusal(faults[index][0], faults[index][1]);
}

#define PICK(random, array) (array)[random_between(random, 0, (int32_t)COUNT(array) - 1)]

/* Leaves out the cell with the index `missing`, if there is one. */
static void write_in_any_style(FILE *stream, const struct board *board, size_t missing,
                               struct random *random) {
    static const char *const styles[][4] = {
        {"[", "[", "]", "]"},
        {"(", "(", ")", ")"},
        {"vec![", "vec![", "]", "]"},
        {"[][]int{", "[]int{", "}", "}"},
        {"arrayOf(", "intArrayOf(", ")", ")"},
        {"np.array([", "np.array([", "])", "])"},
    };
    static const char *const gaps[] = {
        "",       "",     "",           " ",          "\t",           "\r\n",
        "&nbsp;", "<br>", " # 1, [2\n", "// 3), 4\n", "/* {5,\n6} */"};
    static const char *const endings[] = {"", ";", ", 4", "\n4\n", " // 4", "\nOutput: 4"};
    const char *const *style = PICK(random, styles);
    fprintf(stream, "board = %s", style[0]);
    for (int32_t row = 0; row < board->size; row++) {
        fprintf(stream, "%s%s", PICK(random, gaps), style[1]);
        for (int32_t column = 0; column < board->size; column++) {
            if (board_index(board, row, column) == missing)
                continue;
            fprintf(stream, "%d", board_at(board, row, column));
            fputs(PICK(random, gaps), stream);
            if (column + 1 < board->size || random_chance(random, 0.2))
                fprintf(stream, ",%s", PICK(random, gaps));
        }
        fputs(style[2], stream);
        if (row + 1 < board->size || random_chance(random, 0.2))
            fputc(',', stream);
    }
    fprintf(stream, "%s%s", style[3], PICK(random, endings));
}

/* A whole board comes first, so that skipping the second would pass for success. The largest
 * boards put comments and entities across the end of the tokenizer's buffer. */
static void any_style_is_read_and_a_missing_cell_is_refused(void **state) {
    (void)state;
    struct random random = {12};
    for (uint64_t trial = 0; trial < 600; trial++) {
        const int32_t size = trial < 10 ? 150 : random_between(&random, 2, 6);
        const bool damaged = trial >= 10 && trial % 2;
        const size_t missing =
            damaged ? (size_t)random_between(&random, 0, size * size - 1) : SIZE_MAX;
        struct board board;
        struct error error;
        char *text = NULL;
        size_t length = 0;
        assert_true(recipe_generate(&(struct recipe){families, size, families->density, trial},
                                    &board, NULL, &error));
        FILE *stream = open_memstream(&text, &length);
        board_file_write(stream, &board);
        write_in_any_style(stream, &board, missing, &random);
        fclose(stream);
        const struct outcome outcome = read_as(families->puzzle, &board, text, length);
        if (damaged ? outcome.ok : !outcome.ok || outcome.right != 2)
            fail_msg("%.500s: %s", text, outcome.ok ? "misread" : outcome.error.message);
        free(text);
        board_free(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_board),
        cmocka_unit_test(each_board_of_several_is_read_once),
        cmocka_unit_test(what_is_another_board_is_refused),
        cmocka_unit_test(any_style_is_read_and_a_missing_cell_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
