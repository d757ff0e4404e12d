type State = [row: number, column: number, upright: number];

function minimumMoves(grid: number[][]): number {
    const size = grid.length;
    const isFree = (row: number, column: number): boolean => grid[row]?.[column] === 0;
    const seen = new Uint8Array(2 * size * size);
    let level: State[] = [[0, 0, 0]];
    for (let moves = 0; level.length > 0; moves++) {
        const next: State[] = [];
        for (const [row, column, upright] of level) {
            const index = 2 * (row * size + column) + upright;
            if (seen[index] || !isFree(row, column) || !isFree(row + upright, column + 1 - upright))
                continue;
            if (row === size - 1 && column === size - 2)
                return moves;
            seen[index] = 1;
            next.push([row + 1, column, upright], [row, column + 1, upright]);
            if (isFree(row + 1, column + 1))
                next.push([row, column, 1 - upright]);
        }
        level = next;
    }
    return -1;
}
