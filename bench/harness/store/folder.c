#include "bench/harness/store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "bench/harness/store/manifest.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

/* Creates a test folder, because permissions do not show a full disk and do not apply to root. */
bool run_folder_check_writable(const char *folder, struct error *error) {
    const char *existing = folder;
    while (!file_exists(existing) && strcmp(existing, path_folder(existing)) != 0)
        existing = path_folder(existing);
    char *probe = text_format("%s/.probe-XXXXXX", existing);
    return (mkdtemp(probe) && rmdir(probe) == 0) ||
           failure(error, ERROR_FAILED, "cannot write to %s: %s", folder, strerror(errno));
}

const char *run_folder_create(const char *parent, struct error *error) {
    char name[32];
    const time_t now = time(NULL);
    strftime(name, sizeof name, "%Y%m%d-%H%M%S", gmtime(&now));
    if (!folder_create(parent, error))
        return NULL;
    const char *folder = path_join(parent, name);
    for (size_t number = 2; mkdir(folder, 0777) != 0; number++) {
        if (errno != EEXIST) {
            error_set(error, ERROR_FAILED, "cannot create %s: %s", folder, strerror(errno));
            return NULL;
        }
        folder = text_format("%s/%s-%zu", parent, name, number);
    }
    return folder;
}

bool run_folder_check_unused(const char *folder, struct error *error) {
    DIR *directory = opendir(folder);
    if (!directory)
        return errno == ENOENT
                   ? run_folder_check_writable(folder, error)
                   : failure(error, ERROR_INPUT, "cannot use %s: %s", folder, strerror(errno));
    bool empty = true;
    for (const struct dirent *entry; (entry = readdir(directory));)
        empty = empty && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0);
    closedir(directory);
    if (empty)
        return run_folder_check_writable(folder, error);
    return failure(
        error, ERROR_INPUT,
        "%s already exists, and a run is never overwritten; choose another folder, or %s", folder,
        file_exists(path_join(folder, MANIFEST_FILE)) ? "finish this one with --resume"
                                                      : "remove this one, which holds no run");
}

bool run_folder_lock(const char *folder, struct error *error) {
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return failure(error, ERROR_INPUT, "cannot open %s: %s", folder, strerror(errno));
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    error_set(error, ERROR_FAILED, "cannot lock %s: %s", folder,
              errno == EWOULDBLOCK ? "another run is writing there" : strerror(errno));
    close(descriptor);
    return false;
}
