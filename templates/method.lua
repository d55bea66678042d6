-- What a check, or the evidence of a formula, shows: in words.
local methods = require("words").methods

---@param check { method: string }
return function(check)
  return methods[check.method]
end
