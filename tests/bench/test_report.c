/* sanitized build only, as most of its time goes to gnuplot */
/* takes about 10 s */
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/cli/suites.h"
#include "bench/harness/report/report.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/csv.h"
#include "bench/harness/support/arena.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "tests/support/synthetic.h"
#include "tests/support/testing.h"

static const struct synthetic typical = {
    .rounds = 9, .gains = {0.9, 1.5}, .noise = 0.002, .drift = 0.1, .single_field = true};

/* The program finds its scripts in ../share, and this one lies a folder deeper than bin/. */
static int link_scripts(void **state) {
    (void)state;
    unsetenv("COLUMNS");
    struct error error;
    const char *program = path_resolve("/proc/self/exe", &error);
    const char *link =
        text_format("%.*s/../share", (int)(strrchr(program, '/') - program), program);
    return file_exists(link) ? 0 : symlink("../share", link);
}

static const char *write_report(const struct run *run, const char *name) {
    struct error error;
    const char *folder = path_join(folder_scratch(&error), name);
    if (!report_write(run, (struct formats){0}, folder, &error))
        fail_msg("%s", error.message);
    return folder;
}

static const char *text_of(const char *folder, const char *name) {
    struct error error;
    struct file_text text;
    if (!file_read(path_join(folder, name), &text, &error))
        fail_msg("%s", error.message);
    return text.data;
}

static const char *summary_of(const struct run *run) {
    struct text_stream text;
    report_print_summary(text_open(&text), run, false);
    return text_close(&text);
}

static size_t count_files(const char *folder, const char *pattern) {
    glob_t found;
    const size_t count =
        glob(path_join(folder, pattern), 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static const char *on_one_line(const char *text) {
    char *line = text_format("%s", text), *end = line;
    for (; *text; text++)
        if (!strchr(" \n", *text) || !strchr(" \n", text[1]))
            *end++ = (char)(*text == '\n' ? ' ' : *text);
    *end = '\0';
    return line;
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part) && !strstr(on_one_line(text), part))
        fail_msg("\"%s\" is not in:\n%.4000s", part, text);
}

static void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("\"%s\" is in:\n%.200s", part, strstr(text, part));
}

/* A cursor on the first row that has this text in this column. */
static struct csv_cursor find_row(const char *path, const char *column, const char *text) {
    static struct error error;
    struct csv_table *table = arena_allocate(1, sizeof *table);
    assert_true(csv_load(path, table, &error));
    struct csv_cursor cursor = {table, table->rows.items, &error, true};
    for (; cursor.row < table->rows.items + table->rows.count; cursor.row++)
        if (strcmp(csv_text(&cursor, column), text) == 0)
            return cursor;
    fail_msg("%s has no row with %s", path, text);
    return cursor;
}

/* Its last workload is too dense to be timed. */
static void add_sweep(struct run *run, const struct synthetic *model) {
    static const double shares[] = {0.6, 0.1, 0};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const size_t index = synthetic_add_workload(run, model, "random", 100);
        struct workload *workload = &run->manifest.plan.workloads.items[index];
        workload->sweep = true;
        workload->density = 0.2 + 0.05 * (double)i;
        run->tables[TABLE_SURVEYS].items[index].values[SURVEY_SOLVABLE] = shares[i];
    }
    const struct plan *plan = &run->manifest.plan;
    run->tables[TABLE_SURVEYS].items[plan->workloads.count - 1].values[SURVEY_INPUTS] = 0;
    run->tables[TABLE_TIMINGS].count -= plan->rounds * plan->variants.count;
}

static void a_whole_study_has_its_findings_and_figures(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&typical);
    const size_t dense = synthetic_add_workload(&run, &typical, "dense", 300);
    run.manifest.plan.workloads.items[dense].thinned = true;
    synthetic_add_process_and_counts(&run, 1);
    add_sweep(&run, &typical);
    const char *folder = write_report(&run, "whole"), *markdown = text_of(folder, "report.md");
    static const char *const phrases[] = {
        "The fastest solver is tuned.",
        "What matters most:** a linear index is 1.5 times as fast",
        "a level count is 1.11 times as fast as a distance array",
        "| maze random, n=100 | linear |",
        "left out of the queue effect",
        "lose their path between density 20% and 25%",
        "not run on maze dense, n=300",
        "too few boards have a path on maze random, n=100",
        "Model CPU"};
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        assert_has(markdown, phrases[i]);
    assert_lacks(markdown, "partial");
    assert_lacks(markdown, "was too noisy");
    assert_lacks(markdown, "one layout");
    assert_int_equal(count_files(folder, "*.svg"), 4);
    assert_int_equal(count_files(folder, "*"), 9);
    assert_has(text_of(folder, "study-choices.svg"), "over a 2D index");
    assert_has(markdown, "| start-and-parse |");
    assert_has(text_of(folder, "report.html"), "<table>");
    assert_lacks(text_of(folder, "report.html"), "src=\"maze");

    struct csv_cursor row = find_row(path_join(folder, "summary.csv"), "variant", "tuned");
    assert_float_equal(csv_number(&row, "speedup"), 20, 0.2);
    assert_true(csv_number(&row, "speedup_low") < csv_number(&row, "speedup_high"));
    row = find_row(path_join(folder, "effects.csv"), "factor", "coords");
    assert_float_equal(csv_number(&row, "speedup"), 1.5, 0.02);
    row = find_row(path_join(folder, "growth.csv"), "variant", "editorial");
    assert_float_equal(csv_number(&row, "exponent"), 2, 0.1);
}

