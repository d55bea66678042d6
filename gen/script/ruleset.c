/* An author's ruleset, behind the same interface as the built-in ones. */
#include "gen/script/host.h"

static Value data_of(Engine *engine, Position position)
{
    const LuaDefinition *definition = position.ruleset->context;
    return board_unpack(engine, &definition->host->codec, position.board);
}

static void add_data(Host *host, Boards *out, Value data)
{
    boards_add(out, board_pack(host->engine, &host->codec, data));
}

static int add_position(lua_State *lua)
{
    Invocation *invocation = invocation_of(lua);
    Engine *engine = script_engine(lua);
    if (lua_gettop(lua) != 1)
        return luaL_error(lua,
                          "expected one position, not %d values; put several numbers in a list, "
                          "and a call with further results in brackets",
                          lua_gettop(lua));
    ArenaMark mark = arena_mark(&engine->scratch);
    boards_add(invocation->boards, board_pack_from_lua(lua, &invocation->definition->host->codec));
    arena_rewind(&engine->scratch, mark);
    sandbox_spend(lua, 0);
    return 0;
}

void ruleset_push_adder(lua_State *lua, const Invocation *invocation)
{
    lua_pushinteger(lua, invocation->serial);
    lua_pushcclosure(lua, add_position, 1);
}

static void run_hook(Engine *engine, Position position, Hook hook, Boards *out)
{
    ArenaMark mark = arena_mark(&engine->scratch);
    Value data = data_of(engine, position);
    Invocation invocation = {position.ruleset->context, hook, {&data, 1}};
    invocation.wants_result = hook == HOOK_NORMAL_FORM || hook == HOOK_NEGATIVE;
    invocation.boards = invocation.wants_result ? NULL : out;
    if (invoke(&invocation) && invocation.wants_result)
        add_data(invocation.definition->host, out, invocation.result);
    arena_rewind(&engine->scratch, mark);
}

static void options(Engine *engine, Position position, Player player, Boards *out)
{
    Hook partizan = player == PLAYER_LEFT ? HOOK_LEFT : HOOK_RIGHT;
    run_hook(engine, position, position.ruleset->impartial ? HOOK_OPTIONS : partizan, out);
}

static void normal_form(Engine *engine, Position position, Boards *out)
{
    run_hook(engine, position, HOOK_NORMAL_FORM, out);
}

static void split(Engine *engine, Position position, Boards *out)
{
    run_hook(engine, position, HOOK_SPLIT, out);
}

static void negative(Engine *engine, Position position, Boards *out)
{
    run_hook(engine, position, HOOK_NEGATIVE, out);
}

static void print(Engine *engine, Position position, Buffer *out)
{
    buffer_printf(out, "%s(", position.ruleset->name);
    if (engine_enter(engine)) {
        value_print(engine, out, data_of(engine, position));
        engine_leave(engine);
    }
    buffer_add_char(out, ')');
}

static bool draw(Engine *engine, void *context, Text board, Canvas *canvas)
{
    const LuaDefinition *definition = context;
    Value data = data_of(engine, (Position){&definition->ruleset, board});
    return drawing_run(definition, HOOK_PICTURE, (Values){&data, 1},
                       value_position(engine, &definition->ruleset, board), canvas);
}

static void picture(Engine *engine, Position position, Picture *out)
{
    (void)engine;
    out->kind = PICTURE_CUSTOM;
    out->custom.draw = draw;
    out->custom.context = position.ruleset->context;
    out->custom.board = position.board;
}

static Value make_position(Engine *engine, const Call *call)
{
    const LuaDefinition *definition = call->function->context;
    if (definition->hooks[HOOK_CHECK].reference)
        invoke(&(Invocation){definition, HOOK_CHECK, call_arguments(call)});
    Text board = board_pack(engine, &definition->host->codec, call->arguments[0]);
    return value_position(engine, &definition->ruleset, board);
}

void ruleset_prepare(LuaDefinition *definition)
{
    definition->function.call = make_position;
    definition->ruleset = (Ruleset){
        .name = definition->about.name,
        .impartial = definition->hooks[HOOK_OPTIONS].reference != 0,
        .context = definition,
        .options = options,
        .print = print,
        .normal_form = definition->hooks[HOOK_NORMAL_FORM].reference ? normal_form : NULL,
        .split = definition->hooks[HOOK_SPLIT].reference ? split : NULL,
        .negative = definition->hooks[HOOK_NEGATIVE].reference ? negative : NULL,
        .picture = definition->hooks[HOOK_PICTURE].reference ? picture : NULL,
    };
}

int ruleset_board(lua_State *lua)
{
    const Value *exact = values_exact(lua, 1);
    if (!exact || exact->kind != VALUE_POSITION || exact->position->ruleset->options != options)
        return luaL_typeerror(lua, 1, "position of a Lua ruleset");
    Engine *engine = script_engine(lua);
    ArenaMark mark = arena_mark(&engine->scratch);
    return values_return(lua, data_of(engine, *exact->position), mark);
}
