-- What Lean said of a claim's declaration.
return html [[
<h3 id="~lean">In Lean</h3>
<p>{{#each declarations}}{{#if href}}<a
  href="{{href}}"><code>{{name}}</code></a>{{else}}<code>{{name}}</code>{{/if}}{{between}}, {{/each}}</p>
{{#if accepted}}
  <p>Lean {{site.lean_version}} compiled this from its source and accepted it. It depends on
    {{#if axioms}}the axioms {{#each axioms}}<code>{{.}}</code>{{between}}, {{/each}}{{else}}no axioms{{/if}}.</p>
  {{#if trusts_packages}}<p>The project’s own declarations went through the kernel again. Those of the
    packages that it requires were taken on trust, from an earlier build.</p>{{/if}}
{{else if defined}}
  <p>Lean {{site.lean_version}} compiled this definition. A definition proves nothing.</p>
{{else if ran}}
  <p>Lean did not accept this{{#if reason}}: {{reason}}{{else}}.{{/if}}</p>
{{else}}
  <p>Lean was not run for this build, so that counts for nothing here.
    <code>surely build --lean</code> runs it.</p>
{{/if}}
{{#if statement}}<pre><code>{{statement}}</code></pre>{{/if}}
{{#if definitions}}
  <p>The statement rests on the author’s own definitions and instances. Read them to see what it says.</p>
  <pre><code>{{definitions}}</code></pre>
{{/if}}
{{#if source}}
  <details>
    <summary>Its source{{#if file}}, from line {{line}} of <code>{{file}}</code>{{/if}}</summary>
    <pre><code>{{source}}</code></pre>
  </details>
{{/if}}
]]
