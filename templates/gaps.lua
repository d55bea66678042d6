-- The relations and numbers in the prose that nothing checked. Its data is a list of gaps. Numbers
-- that stand alone are folded away, page by page.
local count = require("words").count

local listing = html [[
{{#if total}}
  <p>The prose holds {{relations}} and {{numbers}} that nothing checked.
    {{#with site.counts.declared_gaps}} The author marked {{.}} as unchecked.{{/with}}</p>
{{else}}
  <p>The build found no number or closed relation in the prose that went unchecked.</p>
{{/if}}
{{#if rows}}<div class="scroll"><table>
  <thead><tr><th>Text</th><th>Where</th><th>Why</th></tr></thead>
  {{#each rows}}<tr>
    <td><code>{{text}}</code></td>
    <td><a href="{{page.href}}">{{page.typeset_title}}</a>, line&nbsp;{{line}}</td>
    <td>{{#if is_declared}}marked as unchecked{{else}}{{reason}}{{/if}}</td>
  </tr>{{/each}}
</table></div>{{/if}}
{{#if pages}}<details class="numbers"><summary>Numbers that stand alone</summary>
  {{#each pages}}<p><a href="{{page.href}}">{{page.typeset_title}}</a>: {{#each gaps}}
    <code>{{text}}</code> <small>line&nbsp;{{line}}{{#if is_declared}}, marked{{/if}}</small>
    {{between}}; {{/each}}</p>{{/each}}
</details>{{/if}}
]]

---@param gaps Gap[]
return function(gaps)
  local rows, pages = {}, {}
  for _, gap in ipairs(gaps) do
    if gap.is_number and (#pages == 0 or pages[#pages].page.url ~= gap.page.url) then
      pages[#pages + 1] = { page = gap.page, gaps = {} }
    end
    table.insert(gap.is_number and pages[#pages].gaps or rows, gap)
  end
  local counts = site.counts
  local total = counts.gaps + counts.declared_gaps
  return listing {
    rows = rows,
    pages = pages,
    total = total,
    relations = count(total - counts.number_gaps, "relation"),
    numbers = count(counts.number_gaps, "number"),
  }
end
