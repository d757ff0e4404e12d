#include "bench/report/notices.h"

#include "bench/report/words.h"
#include "bench/support/arena.h"

struct notices {
    struct statement *items;
    size_t count;
};

static void add(struct notices *notices, const char *lead, const char *detail) {
    APPEND(notices->items, notices->count, (struct statement){lead, detail});
}

static size_t fewest_rounds(const struct study *study) {
    size_t fewest = SIZE_MAX;
    for (size_t p = 0; p < study->puzzle_count; p++)
        for (size_t w = 0; w < study->puzzles[p].workload_count; w++) {
            const struct result *baseline =
                standings_find_role(study->puzzles[p].workloads[w], ROLE_BASELINE);
            if (baseline && baseline->ns_per_solve.samples < fewest)
                fewest = baseline->ns_per_solve.samples;
        }
    return fewest;
}

void notices_put_warnings(const struct page *page, const struct study *study) {
    struct notices notices = {0};
    const struct run_progress progress = run_progress(study->run);
    if (progress.done < progress.planned)
        add(&notices, "This run is partial.",
            text_format("It has finished %zu of its %s; snakebench bench --resume does the rest.",
                        progress.done, words_count(progress.planned, "step")));
    const size_t rounds = fewest_rounds(study);
    if (rounds < ESTIMATE_LEAST_SAMPLES)
        add(&notices, "There are too few rounds.",
            text_format("A 95%% interval needs %d. A workload with %s gets none, and no winner.",
                        ESTIMATE_LEAST_SAMPLES, words_count(rounds, "round")));
    const char *noise = "";
    for (const struct puzzle_study *puzzle = study->puzzles;
         puzzle < study->puzzles + study->puzzle_count; puzzle++)
        if (puzzle_is_noisy(puzzle))
            noise = words_join(noise, ", and ",
                               text_format("on %s by %s in a typical round and %s over all rounds",
                                           puzzle->name, words_distance(puzzle->scatter),
                                           words_distance(puzzle->noise_floor)));
    if (*noise)
        add(&notices, "The machine was too noisy for small differences.",
            text_format("Two copies of the same code differed %s. Stop other work, or add rounds.",
                        noise));
    page_list(page, notices.items, notices.count);
}

void notices_put_limits(const struct page *page, const struct study *study) {
    const struct run *run = study->run;
    const char *thinned = "", *unsolvable = "", *files = "";
    for (size_t w = 0; w < run->workload_count; w++) {
        const struct workload *workload = &run->workloads[w];
        const char *title = workload_title(workload);
        if (workload->thinned && !workload->sweep)
            thinned = words_join(thinned, "; ", title);
        if (workload->surveyed && workload->boards == 0)
            unsolvable = words_join(unsolvable, "; ", title);
        if (workload->file)
            files = words_join(files, "; ", title);
    }
    struct notices notices = {0};
    if (*thinned)
        add(&notices, "Left out:",
            text_format("to save time, the slowest variants, the factorial among them, were not "
                        "run on %s.",
                        thinned));
    if (*unsolvable)
        add(&notices, "Not timed:", text_format("too few boards have a path on %s.", unsolvable));
    if (*files)
        add(&notices, "Your boards:",
            text_format("a board from a file is solved again and again, so the CPU can learn its "
                        "branches, and small ones look faster than fresh boards would. This "
                        "applies to %s.",
                        files));
    page_list(page, notices.items, notices.count);
}