static void no_winner_is_named_without_support(void **state) {
    (void)state;
    struct run tie = synthetic_quick_run(&(struct synthetic){.rounds = 9, .user = "mine"});
    synthetic_scale(&tie, "mine", 0.025 * 0.99);
    synthetic_scale(&tie, "control", 1.06);
    const char *markdown = text_of(write_report(&tie, "tie"), "report.md");
    assert_has(markdown, "The fastest solvers are mine and tuned, which cannot be told apart");
    assert_has(markdown, "No one choice stands out");
    assert_has(markdown, "was too noisy");

    const struct run thin = synthetic_quick_run(&(struct synthetic){.rounds = 1, .gains = {2}});
    markdown = text_of(write_report(&thin, "thin"), "report.md");
    assert_has(markdown, "too few rounds to name a fastest");
    assert_lacks(markdown, "matters most");
    assert_has(markdown, "| unclear | unclear | unclear |");
    assert_has(summary_of(&thin), "A 95% interval needs 6");
}

static void an_unresolved_difference_comes_with_its_reason(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .gains = {1.03}});
    synthetic_scale(&run, "control", 1.04);
    assert_has(summary_of(&run), "1.030 to 1.030      8  inside the 4.0% noise floor");
    assert_has(text_of(write_report(&run, "floor"), "report.md"),
               "over a level count | unclear | unclear | unclear |");
    assert_has(summary_of(&run), "1.000 to 1.000      8  the same to within 2%");
    run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .noise = 0.1});
    assert_has(summary_of(&run), "8  too noisy to tell");
    assert_lacks(summary_of(&run), "the same to within");
    assert_has(summary_of(&run), "On maze random, n=300, two copies of the same code differ by");
}

static void a_change_of_sign_between_layouts_is_said(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6});
    synthetic_scale_layout(&run, "soa", 1, 1.25);
    synthetic_scale_layout(&run, "soa", 2, 0.8);
    assert_has(summary_of(&run), "depends on where the code lies");
    const char *folder = write_report(&run, "signs");
    assert_has(text_of(folder, "report.md"),
               "On 3 workloads, the winner depends on where the code lies");
    struct csv_cursor row = find_row(path_join(folder, "effects.csv"), "factor", "queue");
    assert_string_equal(csv_text(&row, "changes_sign"), "yes");
    assert_float_equal(csv_number(&row, "speedup_layout_16"), 0.8, 1e-4);
}

static void page_faults_are_named_where_they_explain_a_difference(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"});
    run.manifest.provenance.page_fault_ns = 1000;
    run.manifest.plan.variants.items[run.manifest.plan.variants.count - 1].file = "mine.c";
    assert_lacks(summary_of(&run), "Page faults");
    FOR_EACH_MUTABLE (row, run.tables[TABLE_TIMINGS])
        if (row->key.workload == 2 &&
            run.manifest.plan.variants.items[row->key.variant].role == ROLE_USER)
            row->values[TIMING_PAGE_FAULTS] =
                800; /* of the 900 microseconds that it takes longer */
    assert_has(summary_of(&run), "Page faults are most of why mine is slower than editorial on "
                                 "random, n=300. It takes 800 of them in a solve, against none");
}

static void a_fifth_factor_needs_only_the_plan(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&typical);
    struct plan_factor fifth = {
        .problem = "maze", .words = {"method", {"plain", "clever"}, {"plainness", "wit"}, NULL}};
    PUSH(fifth.pairs, (struct pair){{16, 18}}); /* editorial and tuned */
    PUSH(run.manifest.plan.factors, fifth);
    assert_has(text_of(write_report(&run, "fifth"), "report.md"),
               "wit is 20 times as fast as plainness");
}

