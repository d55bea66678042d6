-- What ran when the site was built, and how to run it again.
local words = require "words"

local overview = html [[
<header>
  <p class="kicker">What backs it?</p>
  <h1>Evidence</h1>
  <p class="lede">The build computed each checked value and compared it with the text. Had one differed,
    this site would not have been written.</p>
</header>
<ul class="totals">{{#each totals}}<li><b>{{number}}</b> {{name}}</li>{{/each}}</ul>
{{#if groups}}
  <h2 id="~statuses">Claims by status</h2>
  <table class="facts">
    {{#each groups}}<tr>
      <th scope="row"><a class="status" data-status="{{group}}" href="{{href}}">{{name}}</a></th>
      <td class="right">{{count}}</td><td>{{meaning}}</td>
    </tr>{{/each}}
    <tr><th scope="row">All claims</th><td class="right">{{site.counts.claims}}</td><td></td></tr>
  </table>
{{/if}}
<h2 id="~reproduce">Reproduce it</h2>
<p>This site was built by Surely {{site.version}}.
  {{#if site.lean_version}} Lean {{site.lean_version}} compiled its proofs.{{else}} Lean was not run.{{/if}}
  Every check is recorded in <a href="{{site.root}}evidence.json">evidence.json</a>.</p>
<p><b>The programs.</b> In a copy of {{#with site.program_url}}<a href="{{.}}">Surely’s source</a>{{else}}Surely’s
  source{{/with}}, <code>make install</code> builds and installs <code>surely</code> and
  <code>surely-verify</code>.</p>
<p><b>One claim.</b> Each <a href="{{site.links.claims}}">claim’s page</a> has commands that check it again, in an
  empty folder, with nothing else from this site.</p>
<p><b>The whole site.</b>
  {{#with site.source_url}} Its sources are at <a href="{{.}}">{{.}}</a>.
  {{else}} Each page links to its source at its foot. For the whole folder, with its settings and bibliography, ask
  the author.{{/with}} Save <code>evidence.json</code> in that folder, and run:</p>
<pre><code>{{commands}}</code></pre>
{{#with data}}
  {{#if certificates}}
    <h2 id="~certificates">Certificates</h2>
    <p>Each is the table of positions behind a claim about who wins. <code>surely-verify FILE</code> checks one
      from the rules of the game alone, and shares no code with the engine.</p>
    <ul class="certificates">{{#each certificates}}
      <li><a href="{{href}}"><code>{{position}}</code></a>, for
        {{#with claim}} <a class="ref" href="{{permalink}}">{{label}}&nbsp;{{number}}</a>{{/with}}
        <pre><code>surely-verify {{name}}</code></pre></li>
    {{/each}}</ul>
  {{/if}}
  <h2 id="~gaps">Coverage</h2>
  {{#with site.counts}}{{#if relations}}
    <p>Of the {{relations}} relations in the text, {{checked_relations}} were checked,
      {{relations_with_variables}} have variables and {{unread_relations}} could not be read.
      {{#if doubts}} The build has <a href="{{site.links.trust}}#~doubts">doubts</a> about {{doubts}}.{{/if}}</p>
  {{/if}}{{/with}}
  {{> gaps gaps}}
{{/with}}
{{#if pages}}
  <h2 id="~pages">Page by page</h2>
  <div class="scroll"><table>
    <thead><tr>
      <th>Page</th><th class="right">Claims</th><th class="right">Checks</th><th class="right">Cases</th>
      <th class="right">Gaps</th>
    </tr></thead>
    {{#each pages}}<tr>
      <td><a href="{{page.href}}">{{page.typeset_title}}</a></td><td class="right">{{page.claim_count}}</td>
      <td class="right">{{checks}}</td><td class="right">{{cases}}</td><td class="right">{{page.gap_count}}</td>
    </tr>{{/each}}
  </table></div>
{{/if}}
{{> parts data.parts}}
]]

local function totals()
  local counts = site.counts
  return {
    { name = "checks held", number = words.grouped(counts.checks) },
    { name = "of them bounded", number = words.grouped(counts.bounded_checks) },
    { name = "cases computed", number = words.grouped(counts.cases) },
    { name = "left unchecked", number = words.grouped(counts.gaps + counts.declared_gaps) },
  }
end

local function groups()
  local rows = {}
  for _, group in ipairs(site.groups) do
    if group.href then
      local said = words.groups[group.name]
      rows[#rows + 1] =
        { group = group.name, name = said.name, meaning = said.meaning, count = group.count, href = group.href }
    end
  end
  return rows
end

---@param pages Page[]
local function page_rows(pages)
  local rows = {}
  for i, page in ipairs(pages) do
    rows[i] = { page = page, checks = words.grouped(page.check_count), cases = words.grouped(page.cases) }
  end
  return rows
end

local function commands()
  return "# Run every check again, and compare with this site's record.\n"
    .. "surely check" .. site.flags .. " --no-cache --against evidence.json\n\n"
    .. "# Rebuild the whole site.\n"
    .. "surely build" .. site.flags .. " --no-cache"
    .. (site.base_url and " --base-url " .. words.quoted(site.base_url) or "")
end

---@param data Overview
return function(data)
  return overview {
    data = data,
    totals = totals(),
    groups = groups(),
    pages = page_rows(data.pages),
    commands = commands(),
  }
end
