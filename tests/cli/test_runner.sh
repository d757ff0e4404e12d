#!/bin/sh
# plain build only
# tests/run.sh and the checks of lib.sh, on made-up suites.
. tests/cli/lib.sh
mkdir -p tests/cli build/plain/tests/unit tests/unit
cp "$root/tests/cli/lib.sh" tests/cli
unset TEST_JOBS

# suite NAME LINE...
suite() {
    suite_name=$1
    shift
    printf '%s\n' '. tests/cli/lib.sh' "$@" >"tests/cli/test_$suite_name.sh"
}
# ends STATUS SUMMARY WORD [BUILDS]
ends() { exits "$1" sh "$root/tests/run.sh" "$3" "${4:-plain}" && [ "$(tail -n 1 out)" = "$2" ]; }

suite good 'check one true' 'check_unless "" two true'
check 'passes are counted' ends 0 '2 passed, 0 failed' good
check 'on each build' ends 0 '4 passed, 0 failed' good 'plain sanitized'
suite bad 'check one true' 'check two false' 'check_unless "" three false'
check 'so are failures' ends 1 '1 passed, 2 failed' bad
check 'which are named' has out 'not ok - two'
suite partly 'check one true' 'check_unless "no such tool" two false'
check 'a skip is no pass' ends 0 '1 passed, 0 failed, 1 skipped' partly
check 'and has its reason' has out 'skipped: two: no such tool'
suite wholly 'check_unless "no such tool" one true'
check 'skips alone are no success' ends 1 '0 passed, 0 failed, 1 skipped' wholly
suite dying 'check one true' 'exit 3'
check 'a suite that dies fails' ends 1 '1 passed, 1 failed' dying
suite silent true
check 'so does one that says nothing' ends 1 '0 passed, 1 failed' silent
suite binary 'printf "\0\377\n"' 'check one false' 'check two true'
check 'stray bytes hide nothing' ends 1 '1 passed, 1 failed' binary
check 'a word that picks nothing' ends 1 '0 passed, 0 failed' nothing
check 'all of them add up' ends 1 '6 passed, 5 failed, 2 skipped' ''
# shellcheck disable=SC2016 # the suite expands it
suite lost 'check one true' 'kill -KILL $PPID'
check 'a suite that is lost with its process fails' ends 1 '0 passed, 1 failed' lost

cat >tests/unit/test_cmocka.c <<'END'
#include "tests/support/testing.h"
static void passes(void **state) {}
static void skips(void **state) { skip(); }
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(passes), cmocka_unit_test(skips)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
END
cc -I"$root" tests/unit/test_cmocka.c -lcmocka -o build/plain/tests/unit/test_cmocka
check "cmocka's skip is a skip" ends 0 '1 passed, 0 failed, 1 skipped' cmocka
check 'a program that was not built fails' ends 1 '0 passed, 1 failed' cmocka sanitized

# shellcheck disable=SC2016
suite one_build '# sanitized build only' 'check build [ "$SNAKEBENCH" = "$root/build/sanitized/bin/snakebench" ]'
check 'a suite may name its build' ends 0 '1 passed, 0 failed' one_build 'plain sanitized'

suite order_a '# runs alone' '# takes about 99 s' 'check one true'
suite order_b 'check one true'
suite order_c '# takes about 10 s' 'check one true'
exits 0 env TEST_JOBS=1 sh "$root/tests/run.sh" order plain
check 'the longest is first, and one that runs alone is last' \
    [ "$(sed -n 's/.*order_\(.\).*/\1/p' out | tr -d '\n')" = cba ]

suite meet_a "touch '$scratch/a'" "check other eventually [ -e '$scratch/b' ]"
suite meet_b "touch '$scratch/b'" "check other eventually [ -e '$scratch/a' ]"
check 'suites run side by side' ends 0 '2 passed, 0 failed' meet
