/* Equations with free variables, which nobody marked. One that holds for all values gets a tick.
 * One that does not is usually an equation to solve, and is doubted only if it looks like a slip.
 */
#include "gen/check/formula.h"

#include "engine/lang/symbolic/identity.h"

enum { LEAST_SLIP = 9, LARGEST_LAW = 12, LARGEST_SLIP = 120, LARGEST_IDENTITY = 600 };

static bool covers(ExprNames all, ExprNames some)
{
    for (size_t i = 0; i < some.count; i++) {
        size_t k = 0;
        while (k < all.count && !text_equals(all.items[k], some.items[i]))
            k++;
        if (k == all.count)
            return false;
    }
    return true;
}

/* Among letters, e and i may be an identity element or a quaternion. */
static bool is_word_in_letters(const Expr *tree)
{
    if (tree->kind == EXPR_POWER)
        return is_word_in_letters(tree->parts[0]) &&
               !(tree->parts[0]->kind == EXPR_NAME && tree->parts[1]->has_free);
    if (tree->kind == EXPR_MULTIPLY)
        return is_word_in_letters(tree->parts[0]) && is_word_in_letters(tree->parts[1]);
    return tree->kind == EXPR_FREE || (tree->kind == EXPR_NUMBER && text_is(tree->text, "1")) ||
           (tree->kind == EXPR_NAME && text_is_listed(tree->text, "e i"));
}

static bool has_letter_among(const Expr *tree, ExprKind kind, const char *names)
{
    bool has = tree->kind == kind && text_is_listed(tree->text, names);
    for (size_t i = 0; !has && i < tree->count; i++)
        has = has_letter_among(tree->parts[i], kind, names);
    return has;
}

static bool multiplies_letters(const Expr *tree)
{
    bool does =
        (tree->kind == EXPR_MULTIPLY && tree->parts[0]->has_free && tree->parts[1]->has_free) ||
        (tree->kind == EXPR_POWER && tree->parts[0]->has_free && tree->parts[0]->kind != EXPR_FREE);
    for (size_t i = 0; !does && i < tree->count; i++)
        does = multiplies_letters(tree->parts[i]);
    return does;
}

static bool has_product(const Expr *tree, const Expr *first, const Expr *second)
{
    bool has = tree->kind == EXPR_MULTIPLY && expr_equals(tree->parts[0], first) &&
               expr_equals(tree->parts[1], second);
    for (size_t i = 0; !has && i < tree->count; i++)
        has = has_product(tree->parts[i], first, second);
    return has;
}

/* As in ab − ba = 0, where the order must matter, and in f⁻¹ = 1/f. */
static bool treats_letters_as_maps(const Expr *claim, const Expr *tree)
{
    bool does = false;
    if (tree->kind == EXPR_MULTIPLY) {
        const Expr *a = tree->parts[0], *b = tree->parts[1];
        does = a->has_free && b->has_free && !expr_equals(a, b) && has_product(claim, b, a);
    } else if (tree->kind == EXPR_POWER) {
        const Expr *base = tree->parts[0], *exponent = tree->parts[1];
        does = base->kind == EXPR_FREE && text_is_listed(base->text, "f g") &&
               exponent->kind == EXPR_NEGATE && text_is(exponent->parts[0]->text, "1");
    }
    for (size_t i = 0; !does && i < tree->count; i++)
        does = treats_letters_as_maps(claim, tree->parts[i]);
    return does;
}

/* ab = ba is true of numbers, but is only ever written of other things. */
static bool may_rest_on_commuting(const Formula *formula, const TexLink *link, size_t letters)
{
    static const char topics[] = "commute commutes commutative noncommutative commuting group "
                                 "groups ring rings matrix matrices "
                                 "quaternion quaternions operator operators permutation "
                                 "permutations algebra ordinal ordinals";
    bool are_words = is_word_in_letters(link->left) && is_word_in_letters(link->right);
    if (link->may_not_commute || (are_words && has_letter_among(link->claim, EXPR_NAME, "e i")))
        return true;
    /* In a long computation, products are turned round for no reason. */
    if (link->claim->size <= LARGEST_LAW && treats_letters_as_maps(link->claim, link->claim))
        return true;
    /* Not even addition commutes for ordinals. */
    if (has_letter_among(link->claim, EXPR_FREE, "alpha beta gamma delta kappa lambda xi") &&
        narrative_speaks_of(&formula->checker->narrative, "ordinal ordinals"))
        return true;
    if (letters < 2 || !multiplies_letters(link->claim))
        return false;
    return are_words || narrative_sentence_has(&formula->checker->narrative, topics).length ||
           narrative_vicinity_has(&formula->checker->narrative,
                                  "commute commutes noncommutative quaternion quaternions")
               .length;
}

Attempt formula_prove_or_sample(const Formula *formula, const Expr *claim,
                                Attempt (*run)(const Formula *, const Expr *))
{
    Attempt attempt = run(formula, claim);
    return attempt.report.error.lacks_proof
               ? run(formula, formula_quantify(formula, "sampled", claim))
               : attempt;
}