static void findings_say_whether_they_hold_in_every_build(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 6, .gains = {1, 1.5, 0.9}};
    struct run run = synthetic_run(&model);
    run.manifest.plan.builds.items->name = "gcc -O2";
    PUSH(run.manifest.plan.builds,
         (struct plan_build){"clang <`x`>", "clang 14", "-O3", NULL, NULL});
    synthetic_add_workload(&run, &model, "random", 20);
    const struct rows *rows = &run.tables[TABLE_TIMINGS];
    for (struct row *row = rows->items; row < rows->items + rows->count; row++)
        if (row->key.build == 1)
            synthetic_scale_row(row,
                                row->key.variant < 16 && row->key.variant >> VISITED & 1 ? 1.5 : 2);
    const char *folder = write_report(&run, "builds"), *html = text_of(folder, "report.html");
    assert_has(html, "Holds in every build:</strong> on maze, a linear index is 1.50x to 1.50x");
    assert_has(html,
               "Does not hold in every build:</strong> on maze, a visited byte array is faster "
               "in gcc -O2 (1.11x); a visited bitset is faster in clang &lt;`x`&gt; (1.20x).");
    assert_has(html, "The same to within 2% in every build:");
    assert_has(summary_of(&run), "maze editorial  0.500x");
    assert_has(text_of(folder, "build-sides.svg"), "clang &lt;`x`>");
    struct csv_cursor row = find_row(path_join(folder, "effects.csv"), "build", "clang <`x`>");
    assert_float_equal(csv_number(&row, "speedup"), 1, 1e-4);
}

static void a_report_of_one_build_removes_the_sides_of_an_earlier_one(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 1};
    struct run two = synthetic_run(&model), one = synthetic_run(&model);
    PUSH(two.manifest.plan.builds, (struct plan_build){"clang", "clang 14", "-O3", NULL, NULL});
    synthetic_add_workload(&two, &model, "random", 20);
    synthetic_add_workload(&one, &model, "random", 20);
    const char *folder = write_report(&two, "reused");
    assert_int_equal(count_files(folder, "*sides.*"), 2);
    assert_string_equal(write_report(&one, "reused"), folder);
    assert_int_equal(count_files(folder, "*sides.*"), 0);

    struct error error;
    assert_true(file_write(path_join(folder, "sides.csv"), "left,right\n", 11, &error));
    assert_string_equal(text_of(write_report(&one, "reused"), "sides.csv"), "left,right\n");
}

static void another_baseline_leaves_the_old_columns_alone(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"});
    run.manifest.plan.baseline = "mine";
    assert_has(summary_of(&run), "speed-ups over mine");
    assert_has(summary_of(&run), "40.0 to 40.0");
    const char *folder = write_report(&run, "based");
    assert_has(text_of(folder, "report.md"), "It is 40.0x (40.0 to 40.0) as fast as mine.");
    assert_lacks(text_of(folder, "report.md"), "over editorial");
    struct csv_cursor row = find_row(path_join(folder, "summary.csv"), "variant", "tuned");
    assert_float_equal(csv_number(&row, "speedup"), 20, 1e-3);
    assert_float_equal(csv_number(&row, "speedup_over_baseline"), 40, 1e-3);
}

static void the_answer_says_where_workloads_disagree(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&typical);
    synthetic_add_workload(&run, &(struct synthetic){.gains = {1.2, 1.5}}, "dense", 100);
    const char *markdown = text_of(write_report(&run, "mixed"), "report.md");
    assert_has(markdown, "over a distance array | 1.11x | 0.83x |");
    assert_has(markdown, "It is slower on dense.");
}

static void a_cache_is_not_blamed_for_one_family(void **state) {
    (void)state;
    const struct synthetic ahead = {.rounds = 6, .gains = {2}};
    struct run run = synthetic_quick_run(&ahead);
    synthetic_add_workload(&run, &ahead, "random", 1000);
    synthetic_add_workload(&run, &ahead, "dense", 300);
    synthetic_add_workload(&run, &(struct synthetic){.gains = {0.9}}, "dense", 1000);
    assert_has(text_of(write_report(&run, "family"), "report.md"),
               "It is slower on dense from n=1000.");
}

static void scattered_reversals_name_the_worst(void **state) {
    (void)state;
    const struct synthetic ahead = {.rounds = 6, .gains = {2}};
    struct run run = synthetic_quick_run(&ahead);
    synthetic_add_workload(&run, &(struct synthetic){.gains = {0.9}}, "dense", 20);
    synthetic_add_workload(&run, &(struct synthetic){.gains = {0.8}}, "empty", 300);
    assert_has(text_of(write_report(&run, "scattered"), "report.md"),
               "slower in 2 of 5 workloads, most on empty, n=300.");
}

