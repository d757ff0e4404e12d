/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const size = board.length;
    const rolls = new Array(size * size + 1).fill(-1);
    const queue = [1];
    rolls[1] = 0;
    for (const square of queue) {
        for (let next = square + 1; next <= Math.min(square + 6, size * size); next++) {
            const row = Math.floor((next - 1) / size), along = (next - 1) % size;
            const jump = board[size - 1 - row][row % 2 ? size - 1 - along : along];
            const end = jump < 0 ? next : jump;
            if (rolls[end] < 0) {
                rolls[end] = rolls[square] + 1;
                queue.push(end);
            }
        }
    }
    return rolls[size * size];
};
