/* Whether a false identity is one numeral or one sign away from a true one. */
#include "gen/check/formula.h"

enum { NEAREST = 10, LARGEST_GUESS = 12, LONGEST_NUMERAL = 9, LARGEST_TRIFLE = 12 };

/* Changes the node at one place, counted from the root down. */
typedef struct Mending {
    Arena *arena;
    size_t target, seen;
    int64_t numeral;   /* for a numeral to become */
    const Expr *found; /* what stood there */
} Mending;

static const Expr *mended_node(void *data, const Expr *node)
{
    Mending *mending = data;
    if (mending->seen++ != mending->target)
        return mending->seen > mending->target ? node : NULL;
    mending->found = node;
    if (node->kind == EXPR_NUMBER)
        return expr_integer(mending->arena, node->span, mending->numeral);
    if (node->kind == EXPR_ADD || node->kind == EXPR_SUBTRACT)
        return expr_binary(mending->arena, node->span,
                           node->kind == EXPR_ADD ? EXPR_SUBTRACT : EXPR_ADD, node->parts[0],
                           node->parts[1]);
    return node->kind == EXPR_NEGATE ? node->parts[0] : node;
}

static const Expr *mended(Arena *arena, const Expr *claim, size_t target, int64_t numeral)
{
    return expr_rewrite(arena, claim, mended_node, &(Mending){arena, target, .numeral = numeral});
}

/* With 1x or x^1 in it, a short equation is true too easily. */
static bool has_idle_one(const Expr *tree)
{
    const Expr *operand = tree->kind == EXPR_POWER      ? tree->parts[1]
                          : tree->kind == EXPR_MULTIPLY ? tree->parts[0]
                                                        : NULL;
    bool has = operand && operand->kind == EXPR_NUMBER && text_is(operand->text, "1");
    for (size_t i = 0; !has && i < tree->count; i++)
        has = has_idle_one(tree->parts[i]);
    return has;
}

/* It must make an identity, and not merely make the sides the same. */
static bool mends(const Formula *formula, const Expr *claim, size_t target, int64_t numeral)
{
    Checker *checker = formula->checker;
    if (checker->engine->budget.steps_left < claim->size * 100)
        return false;
    ArenaMark trees = arena_mark(&checker->trees), scratch = arena_mark(&checker->engine->scratch);
    const Expr *other = mended(&checker->trees, claim, target, numeral);
    bool holds = !expr_equals(other->parts[0], other->parts[1]) &&
                 (has_idle_one(claim) || !has_idle_one(other) || other->size > LARGEST_TRIFLE) &&
                 formula_prove_or_sample(formula, other, formula_run).status == STATUS_OK;
    arena_rewind(&checker->trees, trees);
    arena_rewind(&checker->engine->scratch, scratch);
    return holds;
}

static const Expr *difference_at_a_point(Arena *arena, const Expr *claim)
{
    const Expr *tree =
        expr_binary(arena, claim->span, EXPR_SUBTRACT, claim->parts[0], claim->parts[1]);
    ExprNames names = expr_free_names(arena, tree);
    for (size_t i = 0; i < names.count; i++)
        tree = expr_substitute(arena, tree, names.items[i],
                               expr_integer(arena, claim->span, 7 - 2 * (int64_t)(i % 3)));
    return tree;
}

/* The numeral that makes the sides agree at one point, if they depend on it linearly; or 0. */
static int64_t solved_numeral(const Formula *formula, const Expr *claim, size_t target)
{
    Arena *arena = &formula->checker->trees;
    Span span = claim->span;
    const Expr *at_one = difference_at_a_point(arena, mended(arena, claim, target, 1));
    const Expr *at_two = difference_at_a_point(arena, mended(arena, claim, target, 2));
    const Expr *steps = expr_binary(arena, span, EXPR_DIVIDE, at_one,
                                    expr_binary(arena, span, EXPR_SUBTRACT, at_one, at_two));
    LangReport report;
    bool is_found =
        lang_evaluate_tree(formula->checker->engine, EXPR_BUILTIN(arena, span, "round", steps),
                           tex_language_flags(&formula->context), &report) == STATUS_OK;
    return is_found && report.value.kind == VALUE_INTEGER && report.value.integer < INT32_MAX
               ? report.value.integer + 1
               : 0;
}

static const char *mend_numeral(const Formula *formula, const Expr *claim, size_t target,
                                Text digits)
{
    Arena *arena = &formula->checker->trees;
    if (digits.length >= LONGEST_NUMERAL || memchr(digits.data, '.', digits.length))
        return NULL;
    int64_t shown = strtol(arena_text(arena, digits), NULL, 10);
    int64_t solved = solved_numeral(formula, claim, target);
    for (int64_t i = 0; i <= 2 * NEAREST + LARGEST_GUESS; i++) {
        int64_t other = !i                 ? solved
                        : i <= 2 * NEAREST ? shown + (i % 2 ? (i + 1) / 2 : -i / 2)
                                           : i - 2 * NEAREST;
        bool is_tried =
            i && (other == solved || (i > 2 * NEAREST && llabs(other - shown) <= NEAREST));
        if (other > 0 && other != shown && !is_tried && mends(formula, claim, target, other))
            return arena_printf(arena, "with %d for %d", (int)other, (int)shown);
    }
    return NULL;
}

const char *find_slip(const Formula *formula, const Expr *claim)
{
    Arena *arena = &formula->checker->trees;
    const char *words = NULL;
    for (size_t target = 1; !words && target < claim->size; target++) {
        Mending mending = {arena, target};
        if (expr_rewrite(arena, claim, mended_node, &mending) == claim)
            continue;
        ExprKind kind = mending.found->kind;
        if (kind == EXPR_NUMBER)
            words = mend_numeral(formula, claim, target, mending.found->text);
        else if (mends(formula, claim, target, 0))
            words = kind == EXPR_ADD        ? "with − for one +"
                    : kind == EXPR_SUBTRACT ? "with + for one −"
                                            : "without one −";
    }
    return words;
}
