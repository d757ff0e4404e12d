#include "bench/judge/runtime.h"
#include "tests/support/testing.h"

static void expect_all(const char *const (*files)[2], size_t count, enum presence presence) {
    for (size_t index = 0; index < count; index++)
        if (script_presence(runtime_of(files[index][0]), files[index][1], "solve") != presence)
            fail_msg("misread: %s", files[index][1]);
}

static void a_solution_defines_its_function(void **state) {
    (void)state;
    static const char *const files[][2] = {
        {"a.py", "class Solution:\n    def solve(self, board) -> int:"},
        {"a.py", "def solve(board\n    return 1"},
        {"a.py", "half = size // 2; solve = lambda board: 1"},
        {"a.java", "class A { Integer /* boxed */ solve(int[][] board) throws Exception {} }"},
        {"a.java", "class A { double solve(int[][] board) {} }"},
        {"a.js", "var solve = function(board) {};"},
        {"a.js", "program.exports = { solve: board => 1 };"},
        {"a.js", "class Solution { solve(board, seen = new Set()) {} }"},
        {"a.ts", "export function solve<Cell>(board: Cell[][]): number {}"},
        {"a.ts", "class Solution { solve(board: number[][]): number {} }"}};
    expect_all(files, COUNT_OF(files), PRESENCE_DEFINED);
}

static void a_driver_only_mentions_it(void **state) {
    (void)state;
    static const char *const files[][2] = {
        {"a.py", "'''Tests solve.'''\ndef test_solve():\n    assert Solution().solve([]) == 1"},
        {"a.py", "if Solution().solve([]): pass"},
        {"a.py", "from mine import solve\nprint(solve([]))"},
        {"a.java", "class A { void solveWorks() { if (new Solution().solve(board) > 0) {} } }"},
        {"a.java", "class ATest { @Test void solve() { new Solution().solve(board); } }"},
        {"a.js", "const solve = require('./mine');\ntest('solve', () => { solve([]); });"},
        {"a.ts", "import { solve } from './mine';\nsolve([]);"}};
    expect_all(files, COUNT_OF(files), PRESENCE_MENTIONED);
}

static void comments_strings_and_longer_names_do_not_count(void **state) {
    (void)state;
    static const char *const files[][2] = {{"a.py", "# def solve():\ndef solver(): 'solve'"},
                                           {"a.js", "/* solve = */ resolve = `\nsolve`; // solve"}};
    expect_all(files, COUNT_OF(files), PRESENCE_ABSENT);
    const struct runtime *java = runtime_of("a.java");
    assert_true(script_has_class(java, "class\nSolution{}", "Solution"));
    assert_false(script_has_class(java, "class SolutionTest { Solution one; }", "Solution"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_defines_its_function),
        cmocka_unit_test(a_driver_only_mentions_it),
        cmocka_unit_test(comments_strings_and_longer_names_do_not_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
