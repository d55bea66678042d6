/* From a tree to what the evaluator runs. A name is the page's `let`, or else a function or a
 * constant. A variable or a plain value never hides a function, since it cannot be called. */
#include "engine/lang/evaluator.h"
#include "engine/lang/list.h"

#include "base/suggest.h"

enum {
    SMALL_DIGITS = 18,
    NAME_BYTES = 60,
    NODE_STEPS = 4,
    GUARD_HEIGHT = 16,    /* the evaluator checks its stack once in this many levels */
    GENERATOR_HEIGHT = 3, /* a generator's frame is as large as those of this many other nodes */
    GENERATOR_STEPS = 10,
};

/* A function that is no `let` of the page, and the one that is made to run it. */
typedef struct Understudy {
    const ExprDefinition *definition;
    Let *let;
} Understudy;

typedef struct Resolver {
    Engine *engine;
    Arena *arena;
    Text source; /* what the spans count in, or empty */
    unsigned flags;
    VECTOR(const ExprVariable *) variables; /* those in scope, each at its slot */
    size_t frame;                           /* the first of them in the present function */
    VECTOR(Understudy) understudies;
    Closure *closure;    /* the outermost lambda that is open, or NULL */
    size_t closure_slot; /* its first variable */
    Statement statement;
} Resolver;

static Syntax *resolve(Resolver *resolver, const Expr *expr);

/* Making nodes */

static Syntax *allocate(Resolver *resolver, SyntaxKind kind, Span span, size_t count)
{
    size_t bytes = sizeof(Syntax) + count * sizeof(Syntax *);
    engine_has_room(resolver->engine, bytes);
    Syntax *node = arena_bytes(resolver->arena, bytes);
    *node = (Syntax){(uint8_t)kind, .size = 1, .span = span, .count = count};
    return node;
}

#define refuse(resolver, span, ...)                                                                \
    (budget_fail_at(&(resolver)->engine->budget, span, __VA_ARGS__),                               \
     allocate(resolver, SYNTAX_CONSTANT, span, 0))

/* Counts a part towards a node's height and size, and returns it, under a guard if it is tall. */
static const Syntax *adopt(Resolver *resolver, Syntax *node, const Syntax *part)
{
    if (part->height >= GUARD_HEIGHT) {
        Syntax *guard = allocate(resolver, SYNTAX_GUARD, part->span, 1);
        guard->size = part->size;
        guard->parts[0] = part;
        part = guard;
    }
    if (node->height <= part->height)
        node->height = part->height + 1;
    node->size += part->size;
    return part;
}

static Syntax *with_parts(Resolver *resolver, SyntaxKind kind, const Expr *expr)
{
    Syntax *node = allocate(resolver, kind, expr->span, expr->count);
    for (size_t i = 0; i < expr->count; i++)
        node->parts[i] = adopt(resolver, node, resolve(resolver, expr->parts[i]));
    return node;
}

static Syntax *constant(Resolver *resolver, const Expr *expr, Value value)
{
    Syntax *node = allocate(resolver, SYNTAX_CONSTANT, expr->span, 0);
    bool must_move = resolver->arena != &resolver->engine->scratch;
    node->constant = must_move ? value_keep(resolver->engine, resolver->arena, value) : value;
    return node;
}

/* Literals and operators */

static Value number_of(Engine *engine, Text digits)
{
    if (digits.length <= SMALL_DIGITS && !memchr(digits.data, '.', digits.length)) {
        int64_t integer = 0;
        for (size_t i = 0; i < digits.length; i++)
            integer = 10 * integer + (digits.data[i] - '0');
        return value_integer(integer);
    }
    mpq_ptr number = language_register(engine);
    rational_parse(engine, number, digits);
    return value_mpq(engine, number);
}

static Value arrows_of(Engine *engine, const Expr *arrows)
{
    SmallRational rooms[2];
    Value star = arrows->count ? number_of(engine, arrows->parts[0]->text) : value_integer(0);
    return value_game(engine, game_from_parts(engine, NULL, integer_view(&rooms[0], arrows->ups),
                                              value_view_integer(engine, star, &rooms[1])));
}

static Value value_unchanged(Engine *engine, Value a)
{
    return value_is_quantity(a) ? a : value_expected(engine, "a number or a game after `+`", a);
}

