#include "bench/harness/explain/listing.h"

#include <math.h>

#include "bench/harness/report/words.h"

enum { MOST_LINES = 25, MOST_DIFFERENCES = 12, MOST_RANKED = 3 };

/* A line is shown if it has this share of a contender's instructions, or of one kind of miss. */
static const double LEAST_SHARE = 0.003, LEAST_SHARE_OF_MISSES = 0.05, LEAST_MISSES = 0.001;

static const char *place_of(const struct line *line) {
    if (!line->file)
        return "library";
    return line->number ? text_format("%s:%u", words_short(line->file), line->number)
                        : words_short(line->file);
}

static bool is_worth_showing(const struct trace *trace, const struct line *line, bool has_room) {
    for (enum count count = COUNT_INSTRUCTIONS + 1; count < COUNT_KINDS; count++)
        if (line->counts[count] >= fmax(LEAST_MISSES, LEAST_SHARE_OF_MISSES * trace->totals[count]))
            return true;
    return has_room &&
           line->counts[COUNT_INSTRUCTIONS] >= LEAST_SHARE * trace->totals[COUNT_INSTRUCTIONS];
}

static const char *cell_of(double count) {
    return count < 0.0005 ? "" : text_format(count < 9.995 ? "%.3f" : "%.2f", count);
}

enum { COUNT_COLUMNS = COUNT_KINDS - COUNT_INSTRUCTIONS };

/* Adds the header if `counts` is NULL. */
static void add_row(struct table *table, const double counts[COUNT_KINDS], const char *place,
                    const char *text) {
    struct table_row row = {.cells = {[COUNT_COLUMNS] = place, text}};
    for (enum count count = COUNT_INSTRUCTIONS; count < COUNT_KINDS; count++)
        row.cells[count - COUNT_INSTRUCTIONS] =
            counts ? cell_of(counts[count]) : counters[count].brief;
    PUSH(*table, row);
}

void listing_put_one(const struct page *page, const struct trace *trace) {
    struct table table = {.alignment = text_format("%slc", table_alignment(0, COUNT_COLUMNS))};
    add_row(&table, NULL, "place", "source");
    double rest[COUNT_KINDS] = {0};
    size_t left = 0;
    FOR_EACH (line, trace->lines) {
        if (is_worth_showing(trace, line, table.count <= MOST_LINES)) {
            add_row(&table, line->counts, place_of(line), line->text);
            continue;
        }
        left++;
        for (enum count count = 0; count < COUNT_KINDS; count++)
            rest[count] += line->counts[count];
    }
    if (left)
        add_row(&table, rest, "the rest", words_count(left, "line"));
    add_row(&table, trace->totals, "in all", "");
    page_table(page, &table);
}

/* Two solutions are probably versions of one file, so their lines are matched by text alone. */
static bool is_same(const struct trace traces[2], const struct line *one,
                    const struct line *other) {
    if (strcmp(one->text, other->text) != 0 || !one->file != !other->file)
        return false;
    return !one->file ||
           (roles[traces[0].contender->role].solution &&
            roles[traces[1].contender->role].solution) ||
           (one->number == other->number && strcmp(one->file, other->file) == 0);
}

struct line_pair {
    const struct line *lines[2]; /* NULL on a side that does not run it */
};

struct line_pairs {
    VECTOR_OF(struct line_pair);
};

static struct line_pairs pairs_of(const struct trace traces[2]) {
    struct line_pairs pairs = {0};
    FOR_EACH (line, traces[0].lines)
        PUSH(pairs, (struct line_pair){{line, NULL}});
    FOR_EACH (line, traces[1].lines) {
        struct line_pair *pair = pairs.items, *end = pair + traces[0].lines.count;
        while (pair < end && (pair->lines[1] || !is_same(traces, pair->lines[0], line)))
            pair++;
        if (pair < end)
            pair->lines[1] = line;
        else
            PUSH(pairs, (struct line_pair){{NULL, line}});
    }
    return pairs;
}

static int by_place(const void *left, const void *right) {
    const struct line *a = left, *b = right;
    if (!a->file || !b->file)
        return a->file ? -1 : b->file ? 1 : strcmp(a->text, b->text);
    const int files = strcmp(a->file, b->file);
    return files ? files : (a->number > b->number) - (a->number < b->number);
}

/* Returns the lines that only this side runs, in the order of the source. */
static struct lines lines_alone(const struct trace *trace, const struct line_pairs *pairs,
                                size_t side) {
    struct lines lines = {0};
    FOR_EACH (pair, *pairs)
        if (!pair->lines[!side] && is_worth_showing(trace, pair->lines[side], true))
            PUSH(lines, *pair->lines[side]);
    SORT(lines, by_place);
    return lines;
}

static const char *describe_costs(const struct line *line) {
    const char *text = "";
    for (enum count count = COUNT_INSTRUCTIONS; count < COUNT_KINDS; count++)
        if (*cell_of(line->counts[count]))
            text = words_join(
                text, ", ",
                text_format("%s %s", cell_of(line->counts[count]), counters[count].brief));
    return text_format("[%s] %s", place_of(line), text);
}

