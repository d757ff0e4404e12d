/* It prints, recurses deeply, ruins its board, and has a package and a main.
 * Compare snakesAndLadders(board). */
package com.example.leetcode;

import java.util.LinkedList;

public class Problem1210 {
    class Solution {
        private final Set<Pair<Integer, Integer>> seen = new HashSet<>();

        private int descend(int depth) {
            return depth == 0 ? 0 : descend(depth - 1);
        }

        private boolean isFree(int[][] grid, int row, int column) {
            return row < grid.length && column < grid.length && grid[row][column] == 0;
        }

        int minimumMoves(int[][] grid) {
            int size = grid.length;
            System.out.println("größe " + size);
            System.err.println(descend(size == 2 ? 200000 : 0));
            Deque<int[]> queue = new LinkedList<>();
            queue.add(new int[] {0, 0, 0, 0});
            while (!queue.isEmpty()) {
                int[] state = queue.poll();
                int row = state[0];
                int column = state[1];
                int upright = state[2];
                if (!isFree(grid, row, column) || !isFree(grid, row + upright, column + 1 - upright)
                    || !seen.add(new Pair<>(row * size + column, upright))) {
                    continue;
                }
                if (row == size - 1 && column == size - 2) {
                    Arrays.fill(grid, null);
                    return state[3];
                }
                queue.add(new int[] {row + 1, column, upright, state[3] + 1});
                queue.add(new int[] {row, column + 1, upright, state[3] + 1});
                if (isFree(grid, row + 1, column + 1)) {
                    queue.add(new int[] {row, column, 1 - upright, state[3] + 1});
                }
            }
            return -1;
        }
    }

    public static void main(String[] words) {
        int size = new Scanner(System.in).nextInt();
        System.out.println(new Problem1210().new Solution().minimumMoves(new int[size][size]));
    }
}