static Value value_range(Engine *engine, Value first, Value last)
{
    return list_range(engine, first, last, value_integer(1));
}

static const struct {
    SyntaxKind kind; /* SYNTAX_CONSTANT for what is no operator */
    UnaryOperation *unary;
    BinaryOperation *binary;
} operators[EXPR_TOO_LARGE + 1] = {
    [EXPR_NEGATE] = {SYNTAX_UNARY, value_negate},
    [EXPR_PLUS] = {SYNTAX_UNARY, value_unchanged},
    [EXPR_PLUS_MINUS] = {SYNTAX_UNARY, value_plus_minus},
    [EXPR_STAR] = {SYNTAX_UNARY, value_nimber},
    [EXPR_NOT] = {SYNTAX_NOT},
    [EXPR_ADD] = {SYNTAX_BINARY, .binary = value_add},
    [EXPR_SUBTRACT] = {SYNTAX_BINARY, .binary = value_subtract},
    [EXPR_MULTIPLY] = {SYNTAX_BINARY, .binary = value_multiply},
    [EXPR_DIVIDE] = {SYNTAX_BINARY, .binary = value_divide},
    [EXPR_MODULO] = {SYNTAX_BINARY, .binary = value_modulo},
    [EXPR_POWER] = {SYNTAX_BINARY, .binary = value_power},
    [EXPR_RANGE] = {SYNTAX_BINARY, .binary = value_range},
    [EXPR_INDEX] = {SYNTAX_BINARY, .binary = list_item},
    [EXPR_AND] = {SYNTAX_AND},
    [EXPR_OR] = {SYNTAX_OR},
    [EXPR_IMPLIES] = {SYNTAX_IMPLIES},
    [EXPR_IFF] = {SYNTAX_IFF},
    [EXPR_IF] = {SYNTAX_IF},
    [EXPR_LIST] = {SYNTAX_LIST},
};

/* A long sum leans to the left, so its spine is walked in a loop. */
static Syntax *binary(Resolver *resolver, const Expr *expr)
{
    Exprs spine = {0};
    for (; expr->kind >= EXPR_ADD && expr->kind <= EXPR_IFF; expr = expr->parts[0])
        VECTOR_PUSH_IN(&resolver->engine->scratch, &spine, expr);
    Syntax *left = resolve(resolver, expr);
    while (spine.count && engine_spend(resolver->engine, NODE_STEPS)) {
        const Expr *step = spine.items[--spine.count];
        Syntax *node = allocate(resolver, operators[step->kind].kind, step->span, 2);
        node->binary = operators[step->kind].binary;
        node->parts[0] = adopt(resolver, node, left);
        node->parts[1] = adopt(resolver, node, resolve(resolver, step->parts[1]));
        left = node;
    }
    return left;
}

/* Variables, generators and lambdas */

static uint32_t next_slot(const Resolver *resolver)
{
    return (uint32_t)(resolver->variables.count - resolver->frame);
}

static void declare(Resolver *resolver, const ExprBinder *binder)
{
    for (size_t i = 0; i < binder->count; i++)
        VECTOR_PUSH_IN(&resolver->engine->scratch, &resolver->variables, &binder->variables[i]);
    if (resolver->statement.slots < next_slot(resolver))
        resolver->statement.slots = next_slot(resolver);
}

static Syntax *variable(Resolver *resolver, const Expr *expr)
{
    size_t place = resolver->variables.count;
    while (place > resolver->frame && resolver->variables.items[place - 1] != expr->variable)
        place--;
    if (place-- == resolver->frame)
        return refuse(resolver, expr->span, "`%.*s` has no value here", TEXT_ARGS(expr->text));
    Syntax *node = allocate(resolver, SYNTAX_VARIABLE, expr->span, 0);
    node->slot = (uint32_t)(place - resolver->frame);
    if (resolver->closure && place < resolver->closure_slot)
        VECTOR_PUSH_IN(resolver->arena, &resolver->closure->variables,
                       (Captured){expr->variable, node->slot});
    return node;
}

