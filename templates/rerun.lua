-- The commands that check one claim again. Its data is a claim article.
local words = require "words"

local section = html [[
{{#if is_companion}}<h3>Run these again</h3>{{else}}<h2 id="~rerun">Run it again</h2>{{/if}}
<p>With <a href="{{site.links.evidence}}#~reproduce">Surely installed</a>, run this in an empty folder. It writes
  the claim’s checks into <code>recheck/</code>, with all that they need, and runs them. Change a stated
  value, and it fails.{{#if left_out}} It leaves out {{left_out}} that cannot be read apart
  from the page.{{/if}}</p>
<pre class="commands" data-name="{{id}}"><code>{{script}}</code></pre>
{{#each certificates}}
  <p>A second program checks <a href="{{href}}">the certificate</a> from the rules of the game alone, and
    prints the position that it has settled.{{#if needs_folder}} <span class="unless-script">First set
    <code>SITE</code> to the folder that holds this site.</span>{{/if}}</p>
  <pre class="commands" data-name="certificate"><code>
    <span data-fetch="{{href}}">{{fetch}}</span> &amp;&amp;&#10;{{verify}}
  </code></pre>
{{/each}}
]]

---@param certificate { name: string, url: string, href: string }
local function commands_for(certificate)
  return {
    href = certificate.href,
    needs_folder = not site.base_url,
    fetch = site.base_url and "curl -fsSO " .. words.quoted(site.base_url .. certificate.url)
      or 'cp "$SITE"/' .. certificate.url .. " .",
    verify = "surely-verify " .. certificate.name,
  }
end

---@param article { claim: Claim, rerun: { script: string, leaves_out: integer }, certificates: table[] }
---@param is_companion boolean? its checks stand inside the page’s evidence
return function(article, is_companion)
  local certificates = {}
  for i, certificate in ipairs(article.certificates) do
    certificates[i] = commands_for(certificate)
  end
  return section {
    id = article.claim.id,
    is_companion = is_companion or false,
    script = article.rerun.script,
    left_out = article.rerun.leaves_out > 0 and words.count(article.rerun.leaves_out, "check"),
    certificates = certificates,
  }
end
