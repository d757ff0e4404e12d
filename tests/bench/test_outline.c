#include "bench/judge/outline.h"
#include "tests/support/testing.h"

#define BODY "int solve(vector<vector<int>> &board) { if (x) { return solve(board); } }"

static struct call call_in(const char *code) {
    const struct outline outline = outline_of(code, "solve");
    assert_false(outline.is_unbalanced);
    return call_of(&outline, "solve");
}

static void each_shape_has_its_callee(void **state) {
    (void)state;
    static const char *const shapes[][2] = {
        {"class Solution { public: " BODY " };", "Solution().solve"},
        {BODY, "solve"},
        {"namespace { extern \"C++\" { " BODY " } }", "solve"},
        {"namespace a { namespace b::c { " BODY " } }", "a::b::c::solve"},
        {"namespace a { struct Solution final : public B<int> { " BODY " }; }",
         "a::Solution().solve"},
        {"namespace a { class Solution { int solve(V &); }; } int a::Solution::solve(V &) {}",
         "a::Solution().solve"},
        {"struct Base { " BODY " }; struct Solution : Base {};", "Solution().solve"},
        {"template <class T> struct Any { " BODY " }; using Solution = Any<int>;",
         "Solution().solve"},
        {"struct Ladders { " BODY " };", "Ladders().solve"},
        {"struct Solution2 { " BODY " }; struct Solution { " BODY " };", "Solution().solve"},
        {"namespace old { struct Solution { " BODY " }; } struct Solution { " BODY " };",
         "Solution().solve"},
        {"struct Solution { int other() {} }; " BODY, "solve"},
        {"int solve(V &board, V memo = {}) {}", "solve"},
        {"char a = '{'; auto b = \"\\\"{\", c = R\"x(\"{)\")x\"; int d = 1'000; /* { */ // {\n"
         "namespace n { " BODY " }",
         "n::solve"}};
    for (size_t index = 0; index < COUNT_OF(shapes); index++) {
        const struct call call = call_in(shapes[index][0]);
        assert_string_equal(call.callee, shapes[index][1]);
        assert_null(call.trouble);
    }
}

static void two_classes_are_named(void **state) {
    (void)state;
    assert_string_equal(
        call_in("namespace a { struct Solution { " BODY " }; } "
                "namespace b { struct Solution { " BODY " }; }")
            .trouble,
        "has more than one Solution class (in a::Solution and b::Solution); keep one");
}

static void a_call_is_no_definition(void **state) {
    (void)state;
    const struct outline outline =
        outline_of("int solve(V &); int main() { if (solve(v)) {} }", "solve");
    assert_true(outline.is_mentioned);
    assert_int_equal(outline.definitions.count, 0);
}

static void markers_tell_the_headers(void **state) {
    (void)state;
    const char *code = "# 1 \"/usr/include/x.h\" 1 3 4\n" BODY "\n# 2 \"mine.c\" 2\n"
                       "# 1 \"a \\\"3\\\" \\303\\251.h\" 1\n" BODY "\n# 3 \"mine.c\" 2\n";
    const struct outline outline = outline_of(outline_own_code(code), "solve");
    assert_int_equal(outline.headers.count, 1);
    assert_int_equal(outline.definitions.count, 1);
    assert_string_equal(outline.definitions.items->header, "a \"3\" \303\251.h");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_has_its_callee), cmocka_unit_test(two_classes_are_named),
        cmocka_unit_test(a_call_is_no_definition), cmocka_unit_test(markers_tell_the_headers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
