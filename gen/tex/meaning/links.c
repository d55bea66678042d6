/* The links of one chain, with what only the whole chain can say: its modulus, and whether it is
 * about games. */
#include "gen/tex/meaning/chains.h"

typedef struct ChainReader {
    Reader *reader;
    const Chain *chain;
    Operand *operands;
    ItemSpan *moduli; /* for each side, the modulus that it ends with; or an empty span */
    const Expr *ring; /* the modulus of every = in it, or NULL */
    size_t count;     /* its sides, less a last one that only names the ring */
    unsigned uses;
    bool has_congruence, has_modulus, has_tuple, has_number, may_be_modular;
} ChainReader;

Span range_of(ItemSpan span)
{
    uint32_t from = UINT32_MAX, to = 0;
    for (const Item *item = span.from; item < span.to; item++) {
        /* An infix fraction, such as \choose makes, starts at its top. */
        if (item_has_kind(item, ATOM_FRACTION) && item->atom->above->range.length &&
            item->atom->above->range.offset < from)
            from = item->atom->above->range.offset;
        if (item->atom) {
            from = item->atom->range.offset < from ? item->atom->range.offset : from;
            to = span_end(item->atom->range) > to ? span_end(item->atom->range) : to;
        }
    }
    return to ? span_between(from, to) : (Span){0};
}

static const char *variable_reason(Reader *reader, const Atom *variable)
{
    if (variable->code == U'′')
        return "a primed letter is a free variable";
    Buffer letter = {0};
    buffer_add_codepoint(&letter, variable->code);
    const char *reason =
        arena_printf(reader->arena, "%s is a free variable", buffer_string(&letter));
    buffer_free(&letter);
    return reason;
}

static const Atom *variable_in(Reader *reader, const TexLink *link)
{
    const Atom *variable = span_free_variable(reader, link->extent->left);
    return variable ? variable : span_free_variable(reader, link->extent->rest);
}

void link_fail(Reader *reader, TexLink *link)
{
    link->obstacle = reader->obstacle;
    link->reason = reader->reason;
    link->claim = link->left = link->right = NULL;
    link->is_equation = false;
    const Atom *variable = variable_in(reader, link);
    link->has_variable = variable || link->obstacle == TEX_FREE_VARIABLE;
    bool is_letter = variable && variable->kind == ATOM_SYMBOL;
    if (link->obstacle <= TEX_AMBIGUOUS && is_letter) {
        link->obstacle = TEX_FREE_VARIABLE;
        link->reason = variable_reason(reader, variable);
    }
    reader->obstacle = TEX_CLOSED;
}

/* Where the side's modulus starts, or its end. Only a congruence may drop the parentheses. */
static const Item *find_modulus(ItemSpan side, bool is_congruence)
{
    int depth = 0;
    for (const Item *item = side.from; item < side.to; depth += (item++)->nesting) {
        ItemSpan rest = {item, side.to};
        bool may_start = !depth && item > side.from && (!item->code || item->code == '(');
        if (may_start && span_starts_modulus(rest) &&
            (item->code == '(' ? span_closer(rest) == side.to - 1 : is_congruence))
            return item;
    }
    return side.to;
}

static bool has_congruence(const Chain *chain)
{
    for (size_t i = 1; i < chain->sides.count; i++)
        if (chain->sides.items[i].relation->code == U'≡')
            return true;
    return false;
}

bool chain_has_modular_equality(const Chain *chain)
{
    ItemSpan last = chain->sides.items[chain->sides.count - 1].span;
    return find_modulus(last, false) < last.to && !has_congruence(chain);
}

/* Where the unit that ends a side starts, as in 7 cm or 3 m/s²; or its end. */
static const Item *find_unit(Reader *reader, ItemSpan span)
{
    enum { LONGEST_UNIT = 6 };
    for (const Item *item = span.to - 1; item > span.from && span.to - item <= LONGEST_UNIT;
         item--) {
        if (item_is_unit(item) && !atom_is_bound(reader, item->atom, NULL))
            return item;
        if (item->kind != ITEM_SCRIPTS && item->code != '/' && !item_word(item).length &&
            !(item->code && item->atom->font == FONT_ROMAN))
            break;
    }
    return span.to;
}