static void boards_that_are_barely_searched_are_named_apart(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .gains = {3}});
    const struct synthetic behind = {.gains = {0.8}};
    const size_t sparse[] = {synthetic_add_workload(&run, &behind, "early", 100),
                             synthetic_add_workload(&run, &behind, "corridor", 300)};
    for (size_t i = 0; i < COUNT_OF(sparse); i++)
        run.tables[TABLE_SURVEYS].items[sparse[i]].values[SURVEY_STATES] = 499;
    assert_has(
        text_of(write_report(&run, "sparse"), "report.md"),
        "slower on some boards where the search ends early, with under 5% of the cells visited.");
    synthetic_add_workload(&run, &behind, "dense", 300);
    assert_has(text_of(write_report(&run, "sparse"), "report.md"),
               "under 5% of the cells visited, and on dense.");
    for (size_t i = 0; i < COUNT_OF(sparse); i++)
        run.tables[TABLE_SURVEYS].items[sparse[i]].values[SURVEY_STATES] = 4500;
    assert_lacks(text_of(write_report(&run, "sparse"), "report.md"), "under 5% of the cells");
}

static void any_part_of_a_run_may_be_absent(void **state) {
    (void)state;
    struct run run = synthetic_run(&typical);
    synthetic_add_process_and_counts(&run, synthetic_add_workload(&run, &typical, "empty", 20));
    assert_int_equal(count_files(write_report(&run, "part"), "*.svg"), 1);

    run.tables[TABLE_TIMINGS].count = 1;
    assert_has(text_of(write_report(&run, "part"), "report.md"), "This run is partial");
    run.tables[TABLE_TIMINGS].count = 0;
    const char *folder = write_report(&run, "part");
    assert_int_equal(count_files(folder, "*.svg"), 0);
    assert_has(text_of(folder, "report.md"), "instructions");
    assert_has(summary_of(&run), "start-and-parse");

    run.tables[TABLE_PROCESS].count = run.tables[TABLE_COUNTS].count = 0;
    assert_int_equal(count_files(write_report(&run, "part"), "*.svg"), 0);
    assert_has(summary_of(&run), "It has finished 0 of its 9 steps");
}

static void a_workload_without_a_whole_round_is_not_ranked(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 2});
    struct rows *rows = &run.tables[TABLE_TIMINGS];
    size_t kept = 0;
    FOR_EACH (row, *rows) /* at n=300, the first variant lacks round 1, and the second round 2 */
        if (row->key.workload != 2 || row->key.variant + 1 != row->key.number)
            rows->items[kept++] = *row;
    rows->count = kept;
    const char *markdown = text_of(write_report(&run, "uneven"), "report.md");
    assert_has(markdown, "This run is partial");
    assert_has(markdown, "All variants, ranked on random, n=100");
}

static void a_users_solver_is_ranked_where_it_ran(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"});
    run.tables[TABLE_TIMINGS].count -= run.manifest.plan.rounds;
    PUSH(run.tables[TABLE_STOPS],
         (struct row){.key = {2, run.manifest.plan.variants.count - 1}, .text = "crashed"});
    const char *folder = write_report(&run, "user"), *markdown = text_of(folder, "report.md");
    assert_has(markdown, "Your solver mine ranks 19 of 19 on random, n=100.");
    assert_has(markdown, "It takes 2.00x (2.00 to 2.00) as long as editorial.");
    assert_has(markdown, "It takes 40.0x (40.0 to 40.0) as long as tuned.");
    assert_has(markdown, "It stopped at random, n=300, where it crashed.");
    assert_has(markdown, "| **19** | **mine** |");
    assert_has(text_of(folder, "maze-ranking.svg"), "mine (yours)");
    assert_has(summary_of(&run), ">   19  mine");
    assert_has(summary_of(&run), "crashed");
}

static void a_runtime_does_not_repeat_its_language(void **state) {
    (void)state;
    struct run run = synthetic_run(&typical);
    static const char *const guests[][3] = {{"one", "Python", "Python 3.11.7"},
                                            {"other", "JavaScript", "Node.js 20.1.0"}};
    for (size_t index = 0; index < COUNT_OF(guests); index++)
        PUSH(run.manifest.plan.variants, (struct plan_variant){.problem = "maze",
                                                               .name = guests[index][0],
                                                               .role = ROLE_USER,
                                                               .language = guests[index][1],
                                                               .runtime = guests[index][2]});
    synthetic_add_workload(&run, &typical, "random", 20);
    const char *markdown = text_of(write_report(&run, "runtimes"), "report.md");
    assert_has(markdown, "| Python 3.11.7 |");
    assert_has(markdown, "It ran on Python 3.11.7.");
    assert_has(markdown, "| JavaScript, Node.js 20.1.0 |");
    assert_has(markdown, "It is in JavaScript, and ran on Node.js 20.1.0.");
}

