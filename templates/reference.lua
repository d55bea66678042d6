-- A mention of a claim, figure, equation, section or publication.
local link = html [[<a class="ref" href="{{href}}">{{label}}</a>]]

---@param target Target
---@return string|Markup
local function label_of(target)
  if target.kind == "claim" then
    return target.claim.label .. "\u{A0}" .. target.number
  elseif target.kind == "figure" then
    return "Figure\u{A0}" .. target.number
  elseif target.kind == "equation" then
    return "(" .. target.number .. ")"
  end
  return target.typeset_title
end

---@param mention Mention
---@return { href: string?, label: Markup|string }
local function link_of(mention)
  local target = mention.target
  if target then
    return { href = target.href, label = mention.content or mention.is_number and target.number or label_of(target) }
  end
  local entry = mention.entry
  if not entry then
    return { label = mention.content or mention.id }
  end
  return { href = entry.href, label = mention.content or mention.is_number and entry.year or entry.label }
end

---@param mention Mention
return function(mention)
  local data = link_of(mention)
  return {
    mention.is_link and data.href and link(data) or data.label,
    mention.text and ", " .. mention.text:gsub("%. ", ".\u{A0}") or "",
  }
end
