-- Everything that the build did not settle.
return html [[
<header>
  <p class="kicker">What is left on trust?</p>
  <h1>Left on trust</h1>
  <p class="lede">What the build did not settle, and a careful reader must.</p>
</header>
{{#if doubts}}
  <h2 id="~doubts">Doubts</h2>
  <p>Each of these is false as Surely read it. The author may mean something else, or it may be a mistake.</p>
  <ul class="doubts">{{#each doubts}}<li>{{reason}}
    <small><a href="{{page.href}}">{{page.typeset_title}}</a>, line&nbsp;{{line}}</small></li>{{/each}}</ul>
{{/if}}
<h2 id="~claims">Claims</h2>
{{#if site.counts.trusted_claims}}
  {{> trusted_claims claims}}
{{else}}
  <p>No claim is unchecked, cited or bounded, or rests on a weaker one.</p>
{{/if}}
<h2 id="~gaps">In the prose</h2>
{{> gaps gaps}}
<h2 id="~always">On any site</h2>
<ul>
  <li><b>The words.</b> A check vouches for its expression, and not for the sentence around it. The tick after a
    value or formula shows exactly what was computed.</li>
  <li><b>Written proofs,</b> and formulas that have no mark. They are typeset and not checked.</li>
  <li><b>Publications.</b> The build does not read what is cited.</li>
  <li><b>The engine.</b> Surely {{site.version}} did the computing.
    {{#if site.counts.certificates}} <a href="{{site.links.evidence}}#~certificates">Certificates</a> let you
    confirm some results without it.{{/if}}
    {{#unless site.lean_version}} Lean was not run.{{/unless}}</li>
</ul>
{{> parts parts}}
]]
