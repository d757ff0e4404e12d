#include "bench/support/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/support/arena.h"

static char scratch[PATH_MAX];
static pid_t scratch_owner;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    if (getpid() == scratch_owner) /* a forked child may call exit too */
        nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *folder_scratch(struct error *error) {
    if (scratch_owner)
        return scratch;
    const char *parent = getenv("TMPDIR");
    char *path = text_format("%s/snakebench-XXXXXX", parent && *parent ? parent : P_tmpdir);
    if (!mkdtemp(path) || !realpath(path, scratch)) {
        error_set(error, ERROR_FAILED, "cannot create %s: %s", path, strerror(errno));
        return NULL;
    }
    scratch_owner = getpid();
    atexit(remove_scratch);
    return scratch;
}
