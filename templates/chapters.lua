-- The pages under a page.
return html [[
<nav class="chapters" aria-labelledby="~chapters">
  <h2 id="~chapters">Contents</h2>
  <ol>
    {{#each children}}
      <li><span>{{number}}</span> <a href="{{href}}">{{typeset_title}}</a>
        {{#if summary}}<p>{{typeset_summary}}</p>{{/if}}</li>
    {{/each}}
  </ol>
  {{#with more_children}}<p><a href="{{href}}">{{left_out}} more in the full contents</a></p>{{/with}}
</nav>
]]
