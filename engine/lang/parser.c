/* The grammar of the language, by recursive descent. Each function is named for its rule.
 *
 * After a failure every rule returns a placeholder, and since each loop must take a token to go
 * round, the parse soon ends. */
#include "engine/lang/parser.h"

enum { MOST_VARIABLES = 1000, MOST_PARAMETERS = 9, TOKEN_BYTES = 40, LONE_DEPTH = 500 };

typedef struct ExprParser {
    ParseRoom room;
    Text source;
    const LangToken *next;
    const LangToken *after_plus_minus;      /* where braces need no bar */
    VECTOR(const ExprVariable *) variables; /* those in scope, innermost last */
    const ExprVariable *parameters;         /* what #1 to #9 stand for */
    size_t parameters_used;
} ExprParser;

typedef Expr *GrammarRule(ExprParser *parser);

static Expr *expression(ExprParser *parser);
static Expr *range(ExprParser *parser);
static Expr *unary(ExprParser *parser);
static Expr *indexed(ExprParser *parser);

/* Tokens */

static Span span_of(const LangToken *token)
{
    return (Span){token->offset, token->length};
}

static Text token_text(const ExprParser *parser, const LangToken *token)
{
    return text_in(parser->source, span_of(token));
}

/* From `first` to the last token taken. */
static Span since(const ExprParser *parser, const LangToken *first)
{
    return parser->next > first ? span_through(span_of(first), span_of(parser->next - 1))
                                : (Span){first->offset, 0};
}

static bool sees(const ExprParser *parser, LangTokenKind kind)
{
    return parser->next->kind == kind;
}

static bool touches(const ExprParser *parser, LangTokenKind kind)
{
    return sees(parser, kind) && !parser->next->follows_space;
}

static bool takes(ExprParser *parser, LangTokenKind kind)
{
    bool is_there = sees(parser, kind);
    parser->next += is_there;
    return is_there;
}

/* Failing */

static bool has_failed(const ExprParser *parser)
{
    return budget_failed(parser->room.budget);
}

static Expr *placeholder(ExprParser *parser)
{
    return expr_new(parser->room.tree, (Span){0}, EXPR_FALSE, NULL, 0);
}

#define refuse(parser, token, ...)                                                                 \
    (budget_fail_at((parser)->room.budget, span_of(token), __VA_ARGS__), placeholder(parser))

static Expr *refuse_expecting(ExprParser *parser, const char *wanted)
{
    if (sees(parser, TOKEN_END))
        return refuse(parser, parser->next, "expected %s, but the text ends", wanted);
    Text found = text_clip(token_text(parser, parser->next), TOKEN_BYTES);
    const char *advice = "";
    if (sees(parser, TOKEN_BARS))
        advice = ": bars belong inside braces; for other meanings write abs, divides, `or` or `<>`";
    else if (sees(parser, TOKEN_FOR))
        advice = ": a generator stands alone in square brackets or in a call";
    return refuse(parser, parser->next, "expected %s, not `%.*s`%s", wanted, TEXT_ARGS(found),
                  advice);
}

static void expect(ExprParser *parser, LangTokenKind kind, const char *wanted)
{
    if (!takes(parser, kind))
        refuse_expecting(parser, wanted);
}

/* Making nodes */

static Expr *descend(ExprParser *parser, GrammarRule *rule)
{
    if (!budget_enter(parser->room.budget))
        return placeholder(parser);
    Expr *node = rule(parser);
    budget_leave(parser->room.budget);
    return node;
}

static Expr *node_of(ExprParser *parser, ExprKind kind, const LangToken *first,
                     const Expr *const *parts, size_t count)
{
    budget_has_room(parser->room.budget, 0);
    return expr_new(parser->room.tree, since(parser, first), kind, parts, count);
}

/* Parses the second operand by the rule. */
static Expr *joined(ExprParser *parser, ExprKind kind, const LangToken *first, const Expr *a,
                    GrammarRule *rule)
{
    const Expr *parts[] = {a, descend(parser, rule)};
    return node_of(parser, kind, first, parts, 2);
}

static Expr *prefixed(ExprParser *parser, ExprKind kind, const LangToken *first, GrammarRule *rule)
{
    const Expr *operand = descend(parser, rule);
    return node_of(parser, kind, first, &operand, 1);
}

