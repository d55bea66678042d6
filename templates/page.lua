-- A page of the author's. Its data is an article.
return html [[
<header>
  {{#unless page.is_front}}
    <p class="kicker">
      {{#each page.ancestors}}<a href="{{href}}">{{typeset_title}}</a> / {{/each}}
      {{#if page.division}}{{page.division}}{{else if page.ancestors}}Section{{else}}Chapter{{/if}} {{page.number}}
    </p>
  {{/unless}}
  <h1{{#if title_id}} id="{{title_id}}"{{/if}}{{#if page.is_front}} class="front"{{/if}}>{{title}}</h1>
  {{#if page.summary}}<p class="lede">{{page.typeset_summary}}</p>{{/if}}
  {{#if page.is_front}}{{#with page.next}}
    <p class="start"><a href="{{href}}"><b>Start reading</b> <span>{{typeset_title}}</span></a></p>
  {{/with}}{{/if}}
</header>
{{#if page.is_front}}{{else if outline}}
  <nav class="outline" aria-label="On this page"><ol>
    {{#each outline}}<li class="level-{{level}}"><a href="{{href}}">{{title}}</a></li>{{/each}}
  </ol></nav>
{{/if}}
{{#if content}}<article{{#with rerun_files}} data-rerun-files="{{.}}"{{/with}}>{{content}}</article>{{/if}}
{{#if references}}<section class="references"><h2>References</h2>
  {{#each references}}<dl class="bibliography">{{> publication}}</dl>{{/each}}
</section>{{/if}}
{{#with page}}
  {{#if children}}{{> chapters}}{{/if}}
  {{#if is_front}}{{> questions}}{{/if}}
  <footer>
    {{#if next}}{{> pager}}{{else if previous}}{{> pager}}{{/if}}
    {{#if source}}<p>{{> tally}}<a href="{{source.href}}">Source of this page</a></p>{{/if}}
  </footer>
{{/with}}
]]
