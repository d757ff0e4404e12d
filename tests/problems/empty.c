/* A call that does nothing shows what the timing loop itself costs. */
#include <snakebench/problem.h>
static void draw(snakebench_task *task) {
    snakebench_input(task, 1);
}
static int64_t nothing(snakebench_task *task) {
    (void)task;
    return 0;
}
SNAKEBENCH_PROBLEM = {
    .sizes = {1}, .families = {{"any", draw}}, .variants = {{"nothing", nothing}}};
