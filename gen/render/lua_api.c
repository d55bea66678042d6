#include "gen/render/lua_api.h"

#include "gen/render/renderer.h"

enum { TABLE_NESTING_LIMIT = 100, STEPS_PER_VALUE = 20 };

/* Its address is the renderer's key in the registry. */
static const char renderer_key;

static Renderer *renderer_of(lua_State *lua)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &renderer_key);
    Renderer *renderer = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return renderer;
}

static void push_table(lua_State *lua, Data *data)
{
    bool is_list = data->kind == DATA_LIST;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, is_list ? (int)data->count : 0, 0);
    for (size_t i = 0; i < data->count; i++) {
        lua_api_push(lua, is_list ? &data->items[i] : &data->fields[i].value);
        if (is_list)
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        else
            lua_setfield(lua, -2, data->fields[i].name);
    }
}

void lua_api_push(lua_State *lua, Data *data)
{
    Renderer *renderer = renderer_of(lua);
    switch (data_force(renderer, data)->kind) {
    case DATA_NIL:
        lua_pushnil(lua);
        break;
    case DATA_FLAG:
        lua_pushboolean(lua, data->flag);
        break;
    case DATA_NUMBER:
        lua_pushinteger(lua, data->number);
        break;
    case DATA_TEXT:
        lua_pushstring(lua, data->text);
        break;
    case DATA_LIST:
    case DATA_MAP:
        push_table(lua, data);
        break;
    default:
        /* The data may be on the C stack, and a template may keep it until the file ends. */
        lua_pushlightuserdata(lua, arena_copy(&renderer->arena, data, sizeof *data));
    }
}

typedef struct TableReader {
    lua_State *lua;
    Renderer *renderer;
    Origin origin;
    unsigned depth;
} TableReader;

static Data read_value(TableReader *reader, int index);

static Data read_list(TableReader *reader, int index, size_t count)
{
    Data list = data_list(reader->renderer, count);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(reader->lua, index, (lua_Integer)i + 1);
        list.items[i] = read_value(reader, -1);
        lua_pop(reader->lua, 1);
    }
    return list;
}

/* Fields are only ever looked up by name, so Lua's order never shows. */
static Data read_map(TableReader *reader, int index)
{
    lua_State *lua = reader->lua;
    VECTOR(DataField) fields = {0};
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            continue;
        DataField field = {arena_string(&reader->renderer->arena, lua_tostring(lua, -2)),
                           read_value(reader, -1)};
        VECTOR_PUSH_IN(&reader->renderer->arena, &fields, field);
    }
    if (!fields.count)
        return data_list(reader->renderer, 0);
    return (Data){DATA_MAP, (uint32_t)fields.count, .fields = fields.items};
}

static Data read_table(TableReader *reader, int index)
{
    size_t count = lua_rawlen(reader->lua, index);
    Budget *budget = &reader->renderer->templates.budget;
    if (reader->depth == TABLE_NESTING_LIMIT || !lua_checkstack(reader->lua, LUA_MINSTACK))
        templates_fail(reader->renderer, reader->origin, "tables nest more than %d deep",
                       TABLE_NESTING_LIMIT);
    if (!budget_has_room(budget, count * sizeof(Data)) ||
        !templates_go_on(reader->renderer, reader->origin))
        return data_nil();
    reader->depth++;
    Data table = count ? read_list(reader, index, count) : read_map(reader, index);
    reader->depth--;
    return table;
}

static Data read_string(TableReader *reader, int index)
{
    if (!templates_go_on(reader->renderer, reader->origin))
        return data_nil();
    lua_pushvalue(reader->lua, index);
    Data text = data_text(arena_string(&reader->renderer->arena, lua_tostring(reader->lua, -1)));
    lua_pop(reader->lua, 1);
    return text;
}

static Data read_value(TableReader *reader, int index)
{
    lua_State *lua = reader->lua;
    if (lua_isinteger(lua, index))
        return (Data){DATA_NUMBER, .number = lua_tointeger(lua, index)};
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return data_nil();
    case LUA_TBOOLEAN:
        return data_flag(lua_toboolean(lua, index));
    case LUA_TNUMBER:
    case LUA_TSTRING:
        return read_string(reader, index);
    case LUA_TLIGHTUSERDATA:
        return *(Data *)lua_touserdata(lua, index);
    case LUA_TTABLE:
        return read_table(reader, lua_absindex(lua, index));
    default:
        templates_fail(reader->renderer, reader->origin, "a %s cannot be placed in a page",
                       luaL_typename(lua, index));
        return data_nil();
    }
}

Data lua_api_read(lua_State *lua, int index, Origin origin)
{
    return read_value(&(TableReader){lua, renderer_of(lua), origin}, index);
}

/* The line of Lua that called the running C function. */
static Origin caller(lua_State *lua)
{
    Renderer *renderer = renderer_of(lua);
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        const ThemeFile *file = theme_file_at(renderer->theme, frame.source + 1);
        if (file && frame.currentline > 0)
            return (Origin){file->path, (uint32_t)frame.currentline};
    }
    return (Origin){"templates", 1};
}

