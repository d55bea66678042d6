-- Every function of the language, with the pages whose checks call it. Each name is its anchor.
return html [[
<header>
  <h1>Function index</h1>
  <p class="lede">What each function in a check means, and where this site uses it.</p>
</header>
<nav class="outline" aria-label="On this page"><ol>
  {{#each areas}}<li><a href="#~area-{{number}}">{{#if title}}{{title}}{{else}}This site’s own{{/if}}</a></li>{{/each}}
</ol></nav>
{{#each areas}}
  <h2 id="~area-{{number}}">{{#if title}}{{title}}{{else}}This site’s own{{/if}}</h2>
  {{#each functions}}<dl class="function" id="{{name}}">
    <dt><code>{{signature}}</code></dt>
    <dd>
      {{#if help}}<p>{{help}}</p>{{/if}}
      {{#if example}}<p><small>Example</small> <code>{{example}}</code></p>{{/if}}
      {{#if pages}}<p><small>Used in</small> {{#each pages}}
        <a href="{{href}}">{{typeset_title}}</a>{{between}}, {{/each}}
        {{#if more_pages}} and {{more_pages}} more{{/if}}</p>{{/if}}
    </dd>
  </dl>{{/each}}
{{/each}}
]]