/* A line takes two rows, its costs and then its text, so that both sides fit a narrow screen. */
static void put_alone(const struct page *page, const struct trace traces[2],
                      const struct line_pairs *pairs) {
    const struct table_row empty = {.cells = {[1] = "|"}};
    struct table table = {.alignment = "clc", .prose = true};
    PUSH(table, empty);
    for (size_t side = 0; side < 2; side++) {
        const struct lines lines = lines_alone(&traces[side], pairs, side);
        table.items->cells[2 * side] =
            text_format("Only in %s:", words_short(traces[side].contender->name));
        for (size_t index = 0; index < lines.count; index++) {
            while (table.count < 3 * index + 4)
                PUSH(table, empty);
            table.items[3 * index + 2].cells[2 * side] = describe_costs(&lines.items[index]);
            table.items[3 * index + 3].cells[2 * side] = lines.items[index].text;
        }
    }
    if (table.count == 1)
        page_text(page, "Neither spends much on a line that the other does not run.");
    page_table(page, &table);
}

static double excess_of(const struct line_pair *pair, enum count count) {
    return fabs(pair->lines[0]->counts[count] - pair->lines[1]->counts[count]);
}

static int by_excess(const void *left, const void *right) {
    const double a = excess_of(left, COUNT_INSTRUCTIONS), b = excess_of(right, COUNT_INSTRUCTIONS);
    return (a < b) - (a > b);
}

static void put_shared(const struct page *page, const struct trace traces[2],
                       const struct line_pairs *pairs) {
    struct line_pairs shared = {0};
    FOR_EACH (pair, *pairs)
        if (pair->lines[0] && pair->lines[1])
            PUSH(shared, *pair);
    SORT(shared, by_excess);
    struct table table = {.alignment = text_format("%slc", table_alignment(0, COUNT_COLUMNS))};
    add_row(&table, NULL, "place", "source");
    FOR_EACH (pair, shared) {
        struct line excess = {0};
        struct table_row row = {
            .cells = {[COUNT_COLUMNS] = place_of(pair->lines[0]), pair->lines[0]->text}};
        for (enum count count = COUNT_INSTRUCTIONS; count < COUNT_KINDS; count++) {
            const double one = pair->lines[0]->counts[count], other = pair->lines[1]->counts[count];
            excess.counts[count] = excess_of(pair, count);
            row.cells[count - COUNT_INSTRUCTIONS] =
                excess.counts[count] < 0.005 ? "" : text_format("%.2f|%.2f", one, other);
        }
        if (is_worth_showing(traces, &excess, table.count <= MOST_DIFFERENCES))
            PUSH(table, row);
    }
    if (table.count > 1)
        page_format(page, "The lines that both run, at different costs (%s|%s):",
                    words_short(traces[0].contender->name), words_short(traces[1].contender->name));
    page_table(page, &table);
}

/* What the line costs the first side more than the second, in instructions. The weights of the
 * misses are those of KCachegrind's estimate of cycles. */
static double extra_cost(const struct line_pair *pair) {
    static const double weights[COUNT_KINDS] = {[COUNT_INSTRUCTIONS] = 1,
                                                [COUNT_L1_MISSES] = 10,
                                                [COUNT_LAST_LEVEL_MISSES] = 100,
                                                [COUNT_BRANCH_MISSES] = 10};
    double cost = 0;
    for (size_t side = 0; side < 2; side++)
        for (enum count count = COUNT_INSTRUCTIONS; pair->lines[side] && count < COUNT_KINDS;
             count++)
            cost += (side ? -1 : 1) * weights[count] * pair->lines[side]->counts[count];
    return cost;
}

static int by_extra_cost(const void *left, const void *right) {
    const double a = fabs(extra_cost(left)), b = fabs(extra_cost(right));
    return (a < b) - (a > b);
}

static void put_largest(const struct page *page, const struct trace traces[2]) {
    const struct line_pairs pairs = pairs_of(traces);
    SORT(pairs, by_extra_cost);
    struct table table = {.alignment = "rrllc", .prose = true};
    TABLE_ADD(table, .cells = {"rank", "cost", "more in", "place", "source"});
    FOR_EACH (pair, pairs) {
        const size_t side = extra_cost(pair) < 0;
        if (table.count <= MOST_RANKED && *cell_of(fabs(extra_cost(pair))))
            TABLE_ADD(table,
                      .cells = {text_format("%zu", table.count), cell_of(fabs(extra_cost(pair))),
                                words_short(traces[side].contender->name),
                                place_of(pair->lines[side]), pair->lines[side]->text});
    }
    if (table.count > 1)
        page_text(page, "The differences that cost most. An instruction counts 1, a miss of L1 or "
                        "of a branch 10, and one of the last level 100:");
    page_table(page, &table);
}

void listing_put_two(const struct page *page, const struct trace traces[2]) {
    put_largest(page, traces);
    struct table totals = {.alignment = text_format("%sll", table_alignment(0, COUNT_COLUMNS))};
    add_row(&totals, NULL, "in all", "");
    for (size_t side = 0; side < 2; side++)
        add_row(&totals, traces[side].totals, words_short(traces[side].contender->name), "");
    page_table(page, &totals);
    const struct line_pairs pairs = pairs_of(traces);
    put_alone(page, traces, &pairs);
    put_shared(page, traces, &pairs);
}
