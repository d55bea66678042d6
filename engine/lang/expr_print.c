/* A tree as source. Brackets go where the grammar needs them, and a bound variable gains primes
 * until its name means nothing else where it stands. */
#include "engine/lang/expr.h"
#include "engine/lang/lexer.h"

#include "base/table.h"

enum { MOST_BYTES = 4 << 20, MOST_ARROWS = 8 };

/* From the loosest to the tightest, as in parser.c. */
typedef enum Tightness {
    TIGHT_ANY,
    TIGHT_IFF,
    TIGHT_IMPLIES,
    TIGHT_OR,
    TIGHT_AND,
    TIGHT_NOT,
    TIGHT_CHAIN,
    TIGHT_RANGE,
    TIGHT_SUM,
    TIGHT_SWITCH,
    TIGHT_PRODUCT,
    TIGHT_SIGN,
    TIGHT_POWER,
    TIGHT_STAR,
    TIGHT_ATOM,
} Tightness;

/* An operator's own tightness, and the least that its operands need to go without brackets. */
typedef struct OperatorSpelling {
    const char *sign;
    Tightness own, first, second;
} OperatorSpelling;

static const OperatorSpelling operators[EXPR_TOO_LARGE + 1] = {
    [EXPR_NEGATE] = {"-", TIGHT_SIGN, TIGHT_POWER},
    [EXPR_PLUS] = {"+", TIGHT_SIGN, TIGHT_POWER},
    [EXPR_PLUS_MINUS] = {"+-", TIGHT_SWITCH, TIGHT_POWER},
    [EXPR_NOT] = {"not ", TIGHT_NOT, TIGHT_NOT},
    [EXPR_ADD] = {" + ", TIGHT_SUM, TIGHT_SUM, TIGHT_SWITCH},
    [EXPR_SUBTRACT] = {" - ", TIGHT_SUM, TIGHT_SUM, TIGHT_SWITCH},
    [EXPR_MULTIPLY] = {" * ", TIGHT_PRODUCT, TIGHT_PRODUCT, TIGHT_SIGN},
    [EXPR_DIVIDE] = {"/", TIGHT_PRODUCT, TIGHT_PRODUCT, TIGHT_POWER},
    [EXPR_MODULO] = {" mod ", TIGHT_PRODUCT, TIGHT_PRODUCT, TIGHT_SIGN},
    [EXPR_POWER] = {"^", TIGHT_POWER, TIGHT_ATOM, TIGHT_ATOM},
    [EXPR_RANGE] = {"..", TIGHT_RANGE, TIGHT_SUM, TIGHT_SUM},
    [EXPR_AND] = {" and ", TIGHT_AND, TIGHT_AND, TIGHT_NOT},
    [EXPR_OR] = {" or ", TIGHT_OR, TIGHT_OR, TIGHT_AND},
    [EXPR_IMPLIES] = {" implies ", TIGHT_IMPLIES, TIGHT_OR, TIGHT_IMPLIES},
    [EXPR_IFF] = {" iff ", TIGHT_IFF, TIGHT_IMPLIES, TIGHT_IMPLIES},
};

static const char *const relation_signs[] = {
    [EXPR_EQUAL] = " = ",     [EXPR_UNEQUAL] = " != ",          [EXPR_LESS] = " < ",
    [EXPR_AT_MOST] = " <= ",  [EXPR_GREATER] = " > ",           [EXPR_AT_LEAST] = " >= ",
    [EXPR_CONFUSED] = " <> ", [EXPR_LESS_OR_CONFUSED] = " <| ", [EXPR_GREATER_OR_CONFUSED] = " |> ",
    [EXPR_IN] = " in ",       [EXPR_NOT_IN] = " not in ",
};

typedef struct ShownVariable {
    const ExprVariable *variable;
    Text name;
} ShownVariable;

typedef struct ExprPrinter {
    Buffer *out;
    size_t end, depth;
    const Expr *root;
    bool knows_names;
    Table taken; /* 1 for each name of the tree's own, and each variable's in scope */
    VECTOR(ShownVariable) scope;
} ExprPrinter;

