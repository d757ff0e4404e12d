#include "bench/analysis/counterpart.h"
#include "bench/report/notices.h"
#include "bench/report/sides.h"
#include "bench/report/words.h"

typedef const char *aspect_function(const struct sides *sides, const struct study *study);

static const char *describe_machine(const struct sides *sides, const struct study *study) {
    (void)sides;
    return machine_identity(&study->run->manifest.machine);
}

static const char *describe_compiler(const struct sides *sides, const struct study *study) {
    (void)sides;
    return words_join(study_build(study)->compiler, " with ", study_build(study)->flags);
}

static const char *describe_program(const struct sides *sides, const struct study *study) {
    (void)sides;
    return text_format("commit %s", study->run->manifest.provenance.commit);
}

static const char *describe_plan(const struct sides *sides, const struct study *study) {
    (void)sides;
    return words_plan(study->plan);
}

/* The workloads and variants that another side lacks. */
static const char *describe_extras(const struct sides *sides, const struct study *study) {
    struct names extras = {0};
    FOR_EACH (workload, study->plan->workloads) {
        bool everywhere = true;
        FOR_EACH (other, sides->studies)
            everywhere &= other == study || counterpart_workload(other, study->run, workload);
        if (!everywhere)
            PUSH(extras, text_format("%s%s", workload->file ? "its own boards of " : "",
                                     workload_title(workload)));
    }
    FOR_EACH (variant, study->plan->variants) {
        bool everywhere = true;
        FOR_EACH (other, sides->studies)
            everywhere &= counterpart_variant(other->plan, variant) != NULL;
        if (!everywhere)
            PUSH(extras, text_format("%s %s", variant->problem, variant->name));
    }
    return extras.count ? words_some(&extras, "; ") : "none";
}

void sides_put_differences(const struct page *page, const struct sides *sides) {
    static const struct {
        const char *lead;
        aspect_function *describe;
    } aspects[] = {{"The machines differ.", describe_machine},
                   {"The compilers differ.", describe_compiler},
                   {"The programs differ.", describe_program},
                   {"The plans differ.", describe_plan},
                   {"The plans differ, and what only some have is not compared.", describe_extras}};
    struct statements differences = {0};
    for (size_t index = 0; index < COUNT_OF(aspects); index++) {
        aspect_function *describe = aspects[index].describe;
        const char *usual =
            describe == describe_extras ? "none" : describe(sides, sides->studies.items);
        const char *detail = "";
        bool differ = false;
        for (size_t side = 0; side < sides->studies.count; side++) {
            const char *own = describe(sides, &sides->studies.items[side]);
            differ |= strcmp(own, usual) != 0;
            detail = words_join(detail, " ", text_format("%s: %s.", sides->names.items[side], own));
        }
        if (differ)
            PUSH(differences, (struct statement){aspects[index].lead, detail});
    }
    page_list(page, differences.items, differences.count);
}

void sides_put_warnings(const struct page *page, const struct sides *sides) {
    for (size_t side = 0; side < sides->studies.count; side++) {
        struct text_stream warnings;
        notices_put_warnings(
            &(struct page){.stream = text_open(&warnings), .markdown = page->markdown},
            &sides->studies.items[side]);
        const char *text = text_close(&warnings);
        if (*text)
            page_text(page, text_format("The run %s:", sides->names.items[side]));
        fputs(text, page->stream);
    }
}
