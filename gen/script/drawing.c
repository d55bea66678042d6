/* The canvas that an author's picture draws on. Only numbers, named inks and text cross it, so the
 * author's code can never write markup. */
#include "figures/parts.h"
#include "gen/script/arithmetic.h"
#include "gen/script/host.h"

#include <math.h>

enum { STEPS_PER_SHAPE = 200, STEPS_PER_POINT = 30, STEPS_PER_BYTE = 2, SIZE_LIMIT = 200 };

/* Every method is called as canvas:method(...), so its arguments start here. */
enum { FIRST = 2 };

static Canvas *canvas_of(lua_State *lua)
{
    Canvas *canvas = invocation_of(lua)->canvas;
    if (!lua_istable(lua, 1))
        luaL_error(lua, "call the canvas's methods with a colon, as in canvas:line(...)");
    if (canvas->is_too_large || canvas->alternative.length > CANVAS_BYTES_LIMIT)
        engine_fail(script_engine(lua), STATUS_LIMIT,
                    "undecided: the picture passes the fixed limit on the size of a figure");
    sandbox_spend(lua, STEPS_PER_SHAPE);
    return canvas;
}

static int number_at(lua_State *lua, int index, int least, int most)
{
    double number = round(arithmetic_float(lua, index));
    if (!(number >= least && number <= most))
        luaL_error(lua, "expected a number from %d to %d, not %f", least, most, number);
    return (int)number;
}

static int length_at(lua_State *lua, int index)
{
    return number_at(lua, index, 0, CANVAS_COORDINATE_LIMIT);
}

static Point point_at(lua_State *lua, int index)
{
    int x = number_at(lua, index, -CANVAS_COORDINATE_LIMIT, CANVAS_COORDINATE_LIMIT);
    return (Point){x, number_at(lua, index + 1, -CANVAS_COORDINATE_LIMIT, CANVAS_COORDINATE_LIMIT)};
}

/* The index of the word on top of the stack. `choices` lists them for the message. */
static int choice_on_top(lua_State *lua, const char *const *words, const char *choices)
{
    const char *word = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return luaL_error(lua, "expected %s, not '%s'", choices, word);
}

static Ink ink_on_top(lua_State *lua)
{
    const char *name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    Ink ink = INK_NONE;
    /* The colours of claims' statuses are reserved. */
    if (strcmp(name, "none") != 0 && (!ink_named(text_of(name), &ink) || ink >= INK_PROVED))
        luaL_error(lua,
                   "unknown ink '%s'; the inks are text, muted, faint, paper, tint, left, right, "
                   "either, accent and none",
                   name);
    return ink;
}

typedef struct DrawingStyle {
    Pen pen;
    Font font;
    int rounding;
} DrawingStyle;

/* Reads the value on top of the stack. */
static void read_style_key(lua_State *lua, const char *key, DrawingStyle *style)
{
    static const char *const dashes[] = {"solid", "dashed", "dotted", NULL};
    static const char *const aligns[] = {"middle", "start", "end", NULL};
    if (strcmp(key, "ink") == 0)
        style->pen.stroke = style->font.ink = ink_on_top(lua);
    else if (strcmp(key, "fill") == 0)
        style->pen.fill = ink_on_top(lua);
    else if (strcmp(key, "width") == 0)
        style->pen.width = number_at(lua, -1, 1, SIZE_LIMIT);
    else if (strcmp(key, "opacity") == 0)
        style->pen.opacity = number_at(lua, -1, 1, 100);
    else if (strcmp(key, "dash") == 0)
        style->pen.dash = (Dash)choice_on_top(lua, dashes, "solid, dashed or dotted");
    else if (strcmp(key, "rounding") == 0)
        style->rounding = length_at(lua, -1);
    else if (strcmp(key, "size") == 0)
        style->font.size = number_at(lua, -1, 1, SIZE_LIMIT);
    else if (strcmp(key, "align") == 0)
        style->font.align = (Align)choice_on_top(lua, aligns, "start, middle or end");
    else if (strcmp(key, "bold") == 0)
        style->font.is_bold = lua_toboolean(lua, -1);
    else if (strcmp(key, "italic") == 0)
        style->font.is_italic = lua_toboolean(lua, -1);
    else
        luaL_error(lua,
                   "a style has no key '%s'; its keys are ink, fill, width, opacity, dash, "
                   "rounding, size, align, bold and italic",
                   key);
}

static DrawingStyle style_at(lua_State *lua, int index)
{
    DrawingStyle style = {.pen.stroke = INK_TEXT};
    if (lua_isnoneornil(lua, index))
        return style;
    luaL_checktype(lua, index, LUA_TTABLE);
    size_t count = sandbox_push_keys(lua, index);
    for (size_t i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -1, (lua_Integer)i);
        const char *key = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "?";
        lua_getfield(lua, index, key);
        read_style_key(lua, key, &style);
    }
    lua_pop(lua, 1);
    return style;
}

/* A string as it is, and any other value as the language prints it. */
static Text text_at(lua_State *lua, int index)
{
    Engine *engine = script_engine(lua);
    Value value = values_read(lua, index);
    Buffer text = {0};
    if (value.kind == VALUE_STRING)
        buffer_add_text(&text, value_to_text(engine, value));
    else if (value.kind == VALUE_GAME)
        game_print(engine, &text, value.game, GAME_AS_UNICODE);
    else
        value_print(engine, &text, value);
    Text kept = text_of(buffer_finish(&text, &engine->scratch));
    engine_has_room(engine, 0);
    sandbox_spend(lua, STEPS_PER_BYTE * kept.length);
    return kept;
}