static void print(ExprPrinter *printer, const Expr *expr, Tightness least);

static void say(ExprPrinter *printer, const char *string)
{
    buffer_add(printer->out, string);
}

static void take_own_names(ExprPrinter *printer)
{
    static const Text downs = {"vvvvvvvv", MOST_ARROWS};
    Exprs waiting = {0};
    VECTOR_PUSH(&waiting, printer->root);
    for (size_t visits = 0; waiting.count && visits < MOST_BYTES; visits++) {
        const Expr *expr = waiting.items[--waiting.count];
        if (expr->kind == EXPR_NAME || expr->kind == EXPR_FREE)
            table_add(&printer->taken, expr->text, NULL)->number = 1;
        else if (expr->kind == EXPR_ARROWS && expr->ups < 0 && expr->ups >= -MOST_ARROWS)
            table_add(&printer->taken, text_slice(downs, 0, (size_t)-expr->ups), NULL)->number = 1;
        for (size_t i = 0; i < expr->count; i++)
            VECTOR_PUSH(&waiting, expr->parts[i]);
    }
    VECTOR_FREE(&waiting);
    printer->knows_names = true;
}

static void declare(ExprPrinter *printer, const ExprBinder *binder)
{
    if (!printer->knows_names)
        take_own_names(printer);
    for (size_t i = 0; i < binder->count; i++) {
        const ExprVariable *variable = &binder->variables[i];
        Buffer name = {0};
        buffer_add_text(&name, lexer_is_name(variable->name) ? variable->name : text_of("x"));
        TableEntry *entry;
        while ((entry = table_add(&printer->taken, buffer_text(&name), NULL))->number ||
               lexer_keyword(entry->key) != TOKEN_NAME)
            buffer_add_char(&name, '\'');
        entry->number = 1;
        VECTOR_PUSH(&printer->scope, (ShownVariable){variable, entry->key});
        buffer_free(&name);
    }
}

static void leave_scope(ExprPrinter *printer, size_t outer)
{
    while (printer->scope.count > outer)
        table_find(&printer->taken, printer->scope.items[--printer->scope.count].name)->number = 0;
}

static void print_variable(ExprPrinter *printer, const ExprVariable *variable)
{
    size_t place = printer->scope.count;
    while (place && printer->scope.items[place - 1].variable != variable)
        place--;
    buffer_add_text(printer->out, place ? printer->scope.items[place - 1].name : variable->name);
}

static void print_binder(ExprPrinter *printer, const ExprBinder *binder, const char *brackets)
{
    buffer_add_bytes(printer->out, brackets, *brackets != 0);
    for (size_t i = 0; i < binder->count; i++) {
        say(printer, i ? ", " : "");
        print_variable(printer, &binder->variables[i]);
    }
    say(printer, *brackets ? brackets + 1 : "");
}

static void print_items(ExprPrinter *printer, const Expr *const *items, size_t count,
                        Tightness least)
{
    for (size_t i = 0; i < count && printer->out->length < printer->end; i++) {
        say(printer, i ? ", " : "");
        print(printer, items[i], least);
    }
}

static void print_clause(ExprPrinter *printer, const Expr *clause)
{
    print_binder(printer, clause->binder, clause->binder->unpacks ? "[]" : "");
    for (size_t i = 0; i < clause->count; i++) {
        say(printer, i ? " if " : " in ");
        print(printer, clause->parts[i], TIGHT_IFF);
    }
}

static void print_generator(ExprPrinter *printer, const Expr *generator)
{
    size_t outer = printer->scope.count, clauses = generator->count - 1;
    for (size_t i = 0; i < clauses; i++)
        declare(printer, generator->parts[i]->binder);
    print(printer, generator->parts[clauses], TIGHT_IFF);
    for (size_t i = 0; i < clauses; i++) {
        say(printer, " for ");
        print_clause(printer, generator->parts[i]);
    }
    leave_scope(printer, outer);
}