static void the_files_of_a_class_add_up(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"});
    PUSH(run.roster, (struct roster_row){"maze", "mine", "mine.c", STATUS_RIGHT, ""});
    PUSH(run.roster, (struct roster_row){"maze", "bad", "bad.c", STATUS_WRONG, "it answers 0"});
    assert_has(summary_of(&run), "Of 2 files, 1 passed and 1 failed;");
    PUSH(run.roster, (struct roster_row){"", "main", "main.c", STATUS_SKIPPED, "a driver"});
    assert_has(summary_of(&run), "Of 3 files, 1 passed, 1 failed and 1 was skipped;");
}

static void a_skipped_measurement_gets_a_whole_sentence(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&typical);
    run.manifest.provenance.skipped[MEASURE_PROCESS] = "hyperfine said: Try again.";
    run.manifest.provenance.skipped[MEASURE_COUNTS] = "valgrind is missing";
    assert_has(summary_of(&run), "were skipped: hyperfine said: Try again.\n");
    assert_has(summary_of(&run), "The counts were skipped: valgrind is missing.\n");
}

static void the_terminal_ends_with_throughput_and_gains(void **state) {
    (void)state;
    const struct run run =
        synthetic_quick_run(&(struct synthetic){.rounds = 6, .gains = {0.8, 1.5, 0.9}});
    struct text_stream text;
    report_print_summary(text_open(&text), &run, true);
    char *rest = text_close(&text);
    static const char *const in_order[] = {
        "Throughput on random boards, in million cells a second (higher is better)",
        "tuned (skips most work) 2,000 2,000 2,000",
        "level-linear-byte-aos 18",
        "editorial (the textbook) 100 100 100",
        "dist-2d-bitset-soa 90.0 90.0 90.0",
        "a linear index, 1.50x 1.50x 1.50x over a 2D index",
        "a level count, 1.25x",
        "a visited byte array, 1.11x",
        "a queue of arrays (soa), same same same",
        "What matters most: a linear index is 1.5 times as fast as a 2D index.",
        "tuned is 11 times as fast as the best mix"};
    const char *from = on_one_line(rest);
    for (size_t index = 0; index < COUNT_OF(in_order); index++) {
        assert_has(from, in_order[index]);
        from = strstr(from, in_order[index]);
    }
    for (const char *line; (line = strsep(&rest, "\n"));)
        assert_in_range(words_width(line), 0, 80);
}

static void the_same_code_has_one_rank_and_each_choice_a_column(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&typical);
    synthetic_scale(&run, "level-linear-byte-soa", 1.3);
    synthetic_scale(&run, "level-2d-byte-soa", 1.3);
    const char *path = path_join(write_report(&run, "ranks"), "summary.csv");
    struct csv_cursor rows[] = {find_row(path, "variant", "level-linear-byte-aos"),
                                find_row(path, "variant", "level-linear-byte-soa"),
                                find_row(path, "variant", "level-2d-byte-aos"),
                                find_row(path, "variant", "level-2d-byte-soa")};
    assert_string_equal(csv_text(&rows[0], "rank"), csv_text(&rows[1], "rank"));
    assert_string_not_equal(csv_text(&rows[2], "rank"), csv_text(&rows[3], "rank"));
    assert_string_equal(csv_text(&rows[1], "coords"), "linear");
    assert_string_equal(csv_text(&rows[1], "queue"), "soa");
}

static void the_baseline_has_no_second_column(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"});
    run.manifest.plan.baseline = "tuned";
    const char *markdown = text_of(write_report(&run, "columns"), "report.md");
    assert_has(markdown, "| states per cell | tuned | read | noise floor |");
    assert_has(markdown, "| time/solve | speed over tuned |\n");
    run.manifest.plan.baseline = "read";
    assert_has(text_of(write_report(&run, "columns"), "report.md"),
               "| states per cell | read | tuned | tuned over read |");
}

static void derived_files_keep_every_digit_of_a_density(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&typical);
    for (size_t index = 0; index < run.manifest.plan.workloads.count; index++)
        run.manifest.plan.workloads.items[index].density = 0.12345678;
    const char *folder = write_report(&run, "digits");
    static const char *const files[] = {"summary.csv", "effects.csv", "growth.csv"};
    for (size_t index = 0; index < COUNT_OF(files); index++)
        find_row(path_join(folder, files[index]), "density", "0.12345678");
}

