#include <string.h>

#include "bench/harness/measure/core.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "tests/support/testing.h"

static const char *put(const char *mount, const char *folder, const char *name, const char *text) {
    struct error error;
    const char *root = path_join(folder_scratch(&error), mount), *path = path_join(root, folder);
    assert_true(folder_create(path, &error));
    assert_true(file_write(path_join(path, name), text, strlen(text), &error));
    return root;
}

static void the_tightest_group_sets_the_limit(void **state) {
    (void)state;
    put("two", "a/b/c", "memory.max", "max\n");
    put("two", "a/b", "memory.max", "3000\n");
    put("two", "other", "memory.max", "1\n");
    const char *root = put("two", "a", "memory.max", "2000\n");
    assert_int_equal(machine_group_limit("0::/a/b/c\n", root), 2000);
    assert_int_equal(machine_group_limit("0::/\n", root), UINT64_MAX);
    assert_int_equal(machine_group_limit("", root), UINT64_MAX);

    root = put("one", "memory/job", "memory.limit_in_bytes", "500\n");
    put("one", "memory", "memory.limit_in_bytes", "700\n");
    assert_int_equal(machine_group_limit("5:cpu,cpuacct:/x\n4:memory:/job\n0::/\n", root), 500);
    assert_int_equal(machine_group_limit("4:memory:/docker/not-mounted\n", root), 700);
}

static void a_cpu_without_a_model_name_is_named_by_lscpu(void **state) {
    (void)state;
    assert_string_equal(machine_cpu_name("processor\t: 0\nmodel name\t: Some CPU\n"), "Some CPU");
    assert_string_not_equal(machine_cpu_name("CPU part\t: 0xd0c\n"), "unknown CPU");
}

static void throttling_is_counted_in_every_group_above(void **state) {
    (void)state;
    put("quota", "jobs/mine", "cpu.stat", "usage_usec 5\nnr_periods 9\nnr_throttled 3\n");
    const char *root = put("quota", "jobs", "cpu.stat", "nr_periods 9\nnr_throttled 4\n");
    put("quota", "cpu,cpuacct/old", "cpu.stat", "nr_throttled 20\n");
    put("quota", "cpuset/old", "cpu.stat", "nr_throttled 100\n");
    assert_int_equal(machine_group_throttles("0::/jobs/mine\n", root), 7);
    assert_int_equal(machine_group_throttles("3:cpuset:/old\n2:cpu,cpuacct:/old\n", root), 20);
    assert_int_equal(machine_group_throttles("0::/other\n", root), 0);
}

static unsigned fastest_of(unsigned allowed, const char *root) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    for (int core = 0; core < 4; core++)
        if (allowed >> core & 1)
            CPU_SET(core, &cores);
    const cpu_set_t kind = core_fastest_kind(&cores, root);
    unsigned chosen = 0;
    for (int core = 0; core < 4; core++)
        chosen |= (unsigned)!!CPU_ISSET(core, &kind) << core;
    return chosen;
}

static void cores_of_another_kind_are_left_out(void **state) {
    (void)state;
    static const char *const clocks[] = {"3800000", "5000000", "5200000", "3800000"};
    const char *hybrid = NULL, *rated = NULL, *stacked = NULL;
    for (int core = 0; core < 4; core++) {
        hybrid =
            put("hybrid", text_format("cpu%d/cpufreq", core), "cpuinfo_max_freq", clocks[core]);
        rated = put("rated", text_format("cpu%d", core), "cpu_capacity", core < 3 ? "446" : "1024");
        stacked = put("stacked", text_format("cpu%d/cache/index3", core), "size",
                      core < 2 ? "98304K" : "32768K");
    }
    assert_int_equal(fastest_of(0xf, hybrid), 0x6);
    assert_int_equal(fastest_of(0x9, hybrid), 0x9);
    assert_int_equal(fastest_of(0xf, rated), 0x8);
    assert_int_equal(fastest_of(0xf, stacked), 0x3);
    assert_int_equal(fastest_of(0xf, "/nowhere"), 0xf);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_group_sets_the_limit),
        cmocka_unit_test(throttling_is_counted_in_every_group_above),
        cmocka_unit_test(cores_of_another_kind_are_left_out),
        cmocka_unit_test(a_cpu_without_a_model_name_is_named_by_lscpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
