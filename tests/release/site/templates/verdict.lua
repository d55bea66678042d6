-- Prints a check's data.
local facts = html [[
<samp>check {{kind}}|{{line}}|{{stated}}|{{expression}}|{{computed}}|{{#if is_bounded}}bounded{{/if}}|{{cases}}|
{{range}}|{{counterexample}}|{{certificate}}</samp>
]]

---@param check Check
return function(check)
  return { facts(check), raw("<br>"), check.is_bounded and include("range", check) or "" }
end
