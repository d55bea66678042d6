/* The files are read, rewritten and run once for the whole build, which finds their names and
 * their mistakes. An engine then knows the names at no cost, and runs the files again in a state
 * of its own when a page first calls one, so that no page can affect another. */
#include "gen/script/script.h"

#include "gen/script/arithmetic.h"
#include "gen/script/host.h"
#include "gen/script/rewrite.h"

typedef struct Chunk {
    const char *path;
    Text code;
} Chunk;

struct Scripts {
    VECTOR(Chunk) chunks;
    ScriptFiles files;
    ScriptNames names;
    VECTOR(Function) rows;
    Text bytes;
};

static void host_close(void *state)
{
    Host *host = state;
    sandbox_free(host->sandbox);
    table_free(&host->definitions);
    board_codec_free(&host->codec);
    *host = (Host){host->engine, host->scripts};
}

static Host *host_get(Engine *engine)
{
    Host *host = engine_part(engine, PART_HOST, sizeof *host, host_close);
    host->engine = engine;
    return host;
}

static void host_open(Host *host)
{
    host->sandbox = sandbox_new(&host->engine->budget, SANDBOX_GUARDED, host->engine);
    lua_State *lua = sandbox_state(host->sandbox);
    values_open(lua);
    arithmetic_open(lua);
    numerals_open(lua);
    api_open(lua);
}

static bool host_run(Host *host, Chunk chunk)
{
    lua_State *lua = sandbox_state(host->sandbox);
    if (!sandbox_load(host->sandbox, chunk.path, chunk.code))
        return false;
    host->loading = chunk.path;
    bool ran = sandbox_call(host->sandbox, arithmetic_push_operators(lua), 0);
    host->loading = NULL;
    if (!ran)
        sandbox_blame(host->sandbox, chunk.path, 1);
    return ran;
}

/* NULL if there is none, or if the files failed to run. */
static const LuaDefinition *find_definition(Engine *engine, const char *name)
{
    Host *host = host_get(engine);
    if (!host->sandbox && host->scripts) {
        host_open(host);
        for (size_t i = 0; i < host->scripts->chunks.count && !engine_failed(engine); i++)
            host_run(host, host->scripts->chunks.items[i]);
        if (engine_failed(engine))
            host_close(host);
    }
    const LuaDefinition *definition = table_pointer(&host->definitions, text_of(name));
    if (!definition)
        engine_fail(engine, STATUS_BAD_INPUT, "no file in rules/ defines '%s'", name);
    return definition;
}

static Value call_by_name(Engine *engine, const Call *call)
{
    const LuaDefinition *definition = find_definition(engine, call->function->name);
    if (!definition)
        return value_integer(0);
    const Function *function = &definition->function;
    return function->call(engine, &(Call){function, call->arguments, call->count});
}

static bool draw_by_name(void *context, Engine *engine, Value figure, Canvas *canvas)
{
    (void)context;
    const LuaDefinition *definition = find_definition(engine, figure.figure->name);
    return definition &&
           drawing_run(definition, HOOK_DRAW, figure.figure->arguments, figure, canvas);
}

const FigureHost scripts_figure_host = {draw_by_name};

static void register_names(Engine *engine, void *context)
{
    const Scripts *scripts = context;
    host_get(engine)->scripts = scripts;
    for (size_t i = 0; i < scripts->rows.count; i++)
        function_register(engine, &scripts->rows.items[i]);
}

void scripts_attach(const Scripts *scripts, Engine *engine)
{
    if (scripts && scripts->rows.count)
        function_set_loader(engine, register_names, (void *)scripts);
}

/* Quotes the line, if it is in this file. */
static void report_failure(Host *host, const Source *source, Problems *problems)
{
    sandbox_report(host->sandbox, problems);
    Problem plain = problems->list.items[problems->list.count - 1];
    if (strcmp(plain.path, source->path) != 0 || plain.place.line - 1 >= source->line_count)
        return;
    Text line = text_trim(source_line(source, plain.place.line));
    Span span = {(uint32_t)(line.data - source->text.data), (uint32_t)line.length};
    problems->list.count--;
    problem_at(problems, source, span, plain.status, "%s", plain.message);
}

/* setmetatable refuses weak tables, but cannot see a field that is added afterwards. */
static bool reports_weak_table(const Source *source, Problems *problems)
{
    Text name = rewrite_find_name(source->text, "__mode");
    Span span = {(uint32_t)(name.data - source->text.data), (uint32_t)name.length};
    if (name.length)
        problem_at(problems, source, span, STATUS_BAD_INPUT,
                   "a metatable may not have __mode, since weak tables differ between runs");
    return name.length;
}

static void load_file(Arena *arena, Scripts *scripts, Host *host, const Source *source,
                      Problems *problems)
{
    /* Lua sees the file as it was written first, so that a syntax error quotes the author. */
    bool loaded = sandbox_load(host->sandbox, source->path, source->text);
    if (loaded) {
        lua_pop(sandbox_state(host->sandbox), 1);
        if (reports_weak_table(source, problems))
            return;
        Chunk chunk = {source->path, rewrite_exactly(arena, source->text, exact_operators)};
        VECTOR_PUSH_IN(arena, &scripts->chunks, chunk);
        VECTOR_PUSH_IN(arena, &scripts->files, *source);
        loaded = host_run(host, chunk);
    }
    if (!loaded)
        report_failure(host, source, problems);
}

static void keep_definition(Arena *arena, Scripts *scripts, const LuaDefinition *definition)
{
    ScriptName about = definition->about;
    Function row = definition->function;
    row.name = about.name = arena_string(arena, about.name);
    row.signature = about.usage = arena_string(arena, about.usage);
    row.help = about.help = arena_string(arena, about.help);
    row.call = call_by_name;
    row.context = NULL;
    VECTOR_PUSH_IN(arena, &scripts->names, about);
    VECTOR_PUSH_IN(arena, &scripts->rows, row);
}

const Scripts *scripts_load(Arena *arena, const InputFiles *files, const Limits *limits,
                            Problems *problems)
{
    Scripts *scripts = ARENA_NEW(arena, Scripts);
    scripts->bytes = text_of("");
    if (!files->count)
        return scripts;
    Host *host = host_get(engine_new(limits));
    host_open(host);
    Buffer bytes = {0};
    for (const InputFile *file = files->items; file < files->items + files->count; file++) {
        Source source;
        if (!source_load(arena, file->path, &source, problems))
            continue;
        buffer_printf(&bytes, "%s %zu\n", file->name, source.text.length);
        buffer_add_text(&bytes, source.text);
        load_file(arena, scripts, host, &source, problems);
    }
    for (size_t i = 0; i < host->definitions.entries.count; i++)
        keep_definition(arena, scripts, host->definitions.entries.items[i].pointer);
    scripts->bytes.length = bytes.length;
    scripts->bytes.data = buffer_finish(&bytes, arena);
    engine_free(host->engine);
    return scripts;
}

Text scripts_bytes(const Scripts *scripts)
{
    return scripts->bytes;
}

const ScriptFiles *scripts_files(const Scripts *scripts)
{
    return &scripts->files;
}

const ScriptNames *scripts_names(const Scripts *scripts)
{
    return &scripts->names;
}
