-- One check on a claim's page: the names that it uses, its expression and what came out.
local count = require("words").count

local extents = {
  exact = "One exact computation",
  enclosure = "One computation, with rigorous bounds",
  identity = "All values, by a normal form",
}

local block = html [[
<div class="checks"{{#with check.rerun}} data-rerun="{{.}}"{{/with}}>
  {{#with check}}
    {{#each lets}}<pre><code>{{.}}</code></pre>{{/each}}
    <pre><code>{{highlighted}}</code></pre>
  {{/with}}
  <dl class="verdict">
    {{#if stated}}<dt>{{#if is_false}}Quoted as false{{else}}Stated{{/if}}</dt><dd><code>{{stated}}</code></dd>{{/if}}
    {{#with check.reading}}<dt>Read as</dt><dd>{{.}}</dd>{{/with}}
    {{#with check}}
      {{#if counterexample}}<dt>Counterexample</dt><dd><code>{{counterexample}}</code></dd>
      {{else}}<dt>Computed</dt><dd><code>{{computed}}</code></dd>{{/if}}
      {{#if range}}<dt>Range</dt><dd><code>{{range}}</code></dd>{{/if}}
    {{/with}}
    <dt>Extent</dt><dd>{{extent}}, at line {{check.line}}</dd>
    {{#with check.certificate}}<dt>Certificate</dt><dd><a href="{{.}}">The table of positions</a></dd>{{/with}}
  </dl>
</div>
]]

---@param check Check
return function(check)
  local is_statement = check.kind == "statement" or check.kind == "refute"
  return block {
    check = check,
    is_false = check.kind == "falsehood",
    stated = not is_statement and check.stated,
    extent = check.is_bounded and count(check.cases, check.method == "sampled" and "sample" or "case")
      or extents[check.method],
  }
end
