#include "bench/judge/solution.h"

#include <ctype.h>

#include "bench/harness/support/path.h"

enum { CAUSE_MOST_BYTES = 300, CHARACTER_MOST_BYTES = 4 };

/* Whatever byte cannot be stored in a name becomes a question mark. */
static const char *storable(const char *text) {
    char *copy = text_format("%s", text);
    for (char *at = copy; *at && !plan_name_is_valid(at);) {
        int length = 1;
        while (length <= CHARACTER_MOST_BYTES &&
               !plan_name_is_valid(text_format("%.*s", length, at)))
            length++;
        if (length > CHARACTER_MOST_BYTES)
            *at++ = '?';
        else
            at += length;
    }
    return copy;
}

/* The last `count` folders of an absolute path, each with a slash behind it. */
static const char *last_folders(const char *path, size_t count) {
    const char *end = strrchr(path, '/'), *start = end;
    for (; count > 0 && start > path; count--)
        start = memrchr(path, '/', (size_t)(start - path));
    return text_format("%.*s", (int)(end - start), start + 1);
}

/* How many folders tell this path from the others whose `name` is the same. */
static size_t folders_needed(const char *path, const struct names *paths,
                             const char *(*name)(const char *)) {
    const char *own = name(path), *folder = path_folder(path);
    size_t count = 0;
    FOR_EACH (other, *paths)
        if (strstr(*other, own) && strcmp(name(*other), own) == 0 &&
            strcmp(path_folder(*other), folder) != 0)
            while (strcmp(last_folders(path, count), last_folders(*other, count)) == 0)
                count++;
    return count;
}

/* Skipped files are named last, so that they never make a real solution's name longer. */
void labels_give(const struct suite *suite, struct solutions *solutions) {
    struct names taken = {0}, all = {0}, kept = {0};
    FOR_EACH (problem, suite->problems)
        FOR_EACH (variant, problem->variants)
            PUSH(taken, variant->name);
    FOR_EACH (each, *solutions) {
        PUSH(all, path_absolute(each->file.path));
        if (each->status != STATUS_SKIPPED)
            PUSH(kept, all.items[all.count - 1]);
    }
    for (int32_t skipped = 0; skipped <= 1; skipped++)
        for (size_t index = 0; index < all.count; index++) {
            struct solution *each = &solutions->items[index];
            if ((each->status == STATUS_SKIPPED) != skipped)
                continue;
            const char *path = all.items[index], *name = path_name(path), *stem = path_stem(path);
            const size_t for_file = folders_needed(path, &all, path_name);
            const size_t for_name = folders_needed(path, skipped ? &all : &kept, path_stem);
            each->label = storable(text_format(
                "%s%s", last_folders(path, each->depth > for_file ? each->depth - 1 : for_file),
                name));
            each->name = names_claim(
                &taken, storable(text_format("%s%s", last_folders(path, for_name), stem)),
                storable(path_extension(path)));
            each->cause = each->complaint ? labels_cause(each, each->complaint) : "";
        }
}

static bool skip(const char **at, const char *start) {
    const bool starts = text_starts_with(*at, start);
    *at += starts ? strlen(start) : 0;
    return starts;
}

/* The file goes by its name in the roster, and any other absolute path by its last part. */
static const char *without_paths(const struct solution *solution, const char *text) {
    struct names folders = {0};
    PUSH(folders, path_join(path_folder(solution->file.path), ""));
    FOR_EACH (folder, solution->file.includes)
        PUSH(folders, path_join(*folder, ""));
    struct text_stream kept;
    text_open(&kept);
    for (const char *at = text; *at;) {
        if (at == text || strchr(" \n'\"`(", at[-1])) {
            if (skip(&at, solution->file.path))
                fputs(solution->label, kept.stream);
            FOR_EACH (folder, folders)
                if (at[0] == '/' && strlen(*folder) > 1)
                    skip(&at, *folder);
            if (at[0] == '/' && isgraph((unsigned char)at[1]))
                at = (const char *)memrchr(at, '/', strcspn(at, " \n")) + 1;
        }
        if (*at)
            fputc(*at++, kept.stream);
    }
    return text_close(&kept);
}

const char *labels_cause(const struct solution *solution, const char *message) {
    if (skip(&message, solution->file.path))
        skip(&message, ":");
    skip(&message, " does not compile:");
    message = without_paths(solution, message);
    const struct names lines = names_split(message, "\n");
    for (size_t index = lines.count; index-- > 0;)
        if (strstr(lines.items[index], " error: "))
            message = lines.items[index];
    const struct names words = names_split(message, " \t\r\n");
    const char *cause = "";
    FOR_EACH (word, words)
        if (strlen(cause) <= CAUSE_MOST_BYTES)
            cause = text_format("%s%s%s", cause, *cause ? " " : "", *word);
    return storable(
        strlen(cause) > CAUSE_MOST_BYTES ? text_format("%.*s...", CAUSE_MOST_BYTES, cause) : cause);
}
