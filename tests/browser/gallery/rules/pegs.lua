-- Two games whose pictures say nothing of moves: one that adds to its board, and one with no picture.

surely.ruleset {
    name = "pegs",
    help = "Fill two neighbouring holes of a row, given as a list of zeros and ones.",
    options = function(holes, add)
        for i = 1, #holes - 1 do
            if holes[i] + holes[i + 1] == 0 then add(surely.with(surely.with(holes, i, 1), i + 1, 1)) end
        end
    end,
    picture = function(canvas, holes)
        for i, hole in ipairs(holes) do canvas:circle(30 * i, 0, 11, { fill = hole == 1 and "accent" or "tint" }) end
    end,
}

surely.ruleset {
    name = "countdown",
    options = function(n, add)
        for less = 1, math.min(n, 2) do add(n - less) end
    end,
}