static int draw_line(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua);
    Point from = point_at(lua, FIRST), to = point_at(lua, FIRST + 2);
    canvas_line(canvas, from, to, style_at(lua, FIRST + 4).pen);
    return 0;
}

static int draw_arrow(lua_State *lua)
{
    draw_line(lua);
    canvas_arrowhead(canvas_of(lua), point_at(lua, FIRST), point_at(lua, FIRST + 2),
                     style_at(lua, FIRST + 4).pen.stroke);
    return 0;
}

static int draw_box(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua);
    Point corner = point_at(lua, FIRST);
    int width = length_at(lua, FIRST + 2), height = length_at(lua, FIRST + 3);
    DrawingStyle style = style_at(lua, FIRST + 4);
    canvas_box(canvas, (Box){corner.x, corner.y, corner.x + width, corner.y + height},
               style.rounding, style.pen);
    return 0;
}

static int draw_circle(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua);
    Point centre = point_at(lua, FIRST);
    int radius = length_at(lua, FIRST + 2);
    canvas_circle(canvas, centre, radius, style_at(lua, FIRST + 3).pen);
    return 0;
}

static int draw_points(lua_State *lua, void (*draw)(Canvas *, const Point *, size_t, Pen))
{
    Canvas *canvas = canvas_of(lua);
    Engine *engine = script_engine(lua);
    luaL_checktype(lua, FIRST, LUA_TTABLE);
    size_t count = lua_rawlen(lua, FIRST);
    luaL_argcheck(lua, count >= 2 && count <= CANVAS_BYTES_LIMIT, FIRST,
                  "expected a list of points");
    Pen pen = style_at(lua, FIRST + 1).pen;
    engine_has_room(engine, count * sizeof(Point));
    sandbox_spend(lua, STEPS_PER_POINT * count);
    Point *points = ARENA_ARRAY(&engine->scratch, Point, count);
    for (size_t i = 0; i < count; i++, lua_pop(lua, 3)) {
        if (lua_rawgeti(lua, FIRST, (lua_Integer)i + 1) != LUA_TTABLE)
            return luaL_argerror(lua, FIRST, "each point must be a list, {x, y}");
        lua_rawgeti(lua, -1, 1);
        lua_rawgeti(lua, -2, 2);
        points[i] = point_at(lua, lua_gettop(lua) - 1);
    }
    draw(canvas, points, count, pen);
    return 0;
}

static int draw_polyline(lua_State *lua)
{
    return draw_points(lua, canvas_polyline);
}

static int draw_polygon(lua_State *lua)
{
    return draw_points(lua, canvas_polygon);
}

static int draw_text(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua);
    Point at = point_at(lua, FIRST);
    Text text = text_at(lua, FIRST + 2);
    Font font = style_at(lua, FIRST + 3).font;
    canvas_text(canvas, at, text, font);
    lua_pushinteger(lua, canvas_text_width(text, font));
    return 1;
}

static int place(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua), part = {0};
    Point corner = point_at(lua, FIRST);
    Value value = values_read(lua, FIRST + 2);
    if (figure_paint(script_engine(lua), value, &scripts_figure_host, &part))
        canvas_place(canvas, &part, corner);
    Box bounds = part.bounds;
    canvas_free(&part);
    sandbox_spend(lua, STEPS_PER_SHAPE);
    lua_pushinteger(lua, bounds.right - bounds.left);
    lua_pushinteger(lua, bounds.bottom - bounds.top);
    return 2;
}

/* canvas:move(x, y, width, height, position) */
static int name_move(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua);
    Point corner = point_at(lua, FIRST);
    Box box = {corner.x, corner.y, corner.x + length_at(lua, FIRST + 2),
               corner.y + length_at(lua, FIRST + 3)};
    Value data = values_read(lua, FIRST + 4);
    Host *host = host_of(lua);
    if (canvas->parts && engine_has_room(host->engine, canvas->parts->arena->used))
        canvas_note_move(canvas, box, board_pack(host->engine, &host->codec, data));
    sandbox_spend(lua, 0);
    return 0;
}

static int describe(lua_State *lua)
{
    Canvas *canvas = canvas_of(lua);
    buffer_add_text(&canvas->alternative, text_at(lua, FIRST));
    return 0;
}

void drawing_push_canvas(lua_State *lua, const Invocation *invocation)
{
    static const luaL_Reg methods[] = {
        {"line", draw_line},
        {"arrow", draw_arrow},
        {"box", draw_box},
        {"circle", draw_circle},
        {"polygon", draw_polygon},
        {"polyline", draw_polyline},
        {"text", draw_text},
        {"place", place},
        {"describe", describe},
        {"move", name_move},
        {0},
    };
    luaL_newlibtable(lua, methods);
    lua_pushinteger(lua, invocation->serial);
    luaL_setfuncs(lua, methods, 1);
}

bool drawing_run(const LuaDefinition *definition, Hook hook, Values arguments, Value subject,
                 Canvas *canvas)
{
    enum { DEFAULT_DESCRIPTION_BYTES = 300 };
    Engine *engine = definition->host->engine;
    size_t described = canvas->alternative.length;
    if (!invoke(&(Invocation){definition, hook, arguments, canvas}))
        return false;
    if (canvas->alternative.length == described)
        buffer_printf(&canvas->alternative, "A picture of %s",
                      value_brief(engine, subject, DEFAULT_DESCRIPTION_BYTES));
    return true;
}