static void print_lambda(ExprPrinter *printer, const Expr *lambda)
{
    size_t outer = printer->scope.count;
    declare(printer, lambda->binder);
    print_binder(printer, lambda->binder, lambda->binder->count == 1 ? "" : "()");
    say(printer, " -> ");
    print(printer, lambda->parts[0], TIGHT_ANY);
    leave_scope(printer, outer);
}

static void print_call(ExprPrinter *printer, const Expr *call)
{
    buffer_add_text(printer->out, call->text);
    say(printer, "(");
    if (call->count == 1 && call->parts[0]->kind == EXPR_GENERATOR)
        print_generator(printer, call->parts[0]);
    else
        print_items(printer, call->parts, call->count, TIGHT_ANY);
    say(printer, ")");
}

static void print_string(ExprPrinter *printer, Text contents)
{
    say(printer, "\"");
    for (size_t i = 0; i < contents.length; i++) {
        char c = contents.data[i];
        say(printer, c == '"' || c == '\\' || c == '\n' ? "\\" : "");
        buffer_add_char(printer->out, (char)(c == '\n' ? 'n' : c));
    }
    say(printer, "\"");
}

static bool is_plain_one(const Expr *expr)
{
    return expr->kind == EXPR_NUMBER && text_is(expr->text, "1");
}

static void print_star(ExprPrinter *printer, const Expr *size)
{
    bool is_whole = size->kind == EXPR_NUMBER && !memchr(size->text.data, '.', size->text.length);
    bool touches = is_whole || size->kind == EXPR_BOUND || size->kind == EXPR_NAME ||
                   size->kind == EXPR_FREE || size->kind == EXPR_CALL;
    say(printer, touches ? "*" : "*(");
    if (!is_plain_one(size))
        print(printer, size, TIGHT_ANY);
    say(printer, touches ? "" : ")");
}

/* A long run of downs is spelt with the arrow, which no variable can hide. */
static void print_arrows(ExprPrinter *printer, const Expr *arrows)
{
    const char *arrow = arrows->ups > 0 ? "^" : arrows->ups < -MOST_ARROWS ? "↓" : "v";
    for (int64_t left = arrows->ups; left && printer->out->length < printer->end;
         left += left < 0 ? 1 : -1)
        say(printer, arrow);
    if (arrows->count)
        print_star(printer, arrows->parts[0]);
}

/* A long sum leans to the left, so its spine is walked in a loop. */
static void print_binary(ExprPrinter *printer, const Expr *expr)
{
    const OperatorSpelling *top = &operators[expr->kind];
    Exprs spine = {0};
    do {
        VECTOR_PUSH(&spine, expr);
        expr = expr->parts[0];
    } while (top->first == top->own && expr->count == 2 && operators[expr->kind].own == top->own);
    print(printer, expr, top->first);
    while (spine.count && printer->out->length < printer->end) {
        const Expr *step = spine.items[--spine.count];
        say(printer, operators[step->kind].sign);
        print(printer, step->parts[1], operators[step->kind].second);
    }
    VECTOR_FREE(&spine);
}