/* Each turn of a loop pays for what it evaluates: its filter, then the next source or the body. */
static Syntax *generator_node(Resolver *resolver, Span span, Generator parts)
{
    Syntax *node = allocate(resolver, SYNTAX_GENERATOR, span, 0);
    Generator *generator = node->generator = arena_copy(resolver->arena, &parts, sizeof parts);
    generator->alone.generator = generator;
    generator->source = resolver->source;
    generator->body = adopt(resolver, node, generator->body);
    uint32_t inner_size = generator->body->size;
    for (size_t i = generator->count; i--;) {
        Clause *clause = &generator->clauses[i];
        clause->source = adopt(resolver, node, clause->source);
        if (clause->filter)
            clause->filter = adopt(resolver, node, clause->filter);
        clause->steps = 2 + (inner_size + (clause->filter ? clause->filter->size : 0)) * 2ULL / 3;
        inner_size = clause->source->size + GENERATOR_STEPS;
    }
    node->height += GENERATOR_HEIGHT;
    node->size = inner_size;
    return node;
}

static Clause clause_of(Resolver *resolver, const Expr *written)
{
    const ExprBinder *binder = written->binder;
    Clause clause = {.source = resolve(resolver, written->parts[0]),
                     .names = binder->variables,
                     .name_count = (uint32_t)binder->count,
                     .slot = next_slot(resolver),
                     .unpacks = binder->unpacks,
                     .written = written};
    declare(resolver, binder);
    clause.filter = written->count > 1 ? resolve(resolver, written->parts[1]) : NULL;
    return clause;
}

/* It feeds the fold as it goes, so that a sum never builds its list. */
static Syntax *generator(Resolver *resolver, Span span, const Expr *expr, FoldKind fold)
{
    size_t outer = resolver->variables.count, count = expr->count - 1;
    Clause *clauses = ARENA_ARRAY(resolver->arena, Clause, count);
    for (size_t i = 0; i < count; i++)
        clauses[i] = clause_of(resolver, expr->parts[i]);
    const Syntax *body = resolve(resolver, expr->parts[count]);
    resolver->variables.count = outer;
    return generator_node(resolver, span, (Generator){fold, clauses, count, body});
}

/* all(xs) or any(xs), as a generator over the list. */
static Syntax *quantified_list(Resolver *resolver, const Expr *call, FoldKind fold)
{
    static const ExprVariable unnamed = {{"", 0}};
    const Expr *list = call->parts[0];
    Clause clause = {resolve(resolver, list), NULL,           &unnamed, 1,
                     next_slot(resolver),     .written = list};
    declare(resolver, &(ExprBinder){&unnamed, 1});
    resolver->variables.count--;
    Syntax *item = allocate(resolver, SYNTAX_VARIABLE, list->span, 0);
    item->slot = clause.slot;
    Clause *clauses = arena_copy(resolver->arena, &clause, sizeof clause);
    return generator_node(resolver, call->span, (Generator){fold, clauses, 1, item, true});
}

/* The body is resolved only to find its faults, and what it takes from outside. */
static Syntax *lambda(Resolver *resolver, const Expr *expr)
{
    Syntax *node = allocate(resolver, SYNTAX_LAMBDA, expr->span, 0);
    size_t outer = resolver->variables.count;
    bool is_outermost = !resolver->closure;
    if (is_outermost) {
        node->closure = resolver->closure =
            arena_copy(resolver->arena, &(Closure){expr}, sizeof(Closure));
        resolver->closure_slot = outer;
    }
    declare(resolver, expr->binder);
    node->size += resolve(resolver, expr->parts[0])->size;
    resolver->variables.count = outer;
    if (is_outermost)
        resolver->closure = NULL;
    return node;
}

/* Names */

static Span name_span(const Resolver *resolver, const Expr *expr)
{
    if (!resolver->source.length)
        return expr->span;
    return (Span){(uint32_t)(expr->text.data - resolver->source.data), (uint32_t)expr->text.length};
}

static const char *nearest_name(const Resolver *resolver, Text name, bool is_called)
{
    Engine *engine = resolver->engine;
    Suggestion guess = suggestion_for(name);
    for (size_t i = 0; !is_called && i < resolver->variables.count; i++)
        suggestion_consider(&guess,
                            arena_text(&engine->scratch, resolver->variables.items[i]->name));
    for (size_t i = 0; !(resolver->flags & LANG_HIDE_LETS) && lang_let_name(engine, i); i++)
        suggestion_consider(&guess, lang_let_name(engine, i));
    for (const FunctionArea *area = function_areas; area->title; area++)
        for (const Function *row = area->rows; row->name; row++)
            if (is_called == (row->most > 0))
                suggestion_consider(&guess, row->name);
    for (size_t i = 0; is_called && function_hosted(engine, i); i++)
        suggestion_consider(&guess, function_hosted(engine, i)->name);
    static const char *const words[] = {"true", "false", "omega"};
    for (size_t i = 0; !is_called && i < COUNT_OF(words); i++)
        suggestion_consider(&guess, words[i]);
    return guess.best;
}

