-- The words that several templates share. This file is a module for `require`, and writes nothing.
local words = {}

---Digits in groups of three: "18,564".
---@param number integer
---@return string
function words.grouped(number)
  if number < 1000 then
    return tostring(number)
  end
  return words.grouped(number // 1000) .. (",%03d"):format(number % 1000)
end

---"1 case", "18,564 cases".
---@param number integer
---@param noun string
---@return string
function words.count(number, noun)
  return words.grouped(number) .. " " .. noun .. (number == 1 and "" or "s")
end

---One word for the shell.
---@param word string
---@return string
function words.quoted(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---Each status, and the group of claims that need none.
---@type table<string, { name: string, meaning: string }>
words.groups = {
  proved = {
    name = "Proved",
    meaning = "Lean accepted the named declaration, on its standard axioms alone.",
  },
  computed = {
    name = "Computed",
    meaning = "Each of its checks is a single computation or a proved identity, and each held.",
  },
  bounded = {
    name = "Bounded",
    meaning = "Its checks held on every case in a stated range, or on samples. That says nothing beyond the range.",
  },
  cited = {
    name = "Cited",
    meaning = "Nothing was computed. It rests on a named publication, which the build does not read.",
  },
  unchecked = {
    name = "Unchecked",
    meaning = "No check, Lean proof or citation backs it.",
  },
  refuted = {
    name = "Refuted",
    meaning = "The build found a counterexample.",
  },
  definitions = {
    name = "Definitions and remarks",
    meaning = "It needs no evidence, and weakens nothing that uses it.",
  },
}

---What each way of deciding a check shows.
---@type table<string, string>
words.methods = {
  exact = "Holds",
  enclosure = "Holds, by rigorous bounds",
  identity = "Holds for all values",
  range = "Holds on a range",
  sampled = "Holds on samples",
}

return words
