/* A tree as TeX, for real numbers and functions that a page shows. */
#include "engine/lang/expr.h"

typedef enum TexTightness { AS_SUM, AS_PRODUCT, AS_POWER, AS_ATOM } TexTightness;

static void typeset(Buffer *out, const Expr *expr, TexTightness least);

static TexTightness tightness_of(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_NEGATE:
    case EXPR_LAMBDA:
        return AS_SUM;
    case EXPR_MULTIPLY:
        return AS_PRODUCT;
    case EXPR_CALL:
    case EXPR_DIVIDE:
    case EXPR_POWER:
        return AS_POWER;
    default:
        return AS_ATOM;
    }
}

static void typeset_between(Buffer *out, const char *before, const Expr *expr, const char *after)
{
    buffer_add(out, before);
    typeset(out, expr, AS_SUM);
    buffer_add(out, after);
}

static void typeset_name(Buffer *out, Text name)
{
    static const char commands[] = "pi sin cos tan arcsin arccos arctan ln arg zeta sinh cosh tanh";
    bool is_command = text_is_listed(name, commands), is_letter = text_characters(name) == 1;
    buffer_add(out, is_command ? "\\" : is_letter ? "" : "\\operatorname{");
    for (size_t i = 0; i < name.length; i++) {
        buffer_add(out, name.data[i] == '_' ? "\\" : "");
        buffer_add_char(out, name.data[i]);
    }
    buffer_add(out, is_command ? " " : is_letter ? "" : "}");
}

static void typeset_call(Buffer *out, const Expr *call)
{
    static const char *const notations[][3] = {
        {"sqrt", "\\sqrt{", "}"}, {"exp", "e^{", "}"}, {"abs", "\\left|", "\\right|"}};
    for (size_t i = 0; call->count == 1 && i < COUNT_OF(notations); i++) {
        if (expr_is_call(call, notations[i][0])) {
            typeset_between(out, notations[i][1], call->parts[0], notations[i][2]);
            return;
        }
    }
    typeset_name(out, call->text);
    buffer_add(out, "\\left(");
    for (size_t i = 0; i < call->count; i++)
        typeset_between(out, i ? ", " : "", call->parts[i], "");
    buffer_add(out, "\\right)");
}

/* A numeral needs no dot before a letter or a root. */
static bool may_juxtapose(const Expr *a, const Expr *b)
{
    b = b->kind == EXPR_POWER ? b->parts[0] : b;
    return a->kind == EXPR_NUMBER &&
           (b->kind == EXPR_NAME || b->kind == EXPR_BOUND || expr_is_call(b, "sqrt"));
}

static void typeset_source(Buffer *out, const Expr *expr)
{
    Buffer source = {0};
    expr_print(&source, expr);
    buffer_add(out, "\\texttt{");
    for (size_t i = 0; i < source.length; i++) {
        char c = source.data[i];
        if (c == '\\' || c == '^' || c == '~')
            buffer_add(out, c == '\\'  ? "\\textbackslash{}"
                            : c == '^' ? "\\textasciicircum{}"
                                       : "\\textasciitilde{}");
        else
            buffer_printf(out, "%s%c", strchr("{}$&#%_", c) ? "\\" : "", c);
    }
    buffer_add_char(out, '}');
    buffer_free(&source);
}

static void typeset_bare(Buffer *out, const Expr *expr)
{
    const Expr *a = expr->count ? expr->parts[0] : NULL,
               *b = expr->count > 1 ? expr->parts[1] : NULL;
    if (expr->kind == EXPR_NUMBER) {
        buffer_add_text(out, expr->text);
    } else if (expr->kind == EXPR_NAME || expr->kind == EXPR_FREE || expr->kind == EXPR_BOUND) {
        typeset_name(out, expr->text);
    } else if (expr->kind == EXPR_CALL) {
        typeset_call(out, expr);
    } else if (a && expr->kind == EXPR_NEGATE) {
        buffer_add_char(out, '-');
        typeset(out, a, AS_PRODUCT);
    } else if (b && (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT)) {
        typeset_between(out, "", a, expr->kind == EXPR_ADD ? " + " : " - ");
        typeset(out, b, AS_PRODUCT);
    } else if (b && expr->kind == EXPR_MULTIPLY) {
        typeset(out, a, AS_PRODUCT);
        buffer_add(out, may_juxtapose(a, b) ? "" : " \\cdot ");
        typeset(out, b, AS_PRODUCT);
    } else if (b && expr->kind == EXPR_DIVIDE) {
        typeset_between(out, "\\frac{", a, "}");
        typeset_between(out, "{", b, "}");
    } else if (b && expr->kind == EXPR_POWER) {
        typeset(out, a, AS_ATOM);
        typeset_between(out, "^{", b, "}");
    } else if (a && expr->kind == EXPR_LAMBDA && expr->binder->count == 1) {
        typeset_name(out, expr->binder->variables[0].name);
        typeset_between(out, " \\mapsto ", a, "");
    } else {
        typeset_source(out, expr);
    }
}

static void typeset(Buffer *out, const Expr *expr, TexTightness least)
{
    bool needs_brackets = tightness_of(expr) < least;
    buffer_add(out, needs_brackets ? "\\left(" : "");
    typeset_bare(out, expr);
    buffer_add(out, needs_brackets ? "\\right)" : "");
}

void expr_print_tex(Buffer *out, const Expr *expr)
{
    if (expr_is_too_large(expr))
        buffer_add(out, "\\ldots");
    else
        typeset(out, expr, AS_SUM);
}
