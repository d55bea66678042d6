-- One entry of the bibliography, as a term and its description.
return html [[
<dt>{{label}}</dt>
<dd>
  {{#if authors}}{{authors}}, {{/if}}
  {{#if title}}<cite>{{title}}</cite>{{else}}{{key}}{{/if}}
  {{#if venue}}, {{venue}}{{/if}}{{#if year}} ({{year}}){{/if}}.{{#if note}} {{note}}{{/if}}
  {{#if url}} <a href="{{url}}">{{url}}</a>{{/if}}
</dd>
]]
