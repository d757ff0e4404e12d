/* A table's rows as CSV, by its schema. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/store/csv.h"
#include "bench/harness/store/migration.h"
#include "bench/harness/store/schema.h"

/* `left` and `right` start with a key. */
static int compare_keys(const void *left, const void *right) {
    const struct row_key *one = left, *other = right;
    const size_t parts[][2] = {{one->workload, other->workload},
                               {one->build, other->build},
                               {one->variant, other->variant},
                               {one->number, other->number}};
    for (size_t index = 0; index < COUNT_OF(parts); index++)
        if (parts[index][0] != parts[index][1])
            return parts[index][0] < parts[index][1] ? -1 : 1;
    return 0;
}

static int compare_rows(const void *left, const void *right) {
    const struct row *one = left, *other = right;
    const int order = compare_keys(one, other);
    return order ? order : (one->line > other->line) - (one->line < other->line);
}

void rows_sort(struct rows *rows) {
    SORT(*rows, compare_rows);
}

const struct row *rows_find(const struct rows *rows, struct row_key key) {
    return rows->count ? bsearch(&key, rows->items, rows->count, sizeof *rows->items, compare_keys)
                       : NULL;
}

/* Stops and other answers name their variants as the timings do. */
static enum measurement measurement_of(enum table_id table) {
    return table > TABLE_SURVEYS ? MEASURE_SOLVE : (enum measurement)table;
}

static void put_header(FILE *stream, const struct schema *schema) {
    fprintf(stream, "puzzle,%sfamily,size,density", schema->by_variant ? "variant," : "");
    if (schema->number)
        fprintf(stream, ",%s", schema->number);
    if (schema->name)
        fprintf(stream, ",%s", schema->name);
    for (const struct column *column = schema->values; column->name; column++)
        fprintf(stream, ",%s", column->name);
    if (schema->text)
        fprintf(stream, ",%s", schema->text);
    fputs(",build\n", stream);
}

static void put_row(FILE *stream, const struct plan *plan, enum table_id table,
                    const struct row *row) {
    const struct schema *schema = &schemas[table];
    const struct workload *workload = &plan->workloads.items[row->key.workload];
    csv_put_text(stream, workload->problem);
    if (schema->by_variant)
        csv_add_text(stream, plan_variant_name(&plan->variants.items[row->key.variant],
                                               measurement_of(table)));
    csv_add_text(stream, workload->family);
    fprintf(stream, ",%" PRId64 ",%.15g", workload->size, workload->density);
    if (schema->number)
        fprintf(stream, ",%u", row->key.number);
    if (schema->name)
        csv_add_text(stream, row->text);
    for (size_t index = 0; schema->values[index].name; index++)
        csv_add_number(stream, schema->values[index].format, row->values[index]);
    if (schema->text)
        csv_add_text(stream, row->text);
    csv_add_text(stream, schema->by_variant ? plan->builds.items[row->key.build].name : "");
    fputc('\n', stream);
}

void table_put(FILE *stream, const struct plan *plan, enum table_id table, const struct rows *rows,
               bool with_header) {
    if (with_header)
        put_header(stream, &schemas[table]);
    FOR_EACH (row, *rows)
        put_row(stream, plan, table, row);
}

const char *table_text(const struct plan *plan, enum table_id table, const struct rows *rows,
                       bool with_header) {
    struct text_stream text;
    table_put(text_open(&text), plan, table, rows, with_header);
    return text_close(&text);
}

static size_t get_workload(struct csv_cursor *cursor, const struct plan *plan) {
    const char *problem = csv_text(cursor, "puzzle"), *family = csv_text(cursor, "family");
    const uint64_t size = csv_whole_number(cursor, "size");
    const double density = csv_number(cursor, "density");
    FOR_EACH (workload, plan->workloads)
        if ((uint64_t)workload->size == size && fabs(workload->density - density) < 1e-12 &&
            strcmp(workload->problem, problem) == 0 && strcmp(workload->family, family) == 0)
            return (size_t)(workload - plan->workloads.items);
    csv_reject(cursor, text_format("%s %s of size %" PRIu64 " and density %g is not in the plan",
                                   problem, family, size, density));
    return 0;
}

