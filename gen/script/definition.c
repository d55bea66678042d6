/* surely.ruleset{...}, surely.define{...} and surely.figure{...}. */
#include "base/suggest.h"
#include "gen/script/host.h"

enum { NAME_LIMIT = 64, DEFINITIONS_LIMIT = 10000 };

/* Each kind takes a run of the hooks. */
typedef struct DefinitionShape {
    const char *name;
    Hook first, last;
    const char *flag; /* a key that is true or false, if it has one */
} DefinitionShape;

static void check_keys(lua_State *lua, const DefinitionShape *kind)
{
    size_t count = sandbox_push_keys(lua, 1);
    for (size_t i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -1, (lua_Integer)i);
        Text key;
        key.data = luaL_tolstring(lua, -1, &key.length);
        Suggestion guess = suggestion_for(key);
        bool is_known = text_is(key, "name") || text_is(key, "help");
        suggestion_consider(&guess, "name");
        suggestion_consider(&guess, "help");
        if (kind->flag) {
            is_known |= text_is(key, kind->flag);
            suggestion_consider(&guess, kind->flag);
        }
        for (Hook hook = kind->first; hook <= kind->last; hook++) {
            is_known |= text_is(key, hook_names[hook]);
            suggestion_consider(&guess, hook_names[hook]);
        }
        if (!is_known && guess.best)
            luaL_error(lua, "a %s has no key '%s'; did you mean '%s'?", kind->name, key.data,
                       guess.best);
        if (!is_known)
            luaL_error(lua, "a %s has no key '%s'", kind->name, key.data);
    }
    lua_pop(lua, 1);
}

static const char *read_text(lua_State *lua, const char *key)
{
    Engine *engine = script_engine(lua);
    int type = lua_getfield(lua, 1, key);
    if (type != LUA_TSTRING && type != LUA_TNIL)
        luaL_error(lua, "`%s` must be a string", key);
    Text text = type == LUA_TNIL ? text_of("") : value_to_text(engine, values_read(lua, -1));
    sandbox_spend(lua, 0);
    lua_pop(lua, 1);
    return arena_text(&engine->lasting, text);
}

static void check_name(lua_State *lua, const char *name)
{
    Text text = text_of(name);
    bool is_name = ascii_is_letter(name[0]) && text.length <= NAME_LIMIT;
    for (const char *c = name; *c; c++)
        is_name &= ascii_is_letter(*c) || ascii_is_digit(*c) || *c == '_';
    if (!is_name)
        luaL_error(lua, "`name` must be a letter and then up to %d letters, digits and underscores",
                   NAME_LIMIT - 1);
    if (function_name_is_reserved(text))
        luaL_error(lua, "'%s' is built in, and a rule cannot replace it", name);
    const LuaDefinition *earlier = table_pointer(&host_of(lua)->definitions, text);
    if (earlier)
        luaL_error(lua, "'%s' is already defined, at %s:%d", name, earlier->about.path,
                   (int)earlier->about.line);
}

static void read_hooks(lua_State *lua, const DefinitionShape *kind, LuaDefinition *definition)
{
    for (Hook hook = kind->first; hook <= kind->last; hook++) {
        if (lua_getfield(lua, 1, hook_names[hook]) == LUA_TNIL) {
            lua_pop(lua, 1);
            continue;
        }
        if (!lua_isfunction(lua, -1))
            luaL_error(lua, "`%s` must be a function", hook_names[hook]);
        lua_Debug about;
        lua_pushvalue(lua, -1);
        lua_getinfo(lua, ">S", &about);
        bool is_here = about.linedefined > 0 &&
                       text_ends_with(text_of(definition->about.path), about.source + 1);
        definition->hooks[hook].line =
            is_here ? (uint32_t)about.linedefined : definition->about.line;
        definition->hooks[hook].reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}

/* Takes the usage and the number of arguments from the parameters of one hook. It leaves out the
 * first `skipped` of them, and a ruleset's `add`. */
static void read_signature(lua_State *lua, LuaDefinition *definition, Hook hook, int skipped)
{
    if (!definition->hooks[hook].reference)
        luaL_error(lua, "a %s needs `%s`", definition->about.kind, hook_names[hook]);
    lua_Debug about;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, definition->hooks[hook].reference);
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">u", &about);
    bool is_ruleset = hook >= HOOK_OPTIONS, has_more = about.isvararg && !is_ruleset;
    int count = is_ruleset ? 1 : about.nparams > skipped ? about.nparams - skipped : 0;
    Buffer usage = {0};
    buffer_printf(&usage, "%s(", definition->about.name);
    for (int i = 0; i < count; i++) {
        const char *parameter = lua_getlocal(lua, NULL, skipped + i + 1);
        buffer_printf(&usage, "%s%s", i ? ", " : "", parameter ? parameter : "position");
    }
    buffer_add(&usage, !has_more ? ")" : count ? ", ...)" : "...)");
    lua_pop(lua, 1);
    definition->about.usage = buffer_finish(&usage, &script_engine(lua)->lasting);
    definition->function = (Function){
        .name = definition->about.name,
        .least = (uint8_t)count,
        .most = has_more ? ANY_NUMBER : (uint8_t)count,
        .signature = definition->about.usage,
        .help = definition->about.help,
        .context = definition,
    };
}