static Operand read_operand(Reader *reader, ItemSpan span, const char *doubt)
{
    reader->found = (Gleanings){0};
    const Item *unit = span.from < span.to ? find_unit(reader, span) : span.to;
    Term term =
        doubt ? reader_doubt(reader, doubt) : read_span(reader, (ItemSpan){span.from, unit});
    Operand operand = {term, span, reader->found, .obstacle = reader->obstacle,
                       .reason = reader->reason};
    Buffer words = {0};
    for (const Item *item = unit; item < span.to; item++)
        tex_add_plain_text(&(Atom){item->atom->kind, .code = item->code, .text = item->atom->text,
                                   .above = item->atom->above},
                           &words);
    if (unit < span.to)
        operand.unit = text_trim(text_of(buffer_finish(&words, reader->arena)));
    reader->obstacle = TEX_CLOSED;
    return operand;
}

/* A unit may be left out if both sides have it, or if it follows the result of a computation. */
static void weigh_units(Reader *reader, const Operand *left, const Operand *right)
{
    static const char scales[] =
        "hundred thousand million billion trillion dozen percent k K M halves thirds "
        "quarters fifths squared cubed factorial times";
    Text unit = right->unit.length ? right->unit : left->unit, first = unit;
    if (!unit.length)
        return;
    for (first.length = 0; first.length < unit.length && ascii_is_letter(unit.data[first.length]);)
        first.length++;
    const Operand *bare = right->unit.length ? left : right;
    if (bare->unit.length ? !text_equals(left->unit, right->unit)
                          : term_has(bare->term, TRAIT_ROUNDED) || text_is_listed(first, scales))
        reader_doubt(reader, "a word after a number may change its value");
    reader_guess(
        reader, TEX_LIKELY,
        arena_printf(reader->arena, "‘%.*s’ is only a unit", TEXT_ARGS(text_clip(unit, 40))));
}

static bool is_prime(long n)
{
    for (long divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0)
            return false;
    return n > 1;
}

/* The modulus of ℤ/7ℤ, ℤ/7, ℤ_7 or 𝔽_7; or NULL. */
static const Expr *ring_named(Reader *reader, ItemSpan span)
{
    ptrdiff_t length = span.to - span.from;
    if (length < 2 || (span.from->code != U'ℤ' && span.from->code != U'𝔽'))
        return NULL;
    const Atom *numeral = NULL;
    if (length == 2 && span.from[1].kind == ITEM_SCRIPTS && !span.from[1].atom->above)
        numeral = span.from[1].atom->below;
    else if (span.from[1].code == '/' &&
             (length == 3 || (length == 4 && span.from[3].code == U'ℤ')))
        numeral = span.from[2].atom;
    if (!numeral || numeral->kind != ATOM_NUMBER ||
        memchr(numeral->text.data, '.', numeral->text.length))
        return NULL;
    Term modulus = {reader_leaf(reader, EXPR_NUMBER, numeral->text), .traits = TRAIT_NUMERAL};
    return span.from->code == U'ℤ' || is_prime(term_small_integer(modulus)) ? modulus.tree : NULL;
}

static bool is_lone_numeral(ItemSpan span)
{
    return span.from < span.to && item_has_kind(span.from, ATOM_NUMBER) &&
           (span.to == span.from + 1 ||
            (span.to == span.from + 2 && span.from[1].kind == ITEM_SCRIPTS &&
             !span.from[1].atom->above));
}

/* Whether the relation before that side could be a shift of bits, as in 5 ≪ 3 = 40, or half of
 * one, as in 5 << 3. Its neighbours are then not whole sides. */
static bool could_be_shift(const Chain *chain, size_t index)
{
    if (!index || index >= chain->sides.count)
        return false;
    const ChainSide *side = &chain->sides.items[index];
    uint32_t code = side->relation->code;
    if (code == U'≪' || code == U'≫')
        return is_lone_numeral(side[-1].span) && is_lone_numeral(side->span);
    return (code == '<' || code == '>') &&
           ((index > 1 && side[-1].relation + 1 == side->relation &&
             side[-1].relation->code == code) ||
            (index + 1 < chain->sides.count && side[1].relation == side->relation + 1 &&
             side[1].relation->code == code));
}

