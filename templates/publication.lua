-- One entry of the bibliography, as a term and its description.
return html [[
<dt>{{label}}</dt>
<dd>
  {{#if authors}}{{authors}}, {{/if}}
  {{#if title}}<cite>{{typeset_title}}</cite>{{else}}{{key}}{{/if}}
  {{#if venue}}, {{venue}}{{/if}}{{#if year}} ({{year}}){{/if}}.{{#if note}} {{typeset_note}}{{/if}}
  {{#if url}} <a href="{{url}}">{{url}}</a>{{/if}}
</dd>
]]
