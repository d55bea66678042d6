/* Saying what is wrong with a false formula, and when the text has a reason for it. */
#include "gen/check/formula.h"

#include "engine/lang/list.h"
#include "engine/lang/numbers.h"

static bool evaluate_side(const Formula *formula, const Expr *side, Value *value)
{
    LangReport report = {0};
    UnaskedWork work = checker_begin_unasked(formula->checker);
    bool has_value =
        side && !side->has_free &&
        lang_evaluate_tree(formula->checker->engine, side, tex_language_flags(&formula->context),
                           &report) == STATUS_OK;
    checker_end_unasked(formula->checker, work);
    *value = report.value;
    return has_value;
}

/* A tuple of decimals is one row. What is shown whole has no entries. */
static Matrix entries_of(Engine *engine, Value value, uint32_t places)
{
    if (value.kind == VALUE_LIST && places && value.list->items)
        return (Matrix){.rows = 1, .columns = value.list->count, .entries = value.list->items};
    return value.kind == VALUE_MATRIX ? value_to_matrix(engine, value) : (Matrix){0};
}

static bool add_first_difference(const Formula *formula, Buffer *message, Value left, Value right,
                                 uint32_t places)
{
    Engine *engine = formula->checker->engine;
    Matrix a = entries_of(engine, left, places), b = entries_of(engine, right, places);
    for (size_t i = 0; a.rows == b.rows && a.columns == b.columns && i < a.rows * a.columns; i++) {
        if (lang_compare(engine, a.entries[i], b.entries[i], &(Error){0}) == STATUS_FALSE) {
            if (left.kind == VALUE_MATRIX)
                buffer_printf(message, ": in row %zu, column %zu", i / a.columns + 1,
                              i % a.columns + 1);
            else
                buffer_printf(message, ": in entry %zu", i + 1);
            buffer_printf(message, ", the engine computes %s on the left and %s on the right",
                          checker_show(formula->checker, a.entries[i], places),
                          checker_show(formula->checker, b.entries[i], places));
            return true;
        }
    }
    return false;
}

const char *falsehood_message(const Formula *formula, const TexLink *link, const Attempt *attempt)
{
    Checker *checker = formula->checker;
    const char *left = attempt->report.left, *right = attempt->report.right;
    Buffer message = {0};
    buffer_printf(&message, "the page says %s, which is false",
                  formula_tex(formula, link->range, SHOWN_IN_MESSAGE));
    Value sides[2];
    if (attempt->report.counterexample) {
        buffer_printf(&message, " for %s", attempt->report.counterexample);
        if (left && attempt->report.sides[0].kind == VALUE_REAL)
            left = checker_show(checker, attempt->report.sides[0], link->places);
        if (right && attempt->report.sides[1].kind == VALUE_REAL)
            right = checker_show(checker, attempt->report.sides[1], link->places);
    } else if (!evaluate_side(formula, link->left, &sides[0]) ||
               !evaluate_side(formula, link->right, &sides[1]) ||
               (!expr_is_call(link->claim, "sameset") &&
                add_first_difference(formula, &message, sides[0], sides[1], link->places))) {
        left = right = NULL;
    } else {
        left = checker_show(checker, sides[0], link->places);
        right = checker_show(checker, sides[1], link->places);
    }
    if (left && right)
        buffer_printf(&message, ": the engine computes %s on the left and %s on the right", left,
                      right);
    return buffer_finish(&message, checker->arena);
}

static bool is_plain_numeral(const Expr *side)
{
    side = side && side->kind == EXPR_NEGATE ? side->parts[0] : side;
    return side && side->kind == EXPR_NUMBER && side->text.length <= 2;
}

static bool looks_binary(const Expr *side, size_t least_digits)
{
    for (size_t i = 0; side && side->kind == EXPR_NUMBER && i < side->text.length; i++)
        if (side->text.data[i] > '1')
            return false;
    return side && side->kind == EXPR_NUMBER && side->text.length >= least_digits;
}

