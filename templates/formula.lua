-- A formula. Its MathML already marks the links of a chain that were checked.
return html [[
{{#if is_display}}
  <span class="display{{#if is_marked}} evidence{{/if}}{{#if is_false}} false{{/if}}"{{#if id}} id="{{id}}"{{/if}}>
    <span class="scroll">{{math}}</span>
    {{> formula_marks}}
  </span>
{{else if is_marked}}
  <span class="evidence{{#if is_false}} false{{/if}}"{{#if id}} id="{{id}}"{{/if}}>
    {{#if is_long}}<span class="long">{{math}}</span>{{else}}{{math}}{{/if}}
    {{> formula_marks}}
  </span>
{{else if is_long}}<span class="long">{{math}}</span>
{{else}}{{math}}{{/if}}
]]