static bool holds_everywhere(const Formula *formula, const TexLink *link)
{
    return link->claim && link->is_equation && link->claim->has_free &&
           formula_prove_or_sample(formula, link->claim, formula_try).status == STATUS_OK;
}

/* Between two steps that are identities, or at one end of three. */
static bool is_step_among_identities(const Formula *formula, const TexLink *link)
{
    const TexLink *first = formula->reading.links, *end = first + formula->reading.count;
    ptrdiff_t before = link->step == 0 ? 2 : -1, after = link->step + 1 == link->steps ? -2 : 1;
    return link->steps >= 3 && link + before >= first && link + before < end &&
           link + after >= first && link + after < end &&
           holds_everywhere(formula, link + before) && holds_everywhere(formula, link + after);
}

/* k + 3 = k + 7 is no slip, and nor is an equation of matrices, which mostly defines an operation.
 */
static bool could_be_slip(const Expr *claim)
{
    Exprs waiting = {0};
    bool has_product = false, has_matrix = false;
    VECTOR_PUSH(&waiting, claim);
    while (waiting.count) {
        const Expr *node = waiting.items[--waiting.count];
        has_product |=
            node->kind == EXPR_CALL || (node->kind >= EXPR_MULTIPLY && node->kind <= EXPR_POWER);
        has_matrix |= expr_is_call(node, "matrix");
        for (size_t i = 0; i < node->count && !expr_is_call(node, "det"); i++)
            VECTOR_PUSH(&waiting, node->parts[i]);
    }
    VECTOR_FREE(&waiting);
    return has_product && !has_matrix && claim->size >= LEAST_SLIP && claim->size <= LARGEST_SLIP;
}

static bool judge_failure(const Formula *formula, const TexLink *link, const Attempt *attempt)
{
    Checker *checker = formula->checker;
    const Narrative *narrative = &checker->narrative;
    Cue cue = narrative_cue(narrative);
    /* An i that was once an index may be the imaginary unit again. */
    if (has_letter_among(link->claim, EXPR_FREE, "i") &&
        narrative_vicinity_has(narrative, "complex imaginary").length)
        return false;
    if (link->certainty == TEX_POSSIBLE || !could_be_slip(link->claim) || cue == CUE_POSES ||
        cue == CUE_DEFINES || narrative_follows(narrative, "if suppose assume when with unless") ||
        narrative_sentence_has(narrative,
                               "not false wrong incorrect only solve solution solutions iff ?")
            .length ||
        narrative_vicinity_has(narrative, "mod modulo pmod bmod characteristic boolean").length)
        return false;
    UnaskedWork work = checker_begin_unasked(checker);
    const char *slip = find_slip(formula, link->claim);
    checker_end_unasked(checker, work);
    if (!slip && !is_step_among_identities(formula, link))
        return false;
    const char *why = slip ? arena_printf(&checker->trees, "it would be an identity %s", slip)
                           : "the steps around it are identities";
    formula_doubt(formula, link, falsehood_message(formula, link, attempt),
                  link->reading ? arena_printf(&checker->trees, "%s, if %s", why, link->reading)
                                : why);
    return true;
}

static const char *domain_in_words(const Formula *formula, const Expr *claim)
{
    Checker *checker = formula->checker;
    ExprNames names = expr_free_names(&checker->trees, claim);
    const Expr *lambda = expr_lambda(&checker->trees, claim->span, names.items, names.count, claim);
    const char *naturals = NULL;
    UnaskedWork work = checker_begin_unasked(checker);
    for (size_t i = 0; i < names.count; i++)
        if (identity_counts_with(checker->engine, lambda, i))
            naturals = arena_printf(&checker->trees, "%s%s%.*s", naturals ? naturals : "",
                                    naturals ? ", " : "", TEXT_ARGS(names.items[i]));
    checker_end_unasked(checker, work);
    return naturals ? arena_printf(&checker->trees, "real numbers (%s natural)", naturals)
                    : "real numbers";
}

bool check_identity(const Formula *formula, TexLink *link)
{
    Checker *checker = formula->checker;
    if (!link->is_equation || link->claim->size > LARGEST_IDENTITY || link->left->kind == EXPR_FREE)
        return false;
    ExprNames left = expr_free_names(&checker->trees, link->left),
              right = expr_free_names(&checker->trees, link->right);
    bool has_left = covers(right, left), has_right = covers(left, right);
    if ((!has_left && !has_right) ||
        may_rest_on_commuting(formula, link, has_left ? right.count : left.count))
        return false;
    Attempt attempt = formula_prove_or_sample(formula, link->claim, formula_try);
    if (attempt.status == STATUS_FALSE)
        return has_left && has_right && !attempt.report.samples &&
               judge_failure(formula, link, &attempt);
    if (attempt.status != STATUS_OK)
        return false;
    formula_record(formula, link, &attempt,
                   arena_printf(&checker->trees,
                                "%s%sits letters are %s, at which both sides are defined",
                                link->reading ? link->reading : "", link->reading ? "; " : "",
                                domain_in_words(formula, link->claim)));
    return true;
}
