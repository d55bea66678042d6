-- What a claim's status means, and what it does not.
local words = require "words"

local paragraphs = html [[
<p><b>{{name}}.</b> {{meaning}}
  {{#if has_evidence}} The evidence is what stands below. Whether it matches the words of the statement
  is for the reader to judge.{{/if}}</p>
{{#with claim}}
  {{#each rests_on}}
    <p>It rests on <a class="ref" href="{{permalink}}">{{label}}&nbsp;{{number}}</a>, which is
    <b>{{standing}}</b>, so it is no stronger than that.</p>
  {{/each}}
  {{#with rests_on_cited}}
    <p>It rests on <a class="ref" href="{{permalink}}">{{label}}&nbsp;{{number}}</a>, which is taken from a
    publication.</p>
  {{/with}}
  {{#if citations}}<p>It cites {{#each citations}}{{> citation}}{{between}}; {{/each}}.</p>{{/if}}
{{/with}}
]]

---@param claim Claim
return function(claim)
  local group = words.groups[claim.group]
  local article = claim.kind:find "^[aeiou]" and "An " or "A "
  return paragraphs {
    claim = claim,
    name = claim.group == "definitions" and article .. claim.kind or group.name,
    meaning = group.meaning,
    has_evidence = claim.check_count > 0 or claim.status == "proved",
  }
end
