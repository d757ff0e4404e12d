#include "bench/harness/support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/harness/support/path.h"

static bool cannot(struct error *error, enum error_kind kind, const char *verb, const char *path) {
    return failure(error, kind, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool file_read_stream(FILE *stream, struct file_text *text) {
    struct text_stream collected;
    char buffer[1 << 16];
    text_open(&collected);
    for (size_t count = 0; (count = fread(buffer, 1, sizeof buffer, stream)) > 0;)
        fwrite(buffer, 1, count, collected.stream);
    text->data = text_close(&collected);
    text->length = collected.length;
    return !ferror(stream);
}

bool file_read(const char *path, struct file_text *text, struct error *error) {
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return cannot(error, ERROR_INPUT, "read", path);
    const bool ok = file_read_stream(stream, text) || cannot(error, ERROR_INPUT, "read", path);
    fclose(stream);
    return ok;
}

const char *file_text_body(const struct file_text *text) {
    if (strlen(text->data) != text->length)
        return NULL;
    return text->data + (text_starts_with(text->data, "\xef\xbb\xbf") ? 3 : 0);
}

/* 64-bit FNV-1a. */
uint64_t file_text_hash(const struct file_text *text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t index = 0; index < text->length; index++)
        hash = (hash ^ (uint8_t)text->data[index]) * UINT64_C(0x100000001b3);
    return hash;
}

const char *file_text_digest(const struct file_text *text) {
    return text_format("%016" PRIx64, file_text_hash(text));
}

bool file_begin(struct file_writer *writer, const char *path, struct error *error) {
    *writer = (struct file_writer){.path = path, .temporary = text_format("%s.partial", path)};
    writer->stream = fopen(writer->temporary, "wbe");
    return writer->stream || cannot(error, ERROR_FAILED, "write", path);
}

bool file_commit(struct file_writer *writer, struct error *error) {
    FILE *stream = writer->stream;
    const bool flushed = fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0;
    if (fclose(stream) == 0 && flushed && rename(writer->temporary, writer->path) == 0)
        return true;
    cannot(error, ERROR_FAILED, "write", writer->path);
    unlink(writer->temporary);
    return false;
}

bool file_write(const char *path, const char *data, size_t length, struct error *error) {
    struct file_writer writer;
    if (!file_begin(&writer, path, error))
        return false;
    fwrite(data, 1, length, writer.stream);
    return file_commit(&writer, error);
}

bool file_append(const char *path, const char *data, size_t length, struct error *error) {
    const int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0)
        return cannot(error, ERROR_FAILED, "write", path);
    const off_t before = lseek(descriptor, 0, SEEK_END);
    ssize_t written = 0;
    for (; length > 0 && (written = write(descriptor, data, length)) > 0; data += written)
        length -= (size_t)written;
    const bool ok =
        (length == 0 && fdatasync(descriptor) == 0) || cannot(error, ERROR_FAILED, "write", path);
    if (!ok && ftruncate(descriptor, before) != 0)
        error_append(error, "; its last line may be cut off");
    close(descriptor);
    return ok;
}

bool file_copy(const char *from, const char *to, struct error *error) {
    struct file_text text;
    return file_read(from, &text, error) && file_write(to, text.data, text.length, error);
}

const char *file_text_or_empty(const char *path) {
    struct file_text text;
    struct error ignored;
    return file_read(path, &text, &ignored) ? text.data : "";
}

int64_t file_number(const char *path) {
    return strtoll(file_text_or_empty(path), NULL, 10);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static int compare_entries(const FTSENT **one, const FTSENT **other) {
    return strcmp((*one)->fts_name, (*other)->fts_name);
}

/* Links are followed, unless they lead back to a folder that is being listed. */
bool folder_list(const char *path, struct names *files, struct error *error) {
    FTS *walk = fts_open((char *[]){text_format("%s", path), NULL}, FTS_LOGICAL, compare_entries);
    if (!walk)
        return cannot(error, ERROR_INPUT, "read", path);
    bool ok = true;
    for (FTSENT *entry; ok && (entry = fts_read(walk));) {
        const int kind = entry->fts_info;
        errno = entry->fts_errno;
        if (entry->fts_level > 0 && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (kind == FTS_DNR || kind == FTS_ERR || (kind == FTS_NS && entry->fts_level == 0))
            ok = cannot(error, ERROR_INPUT, "read", entry->fts_path);
        else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC)
            PUSH(*files, text_format("%s", entry->fts_path));
    }
    fts_close(walk);
    return ok;
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_special(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static int remove_below(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type;
    return walk->level > 0 ? remove(path) : 0;
}

void folder_empty(const char *path) {
    nftw(path_join(path, "."), remove_below, 8, FTW_DEPTH | FTW_PHYS);
}

bool folder_create(const char *path, struct error *error) {
    char *partial = text_format("%s/", path);
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            return cannot(error, ERROR_FAILED, "create", partial);
        *slash = '/';
    }
    return file_exists(partial) || cannot(error, ERROR_FAILED, "create", path);
}
