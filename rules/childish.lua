-- Childish Hackenbush: no cut may bring down another edge. A position lists its edges, each as
-- {from, to, colour}, where vertex 0 is the ground.

---@param edges table[]
---@return boolean
local function all_stand(edges)
    local held, has_grown = { [0] = true }, true
    while has_grown do
        has_grown = false
        for _, edge in ipairs(edges) do
            if held[edge[1]] ~= held[edge[2]] then held[edge[1]], held[edge[2]], has_grown = true, true, true end
        end
    end
    for _, edge in ipairs(edges) do
        if not held[edge[1]] then return false end
    end
    return true
end

---@param colour string
---@return fun(edges: table[], add: fun(position: table[]))
local function cuts(colour)
    return function(edges, add)
        for i, edge in ipairs(edges) do
            local rest = surely.copy(edges)
            table.remove(rest, i)
            if (edge[3] == colour or edge[3] == "G") and all_stand(rest) then add(rest) end
        end
    end
end

surely.ruleset {
    name = "childishhackenbush",
    help = "Hackenbush in which no cut may bring down another edge. The edges are as for `hackenbush`.",
    left = cuts("B"),
    right = cuts("R"),
    check = all_stand,
}
