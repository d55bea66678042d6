/* Resolving names: first the variables in scope, then the page's lets, then the functions. A
 * variable or a value never hides a function, since only a function can be called. */
#include "engine/lang/parser.h"

#include "base/suggest.h"

enum { MOST_VARIABLES = 1000, NAME_BYTES = 60 };

void parser_declare(Parser *parser, size_t siblings)
{
    const Token *token = parser->next;
    Text name = token_text(parser, token);
    parser_expect(parser, TOKEN_NAME, "a name");
    if (parser->variables.count == MOST_VARIABLES)
        engine_fail(parser->engine, STATUS_LIMIT, "at most %d variables may be in scope at once",
                    MOST_VARIABLES);
    if (engine_failed(parser->engine))
        return;
    for (size_t slot = siblings; slot < parser->variables.count; slot++)
        if (text_equals(parser->variables.items[slot], name))
            syntax_fail(parser, token, "`%.*s` is named twice", TEXT_ARGS(name));
    VECTOR_PUSH_IN(&parser->engine->scratch, &parser->variables, name);
    if (parser->statement.slots < parser->variables.count)
        parser->statement.slots = (uint32_t)parser->variables.count;
}

/* The slot plus one, or 0. */
static size_t find_variable(const Parser *parser, Text name)
{
    size_t slot = parser->variables.count;
    while (slot && !text_equals(parser->variables.items[slot - 1], name))
        slot--;
    return slot;
}

static const char *nearest_name(const Parser *parser, Text name, bool is_called)
{
    Engine *engine = parser->engine;
    Suggestion guess = suggestion_for(name);
    for (size_t i = 0; !is_called && i < parser->variables.count; i++)
        suggestion_consider(&guess, arena_text(&engine->scratch, parser->variables.items[i]));
    for (size_t i = 0; !(parser->flags & LANG_HIDE_LETS) && lang_let_name(engine, i); i++)
        suggestion_consider(&guess, lang_let_name(engine, i));
    for (const FunctionArea *area = function_areas; is_called && area->title; area++)
        for (const Function *row = area->rows; row->name; row++)
            suggestion_consider(&guess, row->name);
    for (size_t i = 0; is_called && function_hosted(engine, i); i++)
        suggestion_consider(&guess, function_hosted(engine, i)->name);
    static const char *const constants[] = {"true", "false", "omega"};
    for (size_t i = 0; !is_called && i < COUNT_OF(constants); i++)
        suggestion_consider(&guess, constants[i]);
    return guess.best;
}

static Syntax *refuse_unknown(Parser *parser, const Token *token, bool is_called)
{
    Text name = text_clip(token_text(parser, token), NAME_BYTES);
    const char *noun = is_called ? "function" : "name";
    const char *nearest = engine_failed(parser->engine) || name.length < 2
                              ? NULL
                              : nearest_name(parser, name, is_called);
    if (!nearest)
        return syntax_fail(parser, token, "unknown %s `%.*s`", noun, TEXT_ARGS(name));
    return syntax_fail(parser, token, "unknown %s `%.*s`; did you mean `%s`?", noun,
                       TEXT_ARGS(name), nearest);
}

/* Whatever names a `let` that failed, fails in the same way. */
static void use_let(Parser *parser, const Token *token, Let *let)
{
    Engine *engine = parser->engine;
    if (let == parser->statement.let) {
        let->is_recursive = true;
        return;
    }
    if (let->failure && !engine_failed(engine)) {
        const char *cause = let->failure->message, *earlier = strstr(cause, "` failed: ");
        syntax_fail(parser, token, "the `let` of `%s` failed: %s", let->name,
                    earlier ? earlier + strlen("` failed: ") : cause);
        engine->budget.error.status = let->failure->status;
    }
    uint64_t visit = language_of(engine)->visits;
    if (let->visit != visit)
        VECTOR_PUSH_IN(parser->arena, &parser->statement.uses.lets, let);
    let->visit = visit;
}

