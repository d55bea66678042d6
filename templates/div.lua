-- Any other fenced div. Some classes bring a title of their own.
local titles = {
  note = "Note",
  tip = "Tip",
  warning = "Warning",
  important = "Important",
  caution = "Caution",
  exercise = "Exercise",
  solution = "Solution",
  unchecked = "Unchecked",
}

local block = html [[<div{{attributes}}>{{#if title}}<p class="title">{{title}}</p>{{/if}}{{content}}</div>]]
local folded = html [[<details{{attributes}}><summary>{{title}}</summary>{{content}}</details>]]

---@param div Div
return function(div)
  local title = div.title --[[@as Markup|string?]]
  for _, class in ipairs(div.classes) do
    title = title or titles[class]
  end
  if div.is_folded then
    return folded { attributes = div.attributes, title = title or "Details", content = div.content }
  end
  return block { attributes = div.attributes, title = title, content = div.content }
end