static Syntax *refuse_unknown(Resolver *resolver, const Expr *expr)
{
    bool is_called = expr->kind == EXPR_CALL;
    Text name = text_clip(expr->text, NAME_BYTES);
    const char *noun = is_called ? "function" : "name";
    const char *nearest = engine_failed(resolver->engine) || name.length < 2
                              ? NULL
                              : nearest_name(resolver, name, is_called);
    Span span = name_span(resolver, expr);
    if (!nearest)
        return refuse(resolver, span, "unknown %s `%.*s`", noun, TEXT_ARGS(name));
    return refuse(resolver, span, "unknown %s `%.*s`; did you mean `%s`?", noun, TEXT_ARGS(name),
                  nearest);
}

/* Whatever names a `let` that failed, fails in the same way. */
static void use_let(Resolver *resolver, const Expr *expr, Let *let)
{
    Engine *engine = resolver->engine;
    if (resolver->closure)
        VECTOR_PUSH_IN(resolver->arena, &resolver->closure->lets, let);
    if (let == resolver->statement.let) {
        let->is_recursive = true;
        return;
    }
    if (let->failure && !engine_failed(engine)) {
        const char *cause = let->failure->message, *earlier = strstr(cause, "` failed: ");
        refuse(resolver, name_span(resolver, expr), "the `let` of `%s` failed: %s", let->name,
               earlier ? earlier + strlen("` failed: ") : cause);
        engine->budget.error.status = let->failure->status;
    }
    uint64_t visit = language_of(engine)->visits;
    if (let->visit != visit)
        VECTOR_PUSH_IN(resolver->arena, &resolver->statement.uses.lets, let);
    let->visit = visit;
}

static void use_function(Resolver *resolver, const Function *function)
{
    Uses *uses = &resolver->statement.uses;
    for (size_t i = 0; i < uses->functions.count; i++)
        if (uses->functions.items[i] == function)
            return;
    VECTOR_PUSH_IN(resolver->arena, &uses->functions, function);
}

static void check_arity(Resolver *resolver, const Expr *call, size_t least, size_t most,
                        const char *signature)
{
    size_t given = call->count;
    if (given >= least && given <= most)
        return;
    size_t wanted = given < least ? least : most;
    const char *bound = least == most ? "" : given < least ? "at least " : "at most ";
    refuse(resolver, name_span(resolver, call), "`%.*s` takes %s%zu argument%s, not %zu%s%s",
           TEXT_ARGS(call->text), bound, wanted, wanted == 1 ? "" : "s", given,
           signature ? ": " : "", signature ? signature : "");
}

static Syntax *function_call(Resolver *resolver, const Expr *call, const Function *function)
{
    use_function(resolver, function);
    check_arity(resolver, call, function->least,
                function->most == ANY_NUMBER ? SIZE_MAX : function->most, function->signature);
    if (function->call == fold_call && call->count == 1) {
        FoldKind fold = *(const FoldKind *)function->context;
        if (call->parts[0]->kind == EXPR_GENERATOR)
            return generator(resolver, call->span, call->parts[0], fold);
        if (fold == FOLD_ALL || fold == FOLD_ANY)
            return quantified_list(resolver, call, fold);
    }
    Syntax *node = with_parts(resolver, SYNTAX_CALL, call);
    node->function = function;
    return node;
}

static Syntax *let_call(Resolver *resolver, const Expr *call, Let *let)
{
    check_arity(resolver, call, let->parameters, let->parameters, NULL);
    Syntax *node = with_parts(resolver, let->is_function ? SYNTAX_LET_CALL : SYNTAX_APPLY, call);
    node->let = let;
    return node;
}