static void odd_names_stay_text(void **state) {
    (void)state;
    static const struct {
        const char *name, *in_html, *in_svg;
    } cases[] = {
        {"=\"a\", 'b' `exit` $(c) @d", "=&quot;a&quot;, 'b' `exit` $(c) @d", NULL},
        {"<i>&lt;|*e*_f_[g](h)", "&lt;i&gt;&amp;lt;|*e*_f_[g](h)", "&lt;i>&amp;lt;|*e*_f_[g](h)"},
        {"# -é蛇\\n%s\\|{x}^2 ~~y~~", NULL, NULL},
        {"-a\nb\t]]>", "-a\uFFFDb\uFFFD]]&gt;", "-a\uFFFDb\uFFFD]]\u2060>"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *name = cases[i].name, *in_svg = cases[i].in_svg ? cases[i].in_svg : name;
        const struct synthetic model = {.rounds = 6, .user = name};
        struct run run = synthetic_run(&model);
        const size_t board = synthetic_add_workload(&run, &model, name, 20);
        run.manifest.plan.workloads.items[board].file = "board.txt";
        const char *folder = write_report(&run, "odd"), *html = text_of(folder, "report.html");
        assert_has(html, text_format("<td><strong>%s</strong></td>",
                                     cases[i].in_html ? cases[i].in_html : name));
        assert_has(html, "the CPU can learn");
        assert_has(text_of(folder, "maze-ranking.svg"), text_format("%s (yours)", in_svg));
        assert_has(text_of(folder, "maze-ranking.svg"), text_format("%s, n=20", in_svg));
        struct csv_cursor row = find_row(path_join(folder, "summary.csv"), "variant", name);
        assert_string_equal(csv_text(&row, "family"), name);
        assert_lacks(text_of(folder, "summary.csv"), ",\"=");
    }
}

static void the_answer_comes_first_and_in_plain_words(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 6, .gains = {0.8, 1.5, 0.9}};
    struct run run = synthetic_quick_run(&model);
    synthetic_add_workload(&run, &(struct synthetic){.gains = {0.8, 1.5, 1.2}}, "random", 1000);
    const char *folder = write_report(&run, "answer"), *markdown = text_of(folder, "report.md");
    const char *front =
        text_format("%.*s", (int)(strstr(markdown, "## Each choice:") - markdown), markdown);
    assert_has(front, "Measured on Model CPU, cc 12 -O2.");
    assert_has(front, "| a linear index, over a 2D index | 1.50x | 1.50x | 1.50x | 1.50x |");
    assert_has(front, "over a visited bitset | 1.11x | 1.11x | 1.11x | 0.83x |");
    assert_has(markdown, "slower from n=1000, where a board outgrows the L2 cache.");
    assert_has(front, "(maze-ranking.svg)");
    assert_has(front, "(maze-size.svg)");
    assert_has(front, "(study-choices.svg)");
    assert_lacks(front, "coords");
    assert_lacks(front, "####");
    assert_has(markdown, "> *word |= bit;");
    assert_has(text_of(folder, "report.html"), "<details><summary><h4>The lines of C that differ");

    run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .gains = {2}, .user = "mine"});
    assert_has(strstr(summary_of(&run), "on each workload"), "Your solver mine ranks");
}

/* As a user's file would give it: no tuned variant, and one choice of three levels. */
static struct run run_of_own_problem(void) {
    const struct synthetic model = {.rounds = 6, .gains = {2, 4}};
    struct run run = synthetic_run(&model);
    struct plan *plan = &run.manifest.plan;
    plan->problems.items->terms = (struct terms){"input", "query", "call", "variant"};
    plan->problems.items->file = "maze.c";
    run.hooks = suite_report_of(plan);
    FOR_EACH_MUTABLE (variant, plan->variants)
        variant->is_users = !roles[variant->role].unranked;
    plan->variants.items[16].name = "first";
    plan->variants.count = 18;
    plan->factors.count = 0;
    static const char *const levels[] = {"plain", "sorted", "tree"};
    for (size_t level = 1; level < COUNT_OF(levels); level++) {
        struct plan_factor factor = {
            .problem = "maze",
            .words = {"layout",
                      {levels[0], levels[level]},
                      {"layout=plain", text_format("layout=%s", levels[level])}}};
        PUSH(factor.pairs, (struct pair){{0, level}});
        PUSH(plan->factors, factor);
    }
    synthetic_add_workload(&run, &model, "random", 20);
    synthetic_add_process_and_counts(&run, synthetic_add_workload(&run, &model, "random", 300));
    run.tables[TABLE_PROCESS].count = 0;
    return run;
}

static void a_users_problem_is_reported_in_its_own_words(void **state) {
    (void)state;
    struct run run = run_of_own_problem();
    const char *folder = write_report(&run, "own"), *markdown = text_of(folder, "report.md");
    assert_has(markdown, "| layout: tree over plain | 4.00x | 4.00x |");
    assert_has(markdown, "| layout: sorted over plain | 2.00x | 2.00x |");
    assert_has(markdown, "in million queries a second");
    assert_has(text_of(folder, "problem-size.svg"), "queries a second");
    assert_int_equal(count_files(folder, "*.svg"), 3);
    const char *const texts[] = {markdown, summary_of(&run), text_of(folder, "problem-size.svg")};
    static const char *const foreign[] = {"board", "cell",      "puzzle", " solve", "/solve",
                                          "tuned", "editorial", "search", "n²",     "Back end"};
    for (size_t text = 0; text < COUNT_OF(texts); text++)
        for (size_t word = 0; word < COUNT_OF(foreign); word++)
            assert_lacks(texts[text], foreign[word]);

    run.manifest.plan.factors.count = 0;
    assert_has(text_of(write_report(&run, "own"), "report.md"), "The winner is not clear:");
}

