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
  Every check is recorded in <a href="{{site.root}}evidence.json">evidence.json</a>. Save that in the folder of
  the site’s sources, and run:</p>
<pre><code>{{commands}}</code></pre>
{{#with data}}
  {{#if certificates}}
    <h2 id="~certificates">Certificates</h2>
    <p>Each is the table of positions behind a claim about who wins. <code>surely-verify FILE</code> checks one
      from the rules of the game alone, and shares no code with the engine.</p>
    <ul>{{#each certificates}}
      <li><a href="{{href}}"><code>{{name}}</code></a>, for <a href="{{page.href}}">{{page.typeset_title}}</a></li>
    {{/each}}</ul>
  {{/if}}
  <h2 id="~gaps">Coverage</h2>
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
    { name = "gaps in coverage", number = words.grouped(counts.gaps + counts.declared_gaps) },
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
  local lean = site.lean_version and " --lean" or ""
  return "# Run every check again, and compare with this site's record.\n"
    .. "surely check" .. lean .. " --against evidence.json\n\n"
    .. "# Rebuild the whole site.\n"
    .. "surely build" .. lean .. " --no-cache"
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
