-- Where a claim comes from, and how it is tied to the others.
local count = require("words").count

local provenance = html [[
<table class="facts">
  {{#with claim}}
    <tr><th scope="row">Anchor</th><td><a href="{{href}}"><code>{{page.url}}#{{id}}</code></a></td></tr>
    <tr><th scope="row">Displayed number</th><td>{{label}} {{number}}</td></tr>
    <tr><th scope="row">Written at</th>
      <td><a href="{{page.source.href}}"><code>{{file}}</code></a>, line {{line}}</td></tr>
    {{#with manuscript}}
      <tr><th scope="row">Manuscript</th><td><code>{{file}}</code>, lines {{first_line}}–{{last_line}}</td></tr>
      <tr><th scope="row">SHA-256</th><td>{{#if sha256}}<code>{{sha256}}</code>{{else}}Not pinned{{/if}}</td></tr>
    {{/with}}
    {{#with companion}}<tr><th scope="row">Explained at</th>
      <td><a href="{{href}}">{{typeset_title}}</a></td></tr>{{/with}}
    {{#with lean}}<tr><th scope="row">Lean name</th><td><code>{{name}}</code></td></tr>{{/with}}
    <tr><th scope="row">Uses</th><td>{{#if uses}}{{> claim_list uses}}{{else}}Nothing{{/if}}</td></tr>
    <tr><th scope="row">Used by</th><td>{{#if used_by}}{{> claim_list used_by}}{{else}}Nothing{{/if}}</td></tr>
    {{#if refutes}}<tr><th scope="row">Refutes</th><td>{{> claim_list refutes}}</td></tr>{{/if}}
    {{#if refuted_by}}<tr><th scope="row">Refuted by</th><td>{{> claim_list refuted_by}}</td></tr>{{/if}}
  {{/with}}
  <tr><th scope="row">Build evidence</th><td>{{checks}} by Surely {{site.version}}.
    {{#if claim.lean.ran}} Lean {{site.lean_version}} ran.{{else if claim.lean}} Lean was not run.{{/if}}
    <br>Recorded in <a href="{{site.root}}evidence.json">evidence.json</a>.</td></tr>
</table>
]]

---@param claim Claim
return function(claim)
  local checks = count(claim.check_count, "check") .. " on " .. count(claim.cases, "case")
  checks = claim.check_count > 0 and checks .. ", run" or "No check that counts toward its status was run"
  return provenance { claim = claim, checks = checks }
end
