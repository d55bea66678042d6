-- A list of claims, each with its status and a link to its permanent page.
return html [[
<ul class="claim-list">
  {{#each .}}<li>
    <p class="name">
      <a class="ref" href="{{permalink}}">{{label}} {{number}}</a>
      {{#if title}} <span>{{typeset_title}}</span>{{/if}}
    </p>
    {{> status}}
  </li>{{/each}}
</ul>
]]
