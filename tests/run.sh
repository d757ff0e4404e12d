#!/bin/sh
# Usage: run.sh [WORD [BUILDS [TESTS]]]   Runs the tests whose names hold WORD, on each build under build/.
# Every test program speaks TAP. One that fails without saying so, or says nothing, counts as failed.
set -u
only=${1:-}
tests=${3:-tests/*/test_*.c tests/cli/test_*.sh}
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
# A sanitizer must not pass for a command that was meant to exit with status 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
export CMOCKA_MESSAGE_OUTPUT=TAP

run_one() {
    name=$1
    shift
    log=$logs/$(echo "$name" | tr / _).log
    "$@" >"$log" 2>&1 </dev/null
    status=$?
    if ! grep -q '^not ok' "$log" && { [ $status -ne 0 ] || ! grep -q '^ok' "$log"; }; then
        echo "not ok - $name ended with status $status" >>"$log"
    fi
    if grep -q '^not ok' "$log"; then
        printf 'FAIL %s\n%s\n' "$name" "$(grep -v '^ok' "$log")"
    else
        echo "ok   $name ($(grep -c '^ok' "$log"))"
    fi
}

run_build() {
    for source in $tests; do
        case $source in *"$only"*) ;; *) continue ;; esac
        case $source in
        *.c) run_one "$1/$source" "build/$1/${source%.c}" ;;
        *)
            # valgrind cannot run a sanitized program, and a sanitizer handles crashes itself.
            if [ "$1" != sanitized ] || ! grep -q '^# plain build only' "$source"; then
                run_one "$1/$source" env SNAKEBENCH="$PWD/build/$1/bin/snakebench" sh "$source"
            fi
            ;;
        esac
    done
}

for build in ${2:-plain sanitized}; do
    run_build "$build" &
done
wait
passed=$(cat "$logs"/*.log | grep -c '^ok')
failed=$(cat "$logs"/*.log | grep -c '^not ok')
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
