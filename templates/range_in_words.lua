-- A check's range as a phrase: "a in 0..15, b in 0..15" is "a and b from 0 to 15". What has no
-- words here stays as code.
local code = html [[<code>{{.}}</code>]]
local variable = html [[<var>{{.}}</var>]]

local phrases = {
  { "^(%-?%d+)%.%.(%-?%d+)$", "from %1 to %2" },
  { "^(%-?%d+)%.%.(%a)$", "from %1 to %2" },
  { "^games_born_by%((%d+)%)$", "among the games born by day %1" },
  { "^numbers_born_by%((%d+)%)$", "among the numbers born by day %1" },
  { "^multisets%((%d+)%.%.(%d+), (%w+)%)$", "among the choices of %3 numbers from %1 to %2" },
}

---@param set string
local function phrase_of(set)
  for _, row in ipairs(phrases) do
    local phrase, count = set:gsub(row[1], row[2])
    if count > 0 then
      return (phrase:gsub(" %-", " −"))
    end
  end
  return { "in ", code(set) }
end

---Splits at the commas outside brackets. Nil unless each part is "NAME in SET".
---@param range string
---@return { name: string, set: string }[]?
local function clauses_of(range)
  local clauses, start = {}, 1
  local masked = range:gsub('%b""', function(part) return ("_"):rep(#part) end)
  for _, brackets in ipairs { "%b()", "%b[]", "%b{}" } do
    masked = masked:gsub(brackets, function(part) return ("_"):rep(#part) end)
  end
  for comma in (masked .. ","):gmatch "()," do
    local name, set = range:sub(start, comma - 1):match "^%s*([%w_]+) in (.+)$"
    if not name then
      return nil
    end
    clauses[#clauses + 1], start = { name = name, set = set }, comma + 1
  end
  return clauses
end

---@param range string
return function(range)
  local clauses, parts = clauses_of(range), {}
  for i, clause in ipairs(clauses or {}) do
    local following = clauses and clauses[i + 1]
    local is_shared = following and following.set == clause.set
    parts[i] = {
      variable(clause.name),
      is_shared and " and " or { " ", phrase_of(clause.set), following and ", " or "" },
    }
  end
  return clauses and parts or code(range)
end
