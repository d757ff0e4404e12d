#include "bench/harness/support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

/* An owner creates this after locking its folder, so a marked folder with no lock is abandoned. */
#define MARK ".scratch"

static char scratch[PATH_MAX];
static pid_t scratch_owner;

static void remove_folder(const char *path) {
    folder_empty(path);
    rmdir(path);
}

static void remove_scratch(void) {
    if (getpid() == scratch_owner) /* a forked child may call exit too */
        remove_folder(scratch);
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

/* Gives the descriptor that holds the lock, or -1. */
static int lock_own_folder(const char *path) {
    struct stat status;
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0 || (fstat(folder, &status) == 0 && status.st_uid == geteuid() &&
                       flock(folder, LOCK_EX | LOCK_NB) == 0))
        return folder;
    close(folder);
    return -1;
}

static void remove_abandoned(void) {
    glob_t marks = {0};
    glob(path_join(temporary_folder(), "snakebench-*/" MARK), 0, NULL, &marks);
    for (size_t index = 0; index < marks.gl_pathc; index++) {
        const char *path = path_folder(marks.gl_pathv[index]);
        const int lock = lock_own_folder(path);
        if (lock >= 0) {
            remove_folder(path);
            close(lock);
        }
    }
    globfree(&marks);
}

const char *folder_scratch(struct error *error) {
    if (scratch_owner)
        return scratch;
    remove_abandoned();
    char *path = text_format("%s/snakebench-XXXXXX", temporary_folder());
    if (!mkdtemp(path) || !realpath(path, scratch)) {
        unfit(text_format("cannot be used (%s)", strerror(errno)), error);
        return NULL;
    }
    if (lock_own_folder(scratch) >= 0)
        mkdir(path_join(scratch, MARK), 0700);
    scratch_owner = getpid();
    atexit(remove_scratch);
    return scratch;
}
