/* Text by its characters, and the columns that those take. */
#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "bench/harness/report/words.h"

struct character {
    size_t bytes;
    int width; /* negative if it cannot be printed */
};

/* The locale is fixed, so that the user's own cannot change a report's bytes. */
static struct character first_character(const char *text) {
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t previous = uselocale(utf8);
    wchar_t wide = 0;
    const size_t length = strnlen(text, 4), bytes = mbrtowc(&wide, text, length, &(mbstate_t){0});
    const struct character character =
        bytes > length ? (struct character){1, -1} : (struct character){bytes, wcwidth(wide)};
    uselocale(previous);
    return character;
}

static bool is_printable(const char *text) {
    while (*text && first_character(text).width >= 0)
        text += first_character(text).bytes;
    return !*text;
}

const char *words_printable(const char *text) {
    if (is_printable(text))
        return text;
    struct text_stream printable;
    FILE *stream = text_open(&printable);
    for (struct character character; *text; text += character.bytes) {
        character = first_character(text);
        if (character.width < 0)
            fputs("\uFFFD", stream);
        else
            fwrite(text, 1, character.bytes, stream);
    }
    return text_close(&printable);
}

size_t words_width(const char *text) {
    size_t width = 0;
    for (struct character character; *text; text += character.bytes) {
        character = first_character(text);
        width += (size_t)abs(character.width);
    }
    return width;
}

size_t words_fitting(const char *text, size_t width) {
    size_t bytes = 0;
    for (size_t used = 0; text[bytes];) {
        const struct character character = first_character(text + bytes);
        used += (size_t)abs(character.width);
        if (used > width && bytes > 0)
            break;
        bytes += character.bytes;
    }
    return bytes;
}

const char *words_capital(const char *text) {
    return text_format("%c%s", toupper((unsigned char)*text), text + (*text != '\0'));
}

/* The longest end of the text that is at most this wide. */
static const char *end_of(const char *text, size_t width) {
    while (words_width(text) > width)
        text += first_character(text).bytes;
    return text;
}

const char *words_short(const char *name) {
    enum { HEAD = 19, TAIL = 12 };
    const char *text = words_printable(name);
    const size_t width = words_width(text);
    if (width <= HEAD + 1 + TAIL)
        return text;
    return text_format("%.*s…%s", (int)(end_of(text, width - HEAD) - text), text,
                       end_of(text, TAIL));
}
