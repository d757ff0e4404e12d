#include "bench/measure/machine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "bench/support/arena.h"
#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/file.h"

static const char *first_line(const char *text) {
    return text_format("%.*s", (int)strcspn(text, "\n"), text);
}

static const char *contents_or_empty(const char *path) {
    struct file_text text;
    struct error ignored;
    return file_read(path, &text, &ignored) ? text.data : "";
}

static const char *cpu_name(void) {
    const char *field = strstr(contents_or_empty("/proc/cpuinfo"), "model name");
    const char *colon = field ? strstr(field, ": ") : NULL;
    return colon ? first_line(colon + 2) : "unknown CPU";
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

const char *machine_identity(const struct machine *machine) {
    return text_format("%s, %d cores, %" PRId64 "/%" PRId64 "/%" PRId64 " KiB of cache, %s",
                       machine->cpu, machine->cores, machine->l1_bytes / 1024,
                       machine->l2_bytes / 1024, machine->l3_bytes / 1024, machine->system);
}

uint64_t machine_usable_bytes(void) {
    uint64_t usable = (uint64_t)physical_bytes();
    const uint64_t group = strtoull(contents_or_empty("/sys/fs/cgroup/memory.max"), NULL, 10);
    if (group > 0 && group < usable)
        usable = group;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < usable ? limit.rlim_cur : usable;
}

static const char *without_paths(const char *words) {
    struct text_stream kept;
    text_open(&kept);
    for (const char *word = strtok(text_format("%s", words), " "); word; word = strtok(NULL, " "))
        if (!strchr(word, '/'))
            fprintf(kept.stream, "%s%s", ftell(kept.stream) ? " " : "", word);
    return text_close(&kept);
}

/* FNV-1a. It tells builds apart; nobody is expected to forge one. */
static bool hash_program(const char **hash, struct error *error) {
    struct file_text program;
    if (!file_read("/proc/self/exe", &program, error))
        return false;
    uint64_t value = UINT64_C(0xcbf29ce484222325);
    for (size_t index = 0; index < program.length; index++)
        value = (value ^ (uint8_t)program.data[index]) * UINT64_C(0x100000001b3);
    *hash = text_format("%016" PRIx64, value);
    return true;
}

static bool tool_version(const struct run *run, enum measurement measurement, const char *tool,
                         const char **version, struct error *error) {
    bool needed = false;
    for (size_t index = 0; index < run->workload_count; index++)
        needed |= run->workloads[index].planned[measurement].count > 0;
    const char *const arguments[] = {tool, "--version", NULL};
    struct child_result result = {.output = ""};
    if (needed && !child_run(&(struct child){.arguments = arguments}, &result, error))
        return false;
    *version = first_line(result.output + strcspn(result.output, "0123456789"));
    return true;
}

bool provenance_describe(const struct run *run, struct provenance *provenance,
                         struct error *error) {
    char started[32];
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    *provenance = (struct provenance){.version = this_build.version,
                                      .commit = this_build.commit,
                                      .compiler = without_paths(this_build.compiler),
                                      .flags = without_paths(this_build.flags),
                                      .benchmark = this_build.benchmark_version,
                                      .started = text_format("%s", started),
                                      .load = strtod(contents_or_empty("/proc/loadavg"), NULL)};
    return hash_program(&provenance->build_id, error) &&
           tool_version(run, MEASURE_PROCESS, "hyperfine", &provenance->hyperfine, error) &&
           tool_version(run, MEASURE_COUNTS, "valgrind", &provenance->valgrind, error);
}