/* A function's body has a frame of its own. */
static void resolve_body(Resolver *resolver, Let *let, const Expr *lambda)
{
    Resolver outer = *resolver;
    let->is_function = true;
    let->lambda = lambda;
    let->parameters = (uint32_t)lambda->binder->count;
    resolver->frame = resolver->variables.count;
    resolver->statement.slots = 0;
    resolver->closure = NULL;
    declare(resolver, lambda->binder);
    let->body = resolve(resolver, lambda->parts[0]);
    let->slots = resolver->statement.slots;
    resolver->variables.count = outer.variables.count;
    resolver->frame = outer.frame;
    resolver->statement.slots = outer.statement.slots;
    resolver->closure = outer.closure;
    resolver->closure_slot = outer.closure_slot;
}

static Let *let_of_definition(Resolver *resolver, const ExprDefinition *definition)
{
    if (definition->let)
        return definition->let;
    for (size_t i = 0; i < resolver->understudies.count; i++) {
        Let *known = resolver->understudies.items[i].let;
        if (resolver->understudies.items[i].definition == definition) {
            known->is_recursive |= !known->body;
            return known;
        }
    }
    Let *let = ARENA_NEW(resolver->arena, Let);
    let->name = arena_text(resolver->arena, definition->name);
    let->index = SIZE_MAX - language_of(resolver->engine)->unnamed++;
    VECTOR_PUSH_IN(resolver->arena, &resolver->understudies, (Understudy){definition, let});
    resolve_body(resolver, let, definition->lambda);
    return let;
}

/* A function can see itself, and a value cannot. */
static Let *find_let(const Resolver *resolver, const Expr *expr)
{
    Let *own = resolver->statement.let;
    if (expr->is_builtin)
        return NULL;
    return own && own->is_function && text_is(expr->text, own->name)
               ? own
               : let_find(resolver->engine, expr->text, resolver->flags);
}

static bool is_variable(const Resolver *resolver, Text name)
{
    for (size_t i = 0; i < resolver->variables.count; i++)
        if (text_equals(resolver->variables.items[i]->name, name))
            return true;
    return false;
}

static Syntax *call(Resolver *resolver, const Expr *expr)
{
    if (expr->definition)
        return let_call(resolver, expr, let_of_definition(resolver, expr->definition));
    Let *let = find_let(resolver, expr);
    if (let && (let->is_function || let->failure || let->value.kind == VALUE_FUNCTION)) {
        use_let(resolver, expr, let);
        return let_call(resolver, expr, let);
    }
    const Function *builtin = function_builtin(expr->text);
    const Function *function =
        expr->is_builtin ? builtin : function_find(resolver->engine, expr->text);
    if (function && (function->most || function != builtin))
        return function_call(resolver, expr, function);
    if (let || function || is_variable(resolver, expr->text))
        return refuse(resolver, name_span(resolver, expr),
                      "`%.*s` is not a function; to multiply, write `*`", TEXT_ARGS(expr->text));
    return refuse_unknown(resolver, expr);
}

static Syntax *name(Resolver *resolver, const Expr *expr)
{
    Let *let = find_let(resolver, expr);
    if (let && (!let->is_function || let->failure)) {
        use_let(resolver, expr, let);
        Syntax *node = allocate(resolver, SYNTAX_LET, expr->span, 0);
        node->let = let;
        return node;
    }
    const Function *builtin = function_builtin(expr->text);
    if (!let && builtin && !builtin->most)
        return function_call(resolver, expr, builtin);
    if (let || function_find(resolver->engine, expr->text))
        return refuse(resolver, name_span(resolver, expr),
                      "`%.*s` is a function: call it with its arguments", TEXT_ARGS(expr->text));
    return refuse_unknown(resolver, expr);
}

