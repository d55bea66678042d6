-- Small partizan games on grids. A position is a string of rows parted by "|".

---@alias Add fun(position: string)

-- The board with the cell at each place changed.
---@param board string
---@param changes table<integer, string>
---@return string
local function changed(board, changes)
    for at, cell in pairs(changes) do board = board:sub(1, at - 1) .. cell .. board:sub(at + 1) end
    return board
end

-- The cell at a place, which is "|" or "" off the board.
---@param board string
---@param at integer
---@return string
local function cell(board, at)
    return at < 1 and "" or board:sub(at, at)
end

-- How far apart the places of two cells in one column are.
---@param board string
---@return integer
local function stride(board)
    return (board:find("|", 1, true)) or #board + 1
end

---@param cells string
---@return fun(board: string)
local function made_of(cells)
    return function(board)
        for row in (board .. "|"):gmatch("(.-)|") do
            assert(#row == stride(board) - 1, "the rows must be equally long")
            assert(not row:find("[^" .. cells .. "]"), "a cell must be one of " .. cells)
        end
    end
end

---@param is_vertical boolean
---@return fun(board: string, add: Add)
local function splits(is_vertical)
    return function(board, add)
        local step = is_vertical and stride(board) or 1
        for at in board:gmatch("()x") do
            if cell(board, at - step) == "." and cell(board, at + step) == "." then
                add(changed(board, { [at - step] = "x", [at] = ".", [at + step] = "x" }))
            end
        end
    end
end

surely.ruleset {
    name = "fission",
    help = "Fission: a stone `x` splits into the empty cells on both sides, for Left above and below.",
    left = splits(true),
    right = splits(false),
    check = made_of("x.#"),
}

---@param own string
---@param other string
---@return fun(board: string, add: Add)
local function captures(own, other)
    return function(board, add)
        local down = stride(board)
        for from in board:gmatch("()" .. own) do
            for _, step in ipairs({ -down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1 }) do
                local to = from + step
                while cell(board, to) == "." do to = to + step end
                if cell(board, to) == other then add(changed(board, { [from] = ".", [to] = own })) end
            end
        end
    end
end

surely.ruleset {
    name = "queenclobber",
    help = "Clobber in which a stone moves as a chess queen does. Left is `x`.",
    left = captures("x", "o"),
    right = captures("o", "x"),
    check = made_of("xo."),
}

-- A skier slides any distance along its row, or off the end. One that is still a jumper, in upper
-- case, may instead jump down over an opposing skier, who can then never jump.
---@param own string
---@param other string
---@param step integer
---@return fun(board: string, add: Add)
local function skis(own, other, step)
    return function(board, add)
        local down = stride(board)
        for from, skier in board:gmatch("()([" .. own .. own:lower() .. "])") do
            local to = from + step
            while cell(board, to) == "." do
                add(changed(board, { [from] = ".", [to] = skier }))
                to = to + step
            end
            if cell(board, to) == "|" or cell(board, to) == "" then add(changed(board, { [from] = "." })) end
            if skier == own and cell(board, from + down):upper() == other and cell(board, from + 2 * down) == "." then
                add(changed(board, { [from] = ".", [from + down] = other:lower(), [from + 2 * down] = own }))
            end
        end
    end
end

surely.ruleset {
    name = "skijumps",
    help = "Ski-Jumps: Left's `L` skis to the right and Right's `R` to the left. `l` and `r` cannot jump.",
    left = skis("L", "R", 1),
    right = skis("R", "L", -1),
    check = made_of("LRlr."),
}
