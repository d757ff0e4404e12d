#include "bench/plan/headers.h"

#include "bench/support/path.h"
#include "bench/support/scratch.h"

static bool is_spelled(const struct solution *solution, const char *folder) {
    const char *spelling = text_format("%s/", folder);
    bool spelled = strstr(solution->text.data, spelling);
    FOR_EACH (header, solution->headers)
        spelled = spelled || strstr(header->text.data, spelling);
    return spelled && plan_name_is_valid(folder);
}

/* The name of a folder that no file spells out cannot matter to the compiler, and is not the run's
 * business. It becomes a number. */
static const char *place_of(const struct solution *solution, const char *folder,
                            struct names *numbered) {
    const struct names parts = names_split(path_absolute(folder), "/");
    const char *place = ".";
    FOR_EACH (part, parts) {
        size_t number = 0;
        while (number < numbered->count && strcmp(numbered->items[number], *part) != 0)
            number++;
        if (number == numbered->count)
            PUSH(*numbered, *part);
        place = path_join(place, is_spelled(solution, *part) ? *part : text_format("_%zu", number));
    }
    return place;
}

void headers_plan(const struct solution *solution, struct plan_input *planned) {
    struct names numbered = {0};
    if (solution->headers.count == 0)
        return;
    PUSH(planned->folders, place_of(solution, path_folder(solution->path), &numbered));
    FOR_EACH (folder, solution->includes)
        PUSH(planned->folders, place_of(solution, *folder, &numbered));
    FOR_EACH (header, solution->headers) {
        const char *folder = place_of(solution, path_folder(header->path), &numbered);
        const char *file =
            text_format("%s-header-%zu.h", path_stem(planned->file), planned->headers.count + 1);
        PUSH(planned->headers, (struct plan_header){file, file_text_digest(&header->text),
                                                    path_join(folder, path_name(header->path))});
    }
}

bool headers_restore(const struct plan_input *planned, const struct file_text *texts,
                     struct solution *solution, struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    const char *root = text_format("%s/headers-of-%s", scratch, planned->file);
    FOR_EACH (place, planned->folders) {
        const char *folder = path_join(root, *place);
        if (!folder_create(folder, error))
            return false;
        if (place == planned->folders.items)
            solution->path = path_join(folder, planned->file);
        else
            PUSH(solution->includes, folder);
    }
    for (size_t index = 0; index < planned->headers.count; index++) {
        const char *path = path_join(root, planned->headers.items[index].place);
        if (!folder_create(path_folder(path), error) ||
            !file_write(path, texts[index].data, texts[index].length, error))
            return false;
    }
    return true;
}
