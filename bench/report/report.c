/* Puts the report's files in their folder. Everything is drawn first, so that a failure of gnuplot
 * leaves the folder as it was. */
#include "bench/report/report.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "bench/report/document.h"
#include "bench/report/exports.h"
#include "bench/report/html.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static bool contains(const char *const *names, const char *name) {
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names;
}

/* The folder's earlier report tells which of its files are figures of ours. */
static bool remove_stale_figures(const char *folder, const char *const *figures,
                                 struct error *error) {
    static const char opening[] = "# " DOCUMENT_TITLE "\n";
    const char *path = path_join(folder, "report.md");
    struct file_text earlier = {.data = ""};
    if (file_exists(path) && !file_read(path, &earlier, error))
        return false;
    if (strncmp(earlier.data, opening, strlen(opening)) != 0)
        return true;
    for (const char **name = markdown_images(earlier.data); *name; name++) {
        const char *stale = path_join(folder, *name);
        if (figure_name_is_valid(*name) && !contains(figures, *name) && unlink(stale) != 0 &&
            errno != ENOENT)
            return failure(error, ERROR_FAILED, "cannot remove %s: %s", stale, strerror(errno));
    }
    return true;
}

bool report_write(const struct run *run, const char *folder, struct error *error) {
    const struct study study = study_of(run);
    struct gallery gallery = gallery_open(error);
    const char *markdown = document_of(&study, &gallery), *html = NULL;
    if (!gallery.ok || !html_from_markdown(markdown, gallery.folder, &html, error))
        return false;

    const char **figures = markdown_images(markdown);
    if (!folder_create(folder, error) || !remove_stale_figures(folder, figures, error))
        return false;
    for (const char **name = figures; *name; name++)
        if (!file_copy(path_join(gallery.folder, *name), path_join(folder, *name), error))
            return false;
    return exports_write(&study, folder, error) &&
           file_write(path_join(folder, "report.md"), markdown, strlen(markdown), error) &&
           file_write(path_join(folder, "report.html"), html, strlen(html), error);
}
