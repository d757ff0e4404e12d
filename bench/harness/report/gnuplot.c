#include "bench/harness/report/gnuplot.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/harness/report/page.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"
enum { GNUPLOT_SECONDS = 60, NOTE_WIDTH = 66 };

/* plots/common.gp chooses gnuplot's terminal for each format. `ending` marks a complete file. */
static const struct {
    const char *name, *title, *ending;
} kinds[FORMAT_COUNT] = {[FORMAT_SVG] = {"svg", "SVG", "</svg>"},
                         [FORMAT_PNG] = {"png", "PNG", "IEND"},
                         [FORMAT_PDF] = {"pdf", "PDF", "%%EOF"}};

static enum format format_named(const char *name) {
    enum format format = 0;
    while (format < FORMAT_COUNT && strcasecmp(kinds[format].name, name) != 0)
        format++;
    return format;
}

bool formats_parse(const struct names *names, struct formats *formats, struct error *error) {
    *formats = (struct formats){0};
    FOR_EACH (name, *names) {
        const enum format format = format_named(*name);
        if (format == FORMAT_COUNT)
            return failure(error, ERROR_INPUT, "--figures takes svg, png and pdf, not '%s'", *name);
        formats->wanted[format] = true;
    }
    return true;
}

/* gnuplot runs beside copies of its scripts, so that it never has to parse a path. */
static bool copy_script(const struct plotter *plotter, const char *name) {
    const char *source = path_of_data(path_join("plots", name), plotter->error);
    return source && file_copy(source, path_join(plotter->folder, name), plotter->error);
}

struct plotter plotter_open(struct formats formats, const struct study *study,
                            struct error *error) {
    /* gnuplot warns about UTF-8 in other locales, and about a default terminal that it lacks. */
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("GNUTERM");
    struct plotter plotter = {
        .folder = folder_scratch(error), .error = error, .formats = formats, .study = study};
    plotter.formats.wanted[FORMAT_SVG] = true;
    plotter.ok = plotter.folder && copy_script(&plotter, "common.gp") &&
                 copy_script(&plotter, "log_axis.gp");
    return plotter;
}

/* gnuplot reads octal escapes in a field, and these keep quotes from splitting it. Its SVG terminal
 * escapes < and &, but lets through the ]]> that XML forbids; a word joiner breaks that up. */
static void put_label(FILE *stream, const char *text, const char *role) {
    fputc('"', stream);
    for (const char *character = words_printable(text); *character; character++)
        if (strchr("\"\\", *character))
            fprintf(stream, "\\%03o", *character);
        else
            fprintf(stream, "%c%s", *character, text_starts_with(character, "]>") ? "\u2060" : "");
    fprintf(stream, "\"\t%s\n", role);
}

struct figure *figure_begin(const char *script, const char *title, const char *columns) {
    struct figure *figure = arena_allocate(1, sizeof *figure);
    *figure = (struct figure){.script = script, .settings = ""};
    put_label(text_open(&figure->labels), title, "title");
    fprintf(text_open(&figure->data), "%s\n", columns);
    return figure;
}

void figure_set(struct figure *figure, const char *name, double value) {
    figure->settings = text_format("%s%s = %.15g; ", figure->settings, name, value);
}

double figure_add_label(struct figure *figure, const char *text, const char *role) {
    put_label(figure->labels.stream, text, role);
    return ++figure->label_count;
}

void figure_add_row(struct figure *figure, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        fprintf(figure->data.stream, "%.9g%c", values[i], i + 1 < count ? '\t' : '\n');
}

static bool write_input(const struct plotter *plotter, const char *name, const char *text) {
    return file_write(path_join(plotter->folder, name), text, strlen(text), plotter->error);
}

static bool is_whole(const char *path, enum format format, struct error *error) {
    struct file_text text = {.data = ""};
    const char *ending = kinds[format].ending;
    return (!file_exists(path) || file_read(path, &text, error)) &&
           (memmem(text.data, text.length, ending, strlen(ending)) ||
            failure(error, ERROR_FAILED, "gnuplot wrote no complete %s", kinds[format].title));
}

static bool blame_old_version(struct error *error) {
    const char *version = child_version("gnuplot");
    return *version && strverscmp(version, "5.4") < 0 &&
           failure_within(error, "the figures need gnuplot 5.4 or later, and PATH has %s", version);
}

