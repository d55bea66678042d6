/* The links of one chain, with what only the whole chain can say: its modulus, and whether it is
 * about games. */
#include "gen/tex/meaning/chains.h"

typedef struct ChainReader {
    Reader *reader;
    const Chain *chain;
    Operand *operands;
    ItemSpan *moduli; /* for each side, the modulus that it ends with; or an empty span */
    unsigned uses;
    bool has_congruence, has_modulus, has_tuple, has_number, may_be_modular;
} ChainReader;

Span range_of(ItemSpan span)
{
    uint32_t from = UINT32_MAX, to = 0;
    for (const Item *item = span.from; item < span.to; item++) {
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
    const char *reason = reader_format(reader, "% is a free variable", buffer_text(&letter)).data;
    buffer_free(&letter);
    return reason;
}

void link_fail(Reader *reader, TexLink *link)
{
    link->obstacle = reader->obstacle;
    link->reason = reader->reason;
    link->expression = link->left = link->right = NULL;
    const Atom *variable = span_free_variable(reader, link->extent->left);
    variable = variable ? variable : span_free_variable(reader, link->extent->rest);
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

static Operand read_operand(Reader *reader, ItemSpan span, const char *doubt)
{
    reader->uses = 0;
    Term term = doubt ? reader_fail(reader, TEX_AMBIGUOUS, doubt) : read_span(reader, span);
    term.spare = 0;
    Operand operand = {term, span, reader->uses, reader->obstacle, reader->reason};
    reader->obstacle = TEX_CLOSED;
    return operand;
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
    const Side *side = &chain->sides.items[index];
    uint32_t code = side->relation->code;
    if (code == U'≪' || code == U'≫')
        return is_lone_numeral(side[-1].span) && is_lone_numeral(side->span);
    return (code == '<' || code == '>') &&
           ((index > 1 && side[-1].relation + 1 == side->relation &&
             side[-1].relation->code == code) ||
            (index + 1 < chain->sides.count && side[1].relation == side->relation + 1 &&
             side[1].relation->code == code));
}

static const char *doubt_about_side(const Chain *chain, size_t index)
{
    if (could_be_shift(chain, index) || could_be_shift(chain, index + 1))
        return "≪ or ≫ could be a relation or a shift of bits";
    return chain->sides.items[index].doubt;
}

static void read_sides(ChainReader *chain)
{
    for (size_t i = 0; i < chain->chain->sides.count; i++) {
        const Side *side = &chain->chain->sides.items[i];
        const Item *modulus = i ? find_modulus(side->span, chain->has_congruence) : side->span.to;
        chain->moduli[i] = (ItemSpan){modulus, side->span.to};
        chain->has_modulus |= modulus < side->span.to;
        ItemSpan span = {side->span.from, modulus};
        /* Most formulas are one link that starts with a variable. */
        bool is_moot =
            i && chain->chain->sides.count == 2 && chain->operands[0].obstacle == TEX_FREE_VARIABLE;
        Operand operand = read_operand(
            chain->reader, span, is_moot ? "it is not needed" : doubt_about_side(chain->chain, i));
        chain->operands[i] = operand;
        uint32_t code = i ? side->relation->code : 0;
        bool is_game_relation = code == U'∥' || code == U'‖' || code == U'⊲' || code == U'⊳' ||
                                code == U'⧏' || code == U'⧐';
        chain->uses |= operand.uses | (is_game_relation ? USES_GAME : 0);
        chain->has_tuple |= !operand.obstacle && operand.term.sort == SORT_TUPLE;
        chain->has_number |= !operand.obstacle && operand.term.sort == SORT_NUMBER;
    }
}

/* A modulus covers the links back to the one before. Beside ≡, a plain = is exact. */
static bool read_modulus(ChainReader *chain, const Item *relation, ItemSpan span, Term *modulus)
{
    Reader *reader = chain->reader;
    bool is_equality = relation->code == '=';
    if (span.from == span.to) {
        if (is_equality && !chain->has_congruence && (chain->has_modulus || chain->may_be_modular))
            reader_fail(reader, TEX_AMBIGUOUS, "it is not clear which relations a modulus covers");
        return false;
    }
    if (is_equality ? item_is_negated(relation) && chain->has_congruence
                    : relation->code != U'≡' && !chain->has_congruence)
        reader_fail(reader, TEX_AMBIGUOUS, "it is not clear which relations a modulus covers");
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
    unsigned uses = left->uses | right->uses;
    bool is_demanded = reader->context->name_kind;
    bool is_about_games =
        chain->uses & (USES_GAME | USES_NAME) || reader->arithmetic == TEX_SURREAL;
    if (uses & USES_PLUS_MINUS && !is_about_games &&
        !is_either_way(relation, left->term, right->term))
        reader_fail(reader, TEX_AMBIGUOUS, "± could be a switch or mean plus or minus");
    if (uses & USES_OMEGA && reader->arithmetic < TEX_ORDINAL && !is_demanded)
        reader_fail(reader, TEX_FREE_VARIABLE,
                    "ω is a free variable unless the arithmetic is ordinal or surreal");
    if (uses & USES_NIM_ARITHMETIC && uses & (USES_GAME | USES_PLUS_MINUS))
        reader_fail(reader, TEX_AMBIGUOUS, "a numeral beside a game could be a nimber or a number");
    if (uses & USES_NIM_SUM && uses & USES_BITS && !(chain->uses & USES_DIGITS) && !is_demanded)
        reader_fail(reader, TEX_AMBIGUOUS, "its numerals could be binary; write 101_2");
    if (!is_demanded &&
        (could_be_ideals(left->span, right->span) || could_be_ideals(right->span, left->span)))
        reader_fail(reader, TEX_AMBIGUOUS, "numerals in parentheses could be ideals or positions");
    if (chain->has_tuple && chain->has_number && relation->code == '=')
        reader_fail(reader, TEX_AMBIGUOUS, "a pair that equals a number is not a tuple");
}

static TexLink read_link(ChainReader *chain, size_t index, ItemSpan modulus_span)
{
    Reader *reader = chain->reader;
    const Side *side = &chain->chain->sides.items[index];
    const Operand *left = &chain->operands[index - 1], *right = &chain->operands[index];
    TexExtent extent = {left->span, {side->relation, side->span.to}};
    TexLink link = {.left_range = range_of(left->span),
                    .right_range = range_of(right->span),
                    .range = range_of(extent.rest),
                    .extent = arena_copy(reader->arena, &extent, sizeof extent)};
    if (span_end(link.left_range))
        link.range = span_through(link.left_range, link.range);

    if (left->obstacle)
        reader_fail(reader, left->obstacle, left->reason);
    if (right->obstacle &&
        (side->doubt || side->relation->code != U'∈' || !span_is_domain(right->span)))
        reader_fail(reader, right->obstacle, right->reason);
    Term modulus;
    bool is_congruence = read_modulus(chain, side->relation, modulus_span, &modulus);
    weigh_context(chain, side->relation, left, right);
    if (!reader->obstacle)
        read_relation(reader, side->relation, left, right, is_congruence ? &modulus : NULL, &link);
    if (reader->obstacle)
        link_fail(reader, &link);
    return link;
}

void read_links(Reader *reader, const Chain *chain, bool may_be_modular, Links *links)
{
    size_t count = chain->sides.count;
    ChainReader state = {reader,
                         chain,
                         arena_bytes(reader->arena, count * sizeof(Operand)),
                         arena_bytes(reader->arena, count * sizeof(ItemSpan)),
                         .has_congruence = has_congruence(chain),
                         .may_be_modular = may_be_modular};
    read_sides(&state);
    for (size_t i = 1, covering = 1; i < count; i++) {
        covering = covering > i ? covering : i;
        while (covering + 1 < count && state.moduli[covering].from == state.moduli[covering].to)
            covering++;
        TexLink link = read_link(&state, i, state.moduli[covering]);
        VECTOR_PUSH_IN(reader->arena, links, link);
    }
}
