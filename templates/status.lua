-- A claim's badge, with all that qualifies it. Wherever a status shows, it shows through here.
local words = require "words"

local status = html [[
<p class="standing">
  {{#if badge}}
    <a class="status" data-status="{{claim.status}}" href="{{claim.permalink}}#~evidence">{{badge}}</a>
  {{/if}}
  {{#with claim}}
    {{#each refuted_by}} <a class="caveat refutation" data-status="refuted" href="{{permalink}}">
      {{#if is_backed}}refuted{{else}}said to be refuted{{/if}} by {{label}}&nbsp;{{number}}</a>{{/each}}
    {{#each rests_on}} <a class="caveat" data-status="{{standing}}"
      href="{{permalink}}">rests on {{standing}} {{label}}&nbsp;{{number}}</a>{{/each}}
    {{#with lean}}{{#unless accepted}}{{#unless defined}} <span class="caveat" data-status="unchecked">
      {{#if ran}}Lean did not accept it{{else}}Lean was not run{{/if}}</span>{{/unless}}{{/unless}}{{/with}}
    {{#unless lean.ran}}{{#if says_proof_is_formal}} <span
      class="caveat" data-status="unchecked">the author says it is proved in Lean</span>
      {{else if says_statement_is_formal}} <span
      class="caveat" data-status="unchecked">the author says it is stated in Lean</span>{{/if}}{{/unless}}
    {{#if citations}} <span>{{#each citations}}{{> citation}}{{between}}; {{/each}}</span>{{/if}}
  {{/with}}
</p>
]]

---@param claim Claim
---@return string?
local function badge_of(claim)
  if claim.group == "definitions" then
    return nil
  elseif claim.status == "proved" then
    return "Proved in Lean"
  elseif claim.status == "bounded" then
    return "Bounded: " .. words.count(claim.cases, "case")
  end
  return words.groups[claim.status].name
end

---@param claim Claim
return function(claim)
  local badge = badge_of(claim)
  if badge or claim.lean or claim.says_statement_is_formal or claim.says_proof_is_formal
    or #claim.citations + #claim.rests_on + #claim.refuted_by > 0 then
    return status { claim = claim, badge = badge }
  end
end