/* 110 ‖ 101 may be one string. Between two single digits, ∥ is still the relation of games. */
static bool could_join_strings(const Chain *chain, size_t index)
{
    const ChainSide *side = index && index < chain->sides.count ? &chain->sides.items[index] : NULL;
    if (!side || item_is_negated(side->relation) || !is_lone_numeral(side[-1].span) ||
        !is_lone_numeral(side->span))
        return false;
    return side->relation->code == U'‖' ||
           (side->relation->code == U'∥' &&
            (chain->sides.count > 2 || side[-1].span.from->atom->text.length > 1 ||
             side->span.from->atom->text.length > 1));
}

static const char *doubt_about_side(const Chain *chain, size_t index)
{
    if (could_join_strings(chain, index) || could_join_strings(chain, index + 1))
        return "between numerals, two bars could join strings";
    if (could_be_shift(chain, index) || could_be_shift(chain, index + 1))
        return "≪ or ≫ could be a relation or a shift of bits";
    ItemSpan span = chain->sides.items[index].span;
    if (index + 1 < chain->sides.count && span.from < span.to && span.to[-1].code == ':' &&
        span.to->code == '=')
        return ":= makes a definition, which is neither true nor false";
    return chain->sides.items[index].doubt;
}

static void read_sides(ChainReader *chain)
{
    for (size_t i = 0; i < chain->count; i++) {
        const ChainSide *side = &chain->chain->sides.items[i];
        const Item *modulus = i ? find_modulus(side->span, chain->has_congruence) : side->span.to;
        chain->moduli[i] = (ItemSpan){modulus, side->span.to};
        chain->has_modulus |= modulus < side->span.to;
        ItemSpan span = {side->span.from, modulus};
        Operand operand = read_operand(chain->reader, span, doubt_about_side(chain->chain, i));
        chain->operands[i] = operand;
        uint32_t code = i ? side->relation->code : 0;
        bool is_game_relation = code == U'∥' || code == U'‖' || code == U'⊲' || code == U'⊳' ||
                                code == U'⧏' || code == U'⧐';
        chain->uses |= operand.found.uses | (is_game_relation ? USES_GAME : 0);
        chain->has_tuple |= !operand.obstacle && operand.term.sort == SORT_TUPLE;
        chain->has_number |= !operand.obstacle && operand.term.sort == SORT_NUMBER;
    }
}

/* A modulus covers the links back to the one before. Beside ≡, a plain = is exact. */
static bool read_modulus(ChainReader *chain, const Item *relation, ItemSpan span, Term *modulus)
{
    Reader *reader = chain->reader;
    bool is_equality = relation->code == '=';
    if (span.from == span.to && chain->ring) {
        if (!is_equality && relation->code != U'≡')
            reader_doubt(reader, "residues are only equal or unequal");
        *modulus = term_of(reader, chain->ring, SORT_NUMBER);
        return true;
    }
    if (span.from == span.to) {
        if (is_equality && !chain->has_congruence && (chain->has_modulus || chain->may_be_modular))
            reader_doubt(reader, "it is not clear which relations a modulus covers");
        return false;
    }
    if (is_equality ? item_is_negated(relation) && chain->has_congruence
                    : relation->code != U'≡' && !chain->has_congruence)
        reader_doubt(reader, "it is not clear which relations a modulus covers");
    if (relation->code != U'≡' && chain->has_congruence)
        return false;
    size_t parentheses = span.from->code == '(';
    *modulus = read_span(reader, (ItemSpan){span.from + 1 + parentheses, span.to - parentheses});
    return true;
}

/* ±1 < 2 says the same of the switch as of 1 and -1. */
static bool is_either_way(const Item *relation, Term a, Term b)
{
    return (relation->code == '<' || relation->code == '>') && !item_is_negated(relation) &&
           ((term_has(a, TRAIT_BARE_SWITCH) && b.sort == SORT_NUMBER) ||
            (term_has(b, TRAIT_BARE_SWITCH) && a.sort == SORT_NUMBER));
}

/* Arithmetic has no use for the parentheses of a whole side such as (3) or (-3). */
static bool is_enclosed_numeral(ItemSpan span)
{
    if (span.to - span.from < 3 || span.from->code != '(' || span.to[-1].code != ')')
        return false;
    const Item *numeral = span.from + 1 + (span.from[1].code == U'−');
    return numeral == span.to - 2 && item_has_kind(numeral, ATOM_NUMBER);
}

