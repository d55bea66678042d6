-- The set that a variable ranges over, as a phrase. What has no words here stays as code.
local code = html [[in <code>{{.}}</code>]]

local phrases = {
  { "^games_born_by%((%d+)%)$", "among the games born by day %1" },
  { "^misere_games_born_by%((%d+)%)$", "among the misère games born by day %1" },
  { "^numbers_born_by%((%d+)%)$", "among the numbers born by day %1" },
  { "^multisets%((%d+)%.%.(%d+), (%w+)%)$", "among the choices of %3 numbers from %1 to %2" },
}

---@param clause { set: string }
return function(clause)
  for _, row in ipairs(phrases) do
    local phrase, count = clause.set:gsub(row[1], row[2])
    if count > 0 then
      return phrase
    end
  end
  return code(clause.set)
end