/* So many zeros and ones, well mixed, are seldom decimal. */
static bool is_string_of_bits(const Expr *side)
{
    size_t ones = 0, length = looks_binary(side, 8) ? side->text.length : 0;
    for (size_t i = 0; i < length; i++)
        ones += side->text.data[i] == '1';
    return ones > 3 && memchr(side->text.data, '0', side->text.length);
}

static bool has_only_bits(const Formula *formula, const TexLink *link)
{
    const char *tex = formula_tex(formula, link->range, SHOWN_IN_MESSAGE);
    return !tex[strcspn(tex, "456789")] && (strstr(tex, "01") || strstr(tex, "11"));
}

/* Only whole numbers and binary fractions are true in another ring or base and false in ours. */
static bool could_be_another_arithmetic(const Formula *formula, const TexLink *link)
{
    Value left, right;
    return (!link->shows_base || looks_binary(link->left, 3) || looks_binary(link->right, 3)) &&
           (!link->places || has_only_bits(formula, link)) &&
           evaluate_side(formula, link->left, &left) &&
           evaluate_side(formula, link->right, &right) && left.kind != VALUE_GAME &&
           right.kind != VALUE_GAME && left.kind != VALUE_REAL && right.kind != VALUE_REAL;
}

static bool is_posed_as_exercise(const Checker *checker)
{
    for (size_t i = checker->glossary.blocks.count; i--;) {
        const Node *block = checker->glossary.blocks.items[i];
        if (node_has_class(block, "solution") || node_has_class(block, "answer") ||
            node_has_class(block, "proof"))
            return false;
        if ((block->claim && block->claim->kind == CLAIM_EXERCISE) ||
            node_has_class(block, "exercise"))
            return narrative_vicinity_has(&checker->narrative,
                                          "whether false decide disprove wrong which")
                .length;
    }
    return false;
}

/* Moves one decimal of a tree up by half of its last place. */
typedef struct Nudge {
    Arena *arena;
    size_t passed, chosen;
} Nudge;

static const Expr *nudge_decimal(void *data, const Expr *node)
{
    Nudge *nudge = data;
    const char *point =
        node->kind == EXPR_NUMBER ? memchr(node->text.data, '.', node->text.length) : NULL;
    bool could_be_rounded = point && node->text.data + node->text.length - point > 2;
    return could_be_rounded && nudge->passed++ == nudge->chosen
               ? expr_leaf(nudge->arena, node->span, EXPR_NUMBER,
                           text_of(arena_printf(nudge->arena, "%.*s5", TEXT_ARGS(node->text))))
               : NULL;
}

static const Expr *distance(Arena *arena, const Expr *a, const Expr *b)
{
    return EXPR_BUILTIN(arena, a->span, "abs", expr_binary(arena, a->span, EXPR_SUBTRACT, a, b));
}

/* Whether rounding each of its decimals could, to first order, make the whole difference. */
static bool holds_within_roundings(const Formula *formula, const TexLink *link)
{
    enum { MOST_DECIMALS = 24 };
    Arena *arena = &formula->checker->trees;
    if (link->places < 2 || !link->left || !link->right || link->obstacle != TEX_CLOSED ||
        !(link->is_equation || link->if_shortened))
        return false;
    Span span = link->claim->span;
    const Expr *difference = expr_binary(arena, span, EXPR_SUBTRACT, link->left, link->right);
    const Expr *zero = expr_leaf(arena, span, EXPR_NUMBER, text_of("0")), *slack = zero;
    for (size_t i = 0; i < MOST_DECIMALS; i++) {
        Nudge nudge = {arena, .chosen = i};
        const Expr *nudged = expr_rewrite(arena, difference, nudge_decimal, &nudge);
        if (nudge.passed <= i)
            break;
        slack = expr_binary(arena, span, EXPR_ADD, slack, distance(arena, nudged, difference));
    }
    const Expr *claim =
        expr_relation(arena, span, distance(arena, difference, zero), EXPR_AT_MOST, slack);
    return formula_try(formula, claim).status == STATUS_OK;
}

