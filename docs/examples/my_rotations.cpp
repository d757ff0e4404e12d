// A solution as it would be submitted: no includes, and no std::.
class Solution {
  public:
    int minimumMoves(vector<vector<int>> &grid) {
        const size_t size = grid.size();
        const auto open = [&](size_t row, size_t column) -> bool {
            return row < size && column < size && grid[row][column] == 0;
        };
        vector<bool> seen(2 * size * size);
        queue<tuple<size_t, size_t, bool, int>> pending;
        const auto offer = [&](size_t row, size_t column, bool vertical, int moves) -> void {
            const size_t state = 2 * (row * size + column) + vertical;
            if (open(row, column) && open(row + vertical, column + !vertical) && !seen[state]) {
                seen[state] = true;
                pending.emplace(row, column, vertical, moves);
            }
        };
        for (offer(0, 0, false, 0); !pending.empty(); pending.pop()) {
            const auto [row, column, vertical, moves] = pending.front();
            if (row == size - 1 && column == size - 2)
                return moves;
            offer(row, column + 1, vertical, moves + 1);
            offer(row + 1, column, vertical, moves + 1);
            if (open(row + 1, column + 1))
                offer(row, column, !vertical, moves + 1);
        }
        return -1;
    }
};
