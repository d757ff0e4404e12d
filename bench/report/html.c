#include "bench/report/html.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <stdlib.h>
#include <string.h>

#include "bench/report/page.h"
#include "bench/support/arena.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static cmark_node *parse(const char *markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown, strlen(markdown));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return document;
}

/* The report gives each image a paragraph of its own. */
static cmark_node *image_in(cmark_node *block) {
    cmark_node *child = cmark_node_first_child(block);
    return child && cmark_node_get_type(child) == CMARK_NODE_IMAGE ? child : NULL;
}

/* A data URL for a double-quoted attribute. Most of an SVG can stay as it is, which makes this
 * smaller than base64. */
static const char *data_url(const char *svg) {
    struct text_stream url;
    FILE *stream = text_open(&url);
    fputs("data:image/svg+xml,", stream);
    for (const unsigned char *byte = (const unsigned char *)svg; *byte; byte++)
        if (*byte == '\t' || *byte == '\n')
            fputc(' ', stream);
        else if (*byte < ' ' || *byte > '~' || strchr("\"#%&", *byte))
            fprintf(stream, "%%%02X", *byte);
        else
            fputc(*byte, stream);
    return text_close(&url);
}

static const char *render(cmark_node *node) {
    char *rendered = cmark_render_html(node, CMARK_OPT_DEFAULT, NULL);
    const char *html = text_format("%s", rendered);
    free(rendered);
    return html;
}

/* cmark refuses SVG in a data URL, so it renders the tag with an empty one. */
static bool put_figure(FILE *stream, cmark_node *image, const char *folder, struct error *error) {
    struct file_text svg;
    if (!file_read(path_join(folder, cmark_node_get_url(image)), &svg, error))
        return false;
    cmark_node_set_url(image, "");
    fprintf(stream, "<figure><img src=\"%s\"%s</figure>\n", data_url(svg.data),
            render(image) + strlen("<img src=\"\""));
    return true;
}

static const char *text_within(cmark_node *node) {
    const char *text = "";
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        text = text_format("%s%s", text, cmark_node_get_literal(child));
    return text;
}

/* Where the page has got to. Each heading of level 2 opens a section. */
struct place {
    struct names anchors;
    bool in_front; /* before the contents */
};

static void put_heading(FILE *stream, cmark_node *heading, struct place *place) {
    const char *text = text_within(heading);
    const int level = cmark_node_get_heading_level(heading);
    place->in_front &= strcmp(text, CONTENTS_TITLE) != 0;
    if (level == 2)
        fprintf(stream, "</section>\n<section%s>\n", place->in_front ? " class=\"front\"" : "");
    fprintf(stream, "<h%d id=\"%s\"%s", level, page_anchor(text, &place->anchors),
            render(heading) + strlen("<h1"));
}

static void put_table(FILE *stream, cmark_node *table, const struct place *place) {
    enum { MOST_OPEN_ROWS = 12 };
    size_t rows = 0;
    for (cmark_node *row = cmark_node_next(cmark_node_first_child(table)); row;
         row = cmark_node_next(row))
        rows++;
    if (rows <= MOST_OPEN_ROWS || place->in_front)
        fputs(render(table), stream);
    else
        fprintf(stream, "<details><summary>A table of %zu rows</summary>\n%s</details>\n", rows,
                render(table));
}

bool html_from_markdown(const char *markdown, const char *folder, const char **html,
                        struct error *error) {
    const char *style_path = path_of_data("plots/report.css", error);
    struct file_text style;
    if (!style_path || !file_read(style_path, &style, error))
        return false;
    struct text_stream page;
    FILE *stream = text_open(&page);
    fprintf(stream,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>" REPORT_TITLE "</title>\n<style>\n%s</style>\n</head>\n<body>\n<section>\n",
            style.data);
    bool ok = true;
    cmark_node *document = parse(markdown);
    struct place place = {.in_front = strstr(markdown, "\n## " CONTENTS_TITLE "\n")};
    for (cmark_node *block = cmark_node_first_child(document); ok && block;
         block = cmark_node_next(block))
        if (image_in(block))
            ok = put_figure(stream, image_in(block), folder, error);
        else if (cmark_node_get_type(block) == CMARK_NODE_HEADING)
            put_heading(stream, block, &place);
        else if (strcmp(cmark_node_get_type_string(block), "table") == 0)
            put_table(stream, block, &place);
        else
            fputs(render(block), stream);
    cmark_node_free(document);
    fputs("</section>\n</body>\n</html>\n", stream);
    *html = text_close(&page);
    return ok;
}
