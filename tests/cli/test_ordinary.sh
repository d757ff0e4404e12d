#!/bin/sh
# plain build only
# takes about 35 s
# A contender runs as an ordinary program. No check here needs a clock or a count of page faults.
# `make check-instrument` has those, for the same problems.
# shellcheck disable=SC2016 # awk's fields
. tests/cli/lib.sh
cp "$root"/tests/problems/* .

# run NAME OPTION...: one round of NAME.c, in the folder NAME.
run() {
    name=$1
    shift
    rm -rf "$name" && exits 0 snakebench bench --problem "$name.c" --rounds 1 "$@" --out "$name"
}
# holds FILE VARIANT COLUMN CONDITION: the variant has a row, and its field `x` meets the condition.
holds() {
    awk -F, -v variant="$2" -v name="$3" "NR == 1 { for (i = 1; i <= NF; i++) column[\$i] = i }
        \$2 == variant { rows++; x = \$column[name]; met += $4 } END { exit !rows || met < rows }" "$1"
}
# probe NAME CONDITION: a problem whose one variant aborts unless this holds.
probe() {
    cat >"$1.c" <<END
#define _GNU_SOURCE
#include <dlfcn.h>
#include <sched.h>
#include <snakebench/problem.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
void __asan_init(void) __attribute__((weak)), heap_meter_start(void) __attribute__((weak));
static inline int heap_shrinks(void) {
    void *volatile blocks[8];
    for (int index = 0; index < 8; index++) blocks[index] = malloc(64000);
    const char *end = sbrk(0);
    for (int index = 0; index < 8; index++) free(blocks[index]);
    return (char *)sbrk(0) < end;
}
static inline int calloc_is_lazy(void) {
    char *volatile block = calloc(40000000, 1);
    unsigned char is_resident = 1;
    mincore((void *)((uintptr_t)(block + 20000000) & -(uintptr_t)getpagesize()), 1, &is_resident);
    free(block);
    return !(is_resident & 1);
}
static void draw(snakebench_task *task) { snakebench_input(task, 1); }
static int64_t look(snakebench_task *task) { if (!($2)) abort(); return task->size; }
SNAKEBENCH_PROBLEM = {.sizes = {1}, .families = {{"any", draw}}, .variants = {{"look", look}}};
END
}

# AddressSanitizer has an allocator of its own.
probe trimmed '__asan_init || heap_shrinks()'
check "the heap is given back at every call" run trimmed --only solve
probe untrimmed '__asan_init || !heap_shrinks()'
export GLIBC_TUNABLES=glibc.malloc.trim_threshold=100000000
check "the user's tunables have their effect" run untrimmed --only solve
unset GLIBC_TUNABLES
# The process that counts allocations has the heap meter in front of the allocator.
probe allocator '__asan_init || heap_meter_start || ({ static Dl_info in; if (!in.dli_fname) dladdr(malloc, &in); __builtin_strstr(in.dli_fname, "jemalloc"); })'
check "so does the user's allocator" run allocator --only solve --link -ljemalloc
check "which has counts" run trim --only counts --link -ljemalloc
check "and is weighed" holds trim/counts.csv fresh peak_bytes 'x >= 256000 && x < 270000'
check "the flags of --link are named" has trim/run.json -ljemalloc

probe lazy '__asan_init || calloc_is_lazy()'
check "a large calloc touches only the pages that it uses" run lazy --only solve

check "a changed rounding mode" run rounding --only solve
check "makes no other variant wrong" [ "$(grep -c ',right,' rounding/solvers.csv)" -eq 3 ]
sed 's/^    burn(extra.*/    if (extra != 2) __builtin_trap();/; s/^    return usual(t);/    return plain(t);/' setting.c >global.c
check "nor does a changed global reach one" run global --only solve

sed -i "s/^    uint64_t s = 0;/& cpu_set_t set; sched_getaffinity(0, sizeof set, \&set); if (CPU_COUNT(\&set) != $(nproc)) __builtin_trap();/
    s/.sizes = {300000}/.sizes = {1000}, .least_size = 1000/
    1i #define _GNU_SOURCE" threads.c
check "threads" run threads --only solve
check "all have every CPU" [ "$(grep -c ',right,' threads/solvers.csv)" -eq 3 ]
for variant in serial halves; do
    check "give $variant a CPU time" holds threads/timings.csv $variant ns_cpu 'x > 0'
done
check "and are told of" has out 'Threads or processes were started'

