-- A heading, with a link to itself. A line break in the markup would show as a space.
-- luacheck: no max line length
return html [[
<h{{level}} id="{{id}}">{{#if number}}<span class="number">{{number}}</span> {{/if}}{{content}}<a class="anchor" href="{{href}}" aria-label="Link to this section"></a></h{{level}}>
]]
