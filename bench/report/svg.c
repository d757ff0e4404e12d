#include "bench/report/svg.h"

#include <ctype.h>

#include "bench/support/file.h"

/* Every label names it, so the root does instead. */
#define USUAL_FONT " font-family=\"sans-serif\""

/* Of what may be left out at this place in a tag. */
static size_t idle_length(const char *at) {
    static const char *const defaults[] = {" stroke-linecap=\"butt\"", " stroke-linejoin=\"miter\"",
                                           " stroke-width=\"1.00\"",   " color=\"black\"",
                                           " class=\"gridline\"",      USUAL_FONT};
    for (size_t index = 0; index < COUNT_OF(defaults); index++)
        if (text_starts_with(at, defaults[index]))
            return strlen(defaults[index]);
    if (text_starts_with(at, ".00") && isdigit((unsigned char)at[-1]) &&
        !isdigit((unsigned char)at[3]))
        return strlen(".00");
    return *at == ' ' &&
           (strchr("(,=", at[-1]) || at[1] == ' ' || at[1] == '=' || text_starts_with(at, " '/>"));
}

/* Of an empty group that starts here; else 0. */
static size_t empty_length(const char *at) {
    static const char closing[] = ">\n</g>\n";
    const char *end = text_starts_with(at, "<g ") ? strchr(at, '>') : NULL;
    return end && text_starts_with(end, closing) ? (size_t)(end - at) + strlen(closing) : 0;
}

/* A label's own < is escaped, so every < opens a tag. */
bool svg_compact(const char *path, struct error *error) {
    struct file_text svg;
    if (!file_read(path, &svg, error))
        return false;
    struct text_stream compact;
    text_open(&compact);
    bool in_tag = false;
    for (const char *at = svg.data; *at;) {
        if (text_starts_with(at, "<svg ")) {
            fputs("<svg" USUAL_FONT, compact.stream);
            at += strlen("<svg");
            in_tag = true;
        }
        const size_t skipped = in_tag ? idle_length(at) : *at == '\t' ? 1 : empty_length(at);
        in_tag = skipped ? in_tag : *at == '<' || (in_tag && *at != '>');
        if (!skipped)
            fputc(*at, compact.stream);
        at += skipped ? skipped : 1;
    }
    const char *text = text_close(&compact);
    return file_write(path, text, compact.length, error);
}
