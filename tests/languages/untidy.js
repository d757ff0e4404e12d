// It prints, recurses deeply, ruins its board, and uses the judge's Queue. Not minimumMoves(grid).
/** @type {(depth: number) => number} */
const descend = depth => depth && 1 + descend(depth - 1);

/** @param {number[][]} board */
const snakesAndLadders = (board) => {
    console.log(board, descend(board.length === 2 ? 200000 : 0));
    process.stdout.write('solving\n');
    const rows = board.reverse().map((row, index) => index % 2 ? row.reverse() : row);
    const squares = [0, ...rows.flat()];
    const seen = new Set([1]);
    const queue = new Queue([[1, 0]]);
    while (!queue.isEmpty()) {
        const [square, rolls] = queue.dequeue();
        if (square === squares.length - 1)
            return rolls;
        for (let next = square + 1; next <= square + 6 && next < squares.length; next++) {
            const end = squares[next] < 0 ? next : squares[next];
            if (!seen.has(end))
                queue.enqueue([end, rolls + 1]);
            seen.add(end);
        }
    }
    return -1;
};

console.log(snakesAndLadders([[-1, -1], [-1, 3]]));
setInterval(() => console.log('still here'), 1000);
