-- A referee's three questions, each with its short answer and a link to the long one.
local count = require("words").count

local questions = html [[
<nav class="questions" aria-label="Three questions">
  <a href="{{site.links.claims}}"><b>What is claimed?</b> {{claimed}}</a>
  <a href="{{site.links.evidence}}"><b>What backs it?</b> {{backed}}</a>
  <a href="{{site.links.trust}}"><b>What is left on trust?</b> {{trusted}}</a>
</nav>
]]

return function()
  local counts = site.counts
  local gaps = counts.gaps + counts.declared_gaps
  return questions {
    claimed = count(counts.claims, "numbered statement") .. ", each with the status that it earned.",
    backed = count(counts.checks, "check") .. " on " .. count(counts.cases, "case")
      .. ", run when this site was built.",
    trusted = count(counts.trusted_claims, "claim") .. " that no check settles"
      .. (counts.doubts > 0 and ", " .. count(counts.doubts, "doubt") or "")
      .. (gaps > 0 and ", and " .. count(gaps, "unchecked item") .. " in the prose." or "."),
  }
end
