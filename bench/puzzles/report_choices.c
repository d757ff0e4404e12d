/* Why each choice matters: its code, its costs, and where it loses. */
#include <math.h>

#include "bench/harness/analysis/cost.h"
#include "bench/harness/report/answer.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"
#include "bench/puzzles/report.h"

struct excerpt {
    struct names files, lines; /* none if nothing is marked */
};

static bool is_marker(const char *code) {
    const size_t name = text_starts_with(code, "/* ") ? strcspn(code + 3, " ") : 0;
    return name && memchr(code + 3, '=', name) && strcmp(code + 3 + name, " */") == 0;
}

/* A quotation starts behind any markers that follow its own. It ends with the marker's block, at a
 * blank line, or at the next marker. */
static void quote(char *text, const char *file, const char *marker, struct excerpt *excerpt) {
    struct names all = {0};
    for (const char *line; (line = strsep(&text, "\n"));)
        PUSH(all, line);
    for (size_t at = 0; at < all.count; at++) {
        const size_t margin = strspn(all.items[at], " "), before = excerpt->lines.count;
        if (strcmp(all.items[at] + margin, marker) != 0)
            continue;
        for (size_t next = at + 1; next < all.count; next++) {
            const char *line = all.items[next];
            const size_t indent = strspn(line, " ");
            const bool begun = excerpt->lines.count > before;
            if (!line[indent] || indent < margin || (begun && is_marker(line + indent)))
                break;
            if (is_marker(line + indent))
                continue;
            if (before && !begun)
                PUSH(excerpt->lines, "...");
            PUSH(excerpt->lines, line + margin);
        }
        if (excerpt->lines.count == before)
            PUSH(excerpt->lines,
                 text_format("/* The mark at %s:%zu quotes nothing. */", file, at + 1));
        names_add(&excerpt->files, file);
    }
}

/* The lines that a comment of the form CHOICE=LEVEL marks, in the puzzle's own folder and in the
 * files that all puzzles share. */
static bool excerpt_of(const struct plan_factor *factor, size_t level, struct excerpt *excerpt,
                       struct error *error) {
    const char *marker =
        text_format("/* %s=%s */", factor->words.name, factor->words.levels[level]);
    const char *folder = path_of_data("solvers", error), *own = text_format("%s/", factor->problem);
    struct names paths = {0};
    if (!folder || !folder_list(folder, &paths, error))
        return false;
    FOR_EACH (path, paths) {
        const char *name = *path + strlen(folder) + 1;
        struct file_text text;
        if (strchr(name, '/') && !text_starts_with(name, own))
            continue;
        if (!file_read(*path, &text, error))
            return false;
        quote(text.data, path_join("solvers", name), marker, excerpt);
    }
    return true;
}

/* `quoted` has the files that other puzzles have shown for this choice, which are not shown again.
 */
static bool put_code(const struct page *page, const struct plan_factor *factor, size_t first,
                     struct names *quoted, struct error *error) {
    struct excerpt excerpts[2] = {0};
    if (!excerpt_of(factor, 0, &excerpts[0], error) || !excerpt_of(factor, 1, &excerpts[1], error))
        return false;
    const char *const files[] = {words_some(&excerpts[0].files, " and "),
                                 words_some(&excerpts[1].files, " and ")};
    const char *both = words_join(files[0], "; ", files[1]);
    if (!*files[0] || !*files[1] || names_have(quoted, both))
        return true;
    if (quoted->count == 0)
        page_heading(page, HEADING_FOLD, "The lines of C that differ");
    PUSH(*quoted, both);
    for (size_t side = 0; side < 2; side++)
        page_code(page,
                  (struct statement){words_capital(factor->words.words[first ^ side]),
                                     text_format("in %s", files[first ^ side])},
                  &excerpts[first ^ side].lines);
    return true;
}

static void put_costs(const struct page *page, const struct study *study,
                      const struct answers *row) {
    struct table table = {0};
    struct costs costs = {0};
    FOR_EACH (problem, study->problems) {
        const struct answer *answer = answer_on(row, problem->name);
        const struct ranking *counted = problem->counts_headline;
        if (!answer || !counted ||
            isnan(cost_at_level(counted, answer->factor, 0, cost_of_instructions(counted))))
            continue;
        if (table.count == 0) {
            costs = costs_of(counted);
            table.alignment = table_alignment(2, costs.count);
            TABLE_ADD(table, .cells = {"per cell on", "with"});
            for (size_t index = 0; index < costs.count; index++)
                table.items->cells[2 + index] = costs.items[index].words;
        }
        const struct plan_factor *factor = answer->factor;
        for (size_t side = 0; side < 2; side++) {
            const size_t level = answer->level ^ side;
            struct table_row line = {.cells = {side ? "" : workload_title(counted->workload),
                                               factor->words.levels[level]}};
            for (size_t index = 0; index < costs.count; index++)
                line.cells[2 + index] =
                    words_cost(cost_at_level(counted, factor, level, costs.items[index]));
            PUSH(table, line);
        }
    }
    page_table(page, &table);
}

static struct statement finding_of(const struct study *study, const struct answer *answer) {
    const char *losses = losses_describe(answer, study);
    size_t sign_changes = 0;
    FOR_EACH (gain, answer->everywhere)
        sign_changes += effect_by_layout(gain).changes_sign;
    return (struct statement){
        text_format("On %s,", answer->factor->problem),
        text_format(
            "with %s boards, %s.%s%s", words_family(answer->by_size.items->where->workload),
            finding_on_gains(answer, &answer->by_size),
            *losses ? text_format(" It is slower %s.", losses) : "",
            sign_changes
                ? text_format(" On %s, the winner depends on where the code lies in memory.",
                              words_count(sign_changes, "workload"))
                : "")};
}

static bool put_choice(const struct page *page, const struct study *study,
                       const struct answers *row, struct error *error) {
    const struct factor *words = &row->items->factor->words;
    const size_t first = row->items->level;
    page_heading(page, 3,
                 text_format("%s (%s), or %s (%s)", words_capital(words->words[first]),
                             words->levels[first], words->words[!first], words->levels[!first]));
    struct statements findings = {0};
    FOR_EACH (answer, *row)
        PUSH(findings, finding_of(study, answer));
    page_list(page, findings);
    put_costs(page, study, row);
    struct names quoted = {0};
    FOR_EACH (answer, *row)
        if (!put_code(page, answer->factor, first, &quoted, error))
            return false;
    return true;
}

bool choices_put(const struct page *page, const struct study *study, struct error *error) {
    const struct study_answers answers = answers_of(study);
    if (answers.main.count == 0)
        return true;
    page_heading(page, 2, "Each choice: where it loses, what it costs, and its code");
    page_text(page, "A workload is one family of boards at one size. Costs are those of the whole "
                    "search, and snakebench explain gives them line by line. The code is quoted "
                    "from the program that wrote this report.");
    bool ok = true;
    FOR_EACH (row, answers.main)
        ok = ok && put_choice(page, study, row, error);
    FOR_EACH (row, answers.further)
        ok = ok && put_choice(page, study, row, error);
    return ok;
}
