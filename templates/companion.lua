-- The text of a page that explains a claim.
return html [[
<p class="notice">This page explains <a href="{{claim.permalink}}">{{claim.label}} {{claim.number}}</a> of
  <a href="{{claim.href}}">{{claim.page.typeset_title}}</a>. Its checks count as evidence for it.</p>
{{content}}
]]
