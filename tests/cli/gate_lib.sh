#!/bin/sh
# Shared by the tests of `ab --problem FILE --ref`, which gate a small library in scratch
# repositories. A change gives another answer. That shows whose code each side has timed, and needs no
# clock; test_gate.sh has the slowdowns.
. tests/cli/lib.sh
export changed='n++'
export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=protocol.file.allow GIT_CONFIG_VALUE_0=always

# kernel CODE: the library's one function, which runs CODE first.
kernel() { printf '#include <stdio.h>\n#include <unistd.h>\nlong kernel(long n) { %s; for (volatile int i = 0; i < 20000; i++); return n; }\n' "$1"; }

# repository NAME [LINE]: enters a new one, whose problem calls the kernel, and has LINE at its top.
repository() {
    mkdir "$scratch/$1" && cd "$scratch/$1" && git init -q || exit 1
    cat >problem.c <<END
#include <snakebench/problem.h>
${2:-long kernel(long n);}
static void draw(snakebench_task *task) { snakebench_input(task, 1); }
static int64_t run(snakebench_task *task) { return kernel(task->size); }
SNAKEBENCH_PROBLEM = {.name = "k", .sizes = {64}, .least_size = 63, .families = {{"random", draw}}, .variants = {{"run", run}}};
END
}

gate() { snakebench ab --problem "${problem:-problem.c}" --ref "${revision:-HEAD}" --threshold 100000 "$@"; }
catches() {
    stops 1 "gives other answers than ${revision:-HEAD} on k run" gate "$@" && grep -q 'n=64 .*other answer$' "$scratch/out"
}
passes() { exits 0 gate "$@" && tail -n 1 "$scratch/out" | grep -q '^Passed: no workload'; }
said() { has "$scratch/out" "$1"; }

# state: every file of the current repository, git's own too, with its time and its contents.
state() { find . -type f -printf '%p %T@ ' -exec cksum {} \; | sort; }
