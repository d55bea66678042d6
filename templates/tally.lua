-- What the build checked on a page, in one sentence.
local count = require("words").count

local sentence = html [[
<span>{{checks}} held on this page{{#if gaps}}; <a href="{{site.links.trust}}#~gaps">{{gaps}}</a> went
unchecked{{/if}}{{#if doubts}}; it has <a href="{{site.links.trust}}#~doubts">{{doubts}}</a>{{/if}}.</span>
]]

---@param page Page
return function(page)
  if page.check_count + page.gap_count + page.doubt_count == 0 then
    return nil
  end
  return sentence {
    checks = count(page.check_count, "check"),
    gaps = page.gap_count > 0 and count(page.gap_count, "item"),
    doubts = page.doubt_count > 0 and count(page.doubt_count, "doubt"),
  }
end