/* Raises the templates' failure, if there is one, and otherwise returns the data. */
static int return_data(lua_State *lua, Data data)
{
    sandbox_spend(lua, STEPS_PER_VALUE);
    lua_api_push(lua, &data);
    return 1;
}

typedef struct Filling {
    const PatternPiece *pattern;
    Text name; /* of a template, if there is no pattern */
    Data *data;
    Origin origin;
} Filling;

static void write_filling(Renderer *renderer, const void *subject)
{
    const Filling *filling = subject;
    if (filling->name.data)
        template_include(renderer, filling->name, filling->data, filling->origin);
    else if (templates_go_on(renderer, filling->origin))
        pattern_fill(renderer, filling->pattern, filling->data);
}

static int return_filling(lua_State *lua, Filling filling, int data_index)
{
    Arena *arena = &renderer_of(lua)->arena;
    Data data = lua_api_read(lua, data_index, filling.origin);
    filling.data = arena_copy(arena, &data, sizeof data);
    return return_data(lua,
                       data_markup(write_filling, arena_copy(arena, &filling, sizeof filling)));
}

static int call_pattern(lua_State *lua)
{
    const PatternPiece *pattern = lua_touserdata(lua, lua_upvalueindex(1));
    return return_filling(lua,
                          (Filling){pattern, .origin = pattern ? pattern->origin : caller(lua)}, 1);
}

bool lua_api_pattern(lua_State *lua, int index, const PatternPiece **pattern)
{
    if (lua_tocfunction(lua, index) != call_pattern)
        return false;
    lua_getupvalue(lua, index, 1);
    *pattern = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return true;
}

/* Lua knows only the line of the call, and not even that after `return html [[...]]`. So look for
 * the pattern's own text: in the caller's file, or else in any. */
static Origin origin_of_pattern(lua_State *lua, Text source)
{
    Origin origin = caller(lua);
    theme_locate(renderer_of(lua)->theme, source, &origin.path, &origin.line);
    return origin;
}

static Text text_argument(lua_State *lua, int index)
{
    Text text;
    text.data = luaL_checklstring(lua, index, &text.length);
    return text;
}

static int call_html(lua_State *lua)
{
    Renderer *renderer = renderer_of(lua);
    Templates *templates = &renderer->templates;
    Text source = text_argument(lua, 1);
    const PatternPiece *pattern = table_pointer(&templates->patterns, source);
    if (!pattern && budget_hold(&templates->budget, source.length * sizeof(PatternPiece) / 4)) {
        Origin origin = origin_of_pattern(lua, source);
        Error error = {0};
        pattern = pattern_compile(&templates->arena, source, &origin, &error);
        if (error.status)
            templates_fail(renderer, origin, "%s", error.message);
        table_add(&templates->patterns, source, NULL)->pointer = (void *)pattern;
    }
    sandbox_spend(lua, source.length);
    lua_pushlightuserdata(lua, (void *)pattern);
    lua_pushcclosure(lua, call_pattern, 1);
    return 1;
}

static int call_raw(lua_State *lua)
{
    text_argument(lua, 1);
    Data text = lua_api_read(lua, 1, caller(lua));
    return return_data(lua, data_raw(text.text));
}

static int call_include(lua_State *lua)
{
    Text name = text_of(arena_text(&renderer_of(lua)->arena, text_argument(lua, 1)));
    return return_filling(lua, (Filling){.name = name, .origin = caller(lua)}, 2);
}

static int call_require(lua_State *lua)
{
    templates_require(renderer_of(lua), text_argument(lua, 1), caller(lua));
    sandbox_spend(lua, STEPS_PER_VALUE);
    return 1;
}

static int index_record(lua_State *lua)
{
    Renderer *renderer = renderer_of(lua);
    Data *record = data_force(renderer, lua_touserdata(lua, 1));
    const char *name = luaL_checkstring(lua, 2);
    Data *field = data_field(record, name, &(uint32_t){0});
    if (!field)
        return luaL_error(lua, "%s", data_missing_field(renderer, record, name));
    budget_has_room(&renderer->templates.budget, renderer->arena.used);
    sandbox_spend(lua, STEPS_PER_VALUE);
    lua_api_push(lua, field);
    return 1;
}

void lua_api_open(lua_State *lua, Renderer *renderer)
{
    lua_pushlightuserdata(lua, renderer);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &renderer_key);
    lua_register(lua, "html", call_html);
    lua_register(lua, "raw", call_raw);
    lua_register(lua, "include", call_include);
    lua_register(lua, "require", call_require);

    /* All light userdata share one metatable. */
    lua_pushlightuserdata(lua, &renderer->site_data);
    lua_createtable(lua, 0, 2);
    lua_pushcfunction(lua, index_record);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "site");
}
