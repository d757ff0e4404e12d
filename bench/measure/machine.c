#include "bench/measure/machine.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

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

/* sysconf gives the L3 of a whole AMD package; sysfs gives the part that one core can use. */
static int64_t data_cache_bytes(long level) {
    for (int32_t index = 0; index < 8; index++) {
        const char *folder = text_format("/sys/devices/system/cpu/cpu0/cache/index%d", index);
        if (strtol(contents_or_empty(path_join(folder, "level")), NULL, 10) == level &&
            contents_or_empty(path_join(folder, "type"))[0] != 'I')
            return strtoll(contents_or_empty(path_join(folder, "size")), NULL, 10) * 1024;
    }
    return 0;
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
                            .l1_bytes = data_cache_bytes(1),
                            .l2_bytes = data_cache_bytes(2),
                            .l3_bytes = data_cache_bytes(3),
                            .memory_bytes = physical_bytes(),
                            .avx2 = cpu_has_avx2()};
}

uint64_t machine_usable_bytes(void) {
    uint64_t usable = (uint64_t)physical_bytes();
    const uint64_t group = strtoull(contents_or_empty("/sys/fs/cgroup/memory.max"), NULL, 10);
    if (group > 0 && group < usable)
        usable = group;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < usable ? limit.rlim_cur : usable;
}
