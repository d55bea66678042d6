-- Every page, in reading order.
return html [[
<header><h1>Contents</h1></header>
<nav class="chapters" aria-label="Every page"><ol>
  {{#each pages}}<li style="--depth:{{depth}}">
    {{#if number}}<span>{{number}}</span> {{/if}}<a href="{{href}}">{{typeset_title}}</a>
    {{#if summary}}<p>{{typeset_summary}}</p>{{/if}}
  </li>{{/each}}
</ol></nav>
{{> parts parts}}
]]
