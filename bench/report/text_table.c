#include "bench/report/text_table.h"

#include "bench/report/words.h"

const char *table_alignment(size_t texts, size_t numbers) {
    char *alignment = arena_allocate(texts + numbers + 1, 1);
    memset(alignment, 'r', texts + numbers);
    return memset(alignment, 'l', texts);
}

const char *table_cell(const struct table_row *row, size_t column) {
    return row->cells[column] ? words_printable(row->cells[column]) : "";
}

void table_measure(const struct table *table, size_t widths[TABLE_MOST_COLUMNS]) {
    for (size_t column = 0; table->alignment[column]; column++)
        for (size_t row = table->count; row-- > 0;) {
            const size_t width = words_width(table_cell(&table->items[row], column));
            if (width > widths[column] && (row > 0 || widths[column] > 0))
                widths[column] = width;
        }
}
