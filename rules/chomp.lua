-- Chomp. A position lists the lengths of the rows of a bar of chocolate, from the top. A move eats
-- one square, with all below it and to its right. Nobody may eat the top left square.

---@param rows integer[]
---@param row integer
---@param column integer
---@return integer[]
local function bite(rows, row, column)
    local rest = {}
    for i, length in ipairs(rows) do
        if i >= row then length = math.min(length, column - 1) end
        if length > 0 then rest[i] = length end
    end
    return rest
end

surely.define {
    name = "rows_of",
    help = "The lengths of the rows of a position of Chomp.",
    call = function(position) return surely.board(position) end,
}

surely.ruleset {
    name = "chomp",
    help = "Chomp on a bar whose rows have these lengths, from the top.",

    options = function(rows, add)
        for row, length in ipairs(rows) do
            for column = 1, length do
                if row > 1 or column > 1 then add(bite(rows, row, column)) end
            end
        end
    end,

    check = function(rows)
        assert(type(rows) == "table" and #rows > 0, "expected a list of the lengths of the rows")
        for i, length in ipairs(rows) do
            assert(length >= 1 and length % 1 == 0, "a row's length must be a positive integer")
            assert(i == 1 or length <= rows[i - 1], "no row may be longer than the one above")
        end
    end,

    picture = function(canvas, rows)
        for row, length in ipairs(rows) do
            for column = 1, length do
                canvas:box(28 * column, 28 * row, 24, 24, { fill = "accent", opacity = 35, rounding = 3 })
            end
        end
        canvas:text(40, 40, "×", { size = 20, bold = true })
        canvas:describe("A bar with rows of " .. table.concat(rows, ", ") .. " squares; the first is poisoned")
    end,
}