static void get_entry(struct csv_cursor *cursor, const struct plan *plan, enum table_id table,
                      struct row_key *key) {
    const struct workload *workload = &plan->workloads.items[key->workload];
    const char *name = csv_text(cursor, "variant");
    const char *build = csv_optional_text(cursor, "build");
    const enum measurement measurement = measurement_of(table);
    key->variant = table == TABLE_STOPS ? plan_variant_index(plan, workload->problem, name)
                                        : plan->variants.count;
    FOR_EACH (variant, workload->planned[measurement])
        if (strcmp(plan_variant_name(&plan->variants.items[*variant], measurement), name) == 0)
            key->variant = *variant;
    if (key->variant == plan->variants.count)
        csv_reject(cursor, text_format("'%s' is not in the plan for this workload", name));
    key->build = plan_build_index(plan, build);
    if (!indices_have(&workload->builds, key->build))
        csv_reject(cursor, text_format("the build '%s' is not in the plan for it", build));
}

static uint32_t get_ordinal(struct csv_cursor *cursor, const char *column, uint32_t last) {
    const uint64_t number = csv_whole_number(cursor, column);
    if (number >= 1 && number <= last)
        return (uint32_t)number;
    csv_reject(cursor, text_format("%s is %" PRIu64 ", not 1 to %u", column, number, last));
    return 0;
}

static double get_value(struct csv_cursor *cursor, const struct column *column) {
    if (column->kind == COLUMN_WHOLE)
        return (double)csv_whole_number(cursor, column->name);
    if (column->kind >= COLUMN_OPTIONAL && !*csv_optional_text(cursor, column->name))
        return NAN;
    if (column->kind == COLUMN_SIGNED)
        return csv_signed_number(cursor, column->name);
    const double value = csv_number(cursor, column->name);
    if (column->kind == COLUMN_TIME && value == 0)
        csv_reject(cursor, text_format("%s is 0", column->name));
    return value;
}

static struct row get_row(struct csv_cursor *cursor, const struct plan *plan, enum table_id table) {
    const struct schema *schema = &schemas[table];
    struct row row = {
        .key.workload = get_workload(cursor, plan), .text = "", .line = cursor->row->line};
    if (schema->by_variant)
        get_entry(cursor, plan, table, &row.key);
    if (schema->number)
        row.key.number = get_ordinal(cursor, schema->number,
                                     table == TABLE_PROCESS ? plan->process_runs : plan->rounds);
    for (size_t index = 0; schema->values[index].name; index++)
        row.values[index] = get_value(cursor, &schema->values[index]);
    if (schema->text)
        row.text = (table == TABLE_STOPS ? csv_text : csv_optional_text)(cursor, schema->text);
    return row;
}

static const char *first_not_among(const struct names *names, const struct names *others) {
    FOR_EACH (name, *names) {
        bool found = false;
        FOR_EACH (other, *others)
            found |= strcasecmp(*name, *other) == 0;
        if (!found)
            return *name;
    }
    return NULL;
}

/* An older run lacks columns and a user may add some, but both at once means one was renamed. */
static bool check_header(const struct csv_table *csv, const struct plan *plan, enum table_id table,
                         struct error *error) {
    struct names known = names_split(table_text(plan, table, &(struct rows){0}, true), ",\n");
    const char *lacking = first_not_among(&known, &csv->header.fields);
    names_add_words(&known, MIGRATION_RETIRED_COLUMNS);
    const char *unknown = first_not_among(&csv->header.fields, &known);
    return !lacking || !unknown ||
           failure(error, ERROR_INPUT, "%s, line %zu: no column is named '%s', and '%s' is unknown",
                   csv->path, csv->header.line, lacking, unknown);
}

bool table_load(const char *path, const struct plan *plan, enum table_id table, struct rows *rows,
                struct error *error) {
    struct csv_table csv;
    if (!csv_load(path, &csv, error) || !check_header(&csv, plan, table, error))
        return false;
    struct rows all = {0};
    struct names names = {0};
    FOR_EACH (line, csv.rows) {
        struct csv_cursor cursor = {&csv, line, error, true};
        struct row row = get_row(&cursor, plan, table);
        if (schemas[table].name) {
            row.text = csv_text(&cursor, schemas[table].name);
            names_add(&names, row.text);
            while (strcmp(names.items[row.key.number++], row.text) != 0) {
            }
        }
        if (cursor.ok)
            PUSH(all, row);
        else if (line->line != csv.unended_line)
            return false;
    }
    rows_sort(&all);
    FOR_EACH (row, all)
        if (row == all.items || compare_keys(row - 1, row) != 0)
            PUSH(*rows, *row);
        else if (row->line != csv.unended_line)
            return failure(error, ERROR_INPUT, "%s, line %zu: the same measurement is on line %zu",
                           path, row->line, row[-1].line);
    return true;
}
