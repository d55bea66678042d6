-- All claims, or those of one status. Each filter is a page of its own, so it needs no script.
local words = require "words"

local overview = html [[
<header>
  <p class="kicker">What is claimed?</p>
  <h1>Claims</h1>
  <p class="lede">{{lede}}</p>
</header>
<nav class="filters" aria-label="Filter by status">
  <a href="{{site.links.claims}}"{{#unless group}} aria-current="page"{{/unless}}>All <b>{{site.counts.claims}}</b></a>
  {{#each filters}}
    <a href="{{href}}" data-status="{{group}}"{{#if is_current}} aria-current="page"{{/if}}>
      {{name}} <b>{{count}}</b>
    </a>
  {{/each}}
</nav>
{{#each chapters}}<h2><a href="{{page.href}}">{{page.typeset_title}}</a></h2>{{> claim_list claims}}{{/each}}
{{#unless chapters}}<p>This site makes no numbered claims.</p>{{/unless}}
{{> parts parts}}
]]

---@param current string?
local function filters(current)
  local list = {}
  for _, group in ipairs(site.groups) do
    if group.href then
      list[#list + 1] = {
        group = group.name,
        name = words.groups[group.name].name,
        count = group.count,
        href = group.href,
        is_current = group.name == current,
      }
    end
  end
  return list
end

---@param claims Claim[]
local function by_page(claims)
  local chapters = {}
  for _, claim in ipairs(claims) do
    if #chapters == 0 or chapters[#chapters].page.url ~= claim.page.url then
      chapters[#chapters + 1] = { page = claim.page, claims = {} }
    end
    table.insert(chapters[#chapters].claims, claim)
  end
  return chapters
end

---@param data Overview
return function(data)
  local group = data.group and words.groups[data.group]
  return overview {
    lede = group and group.name .. ". " .. group.meaning
      or "Every numbered statement, in reading order. A status comes from what ran; no author can set it.",
    group = data.group,
    filters = filters(data.group),
    chapters = by_page(data.claims),
    parts = data.parts,
  }
end
