-- What a check block did, in one line: the author's opening comment, and then what the build found.
return html [[
{{#with comment}}{{.}} {{/with}}
{{#with finding}}
  {{#if is_one}}{{#unless counterexample}}Holds{{/unless}}
  {{else}}
    {{#if is_two}}Both{{else}}All {{count}}{{/if}} checks hold{{#if counterexample}}. {{/if}}
  {{/if}}
  {{#if counterexample}}Counterexample: <code>{{counterexample}}</code>
  {{else if is_bounded}} on {{cases}}{{#if ranges}}: {{/if}}
    {{#each ranges}}
      {{#each clauses}}
        <var>{{name}}</var>
        {{#if shares_set}} and {{else}} {{#if to}}from {{from}} to {{to}}{{else}}{{> set_in_words}}{{/if}}
          {{#with condition}} where <code>{{.}}</code>{{/with}}
          {{#unless is_last}}, {{/unless}}
        {{/if}}
      {{/each}}
      {{#unless clauses}}<code>{{range}}</code>{{/unless}}
    {{between}}; {{/each}}
    {{#with more_ranges}}; and {{.}}{{/with}}
  {{else if is_exact}}, by exact computation{{else}}, by proof or rigorous bounds{{/if}}.{{/with}}
{{#unless finding}}
  {{#if names}}Defines {{#each names}}<code>{{.}}</code>{{between}}, {{/each}}.{{else}}Checks nothing.{{/if}}
{{/unless}}
]]
