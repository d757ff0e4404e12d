#include "bench/results/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

bool run_folder_check_unused(const char *folder, struct error *error) {
    DIR *directory = opendir(folder);
    if (!directory)
        return errno == ENOENT ||
               failure(error, ERROR_INPUT, "cannot use %s: %s", folder, strerror(errno));
    bool empty = true;
    for (const struct dirent *entry; (entry = readdir(directory));)
        empty = empty && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0);
    closedir(directory);
    return empty || failure(error, ERROR_INPUT,
                            "%s already exists, and a run is never overwritten; choose another "
                            "folder, or finish this one with --resume",
                            folder);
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
