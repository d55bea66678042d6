-- Prints a page's data between marks, where the test finds it.
local count = require("words").count

local facts = html [[
<samp>page {{page.url}}|{{page.title}}|{{page.summary}}|{{page.number}}|{{page.href}}|{{page.depth}}|
{{#if page.is_front}}front{{/if}}|{{#each page.ancestors}}{{title}}{{/each}}|{{page.previous.url}}|{{page.next.url}}|
{{#each page.children}}{{url}}{{between}},{{/each}}|{{#each page.claims}}{{id}}{{between}},{{/each}}|
{{page.claim_count}}|{{checks}}|{{page.cases}}|{{page.gap_count}}|{{page.source.file}}|{{page.source.href}}|
{{page.meta.author}}</samp>
<samp>site {{site.title}}|{{site.lang}}|{{site.base_url}}|{{site.root}}|{{site.assets}}|{{site.front_page.title}}|
{{#with site.links}}{{home}} {{claims}} {{evidence}} {{trust}} {{graph}} {{bibliography}} {{functions}}
{{contents}}{{/with}}|
{{#with site.counts}}{{pages}} {{claims}} {{checks}} {{bounded_checks}} {{cases}} {{gaps}} {{declared_gaps}}
{{certificates}} {{references}}{{/with}}|{{#each site.groups}}{{name}}={{count}}{{between}},{{/each}}</samp>
]]

---@param page Page
return function(page)
  return facts { page = page, checks = count(page.check_count, "check") }
end
