/* Runs the scripts in plots/. A script gets numbers on its command line and in data.tsv, and all
 * text in labels.tsv, so that no user's name is ever read as a command. */
#ifndef BENCH_HARNESS_REPORT_GNUPLOT_H
#define BENCH_HARNESS_REPORT_GNUPLOT_H

#include "bench/harness/analysis/study.h"

enum format { FORMAT_SVG, FORMAT_PNG, FORMAT_PDF, FORMAT_COUNT };

/* The formats to draw besides SVG, which is always drawn. */
struct formats {
    bool wanted[FORMAT_COUNT];
};

bool formats_parse(const struct names *names, struct formats *formats, struct error *error);

/* The figures drawn so far, in a scratch folder. After the first failure, which it puts in `error`,
 * `ok` is false and nothing more is drawn. */
struct plotter {
    const char *folder;
    struct error *error;
    bool ok;
    struct formats formats;
    const struct study *study; /* whose words are on the axes */
    struct names files;
};

struct plotter plotter_open(struct formats formats, const struct study *study, struct error *error);

struct figure {
    const char *script, *settings;
    struct text_stream labels, data;
    double label_count;
    const char *setting; /* to stand below it, in place of the study's CPU and build */
    struct names notes;  /* sentences to stand below it */
};

/* `script` is a name without .gp; `columns` are the names of data.tsv's, with tabs between. */
struct figure *figure_begin(const char *script, const char *title, const char *columns);

/* Sets a variable of the script. */
void figure_set(struct figure *figure, const char *name, double value);

/* Returns the label's number, from 1. `role` chooses its colour. */
double figure_add_label(struct figure *figure, const char *text, const char *role);

void figure_add_row(struct figure *figure, const double *values, size_t count);
#define FIGURE_ROW(figure, ...)                                                                    \
    figure_add_row(figure, (const double[]){__VA_ARGS__},                                          \
                   sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* Three values of a row. An estimate without an interval is drawn as a bare point. */
#define FIGURE_ESTIMATE(estimate)                                                                  \
    (estimate).value, fmin((estimate).low, (estimate).value),                                      \
        fmax((estimate).high, (estimate).value)

/* Draws SUBJECT-SCRIPT.svg, with `suffix` before the dot, and the same in the other formats.
 * Returns their names, or none on failure. The report's hooks may replace the subject. */
struct names figure_finish(struct figure *figure, struct plotter *plotter, const char *subject,
                           const char *suffix);

/* Copies the figures into a report's folder, and removes those that an earlier report left there
 * and that were not drawn again. */
bool plotter_publish(const struct plotter *plotter, const char *folder);

#endif
