"""It prints, recurses deeply through a cache, ruins its board, and has a main.

Unlike snakesAndLadders(board), this puzzle needs no queue.
"""
import sys
from functools import cache


class Solution(object):
    def minimumMoves(self, grid: list[list[int]]) -> int:
        size = len(grid)
        print("size", size)
        sys.stderr.write("\0" * 100)

        def is_free(row: int, column: int) -> bool:
            return row < size and column < size and grid[row][column] == 0

        @cache
        def descend(depth: int) -> int:
            return depth and descend(depth - 1)

        @cache
        def moves(row: int, column: int, upright: int, turned: bool) -> float:
            if not is_free(row, column) or not is_free(row + upright, column + 1 - upright):
                return inf
            if (row, column) == (size - 1, size - 2):
                return 0
            best = min(moves(row + 1, column, upright, False),
                       moves(row, column + 1, upright, False))
            if not turned and is_free(row + 1, column + 1):
                best = min(best, moves(row, column, 1 - upright, True))
            return best + 1

        answer = moves(0, 0, 0, False) + descend(50000 if size == 2 else 0)
        grid.clear()
        return -1 if answer == inf else pow(int(answer), 1, 10**9)


if __name__ == "__main__":
    print(Solution().minimumMoves([[int(cell) for cell in input()]]))
