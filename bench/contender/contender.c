#include "bench/contender/contender.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

/* Address space only: a page counts once it is touched. The guard is wide, because a function with
 * large arrays would step over a single page. */
enum { BASE_STACK = 256 << 20, STACK_PER_CELL = 256, STACK_GUARD = 64 << 20 };

struct contender contender_of_variant(const struct puzzle *puzzle, const struct variant *variant) {
    return (struct contender){.name = variant->name, .puzzle = puzzle, .variant = variant};
}

/* makecontext cannot pass pointers. A thread could, but would put malloc on its locking path. */
static struct {
    struct contender contender;
    contender_work *work;
    void *context;
} pending;

static void run_pending(void) {
    pending.work(&pending.contender, pending.context);
}

static bool run_on_large_stack(int32_t board_size, struct error *error) {
    const size_t bytes = BASE_STACK + (size_t)board_size * (size_t)board_size * STACK_PER_CELL;
    char *region = mmap(NULL, STACK_GUARD + bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (region == MAP_FAILED)
        return failure(error, ERROR_FAILED, "no room for a stack of %zu MiB: %s", bytes >> 20,
                       strerror(errno));
    mprotect(region, STACK_GUARD, PROT_NONE);
    ucontext_t caller, callee;
    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = region + STACK_GUARD, .ss_size = bytes};
    callee.uc_link = &caller;
    makecontext(&callee, run_pending, 0);
    swapcontext(&caller, &callee);
    munmap(region, STACK_GUARD + bytes);
    return true;
}

bool contender_with(const struct contender *contender, int32_t board_size, contender_work *work,
                    void *context, struct error *error) {
    if (contender->variant) {
        work(contender, context);
        return true;
    }
    void *library = dlopen(contender->library, RTLD_NOW);
    if (!library)
        return failure(error, ERROR_FAILED, "%s", dlerror());
    pending.contender = *contender;
    *(void **)&pending.contender.load = dlsym(library, "snakebench_load");
    *(void **)&pending.contender.run = dlsym(library, "snakebench_run");
    pending.work = work;
    pending.context = context;
    return run_on_large_stack(board_size, error);
}
