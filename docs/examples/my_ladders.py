# A solution as it would be submitted: no imports.
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if square == size * size:
                return rolls[square]
            for landing in range(square + 1, min(square + 6, size * size) + 1):
                row, along = divmod(landing - 1, size)
                jump = board[size - 1 - row][size - 1 - along if row % 2 else along]
                end = landing if jump < 0 else jump
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return -1
