-- Links to the pages before and after a page. The arrow keys follow them.
return html [[
<nav class="pager" aria-label="Previous and next">
  {{#with previous}}<a rel="prev" href="{{href}}"><small>Previous</small> {{typeset_title}}</a>{{/with}}
  {{#with next}}<a rel="next" href="{{href}}"><small>Next</small> {{typeset_title}}</a>{{/with}}
</nav>
]]
