#include "bench/harness/measure/core.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/file.h"

/* Cores of one kind may still differ by a few percent in their highest clock. */
static const double least_share_of_speed = 0.9;

static bool is_shared, is_mixed;

static double fact_of(const char *root, size_t core, const char *name) {
    return (double)file_number(text_format("%s/cpu%zu/%s", root, core, name));
}

/* Only some kernels rate their cores, and some rate all alike. */
static double speed_of(const char *root, size_t core) {
    return (1 + fact_of(root, core, "cpu_capacity")) *
           (1 + fact_of(root, core, "cpufreq/cpuinfo_max_freq"));
}

cpu_set_t core_fastest_kind(const cpu_set_t *cores, const char *root) {
    cpu_set_t kind = *cores;
    size_t fastest = CPU_SETSIZE;
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, cores) &&
            (fastest == CPU_SETSIZE || speed_of(root, core) > speed_of(root, fastest)))
            fastest = core;
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, cores) &&
            (speed_of(root, core) < least_share_of_speed * speed_of(root, fastest) ||
             fact_of(root, core, "cache/index3/size") !=
                 fact_of(root, fastest, "cache/index3/size")))
            CPU_CLR(core, &kind);
    return kind;
}

/* The lock is a name in the abstract namespace of sockets. All users see it, it leaves no file, and
 * it is freed however this process ends. Nothing ever connects to it. */
static bool lock(size_t core) {
    struct sockaddr_un name = {.sun_family = AF_UNIX};
    snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "snakebench-core-%zu", core);
    const int holder = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (bind(holder, (const struct sockaddr *)&name, sizeof name) == 0)
        return true;
    const bool taken = errno == EADDRINUSE;
    close(holder);
    return !taken;
}

/* The search starts where the scheduler has put this process, which is likely an idle core. */
size_t core_in_use(void) {
    static size_t chosen = CPU_SETSIZE;
    if (chosen < CPU_SETSIZE)
        return chosen;
    const cpu_set_t kind = core_fastest_kind(child_allowed_cores(), "/sys/devices/system/cpu");
    const int current = sched_getcpu();
    is_mixed = CPU_COUNT(&kind) < CPU_COUNT(child_allowed_cores());
    is_shared = true;
    for (size_t tried = 0; is_shared && tried < CPU_SETSIZE; tried++) {
        const size_t core = ((current < 0 ? 0 : (size_t)current) + tried) % CPU_SETSIZE;
        if (!CPU_ISSET(core, &kind))
            continue;
        is_shared = !lock(core);
        chosen = !is_shared || chosen == CPU_SETSIZE ? core : chosen;
    }
    return chosen;
}

void core_pin(struct names *warnings) {
    cpu_set_t mask;
    CPU_ZERO(&mask);
    const size_t core = core_in_use();
    CPU_SET(core, &mask);
    if (sched_setaffinity(0, sizeof mask, &mask) != 0)
        PUSH(*warnings, text_format("The run could not pin itself to a core (%s), so variants may "
                                    "have met different ones.",
                                    strerror(errno)));
    else if (is_shared)
        PUSH(*warnings,
             "Other runs held every core that this one may use, so it had to share one with them.");
    if (is_mixed)
        PUSH(*warnings, "This CPU has cores of more than one kind. The run chose one of the "
                        "fastest, and its figures hold for that kind alone.");
}
