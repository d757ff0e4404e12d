#include "bench/measure/machine.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"
#include "solvers/backend.h"

static const char *contents_or_empty(const char *path) {
    struct file_text text;
    struct error ignored;
    return file_read(path, &text, &ignored) ? text.data : "";
}

static const char *cpu_name(void) {
    const char *field = strstr(contents_or_empty("/proc/cpuinfo"), "model name");
    const char *colon = field ? strstr(field, ": ") : NULL;
    return colon ? text_format("%.*s", (int)strcspn(colon + 2, "\n"), colon + 2) : "unknown CPU";
}

static int64_t number_in(const char *folder, const char *name) {
    return strtoll(contents_or_empty(path_join(folder, name)), NULL, 10);
}

/* sysconf gives the L3 of a whole AMD package; sysfs gives the part that one core can use. */
struct cache machine_cache(int32_t level, bool of_code) {
    for (int32_t index = 0; index < 8; index++) {
        const char *folder = text_format("/sys/devices/system/cpu/cpu0/cache/index%d", index);
        if (number_in(folder, "level") == level &&
            (contents_or_empty(path_join(folder, "type"))[0] == 'I') == of_code)
            return (struct cache){number_in(folder, "size") * 1024,
                                  number_in(folder, "ways_of_associativity"),
                                  number_in(folder, "coherency_line_size")};
    }
    return (struct cache){0};
}

static int64_t physical_bytes(void) {
    return (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

struct machine machine_describe(void) {
    struct utsname system;
    uname(&system);
    return (struct machine){.cpu = cpu_name(),
                            .system = text_format("%s %.*s %s", system.sysname,
                                                  (int)strspn(system.release, "0123456789."),
                                                  system.release, system.machine),
                            .cores = (int32_t)sysconf(_SC_NPROCESSORS_ONLN),
                            .l1_bytes = machine_cache(1, false).bytes,
                            .l2_bytes = machine_cache(2, false).bytes,
                            .l3_bytes = machine_cache(3, false).bytes,
                            .memory_bytes = physical_bytes(),
                            .avx2 = cpu_has(FEATURE_AVX2)};
}

uint64_t machine_usable_bytes(void) {
    uint64_t usable = (uint64_t)physical_bytes();
    const uint64_t group = strtoull(contents_or_empty("/sys/fs/cgroup/memory.max"), NULL, 10);
    if (group > 0 && group < usable)
        usable = group;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < usable ? limit.rlim_cur : usable;
}