/* (-3) = (3), (2)(3) = (6) and √(12) = (6) */
static bool could_be_ideals(ItemSpan a, ItemSpan b)
{
    return is_enclosed_numeral(a) && b.from < b.to &&
           (b.from->code == '(' || item_has_kind(b.from, ATOM_ROOT));
}

static void weigh_context(ChainReader *chain, const Item *relation, const Operand *left,
                          const Operand *right)
{
    Reader *reader = chain->reader;
    unsigned uses = left->found.uses | right->found.uses;
    bool is_demanded = reader->context->is_demanded;
    bool is_about_games =
        chain->uses & (USES_GAME | USES_NAME) || reader->arithmetic == TEX_SURREAL;
    if (uses & USES_PLUS_MINUS && !is_about_games &&
        !is_either_way(relation, left->term, right->term))
        reader_doubt(reader, "± could be a switch or mean plus or minus");
    if (uses & USES_OMEGA && reader->arithmetic < TEX_ORDINAL && !is_demanded)
        reader_fail(reader, TEX_FREE_VARIABLE,
                    "ω is a free variable unless the arithmetic is ordinal or surreal");
    if (uses & USES_NIM_ARITHMETIC && uses & (USES_GAME | USES_PLUS_MINUS))
        reader_doubt(reader, "a numeral beside a game could be a nimber or a number");
    if (uses & USES_NIM_SUM && uses & USES_BITS && !(chain->uses & USES_DIGITS) && !is_demanded)
        reader_doubt(reader, "its numerals could be binary; write 101_2");
    if (!is_demanded &&
        (could_be_ideals(left->span, right->span) || could_be_ideals(right->span, left->span)))
        reader_doubt(reader, "numerals in parentheses could be ideals or positions");
    if (chain->has_tuple && chain->has_number && relation->code == '=' &&
        left->term.sort == right->term.sort && left->term.sort == SORT_TUPLE)
        reader_doubt(reader, "a pair that equals a number is not a tuple");
    if ((left->found.uses ^ right->found.uses) & USES_DEGREES &&
        (!(uses & USES_RADIANS) || relation->code == U'≈'))
        reader_doubt(reader, "degrees are compared with a plain number");
}

static bool is_ranged(const Reader *reader, Text name)
{
    const ExprNames *ranged = &reader->context->ranged;
    for (size_t i = 0; i < ranged->count; i++)
        if (text_equals(name, ranged->items[i]))
            return true;
    return false;
}

bool tree_is_open(Reader *reader, const Expr *tree)
{
    ExprNames names = tree->has_free && reader->context->ranged.count
                          ? expr_free_names(reader->arena, tree)
                          : (ExprNames){0};
    for (size_t i = 0; i < names.count; i++)
        if (!is_ranged(reader, names.items[i]))
            return true;
    return tree->has_free && !names.count;
}

void link_finish(Reader *reader, TexLink *link)
{
    Gleanings found = reader->found;
    link->certainty = found.certainty;
    link->reading = gleanings_words(reader, found);
    link->places = found.places;
    link->uses_definition = found.uses & USES_DEFINITION;
    link->uses_rule = found.uses & USES_RULE;
    link->shows_base = found.uses & USES_BASE;
    link->has_mixed_number = found.uses & USES_MIXED_NUMBER;
    link->may_not_commute = found.uses & USES_CAPITAL;
    link->has_variable = found.uses & USES_LETTER;
    if (tree_is_open(reader, link->claim)) {
        const Atom *variable = variable_in(reader, link);
        link->obstacle = TEX_FREE_VARIABLE;
        link->has_variable = true;
        link->reason = variable && variable->code ? variable_reason(reader, variable)
                                                  : "it has a free variable";
    }
}

