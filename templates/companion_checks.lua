-- The checks of a companion page, on the page of the claim that it explains. Its data is a claim article.
return html [[
{{#each definitions}}<div class="checks">{{#each rows}}<pre><code>{{code}}</code></pre>{{/each}}</div>{{/each}}
{{#each checks}}{{> check_in_full}}{{/each}}
]]
