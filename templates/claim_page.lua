-- A claim's own page. Its data is a claim article.
return html [[
<header>
  <p class="kicker"><a href="{{claim.href}}">{{claim.page.typeset_title}}</a></p>
  <h1>{{claim.label}} {{claim.number}}{{#if title}} <span>{{title}}</span>{{/if}}</h1>
  {{> status claim}}
</header>
<article{{#with rerun}} data-rerun-files="{{files}}"{{/with}}>
  {{#if claim.is_anonymous}}
    <p class="notice">This claim has no id, so this address is not permanent: it counts the claims before it on
      its page, and will name another if one is added there.</p>
  {{/if}}
  <h2 id="~statement">Statement</h2>
  <div class="claim statement" data-status="{{claim.group}}">
    {{#if statement}}{{statement}}{{else}}<p>It is stated by its checks alone.</p>{{/if}}
  </div>
  {{#if definitions}}
    <p>In the language of the checks:</p>
    {{#each definitions}}<div class="checks">{{#each rows}}<pre><code>{{code}}</code></pre>{{/each}}</div>{{/each}}
  {{/if}}
  {{#with claim.manuscript}}
    <h2 id="~manuscript">In the manuscript</h2>
    <p>Lines {{first_line}} to {{last_line}} of <code>{{file}}</code>:</p>
    {{#if typeset}}
      <blockquote><p>{{typeset}}</p></blockquote>
      <details><summary>Their source</summary><pre class="passage"><code>{{passage}}</code></pre></details>
    {{else}}<pre class="passage"><code>{{passage}}</code></pre>{{/if}}
  {{/with}}
  {{#if companion_text}}
    {{explanation}}<h2 id="~explanation">Explanation</h2>{{companion_text}}
  {{else if explanation}}<h2 id="~explanation">Explanation</h2>{{explanation}}{{/if}}
  <h2 id="~evidence">Evidence</h2>
  {{> status_in_words claim}}
  {{#each checks}}{{> check_in_full}}{{/each}}
  {{companion_checks}}
  {{#if other_checks}}
    <details><summary>Other checks here, which do not count toward the status</summary>
      {{#each other_checks}}{{> check_in_full}}{{/each}}
    </details>
  {{/if}}
  {{#if claim.lean}}{{> lean claim.lean}}{{/if}}
  {{#if rerun}}{{> rerun}}{{/if}}
  {{#with neighbourhood}}{{> neighbourhood}}{{/with}}
  <h2 id="~provenance">Provenance</h2>
  {{> provenance claim}}
</article>
<footer>
  {{#with claim}}{{> claim_pager}}{{/with}}
  <p><a href="{{claim.href}}">Read it in context</a>
    {{#with claim.page.source}}<a href="{{href}}">Source of this page</a>{{/with}}</p>
</footer>
]]
