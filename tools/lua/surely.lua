---@meta
-- The types that rules/*.lua see, for the Lua language server. docs/lua.md explains them.

---@alias Ink "text"|"muted"|"faint"|"paper"|"tint"|"left"|"right"|"either"|"accent"|"none"

---@class Style
---@field ink Ink? of lines and text
---@field fill Ink?
---@field width number? of a line, in pixels
---@field opacity number? of the fill, in percent
---@field dash ("solid"|"dashed"|"dotted")?
---@field rounding number? the radius of a box's corners
---@field size number? of text, in pixels
---@field align ("start"|"middle"|"end")?
---@field bold boolean?
---@field italic boolean?

---@class Canvas
---@field line fun(self: Canvas, x1: number, y1: number, x2: number, y2: number, style: Style?)
---@field arrow fun(self: Canvas, x1: number, y1: number, x2: number, y2: number, style: Style?)
---@field box fun(self: Canvas, x: number, y: number, width: number, height: number, style: Style?)
---@field circle fun(self: Canvas, x: number, y: number, radius: number, style: Style?)
---@field polyline fun(self: Canvas, points: number[][], style: Style?)
---@field polygon fun(self: Canvas, points: number[][], style: Style?)
---@field text fun(self: Canvas, x: number, y: number, label: any, style: Style?): integer
---@field place fun(self: Canvas, x: number, y: number, drawable: any): integer, integer
---@field move fun(self: Canvas, x: number, y: number, width: number, height: number, position: any)
---@field describe fun(self: Canvas, words: any)

---@alias Moves fun(position: any, add: fun(position: any))

---@class RulesetDefinition
---@field name string
---@field help string?
---@field options Moves? for an impartial game
---@field left Moves?
---@field right Moves?
---@field check (fun(position: any): boolean?)?
---@field normal_form (fun(position: any): any)?
---@field split Moves?
---@field negative (fun(position: any): any)?
---@field picture fun(canvas: Canvas, position: any)?

---@class FunctionDefinition
---@field name string
---@field help string?
---@field call fun(...: any): any

---@class FigureDefinition
---@field name string
---@field help string?
---@field draw fun(canvas: Canvas, ...: any)

---Any other name is a function of the expression language.
---@class Surely
---@field [string] fun(...: any): any
surely = {}

---@param definition RulesetDefinition
function surely.ruleset(definition) end

---@param definition FunctionDefinition
function surely.define(definition) end

---@param definition FigureDefinition
function surely.figure(definition) end

---A copy that shares no table with the original.
---@generic T
---@param data T
---@return T
function surely.copy(data) end

---A copy of the list with one item changed.
---@generic T: table
---@param list T
---@param index integer
---@param item any
---@return T
function surely.with(list, index, item) end

---The game {left | right}.
---@param left any[]
---@param right any[]
---@return any
function surely.game(left, right) end

---The data of a position of a Lua ruleset.
---@param position any
---@return any
function surely.board(position) end
