-- A numbered figure with its caption.
return html [[
<figure id="{{id}}">
  {{content}}
  <figcaption><b>{{name}} {{number}}{{#if title}}: {{title}}{{/if}}.</b> {{caption}}</figcaption>
</figure>
]]
