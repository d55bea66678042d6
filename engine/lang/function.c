/* Finding functions by name: the built-in rows, hashed once, and those that the host adds. */
#include "engine/lang/lexer.h"
#include "engine/lang/state.h"

#include <pthread.h>

const FunctionArea function_areas[] = {
    {"Arithmetic", arithmetic_functions},
    {"Real and complex numbers", elementary_functions},
    {"Number theory", number_theory_functions},
    {"Counting", counting_functions},
    {"Matrices", matrix_functions},
    {"Functions and calculus", calculus_functions},
    {"Lists", list_functions},
    {"Nimbers", nimber_functions},
    {"Ordinals", ordinal_functions},
    {"Birthdays", birthday_functions},
    {"Games", game_functions},
    {"Other sums and products", compound_functions},
    {"Loopy games", loopy_functions},
    {"Notation", form_functions},
    {"Positions", position_functions},
    {"Heap games", heap_functions},
    {"Misère play", misere_functions},
    {"Figures", figure_functions},
    {0},
};

/* Never add to this list: a page may have a `let` of any name that is not on it. */
static const char core_names[] =
    "all any count sum product min max abs floor ceil gcd lcm binomial factorial isprime numerator "
    "denominator isdyadic even odd sort unique repeat multisets nimadd nimmul niminv nimdiv nimpow "
    "nimsqrt mex birthday numbers_born_on numbers_born_by games_born_by simplest signs value left "
    "right outcome losing isnumber isnimber isinfinitesimal isallsmall leftstop rightstop "
    "temperature mean cool heat atomicweight form formal_birthday iscanonical play_outcome "
    "misere_outcome winning_moves nim versionb hackenbush domineering toadsandfrogs clobber moves "
    "grundy piles octal subtraction period preperiod gametree thermograph birthdaytree numberline "
    "ledger heatmap row ";

/* Filled once, and constant from then on. */
static Table builtins;
static pthread_once_t builtins_filled = PTHREAD_ONCE_INIT;

static void fill_builtins(void)
{
    for (const FunctionArea *area = function_areas; area->title; area++)
        for (const Function *row = area->rows; row->name; row++)
            table_add(&builtins, text_of(row->name), NULL)->pointer = (void *)row;
}

const Function *function_builtin(Text name)
{
    pthread_once(&builtins_filled, fill_builtins);
    return table_pointer(&builtins, name);
}

Value function_apply(Engine *engine, const char *name, const Value *arguments, size_t count)
{
    const Function *function = function_builtin(text_of(name));
    return engine_failed(engine) ? value_integer(0)
                                 : function->call(engine, &(Call){function, arguments, count});
}

bool function_name_is_reserved(Text name)
{
    return text_is_listed(name, core_names) || lexer_keyword(name) != TOKEN_NAME ||
           lexer_is_downs(name);
}

static const Table *hosted_functions(Engine *engine)
{
    Language *language = language_of(engine);
    FunctionLoader *loader = language->loader;
    language->loader = NULL;
    if (loader)
        loader(engine, language->loader_context);
    return &language->hosted;
}

const Function *function_find(Engine *engine, Text name)
{
    bool is_core = text_is_listed(name, core_names);
    const Function *hosted = is_core ? NULL : table_pointer(hosted_functions(engine), name);
    return hosted ? hosted : function_builtin(name);
}

const Function *function_hosted(Engine *engine, size_t index)
{
    const Table *hosted = hosted_functions(engine);
    return index < hosted->entries.count ? hosted->entries.items[index].pointer : NULL;
}

void function_set_loader(Engine *engine, FunctionLoader *loader, void *context)
{
    Language *language = language_of(engine);
    language->loader = loader;
    language->loader_context = context;
}

bool function_register(Engine *engine, const Function *row)
{
    Text name = text_of(row->name);
    if (function_name_is_reserved(name))
        return engine_fail(engine, STATUS_BAD_INPUT, "`%s` is built in; choose another name",
                           row->name);
    if (!lexer_is_name(name))
        return engine_fail(engine, STATUS_BAD_INPUT,
                           "`%s` is not a name: use letters, digits and _, a letter first",
                           row->name);
    bool is_new;
    TableEntry *entry = engine_table_add(engine, &language_of(engine)->hosted, name, &is_new);
    if (!entry || !is_new)
        return engine_fail(engine, STATUS_BAD_INPUT, "`%s` is defined twice", row->name);
    Function *copy = arena_copy(&engine->lasting, row, sizeof *row);
    copy->name = entry->key.data;
    copy->signature = row->signature ? arena_string(&engine->lasting, row->signature) : copy->name;
    copy->help = arena_string(&engine->lasting, row->help ? row->help : "");
    copy->example = arena_string(&engine->lasting, row->example);
    entry->pointer = copy;
    return true;
}

Values call_items(Engine *engine, const Call *call)
{
    bool is_lone_list = call->count == 1 && call->arguments[0].kind == VALUE_LIST;
    return is_lone_list ? value_to_list(engine, call->arguments[0]) : call_arguments(call);
}
