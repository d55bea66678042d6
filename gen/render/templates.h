/* Loads and runs the Lua templates. The template NAME is what templates/NAME.lua returns: a
 * pattern, or a function from data to markup.
 *
 * The built-in templates keep no state, so a worker loads them once. A site's own might, so a site
 * that has any gets a new Lua state for every file. A failure is sticky, as a budget's is. */
#ifndef GEN_RENDER_TEMPLATES_H
#define GEN_RENDER_TEMPLATES_H

#include "base/table.h"
#include "gen/render/pattern.h"
#include "gen/script/sandbox.h"

/* A zeroed one is closed. */
typedef struct Templates {
    Budget budget;
    Sandbox *sandbox;
    lua_State *lua;
    Table loaded;   /* by name */
    Table patterns; /* by source */
    Arena arena;
    Error fault; /* set if C found the failure; the sandbox knows where Lua failed */
    Origin fault_origin;
} Templates;

/* Call before each file. */
void templates_begin(Renderer *renderer);
/* Call after each file. False, with a problem added, if a template failed. */
bool templates_end(Renderer *renderer, Problems *problems);
void templates_close(Templates *templates);

/* Writes a template to the renderer's output. */
void template_write(Renderer *renderer, const char *name, Data data);
void template_include(Renderer *renderer, Text name, Data *data, Origin origin);
/* The same as markup, to be written where another template places it. */
Data template_markup(Renderer *renderer, const char *name, Data data);

void templates_fail(Renderer *renderer, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
/* Pays for one more include or list item. False after a failure, or once a limit is reached. */
bool templates_go_on(Renderer *renderer, Origin origin);

/* Pushes what templates/NAME.lua returns, or else fails and pushes nothing. */
bool templates_require(Renderer *renderer, Text name, Origin origin);

#endif