/* The variant in this place takes `factor` times as long, and has a `set_up` of so many ns. */
static void adjust(struct run *run, size_t variant, size_t workload, double factor, double set_up) {
    FOR_EACH_MUTABLE (row, run->tables[TABLE_TIMINGS])
        if (row->key.variant == variant && row->key.workload == workload) {
            synthetic_scale_row(row, factor);
            row->values[TIMING_SET_UP_NS] = set_up;
        }
}

static void the_winner_changes_only_where_verdicts_say_so(void **state) {
    (void)state;
    struct run run = run_of_own_problem();
    run.manifest.plan.variants.items[0].name = "small";
    run.manifest.plan.variants.items[1].name = "large";
    adjust(&run, 0, 0, 0.01, NAN);
    assert_has(summary_of(&run),
               "The winner is not always clear: small at n=20, any of 4 variants");
    adjust(&run, 1, 1, 0.01, NAN);
    assert_has(summary_of(&run),
               "The winner changes between n=20 and n=300: small at n=20, large at n=300.");
}

static void a_set_up_pays_against_the_fastest_without_one(void **state) {
    (void)state;
    struct run run = run_of_own_problem();
    adjust(&run, 3, 0, 0.5, 10100); /* it saves 200 ns a call */
    adjust(&run, 0, 0, 1, 7);
    const char *markdown = text_of(write_report(&run, "set-up"), "report.md");
    assert_has(markdown, "| 10.1 µs | 51 calls |");
    assert_has(markdown, "| 7.00 ns | never |");
    FOR_EACH_MUTABLE (row, run.tables[TABLE_TIMINGS])
        row->values[TIMING_PREPARE_NS] = 5; /* so the calls are cold */
    assert_null(strstr(text_of(write_report(&run, "prepare"), "report.md"), "51 calls"));
}

static void the_largest_problem_can_be_drawn(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 6, .noise = 0.01};
    struct run run = run_of_own_problem();
    struct plan *plan = &run.manifest.plan;
    plan->workloads.count = 0;
    memset(run.tables, 0, sizeof run.tables);
    while (plan->variants.count < 65)
        PUSH(plan->variants,
             (struct plan_variant){"maze", text_format("v%zu", plan->variants.count), "",
                                   ROLE_FACTORIAL});
    for (int64_t size = 1; size <= PLAN_MAX_SIZE; size *= 10) {
        const size_t index = synthetic_add_workload(&run, &model, "random", 10);
        plan->workloads.items[index].size = size;
        plan->workloads.items[index].units = (double)size;
    }
    FOR_EACH_MUTABLE (variant, plan->variants)
        variant->role = variant->role == ROLE_FACTORIAL ? ROLE_OTHER : variant->role;
    const char *folder = write_report(&run, "largest");
    assert_has(text_of(folder, "problem-size.svg"), "Left out: 56 variants");
    assert_has(text_of(folder, "report.md"), "e-13 ns |");
}

static void nouns_have_plurals(void **state) {
    (void)state;
    static const char *const nouns[][2] = {
        {"byte", "bytes"}, {"query", "queries"}, {"key", "keys"},    {"hash", "hashes"},
        {"path", "paths"}, {"box", "boxes"},     {"bytes", "bytes"}, {"pass", "passes"}};
    for (size_t index = 0; index < COUNT_OF(nouns); index++)
        assert_string_equal(words_plural(nouns[index][0]), nouns[index][1]);
}

static void an_even_score_is_no_main_choice(void **state) {
    (void)state;
    struct run run = synthetic_run(&typical);
    for (int32_t size = 10; size < 14; size++)
        synthetic_add_workload(&run, &(struct synthetic){.gains = {1, size % 2 ? 4 : 0.9}},
                               "random", size);
    assert_has(summary_of(&run), "0.90x 4.00x 0.90x 4.00x");
    assert_has(summary_of(&run), "No one choice stands out");
}

static void tables_fit_the_terminal(void **state) {
    (void)state;
    const struct run run = synthetic_quick_run(&typical);
    for (size_t columns = 20; columns < 130; columns += 7) {
        setenv("COLUMNS", text_format("%zu", columns), 1);
        char *rest = text_format("%s", summary_of(&run));
        assert_has(rest, "20.0x");
        for (const char *line; (line = strsep(&rest, "\n"));)
            assert_in_range(words_width(line), 0, columns);
    }
    unsetenv("COLUMNS");
}

