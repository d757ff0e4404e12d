/* The files of --input. Each becomes a family of the problem that has one size, and one input. */
#include "bench/harness/user_problem/user_problem.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/harness/report/words.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"
#include "bench/harness/user_problem/suite.h"

enum { MOST_FILES = 10000 };

static bool cannot_read(const char *path, const char *cause, struct error *error) {
    return failure(error, ERROR_INPUT, "--input: cannot read %s: %s", path, cause);
}

/* Maps a file that is not empty. The caller unmaps it. */
static bool map_file(const char *path, struct file_text *text, struct error *error) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return cannot_read(path, strerror(errno), error);
    text->length = (size_t)lseek(descriptor, 0, SEEK_END);
    text->data = mmap(NULL, text->length, PROT_READ, MAP_PRIVATE, descriptor, 0);
    const bool ok = text->data != MAP_FAILED || cannot_read(path, strerror(errno), error);
    close(descriptor);
    return ok;
}

static const char *digest_of(const struct file_text *text) {
    return text_format("%016" PRIx64, hash_bytes(text->data, text->length));
}

bool files_map(const struct problem_family *family, struct file_text *text, struct error *error) {
    if (!map_file(family->path, text, error))
        return false;
    if ((int64_t)text->length == family->size && strcmp(digest_of(text), family->digest) == 0)
        return true;
    munmap(text->data, text->length);
    return failure(error, ERROR_INPUT,
                   "%s has changed since the run began; put it back, or start a new run",
                   family->path);
}

static bool add_file(const char *path, const char *name, struct problem_families *files,
                     struct names *empty, struct error *error) {
    struct stat status;
    if (stat(path, &status) != 0)
        return cannot_read(path, strerror(errno), error);
    if (!S_ISREG(status.st_mode))
        return cannot_read(path, "it is not a regular file", error);
    if ((uint64_t)status.st_size > jobs_most_bytes())
        return failure(error, ERROR_INPUT,
                       "--input: %s has %" PRId64 " MiB, and memory has room for one of %" PRIu64
                       " MiB",
                       path, (int64_t)status.st_size >> 20, jobs_most_bytes() >> 20);
    if (status.st_size == 0) {
        PUSH(*empty, words_printable(path));
        return true;
    }
    struct problem_family file = {
        .name = name, .description = "", .path = path_relative(path), .size = status.st_size};
    FOR_EACH (other, *files) {
        if (strcmp(other->path, file.path) == 0)
            return true;
        file.name = strcmp(other->name, name) == 0
                        ? text_format("%s (%s)", name, path_folder(file.path))
                        : file.name;
    }
    struct file_text text;
    if (!plan_check_storable(file.path, text_format("--input: the name %s", words_printable(path)),
                             error) ||
        !interrupt_check(error) || !map_file(path, &text, error))
        return false;
    file.digest = digest_of(&text);
    munmap(text.data, text.length);
    PUSH(*files, file);
    return true;
}

bool files_find(const struct names *paths, struct problem_families *files, FILE *log,
                struct error *error) {
    struct names empty = {0};
    FOR_EACH (path, *paths) {
        const bool is_folder = file_is_folder(*path);
        struct names found = {0};
        if (!is_folder)
            PUSH(found, *path);
        else if (!folder_list(*path, &found, error))
            return failure_within(error, "--input");
        if (files->count + found.count > MOST_FILES)
            return failure(error, ERROR_INPUT, "--input: %s makes it more than %d files", *path,
                           MOST_FILES);
        FOR_EACH (file, found) {
            const char *below = *file + strlen(*path);
            if (!add_file(*file, is_folder ? below + strspn(below, "/") : path_name(*file), files,
                          &empty, error))
                return false;
        }
    }
    if (empty.count)
        fprintf(log, "Left out, as %s empty: %s\n", empty.count > 1 ? "they are" : "it is",
                words_some(&empty, ", "));
    return paths->count == 0 || files->count > 0 ||
           failure(error, ERROR_INPUT, "--input: there is no file with anything in it");
}

bool files_recall(const struct plan *plan, struct problem_families *files, struct error *error) {
    FOR_EACH (workload, plan->workloads) {
        const struct problem_family file = {.name = workload->family,
                                            .description = "",
                                            .path = workload->path,
                                            .digest = workload->digest,
                                            .size = workload->size};
        struct file_text text;
        if (!workload->path)
            continue;
        if (!files_map(&file, &text, error))
            return false;
        munmap(text.data, text.length);
        PUSH(*files, file);
    }
    return true;
}
