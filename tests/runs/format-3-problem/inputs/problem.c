/* Where would each query go in a sorted array? The question is Khuong and Morin's, from "Array
 * Layouts for Comparison-Based Searching". The input is the keys, and then the queries. */
#include <snakebench/problem.h>
#include <stdlib.h>

enum { QUERIES = 20000 };

static void draw_random(snakebench_task *task) {
    uint32_t *keys = snakebench_input(task, ((size_t)task->size + QUERIES) * sizeof *keys);
    uint32_t key = 0;
    for (int64_t at = 0; at < task->size; at++)
        keys[at] = key += 1 + (uint32_t)(snakebench_random(task) % 7);
    for (int query = 0; query < QUERIES; query++)
        keys[task->size + query] = (uint32_t)(snakebench_random(task) % (key + 2));
    snakebench_output(task, QUERIES * sizeof *keys);
    task->units = QUERIES;
}

/* Each search gives the least key that is not below the query, or 0. */
static inline int64_t answer_all(snakebench_task *task, const uint32_t *keys,
                                 uint32_t search(const uint32_t *, size_t, uint32_t)) {
    const uint32_t *queries = (const uint32_t *)task->input + task->size;
    uint32_t *found = task->output;
    for (int query = 0; query < QUERIES; query++)
        found[query] = search(keys, (size_t)task->size, queries[query]);
    return 0;
}

static inline uint32_t halve(const uint32_t *keys, size_t count, uint32_t query) {
    size_t low = 0, high = count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (keys[middle] == query)
            return query;
        if (keys[middle] < query)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count ? keys[low] : 0;
}

static inline uint32_t halve_blindly(const uint32_t *keys, size_t count, uint32_t query) {
    size_t low = 0;
    for (size_t left = count; left > 1; left -= left / 2)
        low = keys[low + left / 2] < query ? low + left / 2 : low;
    low += keys[low] < query;
    return low < count ? keys[low] : 0;
}

static inline uint32_t descend(const uint32_t *tree, size_t count, uint32_t query) {
    size_t node = 1;
    while (node <= count) {
        __builtin_prefetch((const void *)((uintptr_t)tree + 64 * node));
        node = 2 * node + (tree[node] < query);
    }
    return tree[node >> __builtin_ffsll((long long)~node)];
}

static const uint32_t *plant(uint32_t *tree, size_t node, size_t count, const uint32_t *keys) {
    if (node > count)
        return keys;
    keys = plant(tree, 2 * node, count, keys);
    tree[node] = *keys;
    return plant(tree, 2 * node + 1, count, keys + 1);
}

static void build_tree(snakebench_task *task) {
    uint32_t *tree = task->prepared = aligned_alloc(64, ((size_t)task->size / 16 + 1) * 64);
    tree[0] = 0;
    plant(tree, 1, (size_t)task->size, task->input);
}

static void free_tree(snakebench_task *task) {
    free(task->prepared);
}

static int64_t branchy(snakebench_task *task) {
    return answer_all(task, task->input, halve);
}
static int64_t branchless(snakebench_task *task) {
    return answer_all(task, task->input, halve_blindly);
}
static int64_t eytzinger(snakebench_task *task) {
    return answer_all(task, task->prepared, descend);
}

SNAKEBENCH_PROBLEM = {
    .name = "search",
    .unit = "query",
    .sizes = {1000, 100000, 20000000},
    .families = {{"random", draw_random}},
    .variants = {{"branchy", branchy, "layout=sorted branches=some"},
                 {"branchless", branchless, "layout=sorted branches=none"},
                 {"eytzinger", eytzinger, "layout=tree branches=none", build_tree, free_tree}},
};
