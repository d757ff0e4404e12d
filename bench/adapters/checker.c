/* A host of bench/host/protocol.h that only checks answers. AddressSanitizer has to be in a program
 * from its start, so this one is compiled with it, by the compiler of the solutions.
 *
 * Usage: checker PLACES MODULE SOCKET FILE. Without arguments it tests the sanitizer. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "last_words.h"
#include "module.h"

#pragma GCC visibility push(default)
const char *__asan_default_options(void);
int __asan_address_is_poisoned(const volatile void *address);
void __sanitizer_print_stack_trace(void);
void __sanitizer_set_report_fd(void *descriptor);
#pragma GCC visibility pop

/* Symbols are slow to look up, so the parent does that for the one report that it shows. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:symbolize=0:color=never:print_legend=0:handle_sigill=1:"
           "quarantine_size_mb=32:detect_stack_use_after_return=1:max_uar_stack_size_log=16:"
           "detect_odr_violation=0:verify_asan_link_order=0:stack_trace_format='frame %n %o %m'";
}

/* Offsets into the shared file, in the order of sanitizer.c. */
enum place {
    STACK_BYTES,
    FIRST,
    END,
    ANSWERED,
    ANSWERS,
    SIZES,
    STARTS,
    NAME,
    COMPLAINT,
    INPUTS,
    PLACE_COUNT
};

enum { COMPLAINT_ROOM = 1024 }; /* less than there is */

static char *places[PLACE_COUNT];
static int bell_socket, messages;

static _Noreturn void give_up(const char *cause) {
    dprintf(messages, "%s\n", cause);
    _exit(EXIT_FAILURE);
}

static void *find(void *module, const char *name) {
    void *function = module ? dlsym(module, name) : NULL;
    if (!function)
        give_up(dlerror());
    return function;
}

/* The module is opened after the first bell, so that a fault in its constructors is its own. */
static void *serve(void *path) {
    void *module = NULL, *input = NULL;
    int32_t input_size = 0;
    for (char bell = 0; write(bell_socket, &bell, 1) == 1 && read(bell_socket, &bell, 1) == 1;) {
        module = module ? module : dlopen(path, RTLD_NOW);
        __typeof__(snakebench_select) *select = find(module, "snakebench_select");
        __typeof__(snakebench_load) *load = find(module, "snakebench_load");
        __typeof__(snakebench_run) *run = find(module, "snakebench_run");
        __typeof__(snakebench_prepare) *prepare = dlsym(module, "snakebench_prepare");
        __typeof__(snakebench_check) *check = dlsym(module, "snakebench_check");
        select("", places[NAME]);
        for (uint32_t index = *(uint32_t *)places[FIRST]; index < *(uint32_t *)places[END];
             index++) {
            const int32_t size = ((int32_t *)places[SIZES])[index];
            input = load(size == input_size ? input : NULL,
                         places[INPUTS] + ((uint64_t *)places[STARTS])[index], size);
            input_size = size;
            last_words_forget();
            if (prepare)
                prepare(&input, 1);
            const int32_t answer = run(input);
            ((volatile int32_t *)places[ANSWERS])[index] =
                check ? check(input, places[COMPLAINT], COMPLAINT_ROOM) : answer;
            *(volatile uint32_t *)places[ANSWERED] = index + 1;
        }
    }
    return NULL;
}

static void *test_sanitizer(void *unused) {
    (void)unused;
    const char *block = calloc(1, 1);
    _exit(block && __asan_address_is_poisoned(block + 1) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void map_places(char *offsets, int descriptor) {
    struct stat status;
    char *file =
        fstat(descriptor, &status) == 0
            ? mmap(NULL, (size_t)status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
            : MAP_FAILED;
    if (file == MAP_FAILED)
        give_up("cannot map the inputs");
    for (size_t place = 0; place < PLACE_COUNT; place++)
        places[place] = file + strtoul(offsets + (place > 0), &offsets, 10);
}

/* The sanitizer knows a thread's stack, but not one that a program switches to. */
int main(int count, char **words) {
    const bool serving = count == 5;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    messages = dup(STDERR_FILENO);
    if (serving) {
        bell_socket = (int)strtol(words[3], NULL, 10);
        map_places(words[1], (int)strtol(words[4], NULL, 10));
        pthread_attr_setstacksize(&attributes, *(uint64_t *)places[STACK_BYTES]);
        __sanitizer_set_report_fd((void *)(intptr_t)messages); // NOLINT(performance-no-int-to-ptr)
        last_words_keep(messages, __sanitizer_print_stack_trace);
    }
    pthread_t thread;
    if (pthread_create(&thread, &attributes, serving ? serve : test_sanitizer,
                       serving ? words[2] : NULL) != 0)
        give_up("no room for the stack");
    pthread_join(thread, NULL);
    _exit(EXIT_SUCCESS);
}
