#include <stdio.h>

#include <snakebench.h>

int main(void) {
    const int32_t cells[] = {0, 0, 1, 0, 0, 0, 1, 0, 0};
    snakebench_board *board = NULL;
    snakebench_step *steps = NULL;
    snakebench_error error;
    int32_t moves = 0, length = 0;

    if (snakebench_board_create("rotations", 3, cells, &board, &error) != SNAKEBENCH_OK ||
        snakebench_solve(board, NULL, &moves, &error) != SNAKEBENCH_OK ||
        snakebench_path(board, &steps, &length, &error) != SNAKEBENCH_OK) {
        fprintf(stderr, "%s\n", error.message);
        snakebench_board_free(board);
        return 1;
    }
    printf("%d moves:", moves);
    for (int32_t index = 0; index < length; index++)
        printf(" %s", steps[index].move);
    putchar('\n');

    snakebench_path_free(steps);
    snakebench_board_free(board);
    return 0;
}
