/* The function index: the table of built-ins, joined to the pages that call each function. */
#include "gen/render/overview.h"

#include "engine/lang/function.h"
#include "gen/render/describe.h"
#include "gen/render/highlight.h"

enum { LISTED_CALLERS = 9 };

typedef struct Callers {
    const Page *first[LISTED_CALLERS];
    size_t count;
} Callers;

static Table gather_callers(Renderer *renderer)
{
    Table by_name = {0};
    for (size_t i = 0; i < renderer->site->pages.count; i++) {
        const Page *page = renderer->site->pages.items[i];
        const Strings *names = &page->outline->functions;
        for (size_t j = 0; j < names->count; j++) {
            TableEntry *entry = table_add(&by_name, text_of(names->items[j]), NULL);
            if (!entry->pointer)
                entry->pointer = ARENA_NEW(&renderer->arena, Callers);
            Callers *callers = entry->pointer;
            if (callers->count < LISTED_CALLERS)
                callers->first[callers->count] = page;
            callers->count++;
        }
    }
    return by_name;
}

/* Help is Markdown whose only markup is code, between two equal runs of backticks. */
static void write_help(Renderer *renderer, const void *subject)
{
    const char *help = subject;
    size_t fence = 0; /* the length of the run that opened the code we are in */
    for (size_t length; help[length = strcspn(help, "`")];) {
        size_t run = strspn(help + length, "`");
        bool is_literal = fence && run != fence;
        buffer_add_markup_escaped(&renderer->out, (Text){help, length + (is_literal ? run : 0)});
        help += length + run;
        if (!is_literal) {
            write_markup(renderer, fence ? "</code>" : "<code>");
            fence = fence ? 0 : run;
        }
    }
    write_text(renderer, help);
    write_markup(renderer, fence ? "</code>" : "");
}

static Data data_function(Renderer *renderer, const Function *function, const Callers *callers)
{
    size_t count = callers ? callers->count : 0;
    size_t listed = count < LISTED_CALLERS ? count : LISTED_CALLERS;
    const char *signature = function->signature ? function->signature : function->name;
    return RECORD(renderer, {"name", data_text(function->name)},
                  {"signature", data_highlighted(renderer, signature, "check")},
                  {"help", data_markup(write_help, function->help)},
                  {"example", data_highlighted(renderer, function->example, "check")},
                  {"pages", data_list_of_pointers(renderer, describe_page,
                                                  callers ? callers->first : NULL, listed)},
                  {"more_pages", data_number(count - listed)});
}

static bool is_replaced(const Renderer *renderer, const Function *builtin)
{
    const ScriptNames *names = scripts_names(renderer->site->scripts);
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i].name, builtin->name) == 0)
            return true;
    return false;
}

static Data data_area(Renderer *renderer, const FunctionArea *area, size_t index,
                      const Table *callers)
{
    size_t count = 0;
    while (area->rows[count].name)
        count++;
    Data functions = data_list(renderer, count);
    functions.count = 0;
    for (const Function *row = area->rows; row->name; row++)
        if (!area->title || !is_replaced(renderer, row))
            functions.items[functions.count++] =
                data_function(renderer, row, table_pointer(callers, text_of(row->name)));
    return RECORD(renderer, {"title", data_text(area->title)}, {"number", data_number(index + 1)},
                  {"functions", functions});
}

/* A rule that replaces a built-in is described here, and not there. */
static FunctionArea own_area(Renderer *renderer)
{
    const ScriptNames *names = scripts_names(renderer->site->scripts);
    Function *rows = ARENA_ARRAY(&renderer->arena, Function, names->count + 1);
    for (size_t i = 0; i < names->count; i++)
        rows[i] = (Function){.name = names->items[i].name,
                             .signature = names->items[i].usage,
                             .help = *names->items[i].help ? names->items[i].help : NULL};
    return (FunctionArea){NULL, rows};
}

Data data_function_areas(Renderer *renderer)
{
    Table callers = gather_callers(renderer);
    size_t count = 0;
    while (function_areas[count].title)
        count++;
    FunctionArea own = own_area(renderer);
    Data areas = data_list(renderer, count + (own.rows->name != NULL));
    for (size_t i = 0; i < areas.count; i++)
        areas.items[i] = data_area(renderer, i < count ? &function_areas[i] : &own, i, &callers);
    table_free(&callers);
    return areas;
}