/* gnuplot only warns about a missing column or series, and exits 0, so any message is a failure. */
static bool run_script(const struct plotter *plotter, const char *script, const char *settings,
                       enum format format, const char *file) {
    settings = text_format("%sformat = '%s'; file = '%s'", settings, kinds[format].name, file);
    const char *const arguments[] = {"gnuplot", "--default-settings", "-e", settings, script, NULL};
    const struct child child = {
        .arguments = arguments, .folder = plotter->folder, .limits.seconds = GNUPLOT_SECONDS};
    struct child_result result;
    if (!child_run(&child, &result, plotter->error))
        return blame_old_version(plotter->error);
    if (*result.errors)
        return failure(plotter->error, ERROR_FAILED, "gnuplot warned: %s", result.errors);
    return is_whole(path_join(plotter->folder, file), format, plotter->error);
}

static bool figure_name_is_valid(const char *name) {
    const char *dot = name + strspn(name, NAME_CHARACTERS);
    return *dot == '.' && format_named(dot + 1) < FORMAT_COUNT;
}

/* Appends the lines of the notes to the labels, and then the words for the axes. */
static void add_notes(struct figure *figure, const struct plotter *plotter) {
    double count = 0;
    PUSH(figure->notes, words_or(figure->setting, words_setting(plotter->study)));
    FOR_EACH (note, figure->notes) {
        const struct names lines = **note ? terminal_lines(*note, NOTE_WIDTH) : (struct names){0};
        FOR_EACH (line, lines)
            put_label(figure->labels.stream, *line, "note");
        count += (double)lines.count;
    }
    figure_set(figure, "notes", count);
    const struct terms *terms = plotter->study->terms;
    put_label(figure->labels.stream, terms->input, "term");
    put_label(figure->labels.stream, words_plural(words_short(terms->unit)), "term");
}

struct names figure_finish(struct figure *figure, struct plotter *plotter, const char *subject,
                           const char *suffix) {
    figure_set(figure, "labels", figure->label_count);
    add_notes(figure, plotter);
    subject = words_or(plotter->study->hooks->words.figures, subject);
    const char *labels = text_close(&figure->labels), *data = text_close(&figure->data);
    const char *script = text_format("%s.gp", figure->script);
    struct names files = {0};
    plotter->ok = plotter->ok && copy_script(plotter, script) &&
                  write_input(plotter, "labels.tsv", labels) &&
                  write_input(plotter, "data.tsv", data);
    for (enum format format = 0; plotter->ok && format < FORMAT_COUNT; format++) {
        const char *file =
            text_format("%s-%s%s.%s", subject, figure->script, suffix, kinds[format].name);
        if (!plotter->formats.wanted[format])
            continue;
        plotter->ok = (figure_name_is_valid(file) ||
                       failure(plotter->error, ERROR_INPUT, "that is no name for a figure")) &&
                      run_script(plotter, script, figure->settings, format, file);
        if (!plotter->ok)
            error_prefix(plotter->error, "cannot draw %s", file);
        PUSH(files, file);
        PUSH(plotter->files, file);
    }
    return plotter->ok ? files : (struct names){0};
}

/* A file counts as an earlier figure only if its name has our form and report.md links to it. */
static bool remove_stale(const struct plotter *plotter, const char *folder) {
    struct file_text earlier = {.data = ""};
    const char *report = path_join(folder, "report.md");
    if (file_exists(report) && !file_read(report, &earlier, plotter->error))
        return false;
    if (!text_starts_with(earlier.data, "# " REPORT_TITLE "\n"))
        return true;
    for (const char *link = earlier.data; (link = strstr(link + 1, "]("));) {
        const char *name = text_format("%.*s", (int)strcspn(link + 2, ")"), link + 2);
        const char *path = path_join(folder, name);
        if (figure_name_is_valid(name) && !names_have(&plotter->files, name) && unlink(path) != 0 &&
            errno != ENOENT)
            return failure(plotter->error, ERROR_FAILED, "cannot remove %s: %s", path,
                           strerror(errno));
    }
    return true;
}

bool plotter_publish(const struct plotter *plotter, const char *folder) {
    bool ok = remove_stale(plotter, folder);
    FOR_EACH (name, plotter->files)
        ok = ok &&
             file_copy(path_join(plotter->folder, *name), path_join(folder, *name), plotter->error);
    return ok;
}