static void print_bare(ExprPrinter *printer, const Expr *expr)
{
    static const char *const words[EXPR_TOO_LARGE + 1] = {[EXPR_TRUE] = "true",
                                                          [EXPR_FALSE] = "false",
                                                          [EXPR_OMEGA] = "omega",
                                                          [EXPR_TOO_LARGE] = "…"};
    static const char *const conditional[] = {"if ", " then ", " else "};
    switch (expr->kind) {
    case EXPR_NUMBER:
        say(printer, *expr->text.data == '.' ? "0" : "");
        buffer_add_text(printer->out, expr->text);
        break;
    case EXPR_VALUE:
    case EXPR_NAME:
    case EXPR_FREE:
        buffer_add_text(printer->out, expr->text);
        break;
    case EXPR_STRING:
        print_string(printer, expr->text);
        break;
    case EXPR_ARROWS:
        print_arrows(printer, expr);
        break;
    case EXPR_BOUND:
        print_variable(printer, expr->variable);
        break;
    case EXPR_STAR:
        print_star(printer, expr->parts[0]);
        break;
    case EXPR_INDEX:
        print(printer, expr->parts[0], TIGHT_ATOM);
        say(printer, "[");
        print(printer, expr->parts[1], TIGHT_ANY);
        say(printer, "]");
        break;
    case EXPR_IF:
        for (size_t i = 0; i < COUNT_OF(conditional); i++) {
            say(printer, conditional[i]);
            print(printer, expr->parts[i], TIGHT_ANY);
        }
        break;
    case EXPR_CHAIN:
        for (size_t i = 0; i < expr->count; i++) {
            say(printer, i ? relation_signs[expr->relations[i - 1]] : "");
            print(printer, expr->parts[i], TIGHT_RANGE);
        }
        break;
    case EXPR_CALL:
        print_call(printer, expr);
        break;
    case EXPR_LIST:
    case EXPR_GENERATOR:
        say(printer, "[");
        if (expr->kind == EXPR_LIST)
            print_items(printer, expr->parts, expr->count, TIGHT_ANY);
        else
            print_generator(printer, expr);
        say(printer, "]");
        break;
    case EXPR_GAME:
        say(printer, "{");
        print_items(printer, expr->parts, expr->left_count, TIGHT_RANGE);
        say(printer, "|");
        print_items(printer, expr->parts + expr->left_count, expr->count - expr->left_count,
                    TIGHT_RANGE);
        say(printer, "}");
        break;
    case EXPR_LAMBDA:
        print_lambda(printer, expr);
        break;
    case EXPR_CLAUSE:
        print_clause(printer, expr);
        break;
    default:
        if (expr->count == 2) {
            print_binary(printer, expr);
        } else if (expr->count) {
            say(printer, operators[expr->kind].sign);
            print(printer, expr->parts[0], operators[expr->kind].first);
        } else {
            say(printer, words[expr->kind]);
        }
    }
}

/* A value's text is an atom if it is a name, a numeral or a call. */
static bool is_written_as_atom(Text text)
{
    size_t at = 0, depth = 0;
    for (; at < text.length; at++) {
        char c = text.data[at];
        depth += (size_t)((c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}'));
        if (!depth && strchr("+-*/^ v", c))
            return false;
    }
    return true;
}

static Tightness tightness_of(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_IF:
    case EXPR_LAMBDA:
        return TIGHT_ANY;
    case EXPR_CHAIN:
        return TIGHT_CHAIN;
    case EXPR_STAR:
    case EXPR_ARROWS:
        return TIGHT_STAR;
    case EXPR_VALUE:
        return is_written_as_atom(expr->text) ? TIGHT_ATOM : TIGHT_RANGE;
    default:
        return operators[expr->kind].sign ? operators[expr->kind].own : TIGHT_ATOM;
    }
}

static void print(ExprPrinter *printer, const Expr *expr, Tightness least)
{
    if (printer->out->length >= printer->end)
        return;
    if (printer->depth == EXPR_HEIGHT_LIMIT) {
        say(printer, "…");
        return;
    }
    bool needs_brackets = tightness_of(expr) < least;
    printer->depth++;
    say(printer, needs_brackets ? "(" : "");
    print_bare(printer, expr);
    say(printer, needs_brackets ? ")" : "");
    printer->depth--;
}

void expr_print(Buffer *out, const Expr *expr)
{
    ExprPrinter printer = {out, out->length + MOST_BYTES, .root = expr};
    print(&printer, expr, TIGHT_ANY);
    if (out->length >= printer.end)
        say(&printer, "…");
    VECTOR_FREE(&printer.scope);
    table_free(&printer.taken);
}

const char *expr_text(Arena *arena, const Expr *expr)
{
    Buffer text = {0};
    expr_print(&text, expr);
    return buffer_finish(&text, arena);
}
