#include "bench/harness/store/roster.h"

#include "bench/harness/store/csv.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

const char *const status_names[STATUS_KINDS] = {[STATUS_RIGHT] = "right",
                                                [STATUS_WRONG] = "wrong",
                                                [STATUS_MEMORY_ERROR] = "memory error",
                                                [STATUS_CRASHES] = "crashes",
                                                [STATUS_HANGS] = "hangs",
                                                [STATUS_OUT_OF_MEMORY] = "out of memory",
                                                [STATUS_DOES_NOT_COMPILE] = "does not compile",
                                                [STATUS_REFUSED] = "refused",
                                                [STATUS_SKIPPED] = "skipped"};

size_t roster_failures(const struct roster *roster) {
    size_t count = 0;
    FOR_EACH (row, *roster)
        count += status_is_failure(row->status);
    return count;
}

bool roster_conclude(const struct roster *roster, const char *noun, struct error *error) {
    size_t judged = 0;
    FOR_EACH (row, *roster)
        judged += row->status != STATUS_SKIPPED;
    return roster_failures(roster) == 0 ||
           failure(error, ERROR_FAILED, "%zu of %zu %s%s failed", roster_failures(roster), judged,
                   noun, judged == 1 ? "" : "s");
}

const char *roster_text(const struct roster *roster) {
    struct text_stream text;
    fputs("puzzle,variant,file,status,cause\n", text_open(&text));
    FOR_EACH (row, *roster) {
        csv_put_text(text.stream, row->problem);
        csv_add_text(text.stream, row->variant);
        csv_add_text(text.stream, row->file);
        csv_add_text(text.stream, status_names[row->status]);
        csv_add_text(text.stream, row->cause);
        fputc('\n', text.stream);
    }
    return text_close(&text);
}

bool roster_save(const struct roster *roster, const char *folder, struct error *error) {
    const char *text = roster_text(roster);
    return roster->count == 0 ||
           file_write(path_join(folder, ROSTER_FILE), text, strlen(text), error);
}

static enum status get_status(struct csv_cursor *cursor) {
    const char *name = csv_text(cursor, "status");
    for (enum status status = 0; status < STATUS_KINDS; status++)
        if (strcmp(status_names[status], name) == 0)
            return status;
    csv_reject(cursor, text_format("'%s' is not a status", name));
    return STATUS_REFUSED;
}

bool roster_load(const char *folder, struct roster *roster, struct error *error) {
    const char *path = path_join(folder, ROSTER_FILE);
    struct csv_table table = {0};
    if (file_exists(path) && !csv_load(path, &table, error))
        return false;
    FOR_EACH (line, table.rows) {
        struct csv_cursor cursor = {&table, line, error, true};
        PUSH(*roster, (struct roster_row){csv_text(&cursor, "puzzle"), csv_text(&cursor, "variant"),
                                          csv_text(&cursor, "file"), get_status(&cursor),
                                          csv_text(&cursor, "cause")});
        if (!cursor.ok)
            return false;
    }
    return true;
}
