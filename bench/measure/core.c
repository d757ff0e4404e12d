#include "bench/measure/core.h"

#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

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
bool core_claim(void) {
    cpu_set_t mask;
    const int current = sched_getcpu();
    if (current < 0 || sched_getaffinity(0, sizeof mask, &mask) != 0)
        return true;
    size_t core = (size_t)current, tried = 0;
    for (; tried < CPU_SETSIZE && !(CPU_ISSET(core, &mask) && lock(core)); tried++)
        core = (core + 1) % CPU_SETSIZE;
    CPU_ZERO(&mask);
    CPU_SET(core, &mask);
    sched_setaffinity(0, sizeof mask, &mask);
    return tried < CPU_SETSIZE;
}
