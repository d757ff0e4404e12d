#include "bench/harness/measure/cachegrind.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/harness/contender/host.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/support/names.h"
#include "bench/harness/support/scratch.h"

/* cachegrind needs the number of sets to be a power of two. So this rounds it down, and chooses the
 * number of ways that comes nearest to the real size. */
static const char *cache_option(const char *name, struct cache cache) {
    if (cache.line_bytes <= 0 || cache.ways <= 0 || cache.bytes < cache.line_bytes * cache.ways)
        return "";
    int64_t way_bytes = cache.line_bytes;
    while (2 * way_bytes * cache.ways <= cache.bytes)
        way_bytes *= 2;
    const int64_t ways = (cache.bytes + way_bytes / 2) / way_bytes;
    return text_format(" --%s=%" PRId64 ",%" PRId64 ",%" PRId64, name, ways * way_bytes, ways,
                       cache.line_bytes);
}

const char *cachegrind_caches(void) {
    const struct cache third = machine_cache(3, false);
    const char *options =
        text_format("%s%s%s", cache_option("I1", machine_cache(1, true)),
                    cache_option("D1", machine_cache(1, false)),
                    cache_option("LL", third.bytes ? third : machine_cache(2, false)));
    return options + strspn(options, " ");
}

/* valgrind reads a % in the name of its file as the start of a code. */
static const char *with_percent_doubled(const char *text) {
    const char *doubled = "";
    for (const char *at = text; *at; at++)
        doubled = text_format(*at == '%' ? "%s%%%c" : "%s%c", doubled, *at);
    return doubled;
}

bool cachegrind_met_foreign_instruction(const char *words) {
    return strstr(words, "unhandled instruction") || strstr(words, "Illegal instruction");
}

const char *const *cachegrind_launcher(bool by_instruction) {
    const char *tool = by_instruction ? "callgrind" : "cachegrind",
               *scratch = folder_scratch(&(struct error){0});
    struct names words = {0};
    names_add_words(
        &words,
        text_format("valgrind --quiet --vgdb=no --demangle=no --tool=%s --main-stacksize=%d", tool,
                    HOST_STACK_BYTES));
    PUSH(words, text_format("--%s-out-file=%s/counts.%%p", tool,
                            with_percent_doubled(scratch ? scratch : "")));
    if (by_instruction)
        names_add_words(&words, "--dump-instr=yes --compress-strings=no --compress-pos=no");
    names_add_words(&words, "--cache-sim=yes --branch-sim=yes");
    names_add_words(&words, cachegrind_caches());
    PUSH(words, NULL);
    return words.items;
}

struct reader {
    char *object, *file, *function;
    struct indices columns; /* the count that each event adds to; COUNT_KINDS for none */
    bool follows_call;      /* so the next counts are those of a whole call, and listed again */
};

static struct indices columns_of(const char *line) {
    struct names events = {0};
    struct indices columns = {0};
    names_add_words(&events, line);
    FOR_EACH (event, events) {
        size_t count = 0;
        while (count < COUNT_KINDS &&
               !strstr(text_format(" %s ", counters[count].events), text_format(" %s ", *event)))
            count++;
        PUSH(columns, count);
    }
    return columns;
}

static void read_field(struct reader *reader, const char *line) {
    const struct {
        const char *key;
        char **text;
    } fields[] = {{"ob=", &reader->object},
                  {"fl=", &reader->file},
                  {"fi=", &reader->file},
                  {"fe=", &reader->file},
                  {"fn=", &reader->function}};
    for (size_t index = 0; index < COUNT_OF(fields); index++)
        if (text_starts_with(line, fields[index].key)) {
            free(*fields[index].text);
            *fields[index].text = strdup(line + 3);
        }
    if (text_starts_with(line, "events:"))
        reader->columns = columns_of(line + 7);
}

/* "[0xADDRESS] LINE COUNT...", where the last counts may be left out if they are 0. */
static struct site site_of(const struct reader *reader, char *line, double sign) {
    struct site site = {.object = reader->object ? reader->object : "???",
                        .file = reader->file ? reader->file : "???",
                        .function = reader->function ? reader->function : "???"};
    if (text_starts_with(line, "0x"))
        site.address = strtoull(line, &line, 16);
    site.line = (uint32_t)strtoul(line, &line, 10);
    FOR_EACH (column, reader->columns) {
        const double count = sign * (double)strtoull(line, &line, 10);
        if (*column < COUNT_KINDS)
            site.counts[*column] += count;
    }
    return site;
}

/* Reads and removes the counts of one process. A complete file ends with a line of totals. */
static bool read_fork(int32_t process, double sign, site_visitor *visit, void *context,
                      struct error *error) {
    const char *path = text_format("%s/counts.%d", folder_scratch(error), process);
    FILE *stream = fopen(path, "re");
    struct reader reader = {0};
    bool whole = false;
    char *line = NULL;
    for (size_t room = 0; stream && getline(&line, &room, stream) > 0;) {
        whole = text_starts_with(line, "summary:") || text_starts_with(line, "totals:");
        line[strcspn(line, "\n")] = '\0';
        if (!isdigit((unsigned char)*line)) {
            read_field(&reader, line);
        } else if (!reader.follows_call) {
            const struct site site = site_of(&reader, line, sign);
            visit(&site, context);
        }
        reader.follows_call = text_starts_with(line, "calls=");
    }
    free(line);
    free(reader.object);
    free(reader.file);
    free(reader.function);
    if (stream)
        fclose(stream);
    unlink(path);
    for (size_t count = COUNT_PEAK_BYTES + 1; count < COUNT_KINDS; count++)
        whole &= indices_have(&reader.columns, count);
    return whole || failure(error, ERROR_FAILED,
                            "valgrind left no complete file of counts; is the disk full?");
}

bool cachegrind_read(const struct host_reply *reply, site_visitor *visit, void *context,
                     struct error *error) {
    unlink(text_format("%s/counts.%d", folder_scratch(error), reply->worker));
    return read_fork(reply->busy, 1, visit, context, error) &&
           read_fork(reply->idle, -1, visit, context, error);
}
