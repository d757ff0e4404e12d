#include "bench/judge/outline.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>

/* "# 12 "name" 1 3": the flags say that a file is entered or left, and that it is the system's. */
struct marker {
    const char *name;
    bool enters, leaves, is_system;
};

static bool read_marker(const char *line, struct marker *marker) {
    if (line[0] != '#' || line[1] != ' ' || !isdigit((unsigned char)line[2]))
        return false;
    const char *at = line + strcspn(line, "\"\n");
    if (*at++ != '"')
        return false;
    char *name = arena_allocate(strcspn(at, "\n") + 1, 1);
    *marker = (struct marker){.name = name};
    for (; *at && *at != '"' && *at != '\n'; at++) {
        const bool escaped = at[0] == '\\' && at[1];
        at += escaped;
        if (escaped && strspn(at, "01234567") >= 3) {
            *name++ = (char)strtol(text_format("%.3s", at), NULL, 8);
            at += 2;
        } else {
            *name++ = (char)(escaped && *at == 'n' ? '\n' : escaped && *at == 't' ? '\t' : *at);
        }
    }
    for (; *at && *at != '\n'; at++) {
        marker->enters |= *at == '1';
        marker->leaves |= *at == '2';
        marker->is_system |= *at == '3';
    }
    return true;
}

const char *outline_own_code(const char *code) {
    struct text_stream own;
    text_open(&own);
    struct marker marker = {0};
    for (size_t length = 0; *code; code += length + (code[length] != '\0')) {
        length = strcspn(code, "\n");
        if (read_marker(code, &marker) || !marker.is_system)
            fprintf(own.stream, "%.*s\n", (int)length, code);
    }
    return text_close(&own);
}

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           (uint8_t)character > 127;
}

static const char *past(const char *at, const char *closing) {
    const char *found = strstr(at, closing);
    return found ? found + strlen(closing) : at + strlen(at);
}

static const char *token_end(const char *at) {
    const char *end = at;
    while (is_name_character(*end) || (*end == '\'' && isdigit((unsigned char)*at)))
        end++;
    if (end > at && end[-1] == 'R' && *end == '"')
        return past(end, text_format(")%.*s\"", (int)strcspn(end + 1, "("), end + 1));
    if (end > at)
        return end;
    if (*at == '#' || text_starts_with(at, "//"))
        return at + strcspn(at, "\n");
    if (text_starts_with(at, "/*"))
        return past(at + 2, "*/");
    if (*at != '"' && *at != '\'')
        return at + (text_starts_with(at, "::") ? 2 : 1);
    for (end++; *end && *end != *at && *end != '\n'; end++)
        end += *end == '\\' && end[1];
    return end + (*end != '\0');
}

struct scope {
    const char *name; /* as in struct definition; NULL in a body, where nothing counts */
    bool is_class;
};

struct scanner {
    const char *function;
    struct outline outline;
    VECTOR(struct scope) scopes;
    struct names files;       /* the headers that are open */
    struct names head;        /* the tokens since the last brace or semicolon */
    struct names all_classes; /* by their last name */
    int32_t parentheses;
};

static bool head_is(const struct scanner *scanner, size_t index, const char *token) {
    return index < scanner->head.count && strcmp(scanner->head.items[index], token) == 0;
}

/* The tokens from `first` up to `end`, joined. */
static const char *head_text(const struct scanner *scanner, size_t first, size_t end) {
    const char *text = "";
    for (; first < end; first++)
        text = text_format("%s%s", text, scanner->head.items[first]);
    return text;
}

static void add_definition(struct scanner *scanner, struct scope outer, size_t name) {
    size_t first = name;
    while (first >= 2 && head_is(scanner, first - 1, "::"))
        first -= 2;
    const struct names *files = &scanner->files;
    const char *parameters = head_text(scanner, name, scanner->head.count);
    PUSH(scanner->outline.definitions,
         (struct definition){
             .scope = text_format("%s%s", outer.name, head_text(scanner, first, name)),
             .header = files->count ? files->items[files->count - 1] : NULL,
             .is_member = first < name
                              ? names_have(&scanner->all_classes, scanner->head.items[name - 2])
                              : outer.is_class,
             .takes_pointers = strchr(parameters, '*') && !strchr(parameters, '<')});
}

