#!/bin/sh
# Usage: run.sh [WORD [BUILDS [TESTS]]]   Runs the tests whose names hold WORD, on each build under build/.
# Every suite speaks TAP. One that fails without saying so, or says nothing, counts as failed.
# Suites run side by side, TEST_JOBS at a time. These comments in a suite's source are read:
#   # plain build only, # sanitized build only
#   # takes about N s    The longest start first. It need not be exact, and the default is 5.
#   # runs alone         It runs after the others, with nothing beside it.
set -u

# run_suite BUILD SOURCE: leaves its log in $TEST_FOLDER, and prints its outcome in one piece.
run_suite() {
    name=$1/$2 started=$(date +%s)
    log=$TEST_FOLDER/$(echo "$name" | tr / _).log
    case $2 in
    *.c) "build/$1/${2%.c}" ;;
    *) SNAKEBENCH="$PWD/build/$1/bin/snakebench" sh "$2" ;;
    esac >"$log.raw" 2>&1 </dev/null
    status=$?
    times >"$log.times"
    # cmocka 1.1.5 calls a skipped test "not ok".
    awk '{ sub(/^not ok [0-9]+ # SKIP/, "ok # SKIP"); print }' "$log.raw" >"$log"
    if ! grep -aq '^not ok' "$log" && { [ $status -ne 0 ] || ! grep -aq '^ok' "$log"; }; then
        echo "not ok - $name ended with status $status" >>"$log"
    fi
    if grep -aq '^not ok' "$log"; then
        outcome=$(echo "FAIL $name" && grep -av '^ok' "$log")
    else
        outcome=$(echo "ok   $name ($(passes "$log") in $(($(date +%s) - started)) s, with $(cpu_seconds "$log.times") s of CPU)" && skips "$log")
    fi
    printf '%s\n' "$outcome"
    touch "$log.done"
}

passes() { grep -a '^ok' "$1" | grep -acv '# SKIP'; }
cpu_seconds() { awk -F '[ms ]+' '{ sum += 60 * ($1 + $3) + $2 + $4 } END { printf "%.0f", sum }' "$1"; }
skips() { sed -n 's/^ok.*# SKIP */     skipped: /p' "$1"; }

if [ "${1:-}" = --suite ]; then
    run_suite "$2" "$3"
    exit 0
fi

only=${1:-}
builds=${2:-plain sanitized}
tests=${3:-tests/*/test_*.c tests/cli/test_*.sh}
TEST_FOLDER=$(mktemp -d) || exit 1
trap 'rm -rf "$TEST_FOLDER"' EXIT
trap 'exit 130' HUP INT TERM
export TEST_FOLDER
# A sanitizer must not pass for a command that was meant to exit with status 1.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
export CMOCKA_MESSAGE_OUTPUT=TAP

# A line for each suite and build: "together" or "alone", seconds, the build and the source.
list_suites() {
    for source in $tests; do
        case $source in *"$only"*) ;; *) continue ;; esac
        [ -e "$source" ] || continue
        awk -v builds="$builds" -v source="$source" '
            BEGIN { company = "together"; seconds = 5 }
            /^(#|\/\*) [a-z]+ build only/ { wanted = $2 }
            /^# runs alone/ { company = "alone" }
            /^(#|\/\*) takes about [0-9]+ s/ { seconds = $4 }
            END {
                for (i = split(builds, build, " "); i > 0; i--)
                    if (wanted == "" || wanted == build[i]) print company, seconds, build[i], source
            }' "$source"
    done
}

# run_queue COMPANY JOBS
run_queue() {
    sed -n "s/^$1 [0-9]* //p" "$TEST_FOLDER/queue" | xargs -r -L 1 -P "$2" sh "$0" --suite
}

list_suites | sort -s -k 2,2nr >"$TEST_FOLDER/queue"
# Some suites mostly wait, so one more than there are cores keeps them all busy.
run_queue together "${TEST_JOBS:-$(($(nproc) + 1))}"
run_queue alone 1

all=$TEST_FOLDER/all
find "$TEST_FOLDER" -maxdepth 1 -name '*.log' -exec cat {} + >"$all"
unfinished=$(($(wc -l <"$TEST_FOLDER/queue") - $(find "$TEST_FOLDER" -maxdepth 1 -name '*.done' | wc -l)))
[ $unfinished -eq 0 ] || echo "FAIL $unfinished of the suites did not finish"
passed=$(passes "$all")
failed=$(($(grep -ac '^not ok' "$all") + unfinished))
skipped=$(skips "$all" | wc -l)
summary="$passed passed, $failed failed"
[ "$skipped" -eq 0 ] || summary="$summary, $skipped skipped"
echo "$summary"
[ $failed -eq 0 ] && [ "$passed" -gt 0 ]
