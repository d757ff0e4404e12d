/* The report's Markdown as HTML, through cmark-gfm. */
#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <stdlib.h>

#include "bench/harness/report/page.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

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

/* Any heading ends a fold. */
static void put_heading(FILE *stream, cmark_node *heading, bool *in_fold) {
    fputs(*in_fold ? "</details>\n" : "", stream);
    *in_fold = cmark_node_get_heading_level(heading) == HEADING_FOLD;
    fprintf(stream, *in_fold ? "<details><summary>%s</summary>\n" : "%s", render(heading));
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
            "<title>" REPORT_TITLE "</title>\n<style>\n%s</style>\n</head>\n<body>\n",
            style.data);
    bool ok = true;
    cmark_node *document = parse(markdown);
    bool in_fold = false;
    for (cmark_node *block = cmark_node_first_child(document); ok && block;
         block = cmark_node_next(block))
        if (image_in(block))
            ok = put_figure(stream, image_in(block), folder, error);
        else if (cmark_node_get_type(block) == CMARK_NODE_HEADING)
            put_heading(stream, block, &in_fold);
        else
            fputs(render(block), stream);
    cmark_node_free(document);
    fprintf(stream, "%s</body>\n</html>\n", in_fold ? "</details>\n" : "");
    *html = text_close(&page);
    return ok;
}
