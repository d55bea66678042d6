-- The mark after something checked, and the evidence that it opens. It needs no script.
return html [[
<button popovertarget="~{{id}}" data-method="{{method}}" aria-label="Evidence{{#unless is_exact}}:
  {{> method}}{{/unless}}"></button>
<span popover id="~{{id}}">{{#each checks}}<span{{#with rerun}} data-rerun="{{.}}"{{/with}}>
  <code>{{expression}}</code> gives <b>{{computed}}</b>
  {{#if is_bounded}} {{> range}}{{/if}}
  {{#if certificate}} <a href="{{certificate}}">Certificate</a>{{/if}}
  {{#if reading}}<i>Read as: {{reading}}</i>{{/if}}
  {{#if lets}}<i>where</i>{{#each lets}}<code class="let">{{.}}</code>{{/each}}{{/if}}
</span>{{/each}}</span>
]]
