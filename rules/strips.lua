-- Small partizan games on strips and heaps.

---@param from string
---@param to string
---@return fun(strip: string, add: fun(position: string))
local function replaces(from, to)
    return function(strip, add)
        for at = 1, #strip - #from + 1 do
            if strip:sub(at, at + #from - 1) == from then
                add(strip:sub(1, at - 1) .. to .. strip:sub(at + #from))
            end
        end
    end
end

surely.ruleset {
    name = "elephantsandrhinos",
    help = "Toads and Frogs with no hops, on a strip of `T`, `F` and `.`.",
    left = replaces("T.", ".T"),
    right = replaces(".F", "F."),
    check = function(strip) return not strip:find("[^TF.]") end,
}

---@param side integer
---@return fun(position: table, add: fun(position: table))
local function subtracts(side)
    return function(position, add)
        for _, amount in ipairs(position[side]) do
            if amount <= position[3] then add(surely.with(position, 3, position[3] - amount)) end
        end
    end
end

surely.ruleset {
    name = "partizansubtraction",
    help = "One heap, given as `[Left's amounts, Right's amounts, size]`.",
    left = subtracts(1),
    right = subtracts(2),
}

surely.ruleset {
    name = "allbut",
    help = "One heap from which any amount may be taken but those listed: `[amounts, size]`.",
    options = function(position, add)
        local barred = {}
        for _, amount in ipairs(position[1]) do barred[amount] = true end
        for amount = 1, position[2] do
            if not barred[amount] then add({ position[1], position[2] - amount }) end
        end
    end,
}