static TexLink read_link(ChainReader *chain, size_t index, ItemSpan modulus_span)
{
    Reader *reader = chain->reader;
    const ChainSide *side = &chain->chain->sides.items[index];
    const Operand *left = &chain->operands[index - 1], *right = &chain->operands[index];
    bool is_last = index + 1 == chain->count;
    const Item *end =
        chain->chain->sides.items[is_last ? chain->chain->sides.count - 1 : index].span.to;
    TexExtent extent = {left->span, {side->relation, end}};
    TexLink link = {.relations =
                        is_last ? (uint32_t)(1 + chain->chain->sides.count - chain->count) : 1,
                    .step = index - 1,
                    .steps = chain->count - 1,
                    .left_range = range_of(left->span),
                    .right_range = range_of(right->span),
                    .range = range_of(extent.rest),
                    .extent = arena_copy(reader->arena, &extent, sizeof extent)};
    if (span_end(link.left_range))
        link.range = span_through(link.left_range, link.range);

    reader->found = left->found;
    gleanings_add(reader, &reader->found, right->found);
    if (left->obstacle)
        reader_fail(reader, left->obstacle, left->reason);
    if (right->obstacle &&
        (side->doubt || side->relation->code != U'∈' || !span_is_domain(right->span)))
        reader_fail(reader, right->obstacle, right->reason);
    else if (side->relation->code == U'∈' && span_is_domain(right->span))
        reader->found = left->found;
    Term modulus;
    bool is_congruence = read_modulus(chain, side->relation, modulus_span, &modulus);
    weigh_context(chain, side->relation, left, right);
    weigh_units(reader, left, right);
    if (!reader->obstacle)
        read_relation(reader, side->relation, left, right, is_congruence ? &modulus : NULL, &link);
    if (!reader->obstacle && reader->found.certainty && !reader->context->is_demanded)
        weigh_guesses(reader, side->relation, left, right);
    if (!reader->obstacle && tree_is_open(reader, link.claim))
        weigh_open_claim(reader, link.claim);
    if (reader->obstacle)
        link_fail(reader, &link);
    else
        link_finish(reader, &link);
    return link;
}

static void find_ring(ChainReader *chain)
{
    Reader *reader = chain->reader;
    const ChainSide *last = &chain->chain->sides.items[chain->count - 1];
    if (chain->count > 2 && last->relation->code == U'∈' && !item_is_negated(last->relation))
        chain->ring = ring_named(reader, last->span);
    chain->may_be_modular |= !chain->ring && last->relation->code == U'∈' &&
                             last->span.to - last->span.from > 1 &&
                             (last->span.from->code == U'𝔽' ||
                              (last->span.from->code == U'ℤ' && last->span.from[1].code == '/'));
    if (chain->ring)
        chain->count--;
    else if (reader->context->modulus.length)
        chain->ring = reader_leaf(reader, EXPR_NUMBER, reader->context->modulus);
}

/* As in ae + bf, or v − e + f. */
static bool has_e_among_letters(const ChainReader *chain)
{
    for (size_t i = 0; i < chain->count; i++) {
        const Operand *side = &chain->operands[i];
        if (side->found.uses & USES_BARE_E &&
            expr_free_names(chain->reader->arena, side->term.tree).count > 1)
            return true;
    }
    return false;
}

static bool has_symbols(const ChainReader *chain)
{
    for (size_t i = 1; i < chain->count; i++)
        if (!chain->operands[i - 1].obstacle && !chain->operands[i].obstacle &&
            could_be_symbols(chain->operands[i - 1].term, chain->operands[i].term))
            return true;
    return false;
}

const Operand *read_links(Reader *reader, const Chain *chain, bool may_be_modular, Links *links)
{
    size_t count = chain->sides.count;
    ChainReader state = {reader,
                         chain,
                         ARENA_ARRAY(reader->arena, Operand, count),
                         arena_bytes(reader->arena, count * sizeof(ItemSpan)),
                         .count = count,
                         .has_congruence = has_congruence(chain),
                         .may_be_modular = may_be_modular};
    find_ring(&state);
    read_sides(&state);
    Reader usual = *reader;
    reader->reads_legendre |= has_symbols(&state);
    reader->frees_constants |= has_e_among_letters(&state);
    if (reader->reads_legendre != usual.reads_legendre ||
        reader->frees_constants != usual.frees_constants)
        read_sides(&state);
    reader->reads_legendre = usual.reads_legendre;
    reader->frees_constants = usual.frees_constants;
    for (size_t i = 1, covering = 1; i < state.count; i++) {
        covering = covering > i ? covering : i;
        while (covering + 1 < state.count &&
               state.moduli[covering].from == state.moduli[covering].to)
            covering++;
        TexLink link = read_link(&state, i, state.moduli[covering]);
        VECTOR_PUSH_IN(reader->arena, links, link);
    }
    return state.operands;
}
