-- A ruleset, a function and a figure, through the Lua interface of the first release.

surely.ruleset {
    name = "squares",
    help = "Subtract a square, from a heap of `n` tokens.",
    options = function(n, add)
        for k = 1, surely.isqrt(n) do add(n - k * k) end
    end,
    check = function(n) return n >= 0 end,
    picture = function(canvas, n)
        for i = 1, n do canvas:circle(20 * i, 0, 8, { fill = "accent" }) end
        canvas:box(0, 20, 20 * n + 20, 4, { fill = "tint", rounding = 2 })
        canvas:describe("A heap of " .. n)
    end,
}

surely.ruleset {
    name = "halves",
    left = function(n, add) if n > 0 then add(n // 2) end end,
    right = function(n, add) if n > 0 then add(n - 1) end end,
}

surely.define {
    name = "harmonic",
    help = "The sum of the first `n` unit fractions.",
    call = function(n)
        local sum = 0
        for k = 1, n do sum = sum + 1 / k end
        return sum
    end,
}

-- A name that a later release may want for a function of its own.
surely.define {
    name = "fibonacci",
    call = function(n) return n < 2 and 1 or surely.game({ 0 }, { 1 }) * 2 * n end,
}

surely.figure {
    name = "beads",
    draw = function(canvas, n)
        for i = 1, n do
            canvas:line(30 * i, 0, 30 * i, 20)
            canvas:text(30 * i, 30, i)
        end
    end,
}