static LuaDefinition *read_definition(lua_State *lua, const DefinitionShape *kind)
{
    Host *host = host_of(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!host->loading || host->running)
        luaL_error(lua, "a %s must be defined as its file loads, not during a call", kind->name);
    if (host->definitions.entries.count >= DEFINITIONS_LIMIT)
        luaL_error(lua, "the rules pass the limit of %d definitions", DEFINITIONS_LIMIT);
    check_keys(lua, kind);
    LuaDefinition *definition = ARENA_NEW(&host->engine->lasting, LuaDefinition);
    definition->host = host;
    definition->about = (ScriptName){.kind = kind->name, .path = host->loading, .line = 1};
    lua_Debug caller;
    if (lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "l", &caller) && caller.currentline > 0)
        definition->about.line = (uint32_t)caller.currentline;
    definition->about.name = read_text(lua, "name");
    definition->about.help = read_text(lua, "help");
    check_name(lua, definition->about.name);
    read_hooks(lua, kind, definition);
    return definition;
}

static int publish(lua_State *lua, LuaDefinition *definition)
{
    api_forget(lua, definition->about.name);
    table_add(&definition->host->definitions, text_of(definition->about.name), NULL)->pointer =
        definition;
    return 0;
}

static int define_ruleset(lua_State *lua)
{
    LuaDefinition *definition =
        read_definition(lua, &(DefinitionShape){"ruleset", HOOK_OPTIONS, HOOK_PICTURE, "loopy"});
    bool is_impartial = definition->hooks[HOOK_OPTIONS].reference;
    if (is_impartial == !!definition->hooks[HOOK_LEFT].reference ||
        is_impartial == !!definition->hooks[HOOK_RIGHT].reference)
        return luaL_error(lua, "a ruleset needs either `options`, or both `left` and `right`");
    read_signature(lua, definition, is_impartial ? HOOK_OPTIONS : HOOK_LEFT, 0);
    ruleset_prepare(definition);
    if (lua_getfield(lua, 1, "loopy") != LUA_TNIL && !lua_isboolean(lua, -1))
        return luaL_error(lua, "`loopy` must be true or false");
    definition->ruleset.may_cycle = lua_toboolean(lua, -1);
    return publish(lua, definition);
}

static Value call_function(Engine *engine, const Call *call)
{
    (void)engine;
    Invocation invocation = {call->function->context, HOOK_CALL, call_arguments(call),
                             .wants_result = true};
    return invoke(&invocation) ? invocation.result : value_integer(0);
}

static int define_function(lua_State *lua)
{
    LuaDefinition *definition =
        read_definition(lua, &(DefinitionShape){"function", HOOK_CALL, HOOK_CALL});
    read_signature(lua, definition, HOOK_CALL, 0);
    definition->function.call = call_function;
    return publish(lua, definition);
}

static Value make_figure(Engine *engine, const Call *call)
{
    return value_figure(engine, call->function->name, call_arguments(call));
}

static int define_figure(lua_State *lua)
{
    LuaDefinition *definition =
        read_definition(lua, &(DefinitionShape){"figure", HOOK_DRAW, HOOK_DRAW});
    read_signature(lua, definition, HOOK_DRAW, 1);
    definition->function.call = make_figure;
    return publish(lua, definition);
}

const luaL_Reg definers[] = {
    {"ruleset", define_ruleset},
    {"define", define_function},
    {"figure", define_figure},
    {0},
};
