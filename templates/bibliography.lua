-- The publications that the site cites. Each entry's key is its anchor.
return html [[
<header><h1>Bibliography</h1></header>
{{#if entries}}
  {{#each entries}}<dl class="bibliography" id="{{key}}">{{> publication}}</dl>{{/each}}
{{else}}
  <p>This site cites no publication from a bibliography.</p>
{{/if}}
{{> parts parts}}
]]
