-- Citations in square brackets. Its data is a list of mentions.
local list = html [=[{{#each .}}{{> reference}}{{between}}; {{/each}}]=]

---@param mentions Mention[]
return function(mentions)
  -- A section, or a number that is asked for alone, is part of the sentence.
  for _, mention in ipairs(mentions) do
    local target = mention.target
    if not (target and (mention.is_number or target.kind == "section")) then
      return { "[", list(mentions), "]" }
    end
  end
  return list(mentions)
end
