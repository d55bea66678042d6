-- One level of the sidebar. Its data is a list of menu entries.
return html [[
{{#if .}}<ol>
  {{#each .}}
    {{#if left_out}}<li><a class="more" href="{{href}}">{{left_out}} more</a></li>
    {{else}}<li>
      <a href="{{href}}"{{#if is_current}} aria-current="page"{{/if}}><span>{{number}}</span>
        <b>{{typeset_title}}</b></a>
      {{#if entries}}{{> menu entries}}{{/if}}
    </li>{{/if}}
  {{/each}}
</ol>{{/if}}
]]
