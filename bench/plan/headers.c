#include "bench/plan/headers.h"

#include "bench/results/plan.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

static bool is_spelled(const struct user_file *file, const char *folder) {
    const char *spelling = text_format("%s/", folder);
    bool spelled = strstr(file->text.data, spelling);
    FOR_EACH (header, file->headers)
        spelled = spelled || strstr(header->text.data, spelling);
    return spelled && plan_name_is_valid(folder);
}

/* The name of a folder that no file spells out cannot matter to the compiler, and is not the run's
 * business. It becomes a number. */
static const char *place_of(const struct user_file *file, const char *folder,
                            struct names *numbered) {
    const struct names parts = names_split(path_absolute(folder), "/");
    const char *place = ".";
    FOR_EACH (part, parts) {
        names_add(numbered, *part);
        size_t number = 0;
        while (strcmp(numbered->items[number], *part) != 0)
            number++;
        place = path_join(place, is_spelled(file, *part) ? *part : text_format("_%zu", number));
    }
    return place;
}

void headers_place(struct user_file *file) {
    struct names numbered = {0};
    file->folders = file->link_places = (struct names){0};
    names_append(&file->link_places, file->link);
    if (file->headers.count == 0)
        return;
    PUSH(file->folders, place_of(file, path_folder(file->path), &numbered));
    FOR_EACH (folder, file->includes)
        PUSH(file->folders, place_of(file, *folder, &numbered));
    FOR_EACH_MUTABLE (header, file->headers) {
        header->copy =
            text_format("%s-header-%td.h", path_stem(file->copy), header - file->headers.items + 1);
        header->digest = file_text_digest(&header->text);
        header->place = path_join(place_of(file, path_folder(header->path), &numbered),
                                  path_name(header->path));
        FOR_EACH_MUTABLE (word, file->link_places)
            *word = strcmp(path_absolute(*word), path_absolute(header->path)) == 0 ? header->place
                                                                                   : *word;
    }
}

bool headers_restore(struct user_file *file, struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    const char *root = text_format("%s/headers-of-%s", scratch, file->copy);
    FOR_EACH (place, file->folders) {
        const char *folder = path_join(root, *place);
        if (!folder_create(folder, error))
            return false;
        if (place == file->folders.items)
            file->path = path_join(folder, file->copy);
        else
            PUSH(file->includes, folder);
    }
    names_append(&file->link, file->link_places);
    FOR_EACH_MUTABLE (header, file->headers) {
        header->path = path_join(root, header->place);
        FOR_EACH_MUTABLE (word, file->link)
            *word = strcmp(*word, header->place) == 0 ? header->path : *word;
        if (!folder_create(path_folder(header->path), error) ||
            !file_write(header->path, header->text.data, header->text.length, error))
            return false;
    }
    return !file->folders.count ||
           file_write(file->path, file->text.data, file->text.length, error);
}
