/* Text and tables that fit the terminal of the standard output. */
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "bench/harness/report/page.h"
#include "bench/harness/report/words.h"

enum { PROSE_WIDTH = 80, LEAST_WIDTH = 20, ROOMY_COLUMN = 32, MARK_WIDTH = 2 };

static size_t width_of(size_t otherwise) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    const char *given = getenv("COLUMNS");
    const long asked = given ? strtol(given, NULL, 10) : 0;
    const size_t width = asked > 0 ? (size_t)asked : window.ws_col;
    return width == 0 ? otherwise : width < LEAST_WIDTH ? LEAST_WIDTH : width;
}

/* The bytes of the next piece that should stay on one line, with the spaces before it. */
static size_t piece_of(const char *text, bool in_header) {
    const size_t spaces = strspn(text, " ");
    const size_t length = spaces + strcspn(text + spaces, in_header ? " /-" : " ");
    return length + (text[length] == '/' || text[length] == '-');
}

static size_t span_width(const char *text, size_t bytes) {
    return words_width(text_format("%.*s", (int)bytes, text));
}

/* Only a piece that is wider than the line is broken. */
static struct names wrap(const char *text, size_t width, bool in_header) {
    struct names lines = {0};
    while (words_width(text) > width) {
        size_t taken = 0;
        while (span_width(text, taken + piece_of(text + taken, in_header)) <= width)
            taken += piece_of(text + taken, in_header);
        taken = taken ? taken : words_fitting(text, width);
        PUSH(lines, text_format("%.*s", (int)taken, text));
        text += taken + strspn(text + taken, " ");
    }
    PUSH(lines, text);
    return lines;
}

struct names terminal_lines(const char *text, size_t width) {
    return wrap(words_printable(text), width, false);
}

void terminal_put_text(FILE *stream, const char *bullet, const char *text) {
    const size_t window = width_of(PROSE_WIDTH), indent = strlen(bullet);
    const struct names lines =
        terminal_lines(text, (window < PROSE_WIDTH ? window : PROSE_WIDTH) - indent);
    FOR_EACH (line, lines)
        fprintf(stream, "%*s%s\n", (int)indent, line == lines.items ? bullet : "", *line);
}

struct fit {
    size_t widths[TABLE_MOST_COLUMNS], gap;
};

/* A table is narrowed in steps: first headers and long text wrap, then all text, then numbers. */
enum squeeze { SQUEEZE_GENTLY, SQUEEZE_TEXT, SQUEEZE_ALL, SQUEEZE_KINDS };

static size_t larger(size_t one, size_t other) {
    return one > other ? one : other;
}

static size_t least_width(const struct table *table, size_t column, enum squeeze squeeze) {
    const bool is_number = table->alignment[column] == 'r';
    size_t least = 1;
    FOR_EACH (row, *table) {
        const char *text = row->cells[column];
        const bool in_header = row == table->items;
        size_t wanted = words_width(text);
        if (in_header || squeeze >= (is_number ? SQUEEZE_ALL : SQUEEZE_TEXT))
            wanted = 0;
        else if (!is_number && wanted > ROOMY_COLUMN)
            wanted = ROOMY_COLUMN;
        least = larger(least, wanted);
        for (size_t bytes = 0; *(text += strspn(text, " ")); text += bytes) {
            wanted = span_width(text, bytes = piece_of(text, in_header));
            wanted =
                table->alignment[column] == 'c' && wanted > ROOMY_COLUMN ? ROOMY_COLUMN : wanted;
            least = larger(least, wanted);
        }
    }
    return least;
}

/* Narrows the column that has the most to spare, one character at a time, until the table fits. */
static bool squeeze_into(const struct table *table, size_t room, enum squeeze squeeze,
                         struct fit *fit) {
    size_t least[TABLE_MOST_COLUMNS] = {0}, total = 0;
    *fit = (struct fit){.gap = squeeze == SQUEEZE_GENTLY ? 2 : 1};
    for (size_t column = 0; table->alignment[column]; column++) {
        FOR_EACH (row, *table)
            fit->widths[column] = larger(fit->widths[column], words_width(row->cells[column]));
        least[column] = least_width(table, column, squeeze);
        total += fit->widths[column] + (column ? fit->gap : MARK_WIDTH);
    }
    for (; total > room; total--) {
        size_t widest = 0;
        for (size_t column = 0; table->alignment[column]; column++)
            if (fit->widths[column] - least[column] > fit->widths[widest] - least[widest])
                widest = column;
        if (fit->widths[widest] == least[widest])
            return false;
        fit->widths[widest]--;
    }
    return true;
}

