-- A check block, folded behind one line. Open, it shows each statement and what the build found.
return html [[
<details class="checks"{{#if id}} id="{{id}}"{{/if}}>
  <summary data-method="{{#if method}}{{method}}{{else}}none{{/if}}"{{#if refutes}}
    class="refutes"{{/if}}>{{> check_summary}}</summary>
  {{#each rows}}
    <pre><code>{{code}}</code></pre>
    {{#each checks}}
      <p class="verdict" data-method="{{method}}"{{#with rerun}} data-rerun="{{.}}"{{/with}}>{{> verdict}}</p>
    {{/each}}
  {{/each}}
</details>
]]
