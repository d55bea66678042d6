-- What follows a formula: a word if it is false or unchecked, and the way to its evidence or
-- to a doubt about it.
return html [[
{{#if is_false}}<small>false</small>{{else if is_unchecked}}<small>unchecked</small>{{/if}}
{{#with evidence}}{{> why}}{{/with}}
{{#with doubt}}
  <button popovertarget="~{{id}}" data-method="doubt" aria-label="In doubt"></button>
  <span popover id="~{{id}}">{{#each reasons}}<span>{{reason}}</span>{{/each}}</span>
{{/with}}
]]
