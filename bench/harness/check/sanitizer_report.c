#include "bench/harness/check/sanitizer_report.h"

#include <stdlib.h>

#include "bench/harness/support/path.h"

/* bench/harness/contender/host.c has each frame printed as "frame NUMBER OFFSET MODULE". */
#define FRAME "frame "
#define REPORT "ERROR: AddressSanitizer: "
#define SUMMARY "SUMMARY: AddressSanitizer: "

enum { MOST_FRAMES = 64, LOOK_UP_SECONDS = 20, QUOTED_WIDTH = 160 };

struct report {
    const struct user_file *file;
    const char *program;
    struct names lines; /* of the report */
};

struct place {
    const char *title; /* "mine.c:9"; NULL if no frame is the user's */
    const char *code;
};

static const char *behind(const char *text, const char *start) {
    const char *found = strstr(text, start);
    return found ? found + strlen(start) : NULL;
}

static bool is_frame(const char *line) {
    return text_starts_with(line, FRAME);
}

static const char *line_of(const char *text, long number) {
    for (; number > 1 && *text; number--)
        text += strcspn(text, "\n") + (strchr(text, '\n') != NULL);
    text += strspn(text, " \t");
    const size_t length = strcspn(text, "\r\n");
    return length <= QUOTED_WIDTH ? text_format("%.*s", (int)length, text) : "";
}

/* `found` is such as "/home/me/mine.c:9 (discriminator 2)". */
static struct place place_in(const char *found, const char *path, const char *text) {
    const char *colon = strrchr(found, ':');
    const long number = colon ? strtol(colon + 1, NULL, 10) : 0;
    if (number <= 0 || strcmp(path_absolute(text_format("%.*s", (int)(colon - found), found)),
                              path_absolute(path)) != 0)
        return (struct place){0};
    return (struct place){text_format("%s:%ld", path, number), line_of(text, number)};
}

/* Finds the innermost line of the user's code in the stack trace that starts at line `first`. */
static struct place place_of_stack(const struct report *report, size_t first) {
    struct names words = {0};
    names_add_words(&words, "addr2line --inlines -e");
    PUSH(words, report->program);
    for (size_t at = first;
         at < report->lines.count && words.count < MOST_FRAMES && is_frame(report->lines.items[at]);
         at++) {
        const char *offset = strstr(report->lines.items[at], "0x");
        if (offset && strstr(offset, report->program))
            PUSH(words, text_format("%.*s", (int)strcspn(offset, " "), offset));
    }
    PUSH(words, NULL);
    struct child_result result;
    struct error ignored; /* the verdict stands without its line */
    if (!child_run(&(struct child){.arguments = words.items, .limits.seconds = LOOK_UP_SECONDS},
                   &result, &ignored))
        return (struct place){0};
    const struct user_file *file = report->file;
    const struct names found = names_split(result.output, "\n");
    struct place place = {0};
    FOR_EACH (line, found) {
        if (!file && !strchr(*line, '?'))
            return (struct place){
                text_format("%.*s", (int)strcspn(path_name(*line), " "), path_name(*line)), ""};
        if (!file)
            continue;
        place = place.title ? place : place_in(*line, file->path, file->text.data);
        FOR_EACH (header, file->headers)
            place = place.title ? place : place_in(*line, header->path, header->text.data);
    }
    return place;
}

/* Rewords a useful line of the report without its addresses. Returns NULL for any other line. */
static const char *fact_in(const char *line) {
    const char *location = behind(line, " is located "), *variable = strstr(line, " '");
    if (text_starts_with(line, "READ of") || text_starts_with(line, "WRITE of"))
        return text_format("%.*s.", (int)(strstr(line, " at ") ? strstr(line, " at ") - line : 0),
                           line);
    if (location && strstr(location, "-byte region"))
        return text_format("The address is %.*s.", (int)strcspn(location, "[") - 1, location);
    if (location && strstr(location, " defined in "))
        return text_format("The address is %.*s.",
                           (int)(strstr(location, " defined in ") - location), location);
    if (variable && strstr(line, "<== Memory access"))
        return text_format("The address is in or beside the variable%.*s.",
                           (int)strcspn(variable + 2, "'") + 3, variable);
    return strstr(line, "address points to the zero page") ? "The pointer is null." : NULL;
}

bool sanitizer_report_has_trace(const struct outcome *mistake) {
    return mistake->fault == FAULT_ENDED && strstr(mistake->said, FRAME "0 ") &&
           !strstr(mistake->said, "CHECK failed");
}

/* Signals that the sanitizer reports too, but that are not about memory. */
static const char *signal_of(const char *kind) {
    return strcmp(kind, "FPE") == 0   ? "Floating point exception"
           : strcmp(kind, "ILL") == 0 ? "Illegal instruction"
                                      : NULL;
}

bool sanitizer_report_explain(struct outcome *mistake, const struct user_file *file,
                              const struct program *program, const char **quoted) {
    if (!sanitizer_report_has_trace(mistake))
        return false;
    const char *start = strstr(mistake->said, REPORT), *summary = behind(mistake->said, SUMMARY);
    const struct report report = {file, program->file,
                                  names_split(start ? start : mistake->said, "\n")};
    struct text_stream said;
    text_open(&said);
    struct place fault = {0};
    size_t stacks = 0;
    for (size_t at = 0; at < report.lines.count; at++) {
        const char *line = report.lines.items[at], *before = at ? report.lines.items[at - 1] : "";
        const char *event = strstr(before, "freed by")       ? "freed"
                            : strstr(before, "allocated by") ? "allocated"
                                                             : NULL;
        if (!is_frame(line) && (!start || fact_in(line)))
            fprintf(said.stream, "%s\n", start ? fact_in(line) : line);
        if (!is_frame(line) || is_frame(before) || (stacks++ > 0 && !event))
            continue;
        const struct place place = place_of_stack(&report, at);
        if (!event)
            fault = place;
        else if (place.title)
            fprintf(said.stream, "It was %s at %s.\n", event, place.title);
    }
    mistake->said = text_close(&said);
    const char *kind = summary ? text_format("%.*s", (int)strcspn(summary, " \n"), summary) : NULL;
    if (kind)
        mistake->what = signal_of(kind) ? text_format("crashed (%s)", signal_of(kind))
                                        : text_format("has a memory error (%s)", kind);
    if (fault.title) {
        mistake->what = text_format("%s at %s", mistake->what, fault.title);
        *quoted = fault.code;
    }
    return kind && !signal_of(kind);
}
