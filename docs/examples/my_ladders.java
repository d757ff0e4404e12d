// A solution as it would be submitted: no imports.
class Solution {
    public int snakesAndLadders(int[][] board) {
        int size = board.length;
        int[] rolls = new int[size * size + 1];
        Arrays.fill(rolls, -1);
        rolls[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(1));
        while (!queue.isEmpty()) {
            int square = queue.poll();
            for (int next = square + 1; next <= Math.min(square + 6, size * size); next++) {
                int row = (next - 1) / size;
                int along = (next - 1) % size;
                int jump = board[size - 1 - row][row % 2 == 1 ? size - 1 - along : along];
                int end = jump < 0 ? next : jump;
                if (rolls[end] < 0) {
                    rolls[end] = rolls[square] + 1;
                    queue.add(end);
                }
            }
        }
        return rolls[size * size];
    }
}
