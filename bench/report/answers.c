/* Which choice matters: a row for each choice, and a column for each problem. */
#include <inttypes.h>

#include "bench/report/figures.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

static const char *describe_gain(const struct comparison *gain) {
    const char *ratio = words_marked_briefly(*gain);
    if (gain->timed < 2 || gain->verdict == VERDICT_TOO_FEW_ROUNDS)
        return ratio;
    return text_format("%s, %zu:%zu", ratio, comparisons_count(&gain->parts, VERDICT_FASTER),
                       comparisons_count(&gain->parts, VERDICT_SLOWER));
}

/* The workloads that go against the others, or else why the mean says little. A few large losses
 * can outweigh many wins, and are then still what is worth naming. */
static const char *describe_change(const struct study *study, const struct answer *answer) {
    const bool mostly_wins = comparisons_count(&answer->gain.parts, VERDICT_FASTER) >
                             comparisons_count(&answer->gain.parts, VERDICT_SLOWER);
    const struct answer ahead = mostly_wins ? *answer : answer_of(study, answer->gain.factor);
    const char *where = losses_describe_briefly(&ahead, ahead.level != answer->level);
    return *where                                     ? where
           : comparison_is_inside_floor(answer->gain) ? "inside the noise floor"
                                                      : words_reason(answer->gain);
}

/* In a terminal each row takes two lines. */
static void add_row(const struct page *page, const struct study *study, const struct answers *row,
                    struct table *table) {
    const struct factor *words = &row->items->gain.factor->words;
    struct table_row upper = {.cells = {words_capital(words->words[row->items->level])},
                              .bulleted = true},
                     lower = {.cells = {text_format("vs %s",
                                                    words_other_level(words, row->items->level))}};
    for (size_t index = 0; index < study->problems.count; index++) {
        const struct answer *answer = answer_on(row, &study->problems.items[index]);
        upper.cells[1 + index] = answer ? describe_gain(&answer->gain) : "";
        lower.cells[1 + index] = answer ? describe_change(study, answer) : "";
    }
    for (size_t column = 0; page->markdown && column <= study->problems.count; column++)
        upper.cells[column] =
            words_join(upper.cells[column], column ? "; " : " ", lower.cells[column]);
    PUSH(*table, upper);
    if (!page->markdown)
        PUSH(*table, lower);
}

static void put_table(const struct page *page, const struct study *study,
                      const struct answer_rows *rows) {
    struct table table = {.alignment = table_alignment(1 + study->problems.count, 0),
                          .prose = true};
    TABLE_ADD(table, .cells = {"speed of"});
    for (size_t index = 0; index < study->problems.count; index++) {
        const struct problem_study *problem = &study->problems.items[index];
        size_t workloads = 0;
        FOR_EACH (row, *rows)
            if (answer_on(row, problem) && answer_on(row, problem)->gain.timed > workloads)
                workloads = answer_on(row, problem)->gain.timed;
        table.items->cells[1 + index] =
            text_format("%s, %s", problem->name, words_count(workloads, "workload"));
    }
    FOR_EACH (row, *rows)
        add_row(page, study, row, &table);
    page_table(page, &table);
}

static const char *describe_columns(const struct answer_rows *rows) {
    struct names families = {0}, sizes = {0};
    FOR_EACH (answer, *rows->items)
        FOR_EACH (part, answer->gain.parts) {
            const char *family = words_family(part->where->workload);
            const char *size = text_format("%" PRId64, part->where->workload->size);
            if (!names_have(&families, family))
                PUSH(families, family);
            if (!names_have(&sizes, size))
                PUSH(sizes, size);
        }
    const char *where =
        text_format("%s at n=%s", families.count == 1 ? families.items[0] : "each family",
                    words_some(&sizes, ", "));
    if (rows->items->items->gain.verdict == VERDICT_TOO_FEW_ROUNDS)
        return text_format("On %s.", where);
    return families.count + sizes.count > 2
               ? text_format("Means over %s; 95%% intervals; workloads won:lost.", where)
               : text_format("On %s, with 95%% intervals.", where);
}

/* The largest effect must be resolved, clear of all the others, and win twice as often as it loses.
 */
static const char *describe_main_choice(const struct study *study, const char *problem) {
    struct answers answers = {0};
    FOR_EACH (factor, study->plan->factors)
        if (strcmp(factor->problem, problem) == 0 && answer_of(study, factor).gain.speedup.samples)
            PUSH(answers, answer_of(study, factor));
    if (answers.count < 2)
        return "";
    FOR_EACH (answer, answers) {
        const struct comparison gain = answer->gain;
        bool clear = gain.verdict == VERDICT_FASTER &&
                     comparisons_count(&gain.parts, VERDICT_FASTER) >
                         2 * comparisons_count(&gain.parts, VERDICT_SLOWER);
        FOR_EACH (other, answers)
            clear &= other == answer || gain.speedup.low > estimate_reach(other->gain.speedup);
        if (clear)
            return text_format("on %s, %s matters most", problem,
                               gain.factor->words.words[answer->level]);
    }
    return text_format("on %s, no one choice stands out", problem);
}

/* Which choice matters most on each problem, the algorithm apart. */
static const char *describe_main_choices(const struct study *study) {
    const char *text = "";
    FOR_EACH (problem, study->problems)
        text = words_join(text, "; ", describe_main_choice(study, problem->name));
    return *text ? text_format("Within one %s: %s.",
                               words_or(study->hooks->words.routine, "routine"), text)
                 : "";
}

void answers_put(const struct page *page, const struct study *study, struct plotter *plotter) {
    const struct answer_rows rows = answers_of(study, true), choices = answers_of(study, false);
    if (rows.count == 0)
        return;
    page_heading(page, 2, ANSWER_TITLE);
    page_paragraph(page, (struct statement){describe_main_choices(study),
                                            text_format("Measured on %s.", words_setting(study))});
    put_table(page, study, &rows);
    if (choices.count)
        page_image(page, figure_answer(plotter, &choices), "what each choice buys");
    page_format(
        page,
        "%s A workload is one family of %s at one size n. ≈ marks a difference that is not "
        "resolved. The words name the workloads that go against the rest, among all that were "
        "timed.",
        describe_columns(&rows), words_plural(study->terms->input));
}

/* The algorithm and the factorial's choices are never left out. */
static bool drop_smallest(const struct study *study, struct answer_rows *rows) {
    for (size_t index = rows->count; index-- > 0;) {
        const struct pair *pair = rows->items[index].items->gain.factor->pairs.items;
        if (study->plan->variants.items[pair->variants[1]].role != ROLE_OTHER)
            continue;
        memmove(&rows->items[index], &rows->items[index + 1],
                (--rows->count - index) * sizeof *rows->items);
        return true;
    }
    return false;
}

bool answers_print(FILE *stream, const struct study *study, size_t lines) {
    struct answer_rows rows = answers_of(study, true);
    const size_t all = rows.count;
    if (all == 0)
        return false;
    page_text(&(struct page){.stream = stream},
              words_join(text_format("Measured on %s.", words_setting(study)), " ",
                         describe_main_choices(study)));
    const char *whole = NULL;
    do {
        struct text_stream text;
        const struct page page = {.stream = text_open(&text)};
        put_table(&page, study, &rows);
        page_text(&page, describe_columns(&rows));
        if (rows.count < all)
            page_format(&page, "The report has %s too.",
                        words_count(all - rows.count, "smaller choice"));
        whole = terminal_without_blanks(text_close(&text));
    } while (terminal_line_count(whole) > lines && rows.count > 1 && drop_smallest(study, &rows));
    fputs(whole, stream);
    return true;
}
