#include "bench/support/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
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

static const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : P_tmpdir;
}

static bool unfit(const char *cause, struct error *error) {
    return failure(error, ERROR_FAILED, "the temporary folder %s %s; name another with TMPDIR",
                   temporary_folder(), cause);
}

bool scratch_check_runnable(struct error *error) {
    struct statvfs status;
    return statvfs(temporary_folder(), &status) != 0 || !(status.f_flag & ST_NOEXEC) ||
           unfit("is mounted noexec, so compiled code cannot run from it", error);
}

bool scratch_check_room(const char *said, struct error *error) {
    static const int causes[] = {ENOSPC, EDQUOT};
    for (size_t index = 0; index < COUNT_OF(causes); index++)
        if (strstr(said, strerror(causes[index])))
            return unfit(text_format("is full (%s)", strerror(causes[index])), error);
    return true;
}

void scratch_explain(struct error *error) {
    if (scratch_owner && error->kind == ERROR_FAILED && strstr(error->message, scratch))
        scratch_check_room(error->message, error);
}

const char *folder_scratch(struct error *error) {
    if (scratch_owner)
        return scratch;
    char *path = text_format("%s/snakebench-XXXXXX", temporary_folder());
    if (!mkdtemp(path) || !realpath(path, scratch)) {
        unfit(text_format("cannot be used (%s)", strerror(errno)), error);
        return NULL;
    }
    scratch_owner = getpid();
    atexit(remove_scratch);
    return scratch;
}
