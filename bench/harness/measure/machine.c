#include "bench/harness/measure/machine.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "bench/harness/measure/core.h"
#include "bench/harness/support/arena.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/clock.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

#define MEMBERSHIP "/proc/self/cgroup"
#define GROUPS "/sys/fs/cgroup"

#ifdef __x86_64__
#define CPU_HAS(feature) __builtin_cpu_supports(feature)
#else
#define CPU_HAS(feature) false
#endif

/* The rest of the line, after the name and a colon; or NULL. */
static const char *field_in(const char *text, const char *name) {
    const char *field = strstr(text, name), *colon = field ? strchr(field, ':') : NULL;
    const char *value = colon ? colon + 1 + strspn(colon + 1, " \t") : NULL;
    return value ? text_format("%.*s", (int)strcspn(value, "\n"), value) : NULL;
}

const char *machine_cpu_name(const char *cpuinfo) {
    const char *name = field_in(cpuinfo, "model name");
    const struct child lscpu = {.arguments = (const char *[]){"lscpu", NULL},
                                .settings = {"LC_ALL=C"}};
    struct child_result result;
    struct error ignored;
    if (!name && child_run(&lscpu, &result, &ignored))
        name = field_in(result.output, "Model name");
    return name && strcmp(name, "-") != 0 ? name : "unknown CPU";
}

static int64_t number_in(const char *folder, const char *name) {
    return file_number(path_join(folder, name));
}

/* sysconf gives the L3 of a whole AMD package; sysfs gives the part that one core can use. */
struct cache machine_cache(int32_t level, bool of_code) {
    for (int32_t index = 0; index < 8; index++) {
        const char *folder =
            text_format("/sys/devices/system/cpu/cpu%zu/cache/index%d", core_in_use(), index);
        if (number_in(folder, "level") == level &&
            (file_text_or_empty(path_join(folder, "type"))[0] == 'I') == of_code)
            return (struct cache){number_in(folder, "size") * 1024,
                                  number_in(folder, "ways_of_associativity"),
                                  number_in(folder, "coherency_line_size")};
    }
    return (struct cache){0};
}

static int64_t physical_bytes(void) {
    return (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

double machine_page_fault_ns(void) {
    enum { PAGES = 64, TRIES = 16 };
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    double least = INFINITY;
    for (int32_t tried = 0; tried < TRIES; tried++) {
        const double started = clock_seconds();
        volatile char *block =
            mmap(NULL, PAGES * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED)
            return 0;
        for (size_t at = 0; at < PAGES * page; at += page)
            block[at] = 1;
        munmap((void *)block, PAGES * page);
        least = fmin(least, clock_seconds() - started);
    }
    return round(1e9 * least / PAGES);
}

struct machine machine_describe(void) {
    struct utsname system;
    uname(&system);
    return (struct machine){.cpu = machine_cpu_name(file_text_or_empty("/proc/cpuinfo")),
                            .system = text_format("%s %.*s %s", system.sysname,
                                                  (int)strspn(system.release, "0123456789."),
                                                  system.release, system.machine),
                            .cores = CPU_COUNT(child_allowed_cores()),
                            .l1_bytes = machine_cache(1, false).bytes,
                            .l2_bytes = machine_cache(2, false).bytes,
                            .l3_bytes = machine_cache(3, false).bytes,
                            .memory_bytes = physical_bytes(),
                            .avx2 = CPU_HAS("avx2"),
                            .avx512 = CPU_HAS("avx512f")};
}

/* Each line is "NUMBER:CONTROLLERS:PATH", and version 2 names no controller. A container may mount
 * its own group at the root, so the folders that are missing on the way up are passed over. */
static struct names group_folders(const char *membership, const char *root,
                                  const char *controller) {
    struct names folders = {0};
    for (char *line, *rest = text_format("%s", membership); (line = strsep(&rest, "\n"));) {
        strsep(&line, ":");
        const char *controllers = strsep(&line, ":");
        const struct names listed = names_split(line ? controllers : "", ",");
        if (!line || !names_allow(&listed, controller))
            continue;
        for (char *end = line + strlen(line); end; end = strrchr(line, '/')) {
            *end = '\0';
            PUSH(folders, text_format("%s/%s%s", root, controllers, line));
        }
    }
    return folders;
}

uint64_t machine_group_limit(const char *membership, const char *root) {
    static const char *const files[] = {"memory.max", "memory.limit_in_bytes"};
    const struct names folders = group_folders(membership, root, "memory");
    uint64_t least = UINT64_MAX;
    FOR_EACH (folder, folders)
        for (size_t version = 0; version < COUNT_OF(files); version++) {
            const int64_t limit = number_in(*folder, files[version]);
            least = limit > 0 && (uint64_t)limit < least ? (uint64_t)limit : least;
        }
    return least;
}

int64_t machine_group_throttles(const char *membership, const char *root) {
    static const char key[] = "nr_throttled";
    const struct names folders = group_folders(membership, root, "cpu");
    int64_t count = 0;
    FOR_EACH (folder, folders) {
        const char *found = strstr(file_text_or_empty(path_join(*folder, "cpu.stat")), key);
        count += found ? strtoll(found + strlen(key), NULL, 10) : 0;
    }
    return count;
}

int64_t machine_throttles(void) {
    return machine_group_throttles(file_text_or_empty(MEMBERSHIP), GROUPS);
}

uint64_t machine_usable_bytes(void) {
    const uint64_t physical = (uint64_t)physical_bytes();
    const uint64_t group = machine_group_limit(file_text_or_empty(MEMBERSHIP), GROUPS);
    const uint64_t usable = group < physical ? group : physical;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < usable ? limit.rlim_cur : usable;
}
