#include "bench/report/guests.h"

#include "bench/report/findings.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"

enum { MOST_IN_DETAIL = 3 };

struct guests {
    VECTOR_OF(const struct plan_variant *);
};

static struct guests guests_of(const struct puzzle_study *puzzle) {
    struct guests guests = {0};
    FOR_EACH (variant, puzzle->workloads[0]->plan->variants)
        if (puzzle_has_user(puzzle, variant))
            PUSH(guests, variant);
    return guests;
}

bool guests_put(const struct page *page, const struct study *study) {
    size_t count = 0;
    FOR_EACH (puzzle, study->puzzles)
        count += guests_of(puzzle).count;
    if (count == 0)
        return false;
    if (page->markdown)
        page_heading(page, 2, count == 1 ? "Your solver" : "Your solvers");
    FOR_EACH (puzzle, study->puzzles) {
        const struct standings *headline = selection_headline(puzzle, MEASURE_SOLVE);
        const struct guests guests = guests_of(puzzle);
        FOR_EACH (guest, guests)
            if (headline)
                page_paragraph(page, finding_user(puzzle, headline, *guest));
    }
    page_text(page, text_format("Measured on %s.", words_setting(study)));
    return true;
}

void guests_put_workloads(const struct page *page, const struct puzzle_study *puzzle) {
    const struct guests guests = guests_of(puzzle);
    FOR_EACH (guest, guests)
        if (guests.count <= MOST_IN_DETAIL)
            tables_put_user(page, puzzle, *guest);
}
