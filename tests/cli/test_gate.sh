#!/bin/sh
# plain build only
# takes about 45 s
# `ab --problem FILE --ref`. The only slowdowns are naps, which are slow on any machine.
. tests/cli/lib.sh
mkdir -p repository/include && cd repository || exit 1
cat >sum.c <<'END'
#include <assert.h>
#include <snakebench/problem.h>
#include <unistd.h>
#include "change.h"
static void draw(snakebench_task *task) { *(char *)snakebench_input(task, 1) = 0; }
static void draw_odd(snakebench_task *task) { *(char *)snakebench_input(task, 1) = 1; }
static int64_t plain(snakebench_task *task) { for (volatile int i = 0; i < 20000; i++) assert(task); return *(const char *)task->input; }
static int64_t other(snakebench_task *task) { CHANGE; return plain(task); }
SNAKEBENCH_PROBLEM = {.name = "sum", .sizes = {10, 5000},
                      .families = {{"random", draw}, {"odd", draw_odd}},
                      .variants = {{"plain", plain}, {NAME, other}}};
END
# change CODE [NAME]: the second variant runs CODE first.
change() { printf '#define CHANGE %s\n#define NAME "%s"\n' "$1" "${2:-other}" >include/change.h; }
gate() { snakebench ab --problem sum.c --include include --ref HEAD "$@"; }
# In a log the progress comes first, and only the last line of stderr follows the findings.
ends_with() { { cat ../out && tail -n 1 ../err; } | tail -n 10 | grep -qF -- "$1"; }
change '' && commit_all .

check "the same code passes, whatever a hook has set" exits 0 env GIT_DIR=elsewhere "$SNAKEBENCH" ab --problem sum.c --include include --ref HEAD
check "untimed" has ../out "Passed: no variant needs to be timed"
check "--out keeps a run even so" exits 0 gate --family odd --size 10 --out ../kept
check "which has a report" exits 0 snakebench report ../kept --out ../report

git clone -q --depth 1 "file://$PWD" ../shallow
check "a shallow clone is told the cure" stops 2 "git fetch --unshallow" \
    snakebench ab --problem ../shallow/sum.c --include include --ref HEAD~1

change 'if (task->size == 5000 && plain(task)) usleep(1000)'
check "one slow workload fails" stops 1 "slower than HEAD on sum other" gate --variant other --threshold 300 --markdown ../summary.md
check "and is named" has ../out "Slower: sum other on odd, n=5000 is"
check "with the command" ends_with "ab --include include --problem sum.c --ref HEAD --threshold 300 --variant other"
check "in Markdown too" has ../summary.md "**Slower:** sum other on odd, n=5000"

change ''
ln -s summary.md ../link.md
gate --markdown ../link.md >/dev/null 2>&1
check "--markdown writes through a link" [ -L ../link.md ]
check "to its file" has ../summary.md "**Passed:**"
mkfifo ../pipe && { cat ../pipe >../piped & }
gate --markdown ../pipe >/dev/null 2>&1 && wait
check "and to a pipe" has ../piped "**Passed:**"
gate --markdown /dev/stdout >../log 2>&1
check "and beside the log" [ "$(grep -c 'Passed:' ../log)" -eq 2 ]

change 'if (task->size == 5000) return 7' 'new_*one*'
check "an added variant that is wrong fails" exits 1 gate --markdown ../summary.md
check "and is named, as text" has ../summary.md 'new\_\*one\* '

change 'if (task->size == 5000) return 7' && commit_all . && change ''
quickly='--variant other --family odd --threshold 100000'
# shellcheck disable=SC2086
{
    check "another answer fails" stops 1 "gives other answers than HEAD on sum other" gate $quickly --size 5000
    check "and is named" has ../out "sum other on odd, n=5000, where HEAD returned 7 instead of 1"
    check "both sides are timed all the same" grep -q 'odd, n=5000 .*s .*s .*x .*other answer$' ../out
    check "also if no timed size shows it" stops 1 "gives other answers" gate $quickly --size 10
    change 'if (task->size == 5000) __builtin_trap()' && commit_all . && change ''
    check "a revision that cannot be timed is no pass" stops 1 "nothing could be judged" gate $quickly --size 5000
    check "and says why" has ../out "Not judged, as the old side fails: sum other on odd, n=5000"
    change '' renamed
    check "nor is a variant that has no old side" stops 1 "nothing could be judged" gate --variant renamed
}

# Of the least time, 10 s, the screening gets 6. One round takes more, and is too few to judge by.
change 'if (task->size == 7777) usleep(1200000)' && commit_all . && change 'if (task->size == 7777) usleep(1200001)'
check "judging nothing in time is no pass" stops 1 "nothing could be judged" \
    gate --variant other --family odd --size 7777 --seconds 1
check "what was left is named" has ../out "Not judged, for too few rounds: sum other on odd, n=7777"