static struct scope open_class(struct scanner *scanner, struct scope outer, size_t keyword) {
    const char *name = "";
    for (size_t at = keyword + 1; at < scanner->head.count && !head_is(scanner, at, ":"); at++)
        name = head_is(scanner, at, "final") ? name : scanner->head.items[at];
    if (!is_name_character(*name))
        return (struct scope){0};
    const char *scope = text_format("%s%s::", outer.name, name);
    PUSH(scanner->all_classes, name);
    if (strcmp(name, OUTLINE_CLASS) == 0) {
        PUSH(scanner->outline.classes, scope);
        scanner->outline.has_own_class |= scanner->files.count == 0;
    }
    return (struct scope){scope, true};
}

/* Returns the scope that the brace after `head` opens. */
static struct scope open_scope(struct scanner *scanner, struct scope outer) {
    const size_t count = scanner->head.count;
    size_t keyword = count;
    for (size_t at = 0; at < count; at++) {
        if (head_is(scanner, at, scanner->function) && head_is(scanner, at + 1, "(")) {
            add_definition(scanner, outer, at);
            return (struct scope){0};
        }
        if (head_is(scanner, at, "namespace"))
            return (struct scope){.name = text_format("%s%s%s", outer.name,
                                                      head_text(scanner, at + 1, count),
                                                      at + 1 < count ? "::" : "")};
        if (head_is(scanner, at, "class") || head_is(scanner, at, "struct"))
            keyword = at;
    }
    if (count == 2 && head_is(scanner, 0, "extern"))
        return outer;
    return keyword < count ? open_class(scanner, outer, keyword) : (struct scope){0};
}

static bool names_the_class(const struct scanner *scanner) {
    const size_t last = scanner->head.count - 1;
    return (head_is(scanner, 0, "using") && head_is(scanner, 1, OUTLINE_CLASS)) ||
           ((head_is(scanner, 0, "using") || head_is(scanner, 0, "typedef")) &&
            head_is(scanner, last, OUTLINE_CLASS));
}

static void take_token(struct scanner *scanner, const char *token) {
    const struct scope scope = scanner->scopes.items[scanner->scopes.count - 1];
    scanner->parentheses += (*token == '(') - (*token == ')');
    scanner->outline.is_mentioned |= strcmp(token, scanner->function) == 0;
    if (scanner->parentheses > 0 || !strchr("{};", *token)) {
        PUSH(scanner->head, token);
        return;
    }
    if (*token == '{') {
        const struct scope inner = scope.name ? open_scope(scanner, scope) : scope;
        PUSH(scanner->scopes, inner);
    } else if (*token == '}') {
        scanner->outline.is_unbalanced |= scanner->scopes.count == 1;
        scanner->scopes.count -= scanner->scopes.count > 1;
    } else if (scanner->scopes.count == 1 && names_the_class(scanner)) {
        PUSH(scanner->outline.classes, OUTLINE_CLASS "::");
    }
    scanner->head.count = 0;
}

static void take_marker(struct scanner *scanner, struct marker marker) {
    if (marker.enters)
        PUSH(scanner->files, marker.name);
    scanner->files.count -= marker.leaves && scanner->files.count > 0;
    if (marker.enters && !marker.is_system && marker.name[0] != '<')
        names_add(&scanner->outline.headers, marker.name);
}

struct outline outline_of(const char *code, const char *function) {
    struct scanner scanner = {.function = function};
    PUSH(scanner.scopes, (struct scope){.name = ""});
    for (const char *end = NULL; *code; code = end) {
        struct marker marker;
        end = token_end(code);
        const bool is_comment = *code == '/' && end > code + 1;
        if (read_marker(code, &marker))
            take_marker(&scanner, marker);
        else if (!isspace((unsigned char)*code) && *code != '#' && !is_comment)
            take_token(&scanner, text_format("%.*s", (int)(end - code), code));
    }
    scanner.outline.is_unbalanced |= scanner.scopes.count > 1 || scanner.parentheses != 0;
    return scanner.outline;
}