/* A method of approximation gives a value that is near, and is no rounding. */
static bool is_an_estimate(const Formula *formula, const TexLink *link)
{
    static const char words[] = "approximate approximates approximating approximation "
                                "approximations estimate estimates estimating";
    if (!link->if_shortened || link->if_rounded || link->is_equation ||
        !narrative_vicinity_has(&formula->checker->narrative, words).length)
        return false;
    Arena *arena = &formula->checker->trees;
    Span span = link->claim->span;
    const Expr *hundredfold =
        expr_binary(arena, span, EXPR_MULTIPLY, expr_integer(arena, span, 100),
                    distance(arena, link->left, link->right));
    return formula_try(formula, expr_relation(arena, span, hundredfold, EXPR_AT_MOST,
                                              EXPR_BUILTIN(arena, span, "abs", link->left)))
               .status == STATUS_OK;
}

/* As in 5\frac{18}{38} - 3\frac{18}{38} = 2\frac{18}{38}. */
static bool holds_of_products(const Formula *formula, const TexLink *link)
{
    TexContext context = formula->context;
    context.multiplies_fractions = true;
    const TexLink *twin = link->has_mixed_number
                              ? formula_reread(formula, link, &context, formula->product_reading)
                              : NULL;
    return twin && formula_try(formula, twin->claim).status == STATUS_OK;
}

/* That of a ring which its section has named, and in which it holds; or 0. Modulo 2, every other
 * mistake would. */
static int64_t modulus_that_fits(const Formula *formula, const TexLink *link)
{
    Arena *arena = &formula->checker->trees;
    const int64_t *moduli = narrative_moduli(&formula->checker->narrative);
    bool is_equality = link->claim->kind == EXPR_CHAIN && link->claim->count == 2 &&
                       link->claim->relations[0] == EXPR_EQUAL;
    for (size_t i = 0; is_equality && !link->places && i < MOST_MODULI; i++) {
        if (moduli[i] <= 2)
            continue;
        const Expr *sides[] = {link->claim->parts[0], link->claim->parts[1]};
        Span span = link->claim->span;
        for (size_t k = 0; k < COUNT_OF(sides); k++) {
            if (sides[k]->kind == EXPR_LIST)
                sides[k] = EXPR_BUILTIN(arena, span, "matrix", sides[k]);
            sides[k] = EXPR_BUILTIN(arena, span, "residue", sides[k],
                                    expr_integer(arena, span, moduli[i]));
        }
        if (formula_try(formula, expr_relation(arena, span, sides[0], EXPR_EQUAL, sides[1]))
                .status == STATUS_OK)
            return moduli[i];
    }
    return 0;
}

/* The unit in the prose after a formula that ends with the link; or empty. */
static Text unit_after(const Formula *formula, const TexLink *link)
{
    static const char units[] =
        "b kb mb gb tb kib mib gib tib bit bits byte bytes kilobytes megabytes gigabytes ns µs μs "
        "ms s seconds minutes hours days weeks years hz khz mhz ghz gflops mm cm m km g kg inches "
        "feet miles degrees radians cents pence percent % k thousand million billion";
    const Node *next = formula->node->next;
    if (link->step + 1 < link->steps || !next || next->kind != NODE_TEXT)
        return (Text){0};
    const char *word = next->text + strspn(next->text, " \u00A0");
    Text unit = {word, strcspn(word, " .,;:)/\n")};
    return text_is_listed_any_case(unit, units) ? unit : (Text){0};
}