static void figures_hold_a_class_on_many_sizes(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 6, .gains = {0.9, 1.5}, .noise = 0.02};
    struct run run = synthetic_run(&model);
    for (size_t index = 0; index < 30; index++)
        PUSH(run.manifest.plan.variants,
             (struct plan_variant){.problem = "maze",
                                   .name = text_format("student-%02zu/solution", index),
                                   .description = "",
                                   .role = ROLE_USER});
    for (int32_t step = 1; step <= 20; step++)
        synthetic_add_workload(&run, &model, "random", 5 + 2 * step * step);
    for (size_t index = 0; index < 30; index++)
        synthetic_scale(&run, text_format("student-%02zu", index), 0.2 * pow(1.15, (double)index));
    synthetic_add_process_and_counts(&run, 19);
    const char *folder = write_report(&run, "class"), *size = text_of(folder, "maze-size.svg");
    const char *const in_key[] = {"student-00/", "student-29/",           ">tuned<",
                                  ">editorial<", "Left out: 41 variants", "Model CPU, cc 12 -O2"};
    for (size_t index = 0; index < COUNT_OF(in_key); index++)
        assert_has(size, in_key[index]);

    for (size_t index = 0; index < 30; index++)
        assert_has(text_of(folder, "maze-ranking.svg"), text_format("student-%02zu/", index));
    assert_has(text_of(folder, "report.md"), "| student-00/solution | 1 |");
}

static void numbers_and_long_names_are_short(void **state) {
    (void)state;
    assert_string_equal(words_time(999.7), "1.00 µs");
    assert_string_equal(words_time(12345678), "12.3 ms");
    assert_string_equal(words_ratio(9.996), "10.0x");
    assert_string_equal(words_ratio(NAN), "");

    const struct comparison slight = {.speedup = {1.01, 1.005, 1.015, 9},
                                      .verdict = VERDICT_UNRESOLVED};
    assert_string_equal(words_marked(slight), "1.010x (1.005 to 1.015), same");
    assert_string_equal(words_bytes(32768), "32.0 KiB");
    assert_string_equal(words_short("ééééééééééééééééééé-a-long-middle-蛇蛇蛇蛇-v12"),
                        "ééééééééééééééééééé…蛇蛇蛇蛇-v12");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_study_has_its_findings_and_figures),
        cmocka_unit_test(no_winner_is_named_without_support),
        cmocka_unit_test(an_unresolved_difference_comes_with_its_reason),
        cmocka_unit_test(a_change_of_sign_between_layouts_is_said),
        cmocka_unit_test(page_faults_are_named_where_they_explain_a_difference),
        cmocka_unit_test(a_fifth_factor_needs_only_the_plan),
        cmocka_unit_test(findings_say_whether_they_hold_in_every_build),
        cmocka_unit_test(a_report_of_one_build_removes_the_sides_of_an_earlier_one),
        cmocka_unit_test(another_baseline_leaves_the_old_columns_alone),
        cmocka_unit_test(the_answer_says_where_workloads_disagree),
        cmocka_unit_test(a_cache_is_not_blamed_for_one_family),
        cmocka_unit_test(scattered_reversals_name_the_worst),
        cmocka_unit_test(boards_that_are_barely_searched_are_named_apart),
        cmocka_unit_test(any_part_of_a_run_may_be_absent),
        cmocka_unit_test(a_workload_without_a_whole_round_is_not_ranked),
        cmocka_unit_test(a_users_solver_is_ranked_where_it_ran),
        cmocka_unit_test(a_runtime_does_not_repeat_its_language),
        cmocka_unit_test(the_files_of_a_class_add_up),
        cmocka_unit_test(a_skipped_measurement_gets_a_whole_sentence),
        cmocka_unit_test(the_terminal_ends_with_throughput_and_gains),
        cmocka_unit_test(the_same_code_has_one_rank_and_each_choice_a_column),
        cmocka_unit_test(the_baseline_has_no_second_column),
        cmocka_unit_test(derived_files_keep_every_digit_of_a_density),
        cmocka_unit_test(the_answer_comes_first_and_in_plain_words),
        cmocka_unit_test(tables_fit_the_terminal),
        cmocka_unit_test(an_even_score_is_no_main_choice),
        cmocka_unit_test(figures_hold_a_class_on_many_sizes),
        cmocka_unit_test(odd_names_stay_text),
        cmocka_unit_test(a_users_problem_is_reported_in_its_own_words),
        cmocka_unit_test(the_winner_changes_only_where_verdicts_say_so),
        cmocka_unit_test(a_set_up_pays_against_the_fastest_without_one),
        cmocka_unit_test(the_largest_problem_can_be_drawn),
        cmocka_unit_test(nouns_have_plurals),
        cmocka_unit_test(numbers_and_long_names_are_short),
    };
    return cmocka_run_group_tests(tests, link_scripts, NULL);
}
