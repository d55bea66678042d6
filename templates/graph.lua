-- The dependency graph.
return html [[
<header>
  <p class="kicker">What rests on what?</p>
  <h1>Dependency graph</h1>
  <p class="lede">Each claim stands below those that it uses.</p>
</header>
{{#if folded}}
  <div class="drawing"><div class="scroll">{{folded.svg}}</div></div>
  {{#each folded.folds}}<details class="fold">
    <summary><b>{{title}}</b> <span>claims {{extent}}</span></summary>
    <div class="drawing" id="{{id}}"><div class="scroll">{{svg}}</div></div>
  </details>{{/each}}
{{else if svg}}
  <div class="drawing"><div class="scroll">{{svg}}</div></div>
  <p>Each <a href="{{site.links.claims}}">claim’s own page</a> gives the same links in words.</p>
{{else}}
  <p>This site makes no numbered claims.</p>
{{/if}}
{{> parts parts}}
]]
