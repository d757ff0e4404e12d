#include "bench/report/comparison_table.h"

#include "bench/report/words.h"

/* It is relative to the baseline, so that has none. */
static const char *change_of(const struct comparison *comparison, double speedup) {
    return comparison->variant->role == ROLE_BASELINE ? "" : words_change(speedup);
}

static const char *text_of(const struct comparison_row *row, enum comparison_field field) {
    const struct comparison *own = row->comparison;
    switch (field) {
    case FIELD_NAME:
        return row->name;
    case FIELD_DETAIL:
        return row->detail;
    case FIELD_FIRST_TIME:
    case FIELD_SECOND_TIME:
        return words_time_of(own->results[field == FIELD_SECOND_TIME]);
    case FIELD_TIMED_PARTS:
        return text_format("%zu", own->timed);
    case FIELD_SPEEDUP:
        return words_ratio(own->speedup.value);
    case FIELD_INTERVAL:
        return words_interval(own->speedup);
    case FIELD_CHANGE:
        return change_of(own, own->speedup.value);
    case FIELD_CHANGE_INTERVAL:
        return words_join(change_of(own, own->speedup.high), " to ",
                          change_of(own, own->speedup.low));
    case FIELD_RAW_CHANGE:
        return words_change(comparison_raw_speedup(*own));
    case FIELD_WORST_CHANGE:
        return change_of(own, comparison_worst(own->parts).speedup.value);
    case FIELD_VERDICT:
        return words_or(row->verdict, verdict_is_resolved(own->verdict) ? verdict_name(own->verdict)
                                                                        : words_reason(*own));
    case FIELD_SIDE:
        return words_estimate(own->speedup);
    default:
        return words_marked(*own);
    }
}

void comparison_table_add(struct comparison_table *table, struct comparison_row row) {
    char *alignment = arena_allocate(TABLE_MOST_COLUMNS + 1, 1);
    struct table_row header = {0}, texts = {.highlighted = row.highlighted};
    for (size_t column = 0; table->columns[column].heading; column++) {
        const enum comparison_field field = table->columns[column].field;
        alignment[column] = field <= FIELD_DETAIL || field == FIELD_VERDICT ? 'l' : 'r';
        header.cells[column] = table->columns[column].heading;
        texts.cells[column] = text_of(&row, field);
        row.comparison += field >= FIELD_SIDE;
    }
    table->text.alignment = alignment;
    if (table->text.count == 0)
        PUSH(table->text, header);
    PUSH(table->text, texts);
}
