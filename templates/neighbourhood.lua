-- A claim's own part of the dependency graph.
return html [[
<h2 id="~neighbourhood">In the graph</h2>
<p>What it uses stands above it, and what uses it below.{{#if left_out}} The table that follows lists
  {{left_out}} more.{{/if}} <a href="{{href}}">Find it in the whole graph</a>.</p>
<div class="drawing">
  {{#if narrow_svg}}<div class="scroll wide">{{svg}}</div><div class="scroll narrow">{{narrow_svg}}</div>
  {{else}}<div class="scroll">{{svg}}</div>{{/if}}
</div>
]]
