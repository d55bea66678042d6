-- The numbers and relations in the prose that nothing checked. Its data is a list of gaps.
local count = require("words").count

local listing = html [[
{{#if total}}
  <p>The prose holds {{total}} that nothing checked. The author marked {{site.counts.declared_gaps}} as unchecked.</p>
{{else}}
  <p>The build found no number or closed relation in the prose that went unchecked.</p>
{{/if}}
{{#if gaps}}<div class="scroll"><table>
  <thead><tr><th>Text</th><th>Where</th><th>Why</th></tr></thead>
  {{#each gaps}}<tr>
    <td><code>{{text}}</code></td>
    <td><a href="{{page.href}}">{{page.typeset_title}}</a>, line&nbsp;{{line}}</td>
    <td>{{#if is_declared}}marked as unchecked{{else}}{{reason}}{{/if}}</td>
  </tr>{{/each}}
</table></div>{{/if}}
]]

---@param gaps Gap[]
return function(gaps)
  local total = site.counts.gaps + site.counts.declared_gaps
  return listing { gaps = gaps, total = total > 0 and count(total, "item") }
end