static void put_row(FILE *stream, const struct table *table, const struct table_row *row,
                    const struct fit *fit) {
    struct names lines[TABLE_MOST_COLUMNS] = {{0}};
    size_t height = 0;
    for (size_t column = 0; table->alignment[column]; column++) {
        lines[column] = wrap(row->cells[column], fit->widths[column], row == table->items);
        height = larger(height, lines[column].count);
    }
    for (size_t line = 0; line < height; line++) {
        const char *mark = line == 0 && row->highlighted ? ">" : "";
        fputs(mark, stream);
        /* Spaces are put off until text follows, so that no line ends in them. */
        size_t owed = MARK_WIDTH - strlen(mark);
        for (size_t column = 0; table->alignment[column]; column++) {
            const char *text = line < lines[column].count ? lines[column].items[line] : "";
            const size_t padding = fit->widths[column] - words_width(text);
            const bool right = table->alignment[column] == 'r';
            owed += right ? padding : 0;
            if (*text) {
                fprintf(stream, "%*s%s", (int)owed, "", text);
                owed = 0;
            }
            owed += fit->gap + (right ? 0 : padding);
        }
        fputc('\n', stream);
    }
}

/* Where no columns fit, each row becomes a sentence. */
static void put_records(FILE *stream, const struct table *table) {
    for (const struct table_row *row = table->items + 1; row < table->items + table->count; row++) {
        const char *text = "";
        for (size_t column = 0; table->alignment[column]; column++)
            if (*row->cells[column])
                text = words_join(
                    text, "; ", words_join(table->items->cells[column], ": ", row->cells[column]));
        terminal_put_text(stream, row->highlighted ? "> " : "- ", text);
    }
}

/* Each title stands above the middle of its columns. Gives NULL if one is too wide for them. */
static const char *line_of_groups(const struct table *table, const struct fit *fit) {
    const char *line = "";
    size_t start = MARK_WIDTH, end = MARK_WIDTH;
    for (size_t column = 0; table->alignment[column]; column++) {
        const char *title = table->groups[column],
                   *next = table->alignment[column + 1] ? table->groups[column + 1] : NULL;
        end += fit->widths[column] + fit->gap;
        if (title && next && strcmp(title, next) == 0)
            continue;
        const size_t span = end - fit->gap - start, width = title ? words_width(title) : 0;
        if (width > span)
            return NULL;
        if (title)
            line =
                text_format("%s%*s%s", line,
                            (int)(start + (span - width + 1) / 2 - words_width(line)), "", title);
        start = end;
    }
    return line;
}

/* A copy in which each continuation is a row. */
static struct table with_continuations(const struct table *table) {
    struct table spread = *table;
    spread.count = 0;
    spread.room = (struct vector_room){0};
    FOR_EACH (row, *table) {
        PUSH(spread, *row);
        struct table_row more = {0};
        for (size_t column = 0; row->continuation && table->alignment[column]; column++)
            more.cells[column] =
                column ? "" : text_format("  %s", words_printable(row->continuation));
        if (row->continuation)
            PUSH(spread, more);
    }
    return spread;
}

static bool put_if_it_fits(FILE *stream, const struct table *table, enum squeeze squeeze) {
    struct fit fit;
    const char *groups = NULL;
    if (!squeeze_into(table, width_of(table->prose ? PROSE_WIDTH : SIZE_MAX), squeeze, &fit) ||
        !(groups = line_of_groups(table, &fit)))
        return false;
    fprintf(stream, "%s%s", groups, *groups ? "\n" : "");
    FOR_EACH (row, *table)
        put_row(stream, table, row, &fit);
    return true;
}

/* In a pipe, a row of figures stays one line. */
void terminal_put_table(FILE *stream, const struct table *table) {
    const struct table grouped = with_continuations(table), flat = table_without_groups(&grouped);
    for (enum squeeze squeeze = 0; squeeze < SQUEEZE_KINDS; squeeze++)
        if (put_if_it_fits(stream, &grouped, squeeze) || put_if_it_fits(stream, &flat, squeeze))
            return;
    put_records(stream, &flat);
}
