-- Maundy Cake. As in Cutcake, Left cuts between columns and Right between rows, but a move cuts one
-- piece into any number of equal pieces.

local ROWS, COLUMNS = 1, 2

---@param direction integer
---@return fun(pieces: integer[][], add: fun(position: integer[][]))
local function cuts(direction)
    return function(pieces, add)
        for i, piece in ipairs(pieces) do
            for parts = 2, piece[direction] do
                if piece[direction] % parts == 0 then
                    local part = surely.with(piece, direction, piece[direction] // parts)
                    local after = surely.with(pieces, i, part)
                    for _ = 2, parts do after[#after + 1] = part end
                    add(after)
                end
            end
        end
    end
end

surely.ruleset {
    name = "maundycake",
    help = "Maundy Cake on these pieces, each given as `[rows, columns]`.",
    left = cuts(COLUMNS),
    right = cuts(ROWS),
    split = function(pieces, add)
        for _, piece in ipairs(pieces) do add({ piece }) end
    end,
}