const char *falsehood_remedy(const Formula *formula, const TexLink *link)
{
    Checker *checker = formula->checker;
    const char *skip = checker_mark(checker, formula_span(formula, link->range), "unchecked");
    if (link->if_rounded && formula_try(formula, link->if_rounded).status == STATUS_OK)
        return "the decimal is correctly rounded: write \\approx, or set `decimals` to `rounded`";
    if (link->if_shortened && (link->if_rounded || !link->is_equation) &&
        formula_try(formula, link->if_shortened).status == STATUS_OK)
        return "the digits are cut short, and not rounded: round the last one and write \\approx, "
               "or write = and end them with \\ldots";
    if (holds_within_roundings(formula, link))
        return arena_printf(checker->arena,
                            "the sides differ by no more than rounding their decimals would "
                            "explain: write \\approx before one rounded result, or add %s",
                            skip);
    if (holds_of_products(formula, link))
        return "a whole number before a proper fraction makes a mixed number: for a product, write "
               "\\cdot";
    Text unit = unit_after(formula, link);
    return unit.length ? arena_printf(checker->arena,
                                      "if the unit ‘%.*s’ belongs to one side only, write both "
                                      "sides in one unit, or add %s",
                                      TEXT_ARGS(unit), skip)
                       : NULL;
}

const char *falsehood_excuse(const Formula *formula, const TexLink *link)
{
    static const char denials[] =
        "false falsehood untrue wrong incorrect absurd impossible contradiction contradicts "
        "contradictory contradicting nonsense not never cannot longer would were inconsistent "
        "mistake "
        "whether ?";
    static const char rings[] =
        "mod modulo modulus pmod bmod modular residue residues ring binary "
        "boolean xor bitwise nim nimber nimbers ordinal ordinals cyclic adic";
    Checker *checker = formula->checker;
    const Narrative *narrative = &checker->narrative;
    if (link->if_shortened && formula_try(formula, link->if_shortened).status == STATUS_OK)
        return "it holds if the digits are rounded or cut short";
    if (holds_within_roundings(formula, link))
        return "it may hold of the numbers that its decimals were rounded from";
    if (is_an_estimate(formula, link))
        return "the text speaks of an estimate, and this is within one part in a hundred";
    if (holds_of_products(formula, link))
        return "it holds if a number before a fraction multiplies it";
    Text unit = unit_after(formula, link);
    if (unit.length)
        return arena_printf(checker->arena, "the unit ‘%.*s’ may belong to one side only",
                            TEXT_ARGS(unit));
    if (!link->shows_base && is_plain_numeral(link->left) && is_plain_numeral(link->right))
        return "two small numerals are seldom mixed up by mistake";
    if (is_string_of_bits(link->left) || is_string_of_bits(link->right))
        return "its digits may be binary";
    Text word = narrative_sentence_has(narrative, denials);
    if (word.length)
        return arena_printf(checker->arena, "its sentence has ‘%.*s’, so it may not be asserted",
                            TEXT_ARGS(word));
    /* What an induction assumes is meant to be true. */
    bool is_supposed =
        narrative_follows(narrative, "if suppose supposing assume assuming unless statement") &&
        !narrative_vicinity_has(narrative, "inductive induction").length;
    bool is_listed = narrative_stands_alone(narrative) &&
                     narrative_vicinity_has(narrative, "false statements whether decide").length;
    if (is_supposed || is_listed || is_posed_as_exercise(checker))
        return "it seems to be supposed or posed, and not asserted";
    if (expr_is_call(link->claim, "congruent") || !could_be_another_arithmetic(formula, link))
        return NULL;
    int64_t modulus = modulus_that_fits(formula, link);
    if (modulus)
        return arena_printf(checker->arena,
                            "it holds modulo %lld, and the text has named that ring",
                            (long long)modulus);
    word = narrative_sentence_has(narrative, "operation operations");
    if (!word.length && !link->is_equation)
        word = narrative_vicinity_has(narrative, "operation operations");
    if (!word.length &&
        !narrative_vicinity_has(narrative, "polynomial eigenvalue eigenvalues").length)
        word = narrative_vicinity_has(narrative, "characteristic");
    if (!word.length)
        word = narrative_vicinity_has(narrative, rings);
    if (word.length)
        return arena_printf(checker->arena,
                            "the text has ‘%.*s’, so it may be in another arithmetic",
                            TEXT_ARGS(word));
    return narrative_names_finite_ring(narrative)
               ? "the text names a finite ring, in which it may hold"
               : NULL;
}
