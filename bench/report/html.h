/* The report's Markdown as HTML, through cmark-gfm. */
#ifndef BENCH_REPORT_HTML_H
#define BENCH_REPORT_HTML_H

#include "solvers/error.h"

/* One page with the style sheet and the figures inside it. The figures are read from `folder`. */
bool html_from_markdown(const char *markdown, const char *folder, const char **html,
                        struct error *error);

#endif
