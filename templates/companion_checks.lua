-- The checks of a companion page, on the page of the claim that it explains. Its data is a claim article.
local rerun = require "rerun"

local checks = html [[
{{#each definitions}}<div class="checks">{{#each rows}}<pre><code>{{code}}</code></pre>{{/each}}</div>{{/each}}
{{#each checks}}{{> check_in_full}}{{/each}}
]]

---@param article { claim: Claim, rerun: { script: string, leaves_out: integer }, certificates: table[] }
return function(article)
  return { checks(article), article.rerun and rerun(article, true) }
end
