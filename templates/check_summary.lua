-- What a check block did, in one line: the author's opening comment, and then what the build found.
local words = require "words"
local range_in_words = require "range_in_words"

local MOST_RANGES = 2

local names = html [[{{#each .}}<code>{{.}}</code>{{between}}, {{/each}}]]
local counterexample = html [[Counterexample: <code>{{.}}</code>]]

---Each range once, as far as there is room.
---@param checks Check[]
local function ranges_of(checks)
  local list, seen, count = {}, {}, 0
  for _, check in ipairs(checks) do
    local range = check.range
    if range and not seen[range] then
      seen[range], count = true, count + 1
      list[#list + 1] = count <= MOST_RANGES and { count > 1 and "; " or ": ", range_in_words(range) }
    end
  end
  return { list, count > MOST_RANGES and "; and " .. words.count(count - MOST_RANGES, "more range") }
end

---@param checks Check[]
local function finding_of(checks)
  local cases, bounded, refuted, is_exact = 0, 0, nil, true
  for _, check in ipairs(checks) do
    cases = cases + check.cases
    bounded = bounded + (check.is_bounded and 1 or 0)
    is_exact = is_exact and check.method == "exact"
    refuted = refuted or check.counterexample
  end
  local subject = #checks == 1 and "Holds" or #checks == 2 and "Both checks hold" or "All " .. #checks .. " checks hold"
  if refuted then
    return { #checks > 1 and subject .. ". ", counterexample(refuted) }
  elseif bounded == 0 then
    return subject .. (is_exact and ", by exact computation" or ", by proof or rigorous bounds")
  end
  return { subject, " on ", words.count(cases, "case"), ranges_of(checks) }
end

---@param block CheckBlock
return function(block)
  local comment = block.comment and block.comment:gsub("[^.!?]$", "%0.") .. " "
  if block.checks then
    return { comment or "", finding_of(block.checks), "." }
  end
  return { comment or "", #block.names > 0 and { "Defines ", names(block.names), "." } or "Checks nothing." }
end
