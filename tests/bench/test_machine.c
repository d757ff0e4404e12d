#include <string.h>

#include "bench/measure/machine.h"
#include "bench/support/file.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_group_sets_the_limit),
        cmocka_unit_test(a_cpu_without_a_model_name_is_named_by_lscpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
