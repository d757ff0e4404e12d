#include "bench/judge/runtime.h"

#include <ctype.h>

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/* The end of the comment, string, name or other character that starts here. A short string also
 * ends with its line, so that a quote in a regular expression hides no more than that. */
static const char *token_end(const struct runtime *runtime, const char *at) {
    static const char *const enclosures[][2] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"},
                                                {"`", "`"},   {"\"", "\""},         {"'", "'"}};
    if (text_starts_with(at, runtime->comment))
        return at + strcspn(at, "\r\n");
    for (size_t index = 0; index < COUNT_OF(enclosures); index++) {
        const char *opening = enclosures[index][0], *closing = enclosures[index][1];
        const bool is_short = strcmp(opening, "\"") == 0 || strcmp(opening, "'") == 0;
        if (!text_starts_with(at, opening))
            continue;
        for (at += strlen(opening); *at && !(is_short && *at == '\n'); at++) {
            if (text_starts_with(at, closing))
                return at + strlen(closing);
            at += *at == '\\' && at[1];
        }
        return at;
    }
    while (is_name_character(at[0]) && is_name_character(at[1]))
        at++;
    return at + 1;
}

/* Returns no tokens if `name` is absent, to save time on large files that are not solutions. */
static struct names tokens_of(const struct runtime *runtime, const char *source, const char *name) {
    struct names tokens = {0};
    if (!strstr(source, name))
        return tokens;
    for (const char *end = NULL; *source; source = end) {
        end = token_end(runtime, source);
        if (!isspace((unsigned char)*source) && !text_starts_with(source, runtime->comment) &&
            !text_starts_with(source, "/*"))
            PUSH(tokens, text_format("%.*s", (int)(end - source), source));
    }
    return tokens;
}

/* "" beyond either end. */
static const char *token_at(const struct names *tokens, size_t index) {
    return index < tokens->count ? tokens->items[index] : "";
}

/* `words` has a space on both sides of each. */
static bool token_is(const struct names *tokens, size_t index, const char *words) {
    return strstr(words, text_format(" %s ", token_at(tokens, index))) != NULL;
}

/* A keyword is enough, so that a definition with a slip in it is still taken for one. */
static bool is_definition(const struct runtime *runtime, const struct names *tokens, size_t name) {
    if (token_is(tokens, name - 1, runtime->definers))
        return true;
    if (token_is(tokens, name - 1, " void ")) /* a test that is named after it */
        return false;
    if (token_is(tokens, name + 1, " = : "))
        return !token_is(tokens, name + 2, " require ");
    size_t after = name + 1;
    for (size_t depth = 0; after < tokens->count && (depth || token_is(tokens, after, " ( "));
         after++)
        depth = depth + token_is(tokens, after, " ( ") - token_is(tokens, after, " ) ");
    return after > name + 1 && !token_is(tokens, name - 1, " . ") &&
           token_is(tokens, after, " { : ");
}

enum presence script_presence(const struct runtime *runtime, const char *source,
                              const char *function) {
    const struct names tokens = tokens_of(runtime, source, function);
    for (size_t index = 0; index < tokens.count; index++)
        if (strcmp(tokens.items[index], function) == 0 && is_definition(runtime, &tokens, index))
            return PRESENCE_DEFINED;
    return names_have(&tokens, function) ? PRESENCE_MENTIONED : PRESENCE_ABSENT;
}

char *script_with_floor_division(const struct runtime *runtime, const char *source) {
    struct text_stream changed;
    text_open(&changed);
    for (const char *at = source, *end = NULL; *at; at = end) {
        end = *at == '/' ? at + strspn(at, "/") : token_end(runtime, at);
        fprintf(changed.stream, "%.*s", *at == '/' ? 2 : (int)(end - at), *at == '/' ? "//" : at);
    }
    return text_close(&changed);
}

bool script_has_class(const struct runtime *runtime, const char *source, const char *name) {
    const struct names tokens = tokens_of(runtime, source, name);
    for (size_t index = 0; index < tokens.count; index++)
        if (strcmp(tokens.items[index], name) == 0 && token_is(&tokens, index - 1, " class "))
            return true;
    return false;
}