probe alone '!dlsym(RTLD_DEFAULT, "cblas_dgemm") && !dlsym(RTLD_DEFAULT, "json_loads")'
check "the program has none of the harness's libraries" run alone --only solve
probe here 'access("here.c", R_OK) == 0'
check "it starts in the user's folder" run here
probe executable '(void *)dlopen(NULL, RTLD_NOW) == ({ Dl_info info; void *map; dladdr1(draw, &info, &map, RTLD_DL_LINKMAP); map; })'
check "and the code is in the executable" run executable --only solve
for linker in gold mold; do
    check "$linker links it" run executable --only solve --build "gcc -O2 -fuse-ld=$linker"
done

cat >own_malloc.c <<'END'
#include <string.h>
static char heap[1 << 26] __attribute__((aligned(16)));
static size_t used;
void *malloc(size_t bytes) { used += (bytes + 15) / 16 * 16; return heap + used - (bytes + 15) / 16 * 16; }
void *calloc(size_t count, size_t bytes) { return heap + (used += (count * bytes + 15) / 16 * 16) - (count * bytes + 15) / 16 * 16; }
void *realloc(void *old, size_t bytes) { return old ? memmove(malloc(bytes), old, bytes) : malloc(bytes); }
void free(void *block) { (void)block; }
int is_own(void *block) { return (char *)block >= heap && (char *)block <= heap + sizeof heap; }
END
probe own '({ int is_own(void *); is_own(malloc(0)); })'
check "a malloc of the user's own is the program's" run own --link own_malloc.c

check "a shared library's heap" run heap_shared --link -lz
check "is weighed" holds heap_shared/counts.csv deflateInit peak_bytes 'x > 260000 && x < 280000'
check "and one input over and over is told of" has out 'may have learnt it'

check_unless "$(grep -q avx512bw /proc/cpuinfo || echo 'this CPU has no AVX-512')" \
    "code that valgrind cannot run costs no other its counts" \
    eval 'run avx512 --only counts && holds avx512/counts.csv scalar instructions_per_cell "x > 1"'

# The first 300 calls of a process are right, which is more than one process of `verify` makes.
cat >late.c <<'END'
#include <snakebench/problem.h>
static void draw(snakebench_task *task) { *(uint64_t *)snakebench_input(task, 8) = snakebench_random(task); }
static int64_t first(snakebench_task *task) { return task->size; }
static int64_t late(snakebench_task *task) { static int calls; return task->size + (++calls > 300); }
SNAKEBENCH_PROBLEM = {.sizes = {1}, .families = {{"any", draw}}, .variants = {{"first", first}, {"late", late}}};
END
check "a failure that needs the calls before it" exits 1 snakebench bench --problem late.c --only solve --rounds 1 --out late
repeat=$(cat out err | sed -n 's/.*To repeat it: //p' | head -n 1)
check "has a command that makes them" eval 'echo "$repeat" | grep -q -- --calls'
check "and repeats it" exits 1 sh -c "$repeat"

# A block from malloc is aligned to 16 bytes, and whether to 32 is luck that each round draws anew.
probe lucky '({ static void *block; block = block ? block : malloc(4000); (uintptr_t)block % 32 == (getenv("LUCK")[0] - 48) * 16; })'
for LUCK in 0 1; do
    export LUCK
    exits 1 snakebench bench --problem lucky.c --only solve --rounds 8 --out "lucky-$LUCK"
    check "a failure that needs a place in the heap is repeated" exits 1 sh -c "$(cat out err | sed -n 's/.*To repeat it: //p' | head -n 1)"
done

probe reader '({ static char first; (first || read(opened, &first, 1)) && first == 35; })'
sed -i '/^static void draw/i #include <fcntl.h>\nstatic int opened;\n__attribute__((constructor)) static void start(void) { opened = open("reader.c", O_RDONLY); }' reader.c
check "each process reads a constructor's file from its start" run reader --only solve
check "-static is refused by name" stops 2 '-static cannot be used' snakebench verify --problem here.c --link -static

sed "s/.sizes = {1}/.sizes = {$(seq -s , 17)}/" late.c >sizes.c
check "a 17th size is refused" stops 2 'more than 16' snakebench verify --problem sizes.c
sed "s/{\"any\", draw}/$(seq -f '{"f%g", draw}' -s , 17)/" late.c >families.c
check "and a 17th family" stops 2 'more than 16' snakebench verify --problem families.c
touch plots
check "plots that cannot be written are found first" stops 1 'cannot write to plots' snakebench study --problem late.c --out never
check "before anything is timed" [ ! -e never ]