/* Variables */

/* names = name { "," name }, or just one. They must differ. */
static ExprBinder *names(ExprParser *parser, bool are_several)
{
    VECTOR(ExprVariable) variables = {0};
    do {
        const LangToken *token = parser->next;
        ExprVariable variable = {token_text(parser, token)};
        expect(parser, TOKEN_NAME, "a name");
        if (parser->variables.count + variables.count >= MOST_VARIABLES)
            budget_fail(parser->room.budget, STATUS_LIMIT,
                        "at most %d variables may be in scope at once", MOST_VARIABLES);
        for (size_t i = 0; i < variables.count; i++)
            if (text_equals(variables.items[i].name, variable.name))
                refuse(parser, token, "`%.*s` is named twice", TEXT_ARGS(variable.name));
        VECTOR_PUSH_IN(parser->room.tree, &variables, variable);
    } while (are_several && !has_failed(parser) && takes(parser, TOKEN_COMMA));
    return arena_copy(parser->room.tree, &(ExprBinder){variables.items, variables.count},
                      sizeof(ExprBinder));
}

static void bring_into_scope(ExprParser *parser, const ExprBinder *binder)
{
    for (size_t i = 0; i < binder->count; i++)
        VECTOR_PUSH_IN(parser->room.scratch, &parser->variables, &binder->variables[i]);
}

static Expr *bound(ExprParser *parser, const ExprVariable *variable)
{
    Expr *node = expr_leaf(parser->room.tree, span_of(parser->next++), EXPR_BOUND, variable->name);
    node->variable = variable;
    if (parser->parameters && variable >= parser->parameters + parser->parameters_used &&
        variable < parser->parameters + MOST_PARAMETERS)
        parser->parameters_used = (size_t)(variable - parser->parameters) + 1;
    return node;
}

/* Generators. The clauses are parsed before the body, which they follow in the source, so that the
 * body's variables are known as it is read. */

/* filters = { "if" expression } */
static const Expr *filters(ExprParser *parser)
{
    const LangToken *first = parser->next;
    const Expr *filter = NULL;
    while (takes(parser, TOKEN_IF))
        filter = filter ? joined(parser, EXPR_AND, first, filter, expression) : expression(parser);
    return filter;
}

/* The part of a clause after `in`. The names are not in scope in their own source. */
static Expr *clause_over(ExprParser *parser, const LangToken *first, ExprBinder *binder,
                         bool is_last)
{
    const Expr *parts[2] = {expression(parser)};
    Text written = text_in(parser->source, since(parser, first));
    bring_into_scope(parser, binder);
    const LangToken *first_if = parser->next;
    parts[1] = is_last ? filters(parser) : NULL;
    binder->filter_text = text_in(parser->source, since(parser, first_if));
    Expr *clause = node_of(parser, EXPR_CLAUSE, first, parts, parts[1] ? 2 : 1);
    clause->binder = binder;
    clause->text = written;
    return clause;
}

/* clause = (names | "[" names "]") "in" expression filters. Several bare names share the source. */
static void clause(ExprParser *parser, Exprs *clauses)
{
    const LangToken *first = parser->next;
    bool unpacks = takes(parser, TOKEN_OPEN_SQUARE);
    ExprBinder *pattern = names(parser, true);
    pattern->unpacks = unpacks;
    if (unpacks)
        expect(parser, TOKEN_CLOSE_SQUARE, "`,` or `]`");
    expect(parser, TOKEN_IN, "`in`");
    const LangToken *source = parser->next;
    size_t count = unpacks ? 1 : pattern->count;
    for (size_t i = 0; i < count && !has_failed(parser); i++) {
        ExprBinder one = {&pattern->variables[i], 1};
        parser->next = source;
        Expr *next = clause_over(
            parser, first, count == 1 ? pattern : arena_copy(parser->room.tree, &one, sizeof one),
            i + 1 == count);
        next->text.length = count == 1 ? next->text.length : 0;
        VECTOR_PUSH_IN(parser->room.tree, clauses, next);
    }
}

/* clauses = clause { ("for" | ",") clause } */
static Exprs clauses(ExprParser *parser)
{
    Exprs all = {0};
    do
        clause(parser, &all);
    while (!has_failed(parser) && (takes(parser, TOKEN_FOR) || takes(parser, TOKEN_COMMA)));
    return all;
}

