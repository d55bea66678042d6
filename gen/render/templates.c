#include "gen/render/templates.h"

#include "base/threads.h"
#include "gen/render/lua_api.h"
#include "gen/render/renderer.h"

enum { STEPS_PER_INCLUDE = 50 };

typedef struct Template {
    Origin origin;
    int reference; /* to its value, in Lua's registry; LUA_NOREF while it loads */
    bool is_pattern;
    const PatternPiece *pattern;
} Template;

static void blame(Templates *templates, Origin origin)
{
    templates->fault_origin = origin;
    templates->fault = templates->budget.error;
}

void templates_fail(Renderer *renderer, Origin origin, const char *format, ...)
{
    Templates *templates = &renderer->templates;
    if (budget_failed(&templates->budget))
        return;
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&error, STATUS_BAD_INPUT, format, arguments);
    va_end(arguments);
    budget_fail(&templates->budget, error.status, "%s", error.message);
    blame(templates, origin);
}

bool templates_go_on(Renderer *renderer, Origin origin)
{
    Budget *budget = &renderer->templates.budget;
    if (stack_is_low())
        templates_fail(renderer, origin, "templates include each other without end");
    if (budget_failed(budget))
        return false;
    if (budget_spend(budget, STEPS_PER_INCLUDE) &&
        budget_has_room(budget, renderer->out.length + renderer->arena.used))
        return true;
    blame(&renderer->templates, origin);
    return false;
}

static bool run_file(Renderer *renderer, const ThemeFile *file, Template *template)
{
    Templates *templates = &renderer->templates;
    if (!sandbox_load(templates->sandbox, file->path, file->contents) ||
        !sandbox_call(templates->sandbox, 0, 1))
        return false;
    template->is_pattern = lua_api_pattern(templates->lua, -1, &template->pattern);
    template->reference = luaL_ref(templates->lua, LUA_REGISTRYINDEX);
    return true;
}

static const Template *load(Renderer *renderer, Text name, Origin origin)
{
    Templates *templates = &renderer->templates;
    Template *template = table_pointer(&templates->loaded, name);
    if (template && template->reference == LUA_NOREF) {
        templates_fail(renderer, origin, "'%.*s' requires itself", TEXT_ARGS(name));
        return NULL;
    }
    if (template)
        return template;
    const char *file_name = arena_printf(&renderer->arena, "%.*s.lua", TEXT_ARGS(name));
    const ThemeFile *file = theme_file(renderer->theme, file_name);
    if (!file) {
        templates_fail(renderer, origin, "there is no template templates/%s", file_name);
        return NULL;
    }
    template = ARENA_NEW(&templates->arena, Template);
    *template = (Template){{file->path, 1}, LUA_NOREF};
    table_add(&templates->loaded, name, NULL)->pointer = template;
    return run_file(renderer, file, template) ? template : NULL;
}

bool templates_require(Renderer *renderer, Text name, Origin origin)
{
    const Template *template = load(renderer, name, origin);
    if (template)
        lua_rawgeti(renderer->templates.lua, LUA_REGISTRYINDEX, template->reference);
    return template != NULL;
}

static void call_function(Renderer *renderer, const Template *template, Data *data)
{
    lua_State *lua = renderer->templates.lua;
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, template->reference) != LUA_TFUNCTION) {
        lua_pop(lua, 1);
        templates_fail(renderer, template->origin,
                       "a template must return html[[...]] or a function");
        return;
    }
    lua_api_push(lua, data);
    if (!sandbox_call(renderer->templates.sandbox, 1, 1))
        return;
    Data result = lua_api_read(lua, -1, template->origin);
    lua_pop(lua, 1);
    if (!data_write(renderer, &result))
        templates_fail(renderer, template->origin,
                       "a template's function must return markup, text or a list of those");
}

void template_include(Renderer *renderer, Text name, Data *data, Origin origin)
{
    const Template *template =
        templates_go_on(renderer, origin) ? load(renderer, name, origin) : NULL;
    if (template && template->is_pattern)
        pattern_fill(renderer, template->pattern, data);
    else if (template)
        call_function(renderer, template, data);
}

void template_write(Renderer *renderer, const char *name, Data data)
{
    template_include(renderer, text_of(name), &data, (Origin){"templates", 1});
}

static void write_deferred(Renderer *renderer, const void *subject)
{
    const DataField *call = subject;
    template_write(renderer, call->name, call->value);
}

Data template_markup(Renderer *renderer, const char *name, Data data)
{
    DataField call = {name, data};
    return data_markup(write_deferred, arena_copy(&renderer->arena, &call, sizeof call));
}

void templates_begin(Renderer *renderer)
{
    Templates *templates = &renderer->templates;
    if (templates->sandbox) {
        budget_refill(&templates->budget);
        return;
    }
    bool has_own_lua = renderer->theme->has_own_lua;
    templates->budget = budget_of(has_own_lua ? &renderer->site->inputs->config.limits : NULL);
    templates->sandbox =
        sandbox_new(&templates->budget, has_own_lua ? SANDBOX_TRUSTED : SANDBOX_BUILT_IN, NULL);
    templates->lua = sandbox_state(templates->sandbox);
    lua_api_open(templates->lua, renderer);
}

static void report(Renderer *renderer, Problems *problems)
{
    Templates *templates = &renderer->templates;
    if (templates->fault.status)
        problem_in_file(problems, arena_string(problems->arena, templates->fault_origin.path),
                        templates->fault_origin.line, templates->fault.status, "%s",
                        templates->fault.message);
    else
        sandbox_report(templates->sandbox, problems);
    problems->list.items[problems->list.count - 1].hint =
        arena_printf(problems->arena, "this happened while making %s", renderer->url);
}

bool templates_end(Renderer *renderer, Problems *problems)
{
    Templates *templates = &renderer->templates;
    bool failed = budget_failed(&templates->budget);
    if (failed)
        report(renderer, problems);
    if (failed || renderer->theme->has_own_lua)
        templates_close(templates);
    return !failed;
}

void templates_close(Templates *templates)
{
    if (!templates->sandbox)
        return;
    sandbox_free(templates->sandbox);
    table_free(&templates->loaded);
    table_free(&templates->patterns);
    arena_free(&templates->arena);
    *templates = (Templates){0};
}
