-- Cutcake. A position lists pieces of cake, each as {rows, columns}. Left cuts one piece between
-- two columns, and Right cuts one between two rows.

local ROWS, COLUMNS = 1, 2

---@param pieces integer[][]
---@param i integer
---@param direction integer
---@param size integer
---@return integer[][]
local function cut(pieces, i, direction, size)
    local piece = pieces[i]
    local after = surely.with(pieces, i, surely.with(piece, direction, size))
    table.insert(after, i + 1, surely.with(piece, direction, piece[direction] - size))
    return after
end

---@param direction integer
---@return fun(pieces: integer[][], add: fun(position: integer[][]))
local function cuts(direction)
    return function(pieces, add)
        for i, piece in ipairs(pieces) do
            for size = 1, piece[direction] - 1 do add(cut(pieces, i, direction, size)) end
        end
    end
end

surely.ruleset {
    name = "cutcake",
    help = "Cutcake on these pieces, each given as `[rows, columns]`.",
    left = cuts(COLUMNS),
    right = cuts(ROWS),

    split = function(pieces, add)
        for _, piece in ipairs(pieces) do add({ piece }) end
    end,

    picture = function(canvas, pieces)
        local x, sizes = 0, {}
        for i, piece in ipairs(pieces) do
            local width, height = 24 * piece[COLUMNS], 24 * piece[ROWS]
            canvas:box(x, 0, width, height, { fill = "tint" })
            for size = 1, piece[COLUMNS] - 1 do
                canvas:line(x + 24 * size, 0, x + 24 * size, height, { ink = "left", width = 2 })
                canvas:move(x + 24 * size - 8, 0, 16, height, cut(pieces, i, COLUMNS, size))
            end
            for size = 1, piece[ROWS] - 1 do
                canvas:line(x, 24 * size, x + width, 24 * size, { ink = "right", dash = "dashed" })
                canvas:move(x, 24 * size - 8, width, 16, cut(pieces, i, ROWS, size))
            end
            x = x + width + 16
            sizes[i] = piece[ROWS] .. " by " .. piece[COLUMNS]
        end
        canvas:describe("Cake in pieces of " .. table.concat(sizes, " and "))
    end,
}

surely.define {
    name = "cutcake_formula",
    help = "The value of one piece of cake, by the rule in Winning Ways.",
    call = function(rows, columns)
        while rows > 1 and columns > 1 do
            rows, columns = rows // 2, columns // 2
        end
        return columns - rows
    end,
}