/* generator = expression "for" clauses */
static Expr *generator(ExprParser *parser, const LangToken *first_for)
{
    const LangToken *first = parser->next;
    size_t outer = parser->variables.count;
    parser->next = first_for + 1;
    Exprs parts = clauses(parser);
    const LangToken *end = parser->next;
    if (end->kind != TOKEN_CLOSE_PAREN && end->kind != TOKEN_CLOSE_SQUARE)
        refuse_expecting(parser, "`for`, `if` or the closing bracket");

    parser->next = first;
    const Expr *body = expression(parser);
    VECTOR_PUSH_IN(parser->room.tree, &parts, body);
    expect(parser, TOKEN_FOR, "`for` after the generator's one expression");
    parser->next = end;
    parser->variables.count = outer;
    return node_of(parser, EXPR_GENERATOR, first, parts.items, parts.count);
}

/* items = generator | [ expression { "," expression } [ "," ] ], with the brackets around them */
static Exprs items(ExprParser *parser, LangTokenKind closer)
{
    const LangToken *opener = parser->next++;
    Exprs all = {0};
    while (!sees(parser, closer) && !has_failed(parser)) {
        const Expr *item =
            opener->to_for ? generator(parser, opener + opener->to_for) : expression(parser);
        VECTOR_PUSH_IN(parser->room.scratch, &all, item);
        if (!takes(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, closer, closer == TOKEN_CLOSE_PAREN ? "`,` or `)`" : "`,` or `]`");
    return all;
}

/* list = "[" items "]" */
static Expr *list(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Exprs parts = items(parser, TOKEN_CLOSE_SQUARE);
    if (!first->to_for || !parts.count)
        return node_of(parser, EXPR_LIST, first, parts.items, parts.count);
    Expr *node = expr_with_parts(parser->room.tree, parts.items[0], parts.items[0]->parts);
    node->span = since(parser, first);
    return node;
}

/* Games. Where a value must start, `*` is star and `^` is up; whatever touches them is a part of
 * the same name, as in *5 and ^^*3. */

/* The digits that touch a star, or 1 if none do. */
static Expr *heap_size(ExprParser *parser)
{
    if (!touches(parser, TOKEN_NUMBER))
        return expr_leaf(parser->room.tree, span_of(parser->next - 1), EXPR_NUMBER, text_of("1"));
    const LangToken *token = parser->next++;
    Text digits = token_text(parser, token);
    if (memchr(digits.data, '.', digits.length))
        return refuse(parser, token, "a nimber's size must be a whole number");
    return expr_leaf(parser->room.tree, span_of(token), EXPR_NUMBER, digits);
}

/* star = "*" [ digits | name | group ], with no space */
static Expr *star(ExprParser *parser)
{
    const LangToken *first = parser->next++;
    bool has_operand = touches(parser, TOKEN_NAME) || touches(parser, TOKEN_OPEN_PAREN) ||
                       touches(parser, TOKEN_OMEGA) || touches(parser, TOKEN_PARAMETER);
    return prefixed(parser, EXPR_STAR, first, has_operand ? indexed : heap_size);
}

/* How many ups a token is worth, if it is an arrow. */
static int64_t ups_of(const LangToken *token)
{
    static const int8_t ups[TOKEN_TRUE + 1] = {[TOKEN_CARET] = 1,
                                               [TOKEN_UP] = 1,
                                               [TOKEN_DOUBLE_UP] = 2,
                                               [TOKEN_DOWN] = -1,
                                               [TOKEN_DOUBLE_DOWN] = -2};
    return ups[token->kind];
}

/* arrows = ( "^" { "^" } | "v" { "v" } ) [ "*" [ digits ] ], with no space */
static Expr *arrows(ExprParser *parser)
{
    const LangToken *first = parser->next++;
    int64_t ups = first->kind == TOKEN_NAME ? -(int64_t)first->length : ups_of(first);
    while (first->kind != TOKEN_NAME && !parser->next->follows_space &&
           ups_of(parser->next) * ups > 0 &&
           sees(parser, TOKEN_CARET) == (first->kind == TOKEN_CARET))
        ups += ups_of(parser->next++);
    const Expr *size = NULL;
    if (touches(parser, TOKEN_STAR) || touches(parser, TOKEN_STAR_SIGN)) {
        const LangToken *sign = parser->next++;
        if (touches(parser, TOKEN_NAME) || touches(parser, TOKEN_OPEN_PAREN) ||
            touches(parser, TOKEN_PARAMETER))
            refuse(parser, sign,
                   "this is ambiguous: write `^ + *n` to add a star, or `n * ^` for a multiple");
        size = heap_size(parser);
    }
    return expr_arrows(parser->room.tree, since(parser, first), ups, size);
}

/* The options between two runs of bars, and the run after them, which is NULL for the last. */
typedef struct ParsedStretch {
    Exprs options;
    const LangToken *bars;
} ParsedStretch;

static ParsedStretch stretch(ExprParser *parser)
{
    ParsedStretch stretch = {0};
    if (!sees(parser, TOKEN_BARS) && !sees(parser, TOKEN_CLOSE_BRACE)) {
        do {
            const Expr *option = descend(parser, range);
            VECTOR_PUSH_IN(parser->room.scratch, &stretch.options, option);
        } while (takes(parser, TOKEN_COMMA));
    }
    stretch.bars = sees(parser, TOKEN_BARS) ? parser->next++ : NULL;
    return stretch;
}

static Expr *game_of_stretches(ExprParser *parser, const LangToken *first,
                               const ParsedStretch *stretches, size_t count);

/* One player's options: those of a lone stretch, or else the game that several make. */
static void add_side(ExprParser *parser, const LangToken *first, const ParsedStretch *stretches,
                     size_t count, Exprs *options)
{
    for (size_t i = 0; count == 1 && i < stretches->options.count; i++)
        VECTOR_PUSH_IN(parser->room.scratch, options, stretches->options.items[i]);
    if (count > 1 && budget_enter(parser->room.budget)) {
        const Expr *game = game_of_stretches(parser, first, stretches, count);
        VECTOR_PUSH_IN(parser->room.scratch, options, game);
        budget_leave(parser->room.budget);
    }
}

/* The longest run of bars is the outermost: {3|2||1} is {{3|2}|1}. */
static Expr *game_of_stretches(ExprParser *parser, const LangToken *first,
                               const ParsedStretch *stretches, size_t count)
{
    size_t split = 0;
    const LangToken *rival = NULL;
    for (size_t i = 1; i + 1 < count; i++) {
        uint32_t length = stretches[i].bars->length, longest = stretches[split].bars->length;
        if (length >= longest)
            rival = length == longest ? stretches[i].bars : NULL;
        if (length > longest)
            split = i;
    }
    if (rival)
        return refuse(parser, rival,
                      "these bars are ambiguous: write {a|b||c} for {{a|b}|c}, or use braces");
    Exprs options = {0};
    add_side(parser, first, stretches, split + 1, &options);
    size_t left_count = options.count;
    add_side(parser, first, stretches + split + 1, count - split - 1, &options);
    Expr *node = node_of(parser, EXPR_GAME, first, options.items, options.count);
    node->left_count = left_count;
    return node;
}

/* game = "{" options bars options { bars options } "}";  options = [ range { "," range } ]
 * After +- there may be no bars: +-{a, b} is {a, b|-a, -b}. */
static Expr *game(ExprParser *parser)
{
    const LangToken *first = parser->next++;
    bool is_switch = first == parser->after_plus_minus;
    VECTOR(ParsedStretch) stretches = {0};
    for (bool has_more = true; has_more;) {
        ParsedStretch next = stretch(parser);
        VECTOR_PUSH_IN(parser->room.scratch, &stretches, next);
        has_more = next.bars && budget_has_room(parser->room.budget, 0);
    }
    expect(parser, TOKEN_CLOSE_BRACE, "`,`, `|` or `}`");
    Exprs options = stretches.items[0].options;
    if (stretches.count == 1 && is_switch)
        return node_of(parser, EXPR_LIST, first, options.items, options.count);
    if (stretches.count == 1 || has_failed(parser))
        return refuse(parser, first,
                      "a game needs a bar, as in {0|1}; a list takes square brackets");
    return game_of_stretches(parser, first, stretches.items, stretches.count);
}

/* Expressions, from the tightest to the loosest */

/* literal = number | string | "true" | "false" | "omega" */
static Expr *literal(ExprParser *parser)
{
    static const ExprKind kinds[TOKEN_TRUE + 1] = {[TOKEN_NUMBER] = EXPR_NUMBER,
                                                   [TOKEN_STRING] = EXPR_STRING,
                                                   [TOKEN_TRUE] = EXPR_TRUE,
                                                   [TOKEN_FALSE] = EXPR_FALSE,
                                                   [TOKEN_OMEGA] = EXPR_OMEGA};
    const LangToken *token = parser->next++;
    Expr *node = node_of(parser, kinds[token->kind], token, NULL, 0);
    if (token->kind == TOKEN_NUMBER)
        node->text = token_text(parser, token);
    else if (token->kind == TOKEN_STRING)
        node->text = lexer_string(parser->room.tree, token_text(parser, token));
    return node;
}

/* name = name "(" items ")" | variable | arrows, if it is all v | any other name */
static Expr *name(ExprParser *parser)
{
    const LangToken *token = parser->next;
    Text word = token_text(parser, token);
    if (token[1].kind == TOKEN_OPEN_PAREN) {
        parser->next++;
        Exprs arguments = items(parser, TOKEN_CLOSE_PAREN);
        return expr_call(parser->room.tree, since(parser, token), word, arguments.items,
                         arguments.count);
    }
    for (size_t i = parser->variables.count; i--;)
        if (text_equals(parser->variables.items[i]->name, word))
            return bound(parser, parser->variables.items[i]);
    if (lexer_is_downs(word))
        return arrows(parser);
    return expr_leaf(parser->room.tree, span_of(parser->next++), EXPR_NAME, word);
}

static Expr *parameter(ExprParser *parser)
{
    return bound(parser, &parser->parameters[token_text(parser, parser->next).data[1] - '1']);
}

/* group = "(" expression ")" */
static Expr *group(ExprParser *parser)
{
    const LangToken *first = parser->next++;
    Expr *node = expression(parser);
    expect(parser, TOKEN_CLOSE_PAREN, "an operator or `)`");
    node->span = since(parser, first);
    return node;
}

/* conditional = "if" expression "then" expression "else" expression */
static Expr *conditional(ExprParser *parser)
{
    const LangToken *first = parser->next++;
    const Expr *parts[3];
    parts[0] = expression(parser);
    expect(parser, TOKEN_THEN, "`then`");
    parts[1] = expression(parser);
    expect(parser, TOKEN_ELSE, "`else`");
    parts[2] = expression(parser);
    return node_of(parser, EXPR_IF, first, parts, 3);
}

/* primary = literal | parameter | group | conditional | name | list | game | star | arrows */
static GrammarRule *const primaries[TOKEN_TRUE + 1] = {
    [TOKEN_NUMBER] = literal,   [TOKEN_STRING] = literal,   [TOKEN_TRUE] = literal,
    [TOKEN_FALSE] = literal,    [TOKEN_OMEGA] = literal,    [TOKEN_PARAMETER] = parameter,
    [TOKEN_OPEN_PAREN] = group, [TOKEN_IF] = conditional,   [TOKEN_NAME] = name,
    [TOKEN_OPEN_SQUARE] = list, [TOKEN_OPEN_BRACE] = game,  [TOKEN_STAR] = star,
    [TOKEN_STAR_SIGN] = star,   [TOKEN_CARET] = arrows,     [TOKEN_UP] = arrows,
    [TOKEN_DOWN] = arrows,      [TOKEN_DOUBLE_UP] = arrows, [TOKEN_DOUBLE_DOWN] = arrows,
};

static Expr *primary(ExprParser *parser)
{
    GrammarRule *rule = primaries[parser->next->kind];
    return rule ? rule(parser) : refuse_expecting(parser, "a value");
}

/* indexed = primary { "[" expression "]" }, with no space, so that a comma lost between two lists
 * is not an index */
static Expr *indexed(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *node = primary(parser);
    while (!parser->next->follows_space && takes(parser, TOKEN_OPEN_SQUARE)) {
        const Expr *parts[] = {node, expression(parser)};
        expect(parser, TOKEN_CLOSE_SQUARE, "`]` after the index");
        node = node_of(parser, EXPR_INDEX, first, parts, 2);
    }
    if (primaries[parser->next->kind] && !sees(parser, TOKEN_IF) && !sees(parser, TOKEN_STAR) &&
        !sees(parser, TOKEN_CARET))
        refuse_expecting(parser, "an operator or a comma");
    return node;
}

/* Books write 1* for 1 + *, but here it is a product with its second factor missing. */
static void require_operand(ExprParser *parser, const LangToken *sign)
{
    LangTokenKind kind = parser->next->kind;
    Text symbol = token_text(parser, sign);
    bool is_signed = kind >= TOKEN_PLUS && kind <= TOKEN_PLUS_MINUS_SIGN;
    if (!primaries[kind] && !is_signed && (text_is(symbol, "*") || text_is(symbol, "^")))
        refuse(parser, sign, "expected a value after `%.*s`; to add %s, write `+%.*s`",
               TEXT_ARGS(symbol), *symbol.data == '*' ? "star" : "up", TEXT_ARGS(symbol));
}

/* power = indexed [ "^" unary ] */
static Expr *power(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *base = indexed(parser);
    if (!takes(parser, TOKEN_CARET))
        return base;
    require_operand(parser, parser->next - 1);
    return joined(parser, EXPR_POWER, first, base, unary);
}

/* quotient = unary { "/" unary }, so that +-1/2 is the switch between the halves */
static Expr *quotient(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *node = unary(parser);
    while (takes(parser, TOKEN_SLASH))
        node = joined(parser, EXPR_DIVIDE, first, node, unary);
    if (sees(parser, TOKEN_STAR) || sees(parser, TOKEN_TIMES))
        refuse(parser, parser->next,
               "`+-a * b` is ambiguous: write `+-(a * b)` or `(+-a) * b`; to add star, `+*`");
    return node;
}

/* unary = ("-" | "+") unary | "+-" quotient | power */
static Expr *unary(ExprParser *parser)
{
    const LangToken *first = parser->next;
    if (takes(parser, TOKEN_PLUS_MINUS) || takes(parser, TOKEN_PLUS_MINUS_SIGN)) {
        parser->after_plus_minus = parser->next;
        return prefixed(parser, EXPR_PLUS_MINUS, first, quotient);
    }
    if (!takes(parser, TOKEN_MINUS) && !takes(parser, TOKEN_PLUS))
        return power(parser);
    return prefixed(parser, first->kind == TOKEN_MINUS ? EXPR_NEGATE : EXPR_PLUS, first, unary);
}

/* product = unary { ("*" | "/" | "mod") unary } */
static Expr *product(ExprParser *parser)
{
    static const ExprKind kinds[TOKEN_TRUE + 1] = {[TOKEN_STAR] = EXPR_MULTIPLY,
                                                   [TOKEN_TIMES] = EXPR_MULTIPLY,
                                                   [TOKEN_SLASH] = EXPR_DIVIDE,
                                                   [TOKEN_MOD] = EXPR_MODULO};
    const LangToken *first = parser->next;
    Expr *node = unary(parser);
    while (kinds[parser->next->kind]) {
        const LangToken *sign = parser->next++;
        require_operand(parser, sign);
        if (sign->kind == TOKEN_STAR && touches(parser, TOKEN_STAR) && first->kind != TOKEN_STAR)
            refuse(parser, sign,
                   "`**` is ambiguous: write `a^b` for a power, or `a * *b` to multiply a star");
        node = joined(parser, kinds[sign->kind], first, node, unary);
    }
    return node;
}

/* sum = product { ("+" | "-") product | "±" quotient } */
static Expr *sum(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *node = product(parser);
    while (!has_failed(parser)) {
        if (sees(parser, TOKEN_PLUS_MINUS))
            refuse(parser, parser->next,
                   "`+-` after a value is ambiguous: write `a + -b` to subtract, or `a + +-b` "
                   "to add a switch");
        bool subtracts = takes(parser, TOKEN_MINUS);
        if (!subtracts && !takes(parser, TOKEN_PLUS) && !sees(parser, TOKEN_PLUS_MINUS_SIGN))
            break;
        node = joined(parser, subtracts ? EXPR_SUBTRACT : EXPR_ADD, first, node, product);
    }
    return node;
}

/* range = sum [ ".." sum ] */
static Expr *range(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *low = sum(parser);
    return takes(parser, TOKEN_DOTS) ? joined(parser, EXPR_RANGE, first, low, sum) : low;
}

_Static_assert(TOKEN_NOT_IN - TOKEN_EQUAL == EXPR_NOT_IN, "the relations stand in one order");

static bool takes_relation(ExprParser *parser, ExprRelation *relation)
{
    bool is_not_in = sees(parser, TOKEN_NOT) && parser->next[1].kind == TOKEN_IN;
    LangTokenKind kind = is_not_in ? TOKEN_NOT_IN : parser->next->kind;
    if (kind < TOKEN_EQUAL || kind > TOKEN_NOT_IN)
        return false;
    parser->next += 1 + is_not_in;
    *relation = (ExprRelation)(kind - TOKEN_EQUAL);
    return true;
}

/* chain = range { relation range } */
static Expr *chain(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *side = range(parser);
    Exprs sides = {0};
    VECTOR(ExprRelation) relations = {0};
    for (ExprRelation relation; takes_relation(parser, &relation);) {
        VECTOR_PUSH_IN(parser->room.scratch, &sides, side);
        VECTOR_PUSH_IN(parser->room.scratch, &relations, relation);
        side = range(parser);
    }
    if (!sides.count)
        return side;
    VECTOR_PUSH_IN(parser->room.scratch, &sides, side);
    return expr_chain(parser->room.tree, since(parser, first), sides.items, relations.items,
                      sides.count);
}

/* negation = "not" negation | chain */
static Expr *negation(ExprParser *parser)
{
    const LangToken *first = parser->next;
    return takes(parser, TOKEN_NOT) ? prefixed(parser, EXPR_NOT, first, negation) : chain(parser);
}

static Expr *series(ExprParser *parser, GrammarRule *rule, LangTokenKind between, ExprKind kind)
{
    const LangToken *first = parser->next;
    Expr *node = rule(parser);
    while (takes(parser, between))
        node = joined(parser, kind, first, node, rule);
    return node;
}

/* conjunction = negation { "and" negation } */
static Expr *conjunction(ExprParser *parser)
{
    return series(parser, negation, TOKEN_AND, EXPR_AND);
}

/* implication = conjunction { "or" conjunction } [ "implies" implication ] */
static Expr *implication(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *premise = series(parser, conjunction, TOKEN_OR, EXPR_OR);
    return takes(parser, TOKEN_IMPLIES) ? joined(parser, EXPR_IMPLIES, first, premise, implication)
                                        : premise;
}

/* equivalence = implication [ "iff" implication ] */
static Expr *equivalence(ExprParser *parser)
{
    const LangToken *first = parser->next;
    Expr *node = implication(parser);
    if (!takes(parser, TOKEN_IFF))
        return node;
    node = joined(parser, EXPR_IFF, first, node, implication);
    if (sees(parser, TOKEN_IFF))
        refuse(parser, parser->next,
               "`a iff b iff c` is ambiguous: write `(a iff b) and (b iff c)`");
    return node;
}

/* parameters = name | "(" [ names ] ")" */
static const ExprBinder *parameters(ExprParser *parser)
{
    if (!takes(parser, TOKEN_OPEN_PAREN))
        return names(parser, false);
    if (takes(parser, TOKEN_CLOSE_PAREN))
        return ARENA_NEW(parser->room.tree, ExprBinder);
    const ExprBinder *binder = names(parser, true);
    expect(parser, TOKEN_CLOSE_PAREN, "`,` or `)`");
    return binder;
}

/* Parameters, a sign, and the body in which they are bound. */
static Expr *abstraction(ExprParser *parser, LangTokenKind sign, const char *wanted)
{
    const LangToken *first = parser->next;
    size_t outer = parser->variables.count;
    const ExprBinder *binder = parameters(parser);
    expect(parser, sign, wanted);
    bring_into_scope(parser, binder);
    Expr *node = prefixed(parser, EXPR_LAMBDA, first, expression);
    parser->variables.count = outer;
    node->binder = binder;
    return node;
}

static bool starts_lambda(const LangToken *token)
{
    if (token->kind == TOKEN_NAME)
        return token[1].kind == TOKEN_MAPS_TO;
    if (token++->kind != TOKEN_OPEN_PAREN)
        return false;
    while (token->kind == TOKEN_NAME || token->kind == TOKEN_COMMA)
        token++;
    return token->kind == TOKEN_CLOSE_PAREN && token[1].kind == TOKEN_MAPS_TO;
}

/* expression = parameters "->" expression | equivalence */
static Expr *expression(ExprParser *parser)
{
    return starts_lambda(parser->next) ? abstraction(parser, TOKEN_MAPS_TO, "`->`")
                                       : descend(parser, equivalence);
}

/* Whole sources */

static bool start(ExprParser *parser)
{
    parser->next = lexer_scan(parser->room.scratch, parser->room.budget, parser->source,
                              parser->parameters != NULL);
    return parser->next != NULL;
}

static const Expr *finish(ExprParser *parser, const Expr *tree)
{
    if (!sees(parser, TOKEN_END))
        refuse_expecting(parser, "an operator or the end");
    return tree;
}

/* definition = "let" name [ parameters ] "=" expression */
static const Expr *definition(ExprParser *parser, ParsedStatement *statement)
{
    statement->head = span_of(parser->next);
    if (!lexer_is_name(token_text(parser, parser->next)))
        return refuse_expecting(parser, "a name after `let`");
    parser->next++;
    statement->has_parameters = sees(parser, TOKEN_OPEN_PAREN);
    if (statement->has_parameters)
        return abstraction(parser, TOKEN_EQUAL, "`=`");
    expect(parser, TOKEN_EQUAL, "`=`");
    return expression(parser);
}

/* statement = definition | [ "refute" ] expression */
ParsedStatement parse_statement(ParseRoom room, Text source)
{
    ExprParser parser = {room, source};
    if (!start(&parser))
        return (ParsedStatement){.tree = placeholder(&parser)};
    ParsedStatement statement = {parser.next->kind, span_of(parser.next)};
    bool defines = takes(&parser, TOKEN_LET);
    if (!defines)
        takes(&parser, TOKEN_REFUTE);
    const Expr *tree = defines ? definition(&parser, &statement) : expression(&parser);
    statement.tree = finish(&parser, tree);
    return statement;
}

static const Expr *whole_expression(ExprParser *parser)
{
    if (!start(parser))
        return placeholder(parser);
    if (sees(parser, TOKEN_LET))
        return refuse(parser, parser->next, "`let` is a statement, and belongs in a check block");
    return finish(parser, expression(parser));
}

const Expr *parse_expression(ParseRoom room, Text source)
{
    return whole_expression(&(ExprParser){room, source});
}

/* With no engine the stack may be small, so little nesting is allowed. */
static ParseRoom lone_room(Arena *arena, Budget *budget)
{
    *budget = budget_of(NULL);
    budget->limits.depth = LONE_DEPTH;
    return (ParseRoom){arena, arena, budget};
}

static bool succeeded(const Budget *budget, Error *error)
{
    if (budget_failed(budget))
        *error = budget->error;
    return !budget_failed(budget);
}

const Expr *expr_parse(Arena *arena, Text source, Error *error)
{
    Budget budget;
    const Expr *tree = parse_expression(lone_room(arena, &budget), source);
    return succeeded(&budget, error) ? tree : NULL;
}

const Expr *expr_parse_template(Arena *arena, Text source, const Text *names, size_t name_count,
                                Error *error)
{
    Budget budget;
    ExprVariable *variables = ARENA_ARRAY(arena, ExprVariable, MOST_PARAMETERS);
    for (size_t i = 0; i < MOST_PARAMETERS; i++)
        variables[i].name = i < name_count ? names[i] : text_of("x");
    ExprParser parser = {lone_room(arena, &budget), source, .parameters = variables};
    ExprBinder *binder = arena_copy(arena, &(ExprBinder){variables, name_count}, sizeof *binder);
    bring_into_scope(&parser, binder);
    const Expr *body = whole_expression(&parser);
    binder->count = parser.parameters_used;
    Expr *lambda = expr_unary(arena, body->span, EXPR_LAMBDA, body);
    lambda->binder = binder;
    return succeeded(&budget, error) ? lambda : NULL;
}

Exprs expr_parse_clauses(Arena *arena, Text source, Error *error)
{
    Budget budget;
    ExprParser parser = {lone_room(arena, &budget), source};
    Exprs all = {0};
    if (start(&parser)) {
        takes(&parser, TOKEN_FOR);
        all = clauses(&parser);
        finish(&parser, NULL);
    }
    return succeeded(&budget, error) ? all : (Exprs){0};
}
