/* Puts the report's files in their folder. Everything is drawn first, so that a failure of gnuplot
 * leaves the folder as it was. */
#include "bench/report/report.h"

#include "bench/report/document.h"
#include "bench/report/exports.h"
#include "bench/report/html.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

bool report_write(const struct run *run, const char *folder, struct error *error) {
    const struct studies studies = studies_of(run);
    struct gallery gallery = gallery_open(error);
    const char *markdown = document_of(studies.items, &gallery), *html = NULL;
    return gallery.ok && html_from_markdown(markdown, gallery.folder, &html, error) &&
           folder_create(folder, error) && gallery_hang(&gallery, folder) &&
           exports_write(&studies, folder, error) &&
           file_write(path_join(folder, "report.md"), markdown, strlen(markdown), error) &&
           file_write(path_join(folder, "report.html"), html, strlen(html), error);
}