static void use_function(Parser *parser, const Function *function)
{
    Uses *uses = &parser->statement.uses;
    for (size_t i = 0; i < uses->functions.count; i++)
        if (uses->functions.items[i] == function)
            return;
    VECTOR_PUSH_IN(parser->arena, &uses->functions, function);
}

static void check_arity(Parser *parser, const Token *token, size_t given, size_t least, size_t most,
                        const char *signature)
{
    if (given >= least && (given <= most || most == SIZE_MAX))
        return;
    size_t wanted = given < least ? least : most;
    const char *bound = least == most ? "" : given < least ? "at least " : "at most ";
    syntax_fail(parser, token, "`%.*s` takes %s%zu argument%s, not %zu%s%s",
                TEXT_ARGS(token_text(parser, token)), bound, wanted, wanted == 1 ? "" : "s", given,
                signature ? ": " : "", signature ? signature : "");
}

static Syntax *function_call(Parser *parser, const Token *token, const Function *function)
{
    use_function(parser, function);
    SyntaxList arguments = grammar_items(parser, TOKEN_CLOSE_PAREN);
    check_arity(parser, token, arguments.count, function->least,
                function->most == ANY_NUMBER ? SIZE_MAX : function->most, function->signature);
    if (function->call == fold_call && arguments.count == 1) {
        FoldKind fold = *(const FoldKind *)function->context;
        const Syntax *list = arguments.items[0];
        if (list->kind == SYNTAX_GENERATOR && list->generator->fold == FOLD_LIST)
            return syntax_as_fold(parser, token, list, fold);
        if (fold == FOLD_ALL || fold == FOLD_ANY)
            return syntax_quantify(parser, token, list, fold);
    }
    Syntax *node = syntax_new(parser, SYNTAX_CALL, token, arguments.items, arguments.count);
    node->function = function;
    return node;
}

static Syntax *let_call(Parser *parser, const Token *token, Let *let)
{
    use_let(parser, token, let);
    SyntaxList arguments = grammar_items(parser, TOKEN_CLOSE_PAREN);
    check_arity(parser, token, arguments.count, let->parameters, let->parameters, NULL);
    Syntax *node = syntax_new(parser, SYNTAX_LET_CALL, token, arguments.items, arguments.count);
    node->let = let;
    return node;
}

/* A function can see itself, and a value cannot. */
static Let *find_let(const Parser *parser, Text name)
{
    Let *own = parser->statement.let;
    return own && own->is_function && text_is(name, own->name)
               ? own
               : let_find(parser->engine, name, parser->flags);
}

/* call = name "(" items ")" */
static Syntax *call(Parser *parser)
{
    const Token *token = parser->next++;
    Text name = token_text(parser, token);
    Let *let = find_let(parser, name);
    if (let && (let->is_function || let->failure))
        return let_call(parser, token, let);
    const Function *function = function_find(parser->engine, name);
    if (function)
        return function_call(parser, token, function);
    if (let || find_variable(parser, name))
        return syntax_fail(parser, token, "`%.*s` is not a function; to multiply, write `*`",
                           TEXT_ARGS(name));
    return refuse_unknown(parser, token, true);
}

/* name = call | variable | a let's value | arrows, if it is all v and no variable */
Syntax *grammar_name(Parser *parser)
{
    const Token *token = parser->next;
    Text name = token_text(parser, token);
    if (token[1].kind == TOKEN_OPEN_PAREN)
        return call(parser);
    size_t slot = find_variable(parser, name);
    if (!slot && lexer_is_downs(name))
        return grammar_arrows(parser);
    parser->next++;
    Syntax *node = syntax_new(parser, slot ? SYNTAX_VARIABLE : SYNTAX_LET, token, NULL, 0);
    if (slot) {
        node->slot = (uint32_t)slot - 1;
        return node;
    }
    node->let = find_let(parser, name);
    if (node->let && (!node->let->is_function || node->let->failure)) {
        use_let(parser, token, node->let);
        return node;
    }
    if (node->let || function_find(parser->engine, name))
        return syntax_fail(parser, token, "`%.*s` is a function: call it with its arguments",
                           TEXT_ARGS(name));
    return refuse_unknown(parser, token, false);
}
