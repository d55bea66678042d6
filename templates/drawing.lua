-- A figure block. play.js brings a playable one to life.
return html [[
<div class="drawing"{{#if id}} id="{{id}}"{{/if}}>
  {{#if play}}<div class="play" data-play="{{play}}"><div class="scroll">{{svg}}</div></div>
  {{else if narrow_svg}}<div class="scroll wide">{{svg}}</div><div class="scroll narrow">{{narrow_svg}}</div>
  {{else}}<div class="scroll">{{svg}}</div>{{/if}}
  {{> recipe recipe}}
</div>
]]
