-- What a host shows for an address that does not exist.
return html [[
<header>
  <p class="kicker">404</p>
  <h1>Page not found</h1>
  <p class="lede">There is no page at this address.</p>
</header>
<p class="near">Try the <a href="{{site.links.contents}}">contents</a>, the
  <a href="{{site.links.claims}}">list of claims</a> or the <a href="{{site.links.home}}">front page</a>.</p>
<p class="far">Go to <a href="{{#with site.base_url}}{{.}}{{else}}/{{/with}}">the top of this site</a>.</p>
]]
