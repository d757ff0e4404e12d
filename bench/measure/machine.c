#include "bench/measure/machine.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "bench/support/arena.h"
#include "bench/support/child.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static const char *contents_or_empty(const char *path) {
    struct file_text text;
    struct error ignored;
    return file_read(path, &text, &ignored) ? text.data : "";
}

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

/* As it was at the first call, before the run pinned itself to one of them. */
static const cpu_set_t *allowed_cores(void) {
    static cpu_set_t mask;
    if (CPU_COUNT(&mask) == 0 && sched_getaffinity(0, sizeof mask, &mask) != 0)
        CPU_SET(0, &mask);
    return &mask;
}

static int64_t number_in(const char *folder, const char *name) {
    return strtoll(contents_or_empty(path_join(folder, name)), NULL, 10);
}

/* sysconf gives the L3 of a whole AMD package; sysfs gives the part that one core can use. */
struct cache machine_cache(int32_t level, bool of_code) {
    size_t core = 0;
    while (!CPU_ISSET(core, allowed_cores()))
        core++;
    for (int32_t index = 0; index < 8; index++) {
        const char *folder =
            text_format("/sys/devices/system/cpu/cpu%zu/cache/index%d", core, index);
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

static bool has_avx2(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

struct machine machine_describe(void) {
    struct utsname system;
    uname(&system);
    return (struct machine){.cpu = machine_cpu_name(contents_or_empty("/proc/cpuinfo")),
                            .system = text_format("%s %.*s %s", system.sysname,
                                                  (int)strspn(system.release, "0123456789."),
                                                  system.release, system.machine),
                            .cores = CPU_COUNT(allowed_cores()),
                            .l1_bytes = machine_cache(1, false).bytes,
                            .l2_bytes = machine_cache(2, false).bytes,
                            .l3_bytes = machine_cache(3, false).bytes,
                            .memory_bytes = physical_bytes(),
                            .avx2 = has_avx2()};
}

/* Each line is "NUMBER:CONTROLLERS:PATH", and version 2 names no controller. A container may mount
 * its own group at the root, so the folders that are missing on the way up are passed over. */
uint64_t machine_group_limit(const char *membership, const char *root) {
    uint64_t least = UINT64_MAX;
    for (char *line, *rest = text_format("%s", membership); (line = strsep(&rest, "\n"));) {
        strsep(&line, ":");
        const char *controllers = strsep(&line, ":");
        if (!line || (*controllers && !strstr(controllers, "memory")))
            continue;
        for (char *end = line + strlen(line); end; end = strrchr(line, '/')) {
            *end = '\0';
            const int64_t limit = number_in(text_format("%s/%s%s", root, controllers, line),
                                            *controllers ? "memory.limit_in_bytes" : "memory.max");
            least = limit > 0 && (uint64_t)limit < least ? (uint64_t)limit : least;
        }
    }
    return least;
}

uint64_t machine_usable_bytes(void) {
    const uint64_t physical = (uint64_t)physical_bytes();
    const uint64_t group =
        machine_group_limit(contents_or_empty("/proc/self/cgroup"), "/sys/fs/cgroup");
    const uint64_t usable = group < physical ? group : physical;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < usable ? limit.rlim_cur : usable;
}
