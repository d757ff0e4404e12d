#include "bench/analysis/counterpart.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

/* The workloads and variants that another side lacks. */
static const char *describe_extras(const struct sides *runs, const struct study *study) {
    struct names extras = {0};
    FOR_EACH (workload, study->plan->workloads) {
        bool everywhere = true;
        FOR_EACH (other, runs->studies)
            everywhere &= other == study || counterpart_workload(other, study->run, workload);
        if (!everywhere)
            PUSH(extras, workload->file
                             ? text_format("its own %s of %s", words_plural(study->terms->input),
                                           workload_title(workload))
                             : workload_title(workload));
    }
    FOR_EACH (variant, study->plan->variants) {
        bool everywhere = true;
        FOR_EACH (other, runs->studies)
            everywhere &= counterpart_variant(other->plan, variant) != NULL;
        if (!everywhere)
            PUSH(extras, text_format("%s %s", variant->problem, variant->name));
    }
    return extras.count ? words_some(&extras, "; ") : "none";
}

void differences_put(const struct page *page, const struct sides *runs) {
    enum { MACHINE, COMPILER, PROGRAM, PLAN, EXTRAS, ASPECTS };
    static const char *const leads[ASPECTS] = {
        "The machines differ.", "The compilers differ.", "The programs differ.",
        "The plans differ.", "The plans differ, and what only some have is not compared."};
    struct statements differences = {0};
    for (size_t aspect = 0; aspect < ASPECTS; aspect++) {
        const char *usual = aspect == EXTRAS ? "none" : NULL, *detail = "";
        bool differ = false;
        for (size_t side = 0; side < runs->studies.count; side++) {
            const struct study *study = &runs->studies.items[side];
            const char *const texts[ASPECTS] = {
                [MACHINE] = machine_identity(&study->run->manifest.machine),
                [COMPILER] =
                    words_join(study_build(study)->compiler, " with ", study_build(study)->flags),
                [PROGRAM] = text_format("commit %s", study->run->manifest.provenance.commit),
                [PLAN] = words_plan(study->plan),
                [EXTRAS] = describe_extras(runs, study)};
            usual = words_or(usual, texts[aspect]);
            differ |= strcmp(texts[aspect], usual) != 0;
            detail = words_join(detail, " ",
                                text_format("%s: %s.", runs->names.items[side], texts[aspect]));
        }
        if (differ)
            PUSH(differences, (struct statement){leads[aspect], detail});
    }
    page_list(page, differences);
}

void differences_put_warnings(const struct page *page, const struct sides *runs) {
    for (size_t side = 0; side < runs->studies.count; side++) {
        const struct statements warnings = notices_of_warnings(&runs->studies.items[side]);
        if (warnings.count)
            page_text(page, text_format("The run %s:", runs->names.items[side]));
        page_list(page, warnings);
    }
}
