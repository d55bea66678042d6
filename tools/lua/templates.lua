---@meta
-- The types that templates see, for the Lua language server. docs/templates.md explains them.

---@class Markup

---@param pattern string
---@return fun(data: any): Markup
function html(pattern) end

---@param markup string
---@return Markup
function raw(markup) end

---@param name string
---@param data any
---@return Markup
function include(name, data) end

---@class Site
---@field title string
---@field lang string
---@field base_url string?
---@field root string
---@field assets string
---@field version string
---@field flags string
---@field source_url string?
---@field lean_ran boolean
---@field lean_version string?
---@field links table<string, string>
---@field counts table<string, integer>
---@field groups { name: string, count: integer, href: string? }[]
---@field front_page Page
site = {}

---@class Sheet
---@field kind string
---@field content Markup
---@field data any
---@field page Page?
---@field claim Claim?
---@field menu table[]
---@field canonical string?
---@field has_play boolean

---@class Page
---@field title string
---@field summary string?
---@field typeset_title Markup|string
---@field typeset_summary (Markup|string)?
---@field number string?
---@field url string
---@field href string
---@field depth integer
---@field is_front boolean
---@field ancestors Page[]
---@field children Page[]
---@field more_children { left_out: integer, href: string }?
---@field previous Page?
---@field next Page?
---@field claims Claim[]
---@field claim_count integer
---@field check_count integer
---@field cases integer
---@field gap_count integer
---@field doubt_count integer
---@field source { file: string, href: string }?
---@field meta table<string, any>

---@class Claim
---@field id string
---@field kind string
---@field label string
---@field number string
---@field title string?
---@field href string
---@field permalink string
---@field page Page
---@field line integer
---@field is_whole_page boolean
---@field status string
---@field group string
---@field standing string
---@field typeset_title (Markup|string)?
---@field is_anonymous boolean
---@field rests_on_cited Claim?
---@field needs_evidence boolean
---@field is_backed boolean
---@field check_count integer
---@field bounded_count integer
---@field cases integer
---@field rests_on Claim[]
---@field uses Claim[]
---@field used_by Claim[]
---@field refutes Claim[]
---@field refuted_by Claim[]
---@field previous Claim?
---@field next Claim?
---@field citations { entry: Entry?, text: string? }[]
---@field lean table?
---@field file string
---@field companion Page?
---@field says_statement_is_formal boolean
---@field says_proof_is_formal boolean
---@field manuscript table?

---@class Check
---@field kind string
---@field line integer
---@field stated string?
---@field expression string
---@field highlighted Markup
---@field computed string
---@field lets Markup[]
---@field method string
---@field reading string?
---@field rerun string?
---@field is_bounded boolean
---@field cases integer
---@field range string?
---@field counterexample string?
---@field certificate string?

---@class CheckBlock
---@field id string?
---@field rows table[]
---@field checks Check[]?
---@field method string?
---@field comment string?
---@field names string[]

---@class Entry
---@field key string
---@field type string
---@field label string
---@field href string
---@field authors string?
---@field title string?
---@field year string?
---@field venue string?
---@field url string?
---@field note string?
---@field typeset_title (Markup|string)?
---@field typeset_note (Markup|string)?

---@class Target
---@field kind string
---@field href string?
---@field number string?
---@field title string
---@field typeset_title Markup|string
---@field claim Claim?

---@class Mention
---@field target Target?
---@field entry Entry?
---@field text string?
---@field id string
---@field content Markup?
---@field is_number boolean
---@field is_link boolean

---@class Div
---@field attributes Markup
---@field classes string[]
---@field is_folded boolean
---@field title Markup?
---@field content Markup

---@class Gap
---@field page Page
---@field line integer
---@field text string
---@field reason string
---@field is_declared boolean
---@field is_number boolean

---Each overview has only some of these lists.
---@class Overview
---@field parts table?
---@field group string?
---@field claims Claim[]
---@field pages Page[]
---@field gaps Gap[]
