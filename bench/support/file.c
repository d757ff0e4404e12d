#include "bench/support/file.h"

#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/support/arena.h"

static bool copy_stream(FILE *from, FILE *to) {
    char buffer[1 << 16];
    for (size_t count = 0; (count = fread(buffer, 1, sizeof buffer, from)) > 0;)
        fwrite(buffer, 1, count, to);
    return !ferror(from);
}

static bool cannot(struct error *error, enum error_kind kind, const char *verb, const char *path) {
    return failure(error, kind, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool file_read_stream(FILE *stream, struct file_text *text) {
    struct text_stream collected;
    const bool ok = copy_stream(stream, text_open(&collected));
    text->data = text_close(&collected);
    text->length = collected.length;
    return ok;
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
    return text->data + (strncmp(text->data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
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

bool file_copy(const char *from, const char *to, struct error *error) {
    FILE *source = fopen(from, "rbe");
    if (!source)
        return cannot(error, ERROR_INPUT, "read", from);
    struct file_writer writer;
    bool ok = file_begin(&writer, to, error);
    if (ok && !copy_stream(source, writer.stream)) {
        ok = cannot(error, ERROR_INPUT, "read", from);
        fclose(writer.stream);
        unlink(writer.temporary);
    }
    fclose(source);
    return ok && file_commit(&writer, error);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

const char *path_join(const char *folder, const char *name) {
    const bool has_slash = folder[0] && folder[strlen(folder) - 1] == '/';
    return text_format("%s%s%s", folder, has_slash ? "" : "/", name);
}

const char *path_name(const char *path) {
    return basename(text_format("%s", path));
}

const char *path_stem(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? text_format("%.*s", (int)(dot - name), name) : name;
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
        cannot(error, ERROR_FAILED, "create", path);
        return NULL;
    }
    scratch_owner = getpid();
    atexit(remove_scratch);
    return scratch;
}

static const char *resolve(const char *path, struct error *error) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved))
        return text_format("%s", resolved);
    cannot(error, ERROR_FAILED, "find the program's own file", path);
    return NULL;
}

const char *path_of_program(struct error *error) {
    return resolve("/proc/self/exe", error);
}

const char *path_of_data(const char *name, struct error *error) {
    const char *program = path_of_program(error);
    if (!program)
        return NULL;
    const char *folder = dirname(text_format("%s", program));
    return resolve(text_format("%s/../share/snakebench/%s", folder, name), error);
}