static Syntax *resolve_node(Resolver *resolver, const Expr *expr)
{
    Engine *engine = resolver->engine;
    Syntax *node;
    switch (expr->kind) {
    case EXPR_NUMBER:
        return constant(resolver, expr, number_of(engine, expr->text));
    case EXPR_STRING:
        return constant(resolver, expr, value_string(engine, expr->text));
    case EXPR_TRUE:
    case EXPR_FALSE:
        return constant(resolver, expr, value_truth(expr->kind == EXPR_TRUE));
    case EXPR_OMEGA:
        return constant(resolver, expr, value_surreal(engine, surreal_omega(engine)));
    case EXPR_ARROWS:
        return constant(resolver, expr, arrows_of(engine, expr));
    case EXPR_VALUE:
        return constant(resolver, expr, *expr->value);
    case EXPR_NAME:
        return name(resolver, expr);
    case EXPR_FREE:
        return refuse(resolver, expr->span, "%.*s is a free variable", TEXT_ARGS(expr->text));
    case EXPR_BOUND:
        return variable(resolver, expr);
    case EXPR_CALL:
        return call(resolver, expr);
    case EXPR_LAMBDA:
        return lambda(resolver, expr);
    case EXPR_GENERATOR:
        return generator(resolver, expr->span, expr, FOLD_LIST);
    case EXPR_CHAIN:
        node = with_parts(resolver, SYNTAX_RELATION, expr);
        node->relations = expr->relations;
        return node;
    case EXPR_GAME:
        node = with_parts(resolver, SYNTAX_GAME, expr);
        node->left_count = expr->left_count;
        return node;
    case EXPR_CLAUSE:
    case EXPR_TOO_LARGE:
        engine_fail(engine, STATUS_LIMIT, "undecided: the expression grows too large");
        return constant(resolver, expr, value_integer(0));
    default:
        if (expr->kind >= EXPR_ADD && expr->kind <= EXPR_IFF)
            return binary(resolver, expr);
        node = with_parts(resolver, operators[expr->kind].kind, expr);
        node->unary = operators[expr->kind].unary;
        return node;
    }
}

static Syntax *resolve(Resolver *resolver, const Expr *expr)
{
    if (!engine_spend(resolver->engine, NODE_STEPS) || !engine_enter(resolver->engine))
        return allocate(resolver, SYNTAX_CONSTANT, expr->span, 0);
    Syntax *node = resolve_node(resolver, expr);
    engine_leave(resolver->engine);
    return node;
}

/* Statements */

static Statement resolved(Resolver *resolver, const Expr *tree, bool is_function)
{
    Let *let = resolver->statement.let;
    language_of(resolver->engine)->visits++;
    is_function = is_function && let;
    if (is_function)
        resolve_body(resolver, let, tree);
    resolver->statement.root = is_function ? let->body : resolve(resolver, tree);
    return resolver->statement;
}

/* The `let` is made even from source that does not parse, so that the name can never fall back on
 * an earlier meaning. */
static void begin_definition(Resolver *resolver, Text name)
{
    resolver->statement.kind = STATEMENT_LET;
    resolver->arena = &resolver->engine->lasting;
    Span span = {(uint32_t)(name.data - resolver->source.data), (uint32_t)name.length};
    resolver->source.data = arena_text(resolver->arena, resolver->source);
    if (name.length && function_name_is_reserved(name))
        refuse(resolver, span, "`%.*s` is built in%s, so a `let` cannot rebind it", TEXT_ARGS(name),
               lexer_is_downs(name) ? " (v is the game down)" : "");
    else if (name.length)
        resolver->statement.let =
            arena_copy(resolver->arena, &(Let){arena_text(resolver->arena, name), resolver->source},
                       sizeof(Let));
}

static ParseRoom room_of(const Resolver *resolver)
{
    return (ParseRoom){resolver->arena, &resolver->engine->scratch, &resolver->engine->budget};
}

Statement syntax_of_statement(Engine *engine, Text source)
{
    Resolver resolver = {engine, &engine->scratch, source};
    size_t cursor = 0;
    LangTokenKind keyword = lexer_keyword(lexer_word(source, &cursor));
    if (keyword == TOKEN_LET)
        begin_definition(&resolver, lexer_word(source, &cursor));
    else if (keyword == TOKEN_REFUTE)
        resolver.statement.kind = STATEMENT_REFUTE;
    ParsedStatement parsed = parse_statement(room_of(&resolver), resolver.source);
    if (keyword == TOKEN_REFUTE && !expr_is_call(parsed.tree, "all"))
        refuse(&resolver, parsed.head,
               "`refute` takes all(...); to deny anything else, write `not`");
    return resolved(&resolver, parsed.tree, parsed.has_parameters && !engine_failed(engine));
}

Statement syntax_of_expression(Engine *engine, Text source, unsigned flags)
{
    Resolver resolver = {engine, &engine->scratch, source, flags};
    return resolved(&resolver, parse_expression(room_of(&resolver), source), false);
}

Statement syntax_of_tree(Engine *engine, const Expr *expr, unsigned flags)
{
    return resolved(&(Resolver){engine, &engine->scratch, .flags = flags}, expr, false);
}
