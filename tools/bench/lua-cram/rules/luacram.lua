-- Cram with moves alone: no split and no symmetry. A board is a list of rows, and 0 is empty.

---@param board integer[][]
---@param add fun(board: integer[][])
local function options(board, add)
    for r, row in ipairs(board) do
        local below = board[r + 1]
        for c, cell in ipairs(row) do
            if cell == 0 and row[c + 1] == 0 then
                row[c], row[c + 1] = 1, 1
                add(board)
                row[c], row[c + 1] = 0, 0
            end
            if cell == 0 and below and below[c] == 0 then
                row[c], below[c] = 1, 1
                add(board)
                row[c], below[c] = 0, 0
            end
        end
    end
end

surely.ruleset { name = "luacram", options = options }
