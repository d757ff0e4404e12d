// Right, and untidy: a member that needs a new object for each call, an extra defaulted parameter,
// an overwritten board, output, a start-up trick and a `main`. It is not int minimumMoves(grid).
static const bool unsynced = ios::sync_with_stdio(false);

class Solution {
    set<int> seen;

  public:
    int snakesAndLadders(vector<vector<int>> &board, int rolls = 0) {
        cout << "solving\n";
        vector<int> squares{0}, level{1};
        for (bool backward = false; !board.empty(); board.pop_back(), backward = !backward) {
            if (backward)
                reverse(board.back().begin(), board.back().end());
            squares.insert(squares.end(), board.back().begin(), board.back().end());
        }
        const int last = static_cast<int>(squares.size()) - 1;
        for (; !level.empty(); rolls++)
            for (const int square : exchange(level, {})) {
                if (square == last)
                    return rolls;
                for (int next = square + 1; next <= min(square + 6, last); next++) {
                    const int end = squares[next] < 0 ? next : squares[next];
                    if (seen.insert(end).second)
                        level.push_back(end);
                }
            }
        return -1;
    }
};

int main() {}
