-- The claims on the page of things left on trust, under the worst that can be said of each.
local reasons = {
  { "Resting on a refuted or disputed claim", "Treat these as open." },
  { "Refuted or disputed by another claim", "Whether that claim contradicts them is for the reader to judge." },
  { "Unchecked", "No check, Lean proof or citation backs these." },
  { "Cited", "These are taken from publications, which the build does not read." },
  { "Checked over a range", "Their checks say nothing beyond the range." },
  { "Resting on one of those", "Their own evidence held, and is no stronger than what they use." },
}
local by_standing = { refuted = 2, disputed = 2, unchecked = 3, cited = 4, bounded = 5 }

local sections = html [[
{{#each .}}
  <h3>{{title}}</h3>
  <p>{{meaning}}</p>
  <ul class="claim-list">{{#each claims}}<li>
    <p class="name">
      <a class="ref" href="{{permalink}}">{{label}} {{number}}</a>{{#if title}} <span>{{typeset_title}}</span>{{/if}}
    </p>
    {{> status}}
    {{#with rests_on_cited}}<p class="standing"><a class="caveat" data-status="cited"
      href="{{permalink}}">rests on cited {{label}}&nbsp;{{number}}</a></p>{{/with}}
  </li>{{/each}}</ul>
{{/each}}
]]

---@param claim Claim
---@return integer
local function reason_for(claim)
  local worst = claim.rests_on[1]
  if worst and (worst.standing == "refuted" or worst.standing == "disputed") then
    return 1
  end
  return by_standing[claim.standing] or #reasons
end

---@param claims Claim[]
return function(claims)
  local filled = {}
  for index, reason in ipairs(reasons) do
    local section = { title = reason[1], meaning = reason[2], claims = {} }
    for _, claim in ipairs(claims) do
      if reason_for(claim) == index then
        table.insert(section.claims, claim)
      end
    end
    if #section.claims > 0 then
      table.insert(filled, section)
    end
  end
  return sections(filled)
end
