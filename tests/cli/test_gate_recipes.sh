#!/bin/sh
# plain build only
# takes about 25 s
# The gate and `ab` with set-ups, checks and files, and what lies beside a repository.
# shellcheck disable=SC2016 # the backquotes are part of the messages
. tests/cli/gate_lib.sh

repository beside && kernel '' >k.c && commit_all . && kernel "$changed" >k.c
mkdir ../build && echo mine >../build/k.o
check "each side builds in its own ../build" catches --link ../build/k.o --setup 'mkdir -p ../build && cc -c k.c -o ../build/k.o'
check "so nothing is shared" lacks ../out 'Both sides'
check "and the user's is left alone" [ "$(cat ../build/k.o)" = mine ]
check "a set-up that looks for a neighbour is told" stops 2 'by its absolute path' gate --link k.c --setup 'cat ../build/k.o'

repository apart && commit_all . && cd ../beside || exit 1
check "code in another repository than the problem is refused" stops 2 "move the problem's file into" \
    snakebench ab --problem ../apart/problem.c --link k.c --ref HEAD

repository linked && kernel '' >real.c && ln -s "$PWD/real.c" k.c && commit_all . && kernel "$changed" >real.c
check "an absolute link leads into each side's tree" catches --link k.c

repository fixture || exit 1
cat >problem.c <<'EOF'
#include <snakebench/problem.h>
#include <unistd.h>
static void draw(snakebench_task *task) { snakebench_input(task, 1); }
static void keys(snakebench_task *task) { snakebench_common(task, 1); }
static void build(snakebench_task *task) { if (*(const char *)task->common) usleep(5000); }
static int64_t run(snakebench_task *task) { for (volatile int i = 0; i < 20000; i++); return task->size + 1; }
static bool right(snakebench_task *task) { return task->result == task->size; }
SNAKEBENCH_PROBLEM = {.name = "k", .sizes = {64}, .least_size = 63, .answers_differ = true,
    .families = {{"random", draw, .draw_common = keys}},
    .variants = {{"run", run, .check = right, .set_up = build}}};
EOF
commit_all . && sed -i 's/size + 1/size/; s/= keys}/&, {"new", draw, .draw_common = keys}/' problem.c
check "a variant that now passes its check is a cure" passes
check "and is called one" said 'Right now, where the old side failed'
check "a family that the revision cannot draw is named" said 'The family new is left out'
commit_all . && sed -i 's/if (\*(const/if (!*(const/' problem.c
check "a slower set-up fails the gate" stops 1 'more than 300% slower than HEAD on k run' \
    snakebench ab --problem problem.c --ref HEAD --threshold 300 --family random
check "and is named" said 'where HEAD has a `set_up` that is'
check "after fresh rounds" has "$scratch/err" 'Timing suspects again'

cd "$scratch" && mkdir files && head -c 99999 /dev/zero >files/large
for name in $(seq 24); do echo >"files/$name"; done
cat >files.c <<'EOF'
#include <snakebench/problem.h>
#include <stdlib.h>
static bool was_checked;
static void load(snakebench_task *task) { (void)task; }
static int64_t spin(int64_t turns) { for (volatile int64_t i = 0; i < turns; i++); return 0; }
static int64_t even(snakebench_task *task) { (void)task; return spin(5000); }
static int64_t linear(snakebench_task *task) { return spin(20 * task->size); }
static int64_t touchy(snakebench_task *task) { (void)task; return spin(was_checked ? 500000 : 5000); }
static bool note(snakebench_task *task) { (void)task; return was_checked = true; }
SNAKEBENCH_PROBLEM = {.load = load, .variants = {{"even", even}, {"linear", linear}, {"touchy", touchy, .check = note}}};
EOF
check "files are judged by their total" stops 1 'slower than even in total' \
    snakebench ab --problem files.c --input files --seconds 1 even linear
check "and only the worst are shown" said 'These are its 10 worst files'
check "a check leaves no trace in the timed process" exits 0 \
    snakebench ab --problem files.c --input files/1 --seconds 1 --threshold 900 even touchy
